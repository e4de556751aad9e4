// Unpacks the replay that the page carries: a line of settings, then the JSON replay.

import { find } from "./dom.js";

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {{id: string, name: string, glyph: string, shape: string, color: string}} Sign
 * @typedef {{symbol: string, cells: Cell[]}} Mark
 * @typedef {"up" | "right" | "down" | "left"} Facing
 *
 * @typedef {object} Actor
 * @property {string} kind
 * @property {number} [id]
 * @property {Cell | null} cell
 * @property {Facing} [facing]
 * @property {number} [level]
 * @property {number} [score]
 * @property {string} [status]
 *
 * @typedef {{rule: string, text: string, cell: Cell | null, changes: Actor[], marks: Mark[]}} Deed
 * @typedef {{turn: number, events: Deed[]}} Turn
 *
 * @typedef {object} Replay
 * @property {number} rows
 * @property {number} cols
 * @property {number} turn The turn that `actors` stand after.
 * @property {Record<string, Sign>} signs
 * @property {Mark[]} scenery
 * @property {Actor[]} actors
 * @property {Turn[]} turns
 * @property {number | null} openAt
 * @property {string} answer
 * @property {boolean} hasCrowds
 * @property {{id: string, text: string}[]} rules
 * @property {Record<string, string>} words
 */

/** @returns {Promise<Replay>} */
export async function loadReplay() {
  const packed = atob(find("data", HTMLScriptElement).text);
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const lines = (await new Response(stream).text()).trimEnd().split("\n");
  const [settings, start, ...turns] = lines.map((line) => JSON.parse(line));
  const signs = start.symbols.map((/** @type {Sign} */ sign) => [sign.id, sign]);
  return { ...settings, ...start, turns, signs: Object.fromEntries(signs) };
}

/**
 * A sentence in which no line can break within the name of a cell.
 * @param {Deed} deed
 */
export function sentenceOf({ text }) {
  return text.replace(/(\(-?\d+,) /g, "$1\u00a0");
}

/**
 * One of the page's phrases, with values in its gaps.
 * @param {Replay} replay
 * @param {string} phrase
 * @param {...(string | number)} values
 */
export function say(replay, phrase, ...values) {
  return replay.words[phrase].replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}
