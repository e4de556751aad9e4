// The moment and the filter in the page's address, such as `#turn=7&event=2&rule=chain`.

/** @import { Moment } from "./timeline.js" */

/** Safari refuses more than 100 changes of the address in 30 s, and the site needs some of them. */
const ADDRESS_MILLISECONDS = 500;
/** So many may come sooner, so that a reload right after a click finds that moment. */
const CHANGES_AT_ONCE = 4;

/** The site shows the page in a frame, which has no address of its own. */
export const isFramed = location.protocol === "about:";
const addressed = isFramed ? window.parent : window;

/**
 * Whether the browser has allowed it.
 * @param {unknown} state
 * @param {URL | string} url
 */
export function replaceAddress(state, url) {
  try {
    addressed.history.replaceState(state, "", url);
    return true;
  } catch {
    return false;
  }
}

export class Address {
  constructor() {
    this.recentChanges = 0;
    /** @type {Record<string, string | number> | undefined} */
    this.unwritten = undefined;
    // The user is on the way to the address bar, or to a button of the site.
    addEventListener("blur", () => this.flush());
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
   * At once, unless it has often been written of late.
   * @param {Moment & {rule: string}} place
   */
  write({ turn, event, rule }) {
    this.unwritten = { turn, event: event || "", rule };
    this.flushIfAllowed();
  }

  flushIfAllowed() {
    if (this.recentChanges < CHANGES_AT_ONCE) this.flush();
  }

  flush() {
    if (!this.unwritten) return;
    if (replaceAddress(addressed.history.state, this.link)) this.unwritten = undefined;
    this.recentChanges += 1;
    window.setTimeout(() => {
      this.recentChanges -= 1;
      this.flushIfAllowed();
    }, this.recentChanges * ADDRESS_MILLISECONDS);
  }

  /** The present moment's address. It leaves alone the fields that are not the page's. */
  get link() {
    const url = new URL(addressed.location.href);
    const fields = new URLSearchParams(url.hash.slice(1));
    for (const [name, value] of Object.entries(this.unwritten ?? {})) {
      if (value === "") fields.delete(name);
      else fields.set(name, String(value));
    }
    url.hash = String(fields);
    return url.href;
  }
}
