// Shows a result's page in a frame, and keeps its game in the address.
//
// The address is `#problem=…&game=…`, to which the framed page adds its moment. It never has code.

import { fill, make } from "../../gridsim-replay/page/dom.js";

/** @import { Result } from "./parts.js" */

export const addressFields = () => new URLSearchParams(location.hash.slice(1));

/** Whether the address came from outside, and not from this browser's own work. */
export const isFollowedLink = () => history.state?.isOwn !== true;

/** @type {string | null} */
let shownPage = null;

/**
 * @param {string} problem
 * @param {Result} result
 * @param {{title: string, isOwn: boolean, isReport: boolean}} about
 */
export function showResult(problem, { summary, page = null, link }, { title, isOwn, isReport }) {
  fill("summary", ...summary);
  const old = addressFields();
  const isSameGame = old.get("problem") === problem && old.get("game") === link;
  // A new report opens at its own moment, even if its game is the last one's.
  const keepsMoment = isSameGame && (page === shownPage || !isReport);
  const fields = keepsMoment ? old : new URLSearchParams({ problem, ...(link && { game: link }) });
  const address = `#${fields}`;
  if (address !== location.hash || isOwn === isFollowedLink()) {
    history.replaceState({ isOwn }, "", address);
  }
  if (page === shownPage) return;
  shownPage = page;
  // A new frame each time, or the back button would step through old pages.
  fill("view", ...(page ? [Object.assign(make("iframe"), { title, srcdoc: page })] : []));
}

export function forgetPage() {
  shownPage = null;
  fill("view");
}
