// The pane in which a game is pasted and solved.

import { fill, find, make, styled } from "../../gridsim-replay/page/dom.js";
import { Editor } from "./editor.js";
import { button, draftOf, keepDraft, notify, problemOf } from "./parts.js";
import { solve } from "./solver.js";
import { lang, say } from "./words.js";

/** @import { BadInput, Solution } from "./messages.js" */
/** @import { Desk, Result } from "./parts.js" */

const TYPING_PAUSE_MILLISECONDS = 300;

export class GamePane {
  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.editor = new Editor(find("game-editor", HTMLElement), (isPasted) => this.edited(isPasted));
    /** @type {Solution | BadInput | "solving" | undefined} */
    this.outcome = undefined;
    /** A game from a link does not take the place of the user's own until it is edited. */
    this.isBorrowed = false;
    this.pick = 1;
    this.requests = 0;
    this.timer = 0;
  }

  /** Turns to the desk's problem. */
  open() {
    this.editor.open(draftOf("game", this.desk.problem));
    this.isBorrowed = false;
    this.outcome = undefined;
    this.pick = 1;
  }

  translate() {
    this.editor.label(say("gameEditor"), say("gameHint"));
    const examples = this.desk.problem.games.map((game, index) =>
      button(say("example", index + 1), () => this.put(game)),
    );
    fill("examples", ...examples);
  }

  /** @param {string} text */
  put(text) {
    const { games } = this.desk.problem;
    const isTheirs = this.editor.text.trim() !== "" && ![text, ...games].includes(this.editor.text);
    this.editor.replace(text);
    this.edited(true);
    if (isTheirs) notify(say("replaced"));
  }

  /** @param {string} text */
  borrow(text) {
    this.editor.replace(text);
    this.isBorrowed = true;
  }

  /** @param {boolean} isWhole Whether it came all at once, and not key by key. */
  edited(isWhole) {
    notify();
    this.isBorrowed = false;
    keepDraft("game", this.desk.problem, this.editor.text);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(
      () => this.solve(isWhole),
      isWhole ? 0 : TYPING_PAUSE_MILLISECONDS,
    );
  }

  /** @param {boolean} reveal */
  async solve(reveal) {
    const request = ++this.requests;
    const { text } = this.editor;
    const settle = (/** @type {GamePane["outcome"]} */ outcome) => {
      if (request !== this.requests) return;
      clearTimeout(slow);
      this.outcome = outcome;
      this.showStatus(reveal);
      this.desk.refresh();
    };
    const slow = window.setTimeout(() => settle("solving"), TYPING_PAUSE_MILLISECONDS);
    try {
      settle(text.trim() ? await solve(this.desk.problem.id, text, this.pick, lang) : undefined);
      if (reveal && request === this.requests && this.result.page) this.desk.reveal();
    } catch (error) {
      settle(undefined);
      notify(say("breakdown", String(error)));
    }
  }

  /** @param {boolean} reveal */
  showStatus(reveal) {
    const { outcome } = this;
    if (!outcome) return fill("game-status");
    if (outcome === "solving") return fill("game-status", say("solving"));
    if ("error" in outcome) {
      this.editor.mark(outcome.line, reveal);
      return fill("game-status", styled("error", "pre", outcome.error), ...this.offer(outcome));
    }
    const watch = outcome.page ? [button(say("watch"), () => this.desk.reveal(), "primary")] : [];
    const notes = outcome.notes.map((note) => styled("note", "p", note));
    fill("game-status", styled("when-narrow", "div", answerOf(outcome), ...watch), ...notes);
  }

  /** @param {BadInput} badInput */
  offer({ otherProblem }) {
    const other = problemOf(otherProblem);
    if (!other) return [];
    const move = () => {
      const { text } = this.editor;
      this.desk.choose(other);
      this.put(text);
    };
    const name = other.name[lang];
    return [make("p", `${say("otherGame", name)} `, button(say("switchTo", name), move))];
  }

  /** @returns {Result} */
  get result() {
    const { outcome } = this;
    const only = (/** @type {string} */ text) => ({ summary: [styled("lead", "p", text)] });
    if (!outcome) return only(say("noGame"));
    if (outcome === "solving") return only(say("solving"));
    if ("error" in outcome) return only(say("badInput"));
    const { page, link, count } = outcome;
    const summary = [
      answerOf(outcome),
      ...(count > 1 ? [this.picker(outcome)] : []),
      ...(page ? [] : [make("p", say("tooLarge"))]),
    ];
    return { summary, page, link };
  }

  /** @param {Solution} solution */
  picker({ count, pick }) {
    const field = Object.assign(make("input"), { type: "number", min: 1, max: count, value: pick });
    field.addEventListener("change", () => {
      this.pick = Math.max(Math.round(field.valueAsNumber) || 1, 1);
      this.solve(false);
    });
    return make("label", `${say("pick", count)} `, field);
  }
}

/** @param {Solution} solution */
function answerOf({ answer }) {
  return styled("answer", "div", make("span", say("answer")), make("pre", answer));
}
