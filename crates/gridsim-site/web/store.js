// One problem's game or code in the browser's storage, with the texts that it has taken the place of.

import { recall, remember } from "../../gridsim-replay/page/dom.js";

/** @typedef {{text: string, time: number}} Earlier */

const MOST_EARLIER = 20;
/** The site has some five million characters in all. The newest text is kept whatever its size. */
const MOST_EARLIER_CHARACTERS = 300_000;

/** @param {Earlier[]} all The newest first. */
function withinLimits([newest, ...older]) {
  const kept = older.slice(0, MOST_EARLIER - 1);
  const lengths = () => kept.map(({ text }) => text.length);
  while (lengths().reduce((sum, it) => sum + it, 0) > MOST_EARLIER_CHARACTERS) {
    kept.splice(lengths().lastIndexOf(Math.max(...lengths())), 1);
  }
  return newest ? [newest, ...kept] : [];
}

export class Store {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
    this.earlierKey = `${key}.earlier`;
    /** @type {{text: string, earlier: Earlier[]} | undefined} What the browser would not take. */
    this.unsaved = undefined;
  }

  get text() {
    return this.unsaved?.text ?? recall(this.key) ?? "";
  }

  /** @returns {Earlier[]} The newest first. */
  get earlier() {
    if (this.unsaved) return this.unsaved.earlier;
    try {
      const all = JSON.parse(recall(this.earlierKey) ?? "[]");
      return all.filter((/** @type {Earlier} */ it) => typeof it.text === "string");
    } catch {
      return [];
    }
  }

  /**
   * All of it is stored, or none, so that no text is overwritten unless its copy is safe.
   * @param {string} text
   * @param {{setAside?: string, forget?: string}} [changes] To the earlier texts.
   */
  save(text, { setAside, forget } = {}) {
    const others = this.earlier.filter((it) => it.text !== setAside && it.text !== forget);
    const added = setAside && setAside !== text ? [{ text: setAside, time: Date.now() }] : [];
    const earlier = withinLimits([...added, ...others]);
    const writes = Object.entries({ [this.key]: text, [this.earlierKey]: JSON.stringify(earlier) });
    // The one that shrinks goes first, and makes room for the other.
    if (text.length > (recall(this.key) ?? "").length) writes.reverse();
    const [first, second] = writes;
    const before = recall(first[0]) ?? "";
    const isSaved = remember(...first) && remember(...second);
    if (!isSaved) remember(first[0], before);
    this.unsaved = isSaved ? undefined : { text, earlier };
  }
}
