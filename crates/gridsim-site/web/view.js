// Shows a result's page in a frame, and keeps its game in the address.
//
// The address is `#problem=…&game=…`, to which the framed page adds its moment. It never has code.

import { replaceAddress } from "../../gridsim-replay/page/address.js";
import { fill, make } from "../../gridsim-replay/page/dom.js";
import { say } from "./words.js";

/** @import { Result } from "./parts.js" */

export const addressFields = () => new URLSearchParams(location.hash.slice(1));

/**
 * What a reload must know besides the address. A link that is followed has none of it.
 * @typedef {object} Visit
 * @property {boolean} isOwn Whether the game in the address is stored in this browser.
 * @property {number} pick Which game of a batch it is.
 */

/** @returns {Visit} */
export const lastVisit = () => ({ isOwn: false, pick: 1, ...history.state });

export class View {
  constructor() {
    /** @type {string | null} */
    this.page = null;
    this.subject = "";
    /** @type {Map<string, string>} Where each game or report was left. */
    this.addresses = new Map();
  }

  /** Takes the address that the site was opened with for the place of its game. */
  adoptAddress() {
    this.page = null;
    this.subject = "";
    this.addresses.set(addressFields().get("game") ?? "", location.hash);
    fill("view");
  }

  /**
   * @param {string} problem
   * @param {Result} result
   * @param {Visit} visit
   */
  show(problem, { summary, page = null, link, subject = link ?? "" }, visit) {
    fill("summary", ...summary);
    if (this.subject) this.addresses.set(this.subject, location.hash);
    const fresh = `#${new URLSearchParams({ problem, ...(link && { game: link }) })}`;
    const left = this.addresses.get(subject);
    const address = left?.startsWith(fresh) ? left : fresh;
    const { isOwn, pick } = lastVisit();
    if (address !== location.hash || visit.isOwn !== isOwn || visit.pick !== pick) {
      replaceAddress(visit, address);
    }
    if (page === this.page && subject === this.subject) return;
    this.page = page;
    this.subject = subject;
    // A new frame each time, or the back button would step through old pages.
    const frame = Object.assign(make("iframe"), { title: say("resultTab"), srcdoc: page ?? "" });
    fill("view", ...(page ? [frame] : []));
  }
}
