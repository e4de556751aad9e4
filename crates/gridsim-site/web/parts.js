// Small pieces that both panes use.

import { fill, make, recall, remember } from "../../gridsim-replay/page/dom.js";
import catalog from "../generated/catalog.js";
import { say } from "./words.js";

/** @import { Problem } from "./messages.js" */

/**
 * @typedef {object} Result What a pane wants shown beside it.
 * @property {(Node | string)[]} summary
 * @property {string | null} [page]
 * @property {string | null} [link] The game that `page` replays.
 *
 * @typedef {object} Desk What a pane may ask of the site.
 * @property {Problem} problem
 * @property {() => void} refresh Shows the present pane's result anew.
 * @property {() => void} reveal Brings the result into sight, on a narrow screen.
 * @property {(problem: Problem) => void} choose
 */

/** @type {Problem[]} */
export const PROBLEMS = catalog.problems;

/** @param {string | null} id */
export const problemOf = (id) => PROBLEMS.find((problem) => problem.id === id);

/**
 * @param {string} text
 * @param {() => void} run
 */
export function button(text, run, className = "") {
  return Object.assign(make("button", text), { type: "button", onclick: run, className });
}

/** @param {...string} text None clears it. */
export const notify = (...text) => fill("notice", ...text);

/**
 * @param {"game" | "code"} kind
 * @param {Problem} problem
 */
export const draftOf = (kind, { id }) => recall(`gridsim.${kind}.${id}`) ?? "";

/**
 * @param {"game" | "code"} kind
 * @param {Problem} problem
 * @param {string} text
 */
export function keepDraft(kind, { id }, text) {
  if (!remember(`gridsim.${kind}.${id}`, text)) notify(say("notKept"));
}
