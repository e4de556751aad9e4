// An editor whose text is stored for each problem. The stored text gives way only to one that the
// user puts in its place, and is then listed among the earlier texts.

import { fill, find } from "../../gridsim-replay/page/dom.js";
import { Editor } from "./editor.js";
import { button } from "./parts.js";
import { Store } from "./store.js";
import { lang, say } from "./words.js";

/** @import { Extension } from "@codemirror/state" */
/** @import { Edit } from "./editor.js" */
/** @import { Problem } from "./messages.js" */
/** @import { Earlier } from "./store.js" */

const PREVIEW_CHARACTERS = 24;
/** An edit that takes no more away is only typing, even in a text that is no longer. */
const FEW_CHARACTERS = 4;

/** @param {Earlier} earlier */
function describe({ text, time }) {
  const when = new Date(time).toLocaleString(lang, { dateStyle: "short", timeStyle: "short" });
  const lines = text.trim().split("\n");
  return say("earlierText", when, lines[0].slice(0, PREVIEW_CHARACTERS), lines.length);
}

export class Draft {
  /**
   * @param {"game" | "code"} kind
   * @param {(isWhole: boolean) => void} changed Hears whether it came all at once, or key by key.
   * @param {Extension} [language]
   */
  constructor(kind, changed, language) {
    this.kind = kind;
    this.changed = changed;
    /** @type {Map<string, Store>} By problem. */
    this.stores = new Map();
    this.store = new Store("");
    /** @type {string[]} */
    this.examples = [];
    /** Whether the editor shows something else than the stored text. */
    this.isBorrowed = false;
    const parent = find(`${kind}-editor`, HTMLElement);
    this.editor = new Editor(parent, (edit) => this.edited(edit), language);
    this.chooser = find(`${kind}-earlier`, HTMLSelectElement);
    /** @type {Earlier[]} Those that `chooser` lists. */
    this.listed = [];
    this.chooser.addEventListener("change", () =>
      this.put(this.listed[this.chooser.selectedIndex - 1].text),
    );
    addEventListener("storage", ({ key }) => this.followOtherTab(key));
    addEventListener("beforeunload", (leaving) => {
      if ([...this.stores.values()].some((it) => it.unsaved)) leaving.preventDefault();
    });
  }

  get text() {
    return this.editor.text;
  }

  /**
   * `text`, unless it is nothing of the user's.
   * @param {string} text
   */
  ifOwn(text) {
    return text.trim() && !this.examples.includes(text) ? text : undefined;
  }

  /** @param {Problem} problem */
  open({ id, games, program }) {
    this.store = this.stores.get(id) ?? new Store(`gridsim.${this.kind}.${id}`);
    this.stores.set(id, this.store);
    this.examples = [...games, program];
    this.show(this.store.text);
  }

  /**
   * @param {string} name
   * @param {string} hint
   */
  translate(name, hint) {
    this.editor.label(name, hint);
    this.showStorage();
  }

  /**
   * Stores a text that the user has chosen in place of the stored one, such as a file.
   * @param {string} text
   */
  put(text) {
    this.editor.open(text);
    this.store.save(this.text, { setAside: this.ifOwn(this.store.text), forget: this.text });
    this.isBorrowed = false;
    this.showStorage();
    this.changed(true);
  }

  /**
   * Shows a text beside the stored one, which it does not replace even when it is edited.
   * @param {string} text
   */
  borrow(text) {
    if (!this.ifOwn(this.store.text)) return this.put(text);
    this.show(text);
    this.changed(true);
  }

  /** The editor's text has been moved elsewhere. */
  giveAway() {
    if (this.isBorrowed) this.showStored();
    else this.put("");
  }

  showStored() {
    this.show(this.store.text);
    this.changed(false);
  }

  /** @param {string} text */
  show(text) {
    this.editor.open(text);
    this.isBorrowed = this.text !== this.store.text;
    this.showStorage();
  }

  /** @param {Edit} edit */
  edited({ before, removed, isPasted }) {
    const { store, text } = this;
    const stored = this.ifOwn(store.text);
    const isPastedOver = isPasted && removed === before.length;
    const losesMuch = removed > FEW_CHARACTERS && 2 * removed >= before.length;
    if (this.isBorrowed && stored && text !== stored && !isPastedOver) {
      // It is the user's work now, so it is kept too, in place of its last version.
      store.save(stored, { setAside: this.ifOwn(text), forget: losesMuch ? undefined : before });
    } else {
      // The two also differ if this tab slept while another stored its text.
      const isReplaced = stored !== before || isPastedOver || losesMuch;
      store.save(text, { setAside: isReplaced ? stored : undefined });
      this.isBorrowed = false;
    }
    this.showStorage();
    this.changed(isPasted);
  }

  /** @param {string | null} key What that tab has stored. */
  followOtherTab(key) {
    const { store } = this;
    if (key !== store.key || store.unsaved || this.isBorrowed || !store.text)
      return this.showStorage();
    this.showStored();
  }

  /** Says whether the editor's text is the stored one, and lists the earlier ones. */
  showStorage() {
    const { store } = this;
    const back = () => {
      this.showStored();
      this.editor.focus();
    };
    const keep = () => {
      this.put(this.text);
      this.editor.focus();
    };
    const choice = [say("borrowed"), button(say("bringBack"), back), button(say("keepThis"), keep)];
    const hasChoice = this.isBorrowed && this.ifOwn(store.text);
    const warning = store.unsaved ? [`${say("notKept")} `] : [];
    fill(`${this.kind}-storage`, ...warning, ...(hasChoice ? choice : []));

    this.listed = store.earlier;
    const names = [say("earlier", this.listed.length), ...this.listed.map(describe)];
    this.chooser.replaceChildren(...names.map((name) => new Option(name)));
    this.chooser.hidden = this.listed.length === 0;
  }
}
