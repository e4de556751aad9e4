// A CodeMirror editor in which one line can be marked.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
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
   * @param {(isPasted: boolean) => void} edited Hears of the user's own changes.
   * @param {Extension} [language]
   */
  constructor(parent, edited, language = []) {
    this.marked = new Compartment();
    this.labels = new Compartment();
    const hear = (/** @type {ViewUpdate} */ { docChanged, transactions }) => {
      if (!docChanged || transactions.every((it) => it.isUserEvent("site"))) return;
      edited(transactions.some((it) => it.isUserEvent("input.paste")));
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
  }

  /**
   * The user can undo it.
   * @param {string} insert
   */
  replace(insert) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({
      changes,
      selection: { anchor: 0 },
      scrollIntoView: true,
      userEvent: "site",
    });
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
   */
  mark(number, reveal) {
    const { doc } = this.view.state;
    if (!number) return this.view.dispatch({ effects: this.marked.reconfigure([]) });
    const { from } = doc.line(Math.min(number, doc.lines));
    const lines = Decoration.set(Decoration.line({ class: "marked" }).range(from));
    const effects = [this.marked.reconfigure(EditorView.decorations.of(lines))];
    if (reveal) effects.push(EditorView.scrollIntoView(from, { y: "center" }));
    this.view.dispatch({ effects });
  }
}
