// What the site shows of each problem, gathered from its rule pages and the fixtures.

import { readFileSync } from "node:fs";
import { marked } from "marked";
import { parse } from "smol-toml";

/** @import { Problem } from "../web/messages.js" */
/** @typedef {{name: string, base: string, edits: string[][]}} Slip */

/** @param {string} path From the top of the repository. */
export const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

/**
 * The wrong programs of a problem's `classes.toml` that are in Python.
 * @param {string} problem
 */
export function wrongPrograms(problem) {
  const folder = `fixtures/programs/${problem}`;
  const slips = /** @type {Slip[]} */ (parse(read(`${folder}/classes.toml`)).program);
  const edited = (/** @type {Slip} */ { base, edits }) =>
    edits.reduce((text, [old, now]) => text.replace(old, () => now), read(`${folder}/${base}`));
  return new Map(
    slips.filter(({ base }) => base.endsWith(".py")).map((it) => [it.name, edited(it)]),
  );
}

/**
 * @param {string} id
 * @param {{en: string, ko: string, games: string[], program: string | undefined}} parts
 * @returns {Problem}
 */
function problem(id, { en, ko, games, program }) {
  if (!program) throw new Error(`${id} has no example program`);
  const rules = (/** @type {string} */ file) =>
    marked(read(`crates/${id}/${file}`), { async: false });
  return {
    id,
    name: { en, ko },
    rules: { en: rules("RULES.md"), ko: rules("RULES.ko.md") },
    games: games.map((name) => read(`fixtures/${id}/${name}.in`)),
    program,
  };
}

export const catalog = () => [
  problem("rudolph-rebellion", {
    en: "Rudolph's rebellion",
    ko: "루돌프의 반란",
    games: ["diagonal-chain-2", "chain-1"],
    program: read("fixtures/programs/rudolph-rebellion/wrong.py"),
  }),
  problem("hide-and-seek", {
    en: "Hide-and-seek",
    ko: "술래잡기",
    games: ["small-2", "dense-1"],
    program: wrongPrograms("hide-and-seek").get("bounce-facing-not-stored"),
  }),
  problem("new-game-2", {
    en: "New Game 2",
    ko: "새로운 게임 2",
    games: ["red-2", "dense-2"],
    program: wrongPrograms("new-game-2").get("carried-pieces-turned-too"),
  }),
];
