// Unpacks what the page carries: a line of settings, then the JSON replay if there is a game.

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
 * @typedef {object} ProgramBoard What was read from a program.
 * @property {Actor[]} actors
 * @property {Mark[]} scenery
 * @property {Cell[]} cells Where it errs.
 * @property {string | null} unread Names what only the right board shows.
 *
 * @typedef {object} Focus The part of a game that a report is about.
 * @property {number} turn
 * @property {number} event The one that matters most, or 0.
 * @property {number[]} marked
 * @property {ProgramBoard | null} programBoard
 *
 * @typedef {object} Replay
 * @property {number} rows
 * @property {number} cols
 * @property {number} turn The turn that `actors` stand after.
 * @property {Record<string, Sign>} signs
 * @property {Mark[]} scenery
 * @property {Actor[]} actors
 * @property {Turn[]} turns
 * @property {string} answer
 * @property {boolean} goesOn
 * @property {boolean} hasCrowds
 * @property {Map<string, {name: string, text: string}>} rules
 * @property {boolean} isJudged
 * @property {Focus | null} focus
 *
 * @typedef {[text: string, differs: boolean][]} Output
 * @typedef {{name: string, lines: string[], marked: {line: number, role: string} | null}} Source
 * @typedef {{headings: string[], rows: {cells: string[], isWrong: boolean}[]}} Moves
 * @typedef {{title: string, lines: ExcerptLine[]}} Excerpt
 *
 * @typedef {object} ExcerptLine
 * @property {number} line
 * @property {string | null} owner The function that it is in.
 * @property {number} depth
 * @property {string} text
 * @property {[expression: string, value: string][]} values
 *
 * @typedef {object} Example
 * @property {string} title
 * @property {string} input
 * @property {Output} expected
 * @property {Output} got
 * @property {Output | null} anotherRun
 *
 * @typedef {object} Report
 * @property {string} problem
 * @property {string} verdict
 * @property {boolean} isAccepted
 * @property {string} tally
 * @property {string[]} finding
 * @property {Moves | null} moves
 * @property {string[]} summary
 * @property {Excerpt | null} excerpt
 * @property {string[]} quotes
 * @property {string[]} background
 * @property {string} errors
 * @property {boolean} isTooLarge
 * @property {Example | null} example
 * @property {Source | null} source
 */

/** @type {Record<string, string>} */
const phrases = {};

/** @returns {Promise<{replay: Replay | null, report: Report | null}>} */
export async function unpack() {
  const packed = atob(find("data", HTMLScriptElement).text);
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const lines = (await new Response(stream).text()).trimEnd().split("\n");
  const [{ words, report, game }, start, ...turns] = lines.map((line) => JSON.parse(line));
  Object.assign(phrases, words);
  const replay = game && {
    ...game,
    ...start,
    turns,
    signs: Object.fromEntries(start.symbols.map((/** @type {Sign} */ sign) => [sign.id, sign])),
    rules: new Map(game.rules),
    isJudged: report !== null,
    focus: report?.focus ?? null,
  };
  return { replay, report };
}

/**
 * A sentence in which no line can break within the name of a cell.
 * @param {{text: string}} sentence
 */
export function sentenceOf({ text }) {
  return text.replace(/(\(-?\d+,) /g, "$1\u00a0");
}

/**
 * One of the page's phrases, with values in its gaps.
 * @param {string} phrase
 * @param {...(string | number)} values
 */
export function say(phrase, ...values) {
  return withValues(phrases[phrase], values);
}

/**
 * `text` with the first value for `{0}`, the second for `{1}`, and so on.
 * @param {string} text
 * @param {(string | number)[]} values
 */
export function withValues(text, values) {
  return text.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 */
export function grouped(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
