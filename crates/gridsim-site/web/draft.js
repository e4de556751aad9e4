// An editor whose text is stored for each problem, and is not lost to an example or a link.

import { find, recall, remember } from "../../gridsim-replay/page/dom.js";
import { Editor } from "./editor.js";
import { button, notify } from "./parts.js";
import { say } from "./words.js";

/** @import { Extension } from "@codemirror/state" */
/** @import { Problem } from "./messages.js" */

export class Draft {
  /**
   * @param {"game" | "code"} kind
   * @param {(isWhole: boolean) => void} changed Hears whether it came all at once, or key by key.
   * @param {Extension} [language]
   */
  constructor(kind, changed, language) {
    this.kind = kind;
    this.changed = changed;
    this.key = "";
    /** @type {string[]} */
    this.examples = [];
    /** Whether the editor shows something else than what is stored. An edit ends that. */
    this.isBorrowed = false;
    const parent = find(`${kind}-editor`, HTMLElement);
    this.editor = new Editor(parent, (isPasted) => this.keep(isPasted), language);
    // Otherwise one key in an old tab would undo the work in a newer one.
    addEventListener("storage", ({ key, newValue }) => {
      if (key !== this.key || newValue === null || this.isBorrowed) return;
      this.editor.replace(newValue);
      changed(false);
    });
  }

  get text() {
    return this.editor.text;
  }

  /** What is stored, unless that is nothing of the user's. */
  get ownText() {
    const stored = recall(this.key) ?? (this.isBorrowed ? "" : this.text);
    return stored.trim() && !this.examples.includes(stored) ? stored : undefined;
  }

  /** @param {Problem} problem */
  open({ id, games, program }) {
    this.key = `gridsim.${this.kind}.${id}`;
    this.examples = [...games, program];
    this.isBorrowed = false;
    this.editor.open(recall(this.key) ?? "");
  }

  /**
   * Takes a text of the user's, such as a file.
   * @param {string} text
   */
  put(text) {
    const old = this.ownText;
    this.editor.replace(text);
    this.keep(true);
    this.offerBack(old);
  }

  /**
   * Shows a text without storing it over the user's own.
   * @param {string} text
   */
  borrow(text) {
    const old = this.ownText;
    if (!old && this.examples.includes(text)) return this.put(text);
    this.editor.replace(text);
    this.isBorrowed = true;
    notify();
    this.offerBack(old);
    this.changed(true);
  }

  /** @param {string | undefined} old */
  offerBack(old) {
    if (!old || old === this.text) return;
    const bringBack = () => {
      this.editor.replace(old);
      this.keep(false);
    };
    notify(button(say("bringBack"), bringBack));
  }

  /** @param {boolean} isWhole */
  keep(isWhole) {
    this.isBorrowed = false;
    notify(...(remember(this.key, this.text) ? [] : [say("notKept")]));
    this.changed(isWhole);
  }
}
