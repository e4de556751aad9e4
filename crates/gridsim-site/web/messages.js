// The shapes of what passes between the page, its workers and the Rust in them.

/**
 * @typedef {"en" | "ko"} Lang
 * @typedef {Record<Lang, string>} Both
 * @typedef {{id: string, name: Both, rules: Both, games: string[], program: string}} Problem
 *
 * @typedef {{error: string, line: number | null, otherProblem: string | null}} BadInput
 *
 * @typedef {object} Solution
 * @property {string} answer
 * @property {number} count How many games there are.
 * @property {number} pick The one that `page` replays.
 * @property {string[]} notes
 * @property {string | null} page
 * @property {string | null} link
 *
 * @typedef {object} Report
 * @property {Both} page
 * @property {Both} json As `gridsim judge --json` prints it.
 * @property {string | null} link The failing game.
 * @property {number | null} line
 * @property {number[]} excerpt The numbers of its lines.
 * @property {string | null} otherProblem
 *
 * @typedef {object} Outcome What one run did.
 * @property {number} [status]
 * @property {"time" | "output" | "fatal"} [mishap]
 * @property {number} milliseconds
 * @property {boolean} [isProvisional] Whether a run that is not quick might end otherwise.
 * @property {number} [bytesWritten]
 * @property {string} [stdout]
 * @property {string} [stderr]
 * @property {string} [log]
 * @property {string[][]} [files]
 *
 * @typedef {object} Case What a judge's worker is asked to do.
 * @property {string} problem
 * @property {string} source
 * @property {Outcome[]} journal The runs that an earlier worker made.
 * @property {boolean} isStopped Whether to make no more.
 *
 * @typedef {Record<string, Blob>} Files By their paths in the site.
 *
 * @typedef {{stage: Both, runs: number} | {ran: true} | {found: string}} Progress
 * @typedef {{report: Report | {error: Both}} | {breakdown: string} | {isOnline: true}} Ending
 * @typedef {{hasStarted: true} | {allowed: number} | {outcome: Outcome} | {needsNewPython: true}} WorkerState
 * @typedef {Progress | Ending | WorkerState} News
 */

export {};
