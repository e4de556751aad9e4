// A CodeMirror editor in which lines can be marked.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, Prec } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @import { Extension } from "@codemirror/state" */
/** @import { ViewUpdate } from "@codemirror/view" */

/**
 * @typedef {object} Edit One of the user's own changes.
 * @property {string} before
 * @property {number} removed How many characters of that it took away.
 * @property {boolean} isPasted
 */

/**
 * Whether that place is within a string, if the text is read as Python.
 * @param {string} text
 * @param {number} place
 */
export function isQuotedInPython(text, place) {
  const { name, to } = pythonLanguage.parser.parse(text).resolve(place, 1);
  return name.endsWith("String") && /["']/.test(text[to - 1]);
}

/**
 * @param {() => void} submit For Ctrl+Enter.
 * @returns {Extension}
 */
export function forPython(submit) {
  const run = () => {
    submit();
    return true;
  };
  return [
    python(),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(classHighlighter),
    Prec.high(keymap.of([indentWithTab, { key: "Mod-Enter", run }])),
  ];
}

export class Editor {
  /**
   * @param {HTMLElement} parent
   * @param {(edit: Edit) => void} edited
   * @param {Extension} [language]
   */
  constructor(parent, edited, language = []) {
    this.marked = new Compartment();
    this.labels = new Compartment();
    const hear = (/** @type {ViewUpdate} */ { docChanged, changes, startState, transactions }) => {
      if (!docChanged) return;
      let removed = 0;
      changes.iterChangedRanges((from, to) => {
        removed += to - from;
      });
      const isPasted = transactions.some((it) => it.isUserEvent("input.paste"));
      edited({ before: startState.doc.toString(), removed, isPasted });
    };
    const dropMark = EditorState.transactionExtender.of(({ docChanged }) =>
      docChanged ? { effects: this.marked.reconfigure([]) } : null,
    );
    this.extensions = [
      lineNumbers(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      language,
      this.marked.of([]),
      dropMark,
      EditorView.updateListener.of(hear),
    ];
    this.view = new EditorView({ parent });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * Starts afresh, with nothing to undo.
   * @param {string} doc
   */
  open(doc) {
    const labels = this.labels.of(this.labels.get(this.view.state) ?? []);
    this.view.setState(EditorState.create({ doc, extensions: [this.extensions, labels] }));
    this.view.dispatch({ scrollIntoView: true });
  }

  focus() {
    this.view.focus();
  }

  /**
   * @param {string} name
   * @param {string} hint Shown while it is empty.
   */
  label(name, hint) {
    const labels = [placeholder(hint), EditorView.contentAttributes.of({ "aria-label": name })];
    this.view.dispatch({ effects: this.labels.reconfigure(labels) });
  }

  /**
   * Until the next change. It is scrolled to, unless the user is typing.
   * @param {number | null} number
   * @param {boolean} reveal
   * @param {number[]} excerpt Further lines, which get a mark of their own.
   */
  mark(number, reveal, excerpt = []) {
    const { doc } = this.view.state;
    const marks = (/** @type {string} */ name, /** @type {number[]} */ lines) =>
      lines.map((it) =>
        Decoration.line({ class: name }).range(doc.line(Math.min(it, doc.lines)).from),
      );
    const all = [...marks("marked", number ? [number] : []), ...marks("excerpted", excerpt)];
    const effects = [this.marked.reconfigure(EditorView.decorations.of(Decoration.set(all, true)))];
    if (reveal && all[0]) effects.push(EditorView.scrollIntoView(all[0].from, { y: "center" }));
    this.view.dispatch({ effects });
  }
}
