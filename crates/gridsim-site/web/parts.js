// Small pieces that both panes use.

import { fill, make } from "../../gridsim-replay/page/dom.js";
import catalog from "../generated/catalog.js";

/** @import { Problem } from "./messages.js" */

/**
 * @typedef {object} Result What a pane wants shown beside it.
 * @property {(Node | string)[]} summary
 * @property {string | null} [page]
 * @property {string | null} [link] The game that `page` replays.
 * @property {string} [subject] What `page` is about, in either language, if not just that game.
 *
 * @typedef {object} Desk What a pane may ask of the site.
 * @property {Problem} problem
 * @property {() => void} refresh Shows the present pane's result anew.
 * @property {() => void} reveal Brings the result into sight, on a narrow screen.
 * @property {(problem: Problem) => void} choose
 * @property {(text: string) => void} showCode
 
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

/** @param {...(Node | string)} text None clears it. */
export const notify = (...text) => fill("notice", ...text);
