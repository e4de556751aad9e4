// The moment and the filter in the page's address, such as `#turn=7&event=2&rule=chain`.

/** @import { Moment } from "./timeline.js" */

/** Browsers refuse to change the address more than about ten times a second. */
const ADDRESS_MILLISECONDS = 125;

/** The site shows the page in a frame, which has no address of its own. */
export const isFramed = location.protocol === "about:";
const addressed = isFramed ? window.parent : window;

export class Address {
  constructor() {
    this.timer = 0;
    /** @type {Record<string, string | number> | undefined} */
    this.unwritten = undefined;
  }

  /**
   * @param {Moment} usual
   * @returns {Moment & {rule: string}}
   */
  read(usual) {
    const fields = new URLSearchParams(addressed.location.hash.slice(1));
    const [turn, event] = ["turn", "event"].map((name) => parseInt(fields.get(name) ?? "", 10));
    const moment = Number.isNaN(turn) ? usual : { turn, event: event || 0 };
    return { turn: moment.turn, event: moment.event, rule: fields.get("rule") ?? "" };
  }

  /**
   * At once, unless it has only just been written.
   * @param {Moment & {rule: string}} place
   */
  write({ turn, event, rule }) {
    this.unwritten = { turn, event: event || "", rule };
    if (!this.timer) this.flush();
  }

  /** Leaves alone the fields that are not the page's. */
  flush() {
    clearTimeout(this.timer);
    this.timer = 0;
    if (!this.unwritten) return;
    const url = new URL(addressed.location.href);
    const fields = new URLSearchParams(url.hash.slice(1));
    for (const [name, value] of Object.entries(this.unwritten)) {
      if (value === "") fields.delete(name);
      else fields.set(name, String(value));
    }
    url.hash = String(fields);
    addressed.history.replaceState(addressed.history.state, "", url);
    this.unwritten = undefined;
    this.timer = window.setTimeout(() => this.flush(), ADDRESS_MILLISECONDS);
  }

  get link() {
    this.flush();
    return addressed.location.href;
  }
}
