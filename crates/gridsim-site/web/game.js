// The pane in which a game is pasted and solved.

import { fill, make, styled, unfoldButton } from "../../gridsim-replay/page/dom.js";
import { Draft } from "./draft.js";
import { button, notify, problemOf } from "./parts.js";
import { Solver } from "./solver.js";
import { lang, say } from "./words.js";

/** @import { BadInput, Solution } from "./messages.js" */
/** @import { Desk, Result } from "./parts.js" */

const TYPING_PAUSE_MILLISECONDS = 300;
const SIGN_OF_CODE = /\b(?:input|print|readline)\(/;

export class GamePane {
  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.draft = new Draft("game", (isWhole) => this.edited(isWhole));
    /** @type {Solution | BadInput | "solving" | undefined} */
    this.outcome = undefined;
    this.solver = new Solver();
    /** @type {string | null} The game of a link, which stays in the address until it is edited. */
    this.link = null;
    this.hasOpenedLink = false;
    this.pick = 1;
    this.pickField = Object.assign(make("input"), { type: "number", min: 1 });
    this.pickField.addEventListener("change", () => {
      this.pick = Math.max(Math.round(this.pickField.valueAsNumber) || 1, 1);
      this.solve(false);
    });
    this.requests = 0;
    this.timer = 0;
  }

  /**
   * Turns to the desk's problem.
   * @param {string | null} link Its game is shown, but not stored.
   */
  open(link) {
    this.draft.open(this.desk.problem);
    this.outcome = undefined;
    this.link = link;
    this.hasOpenedLink = false;
    this.pick = 1;
  }

  translate() {
    this.draft.translate(say("gameEditor"), say("gameHint"));
    const examples = this.desk.problem.games.map((game, index) =>
      button(say("example", index + 1), () => this.draft.borrow(game)),
    );
    fill("examples", ...examples);
  }

  /** @param {boolean} isWhole */
  edited(isWhole) {
    this.link = null;
    this.requests += 1;
    if (isWhole) this.pick = 1;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(
      () => this.solve(isWhole),
      isWhole ? 0 : TYPING_PAUSE_MILLISECONDS,
    );
  }

  /** @param {boolean} reveal */
  async solve(reveal) {
    const request = ++this.requests;
    const settle = (/** @type {GamePane["outcome"]} */ outcome) => {
      if (request !== this.requests) return;
      clearTimeout(slow);
      this.outcome = outcome;
      this.showStatus(reveal);
      this.desk.refresh();
    };
    const slow = window.setTimeout(() => settle("solving"), TYPING_PAUSE_MILLISECONDS);
    try {
      if (this.link && !this.hasOpenedLink) {
        const linked = await this.solver.unpack(this.link);
        if (request !== this.requests) return;
        this.openLink(linked);
      }
      const { text } = this.draft;
      const { id } = this.desk.problem;
      settle(text.trim() ? await this.solver.solve(id, text, this.pick, lang) : undefined);
    } catch (error) {
      settle(undefined);
      const again = () => {
        notify();
        this.solve(reveal);
      };
      notify(`${say("breakdown", String(error))} `, button(say("tryAgain"), again));
    }
  }

  /** @param {string | undefined} text Nothing, if the link is damaged. */
  openLink(text) {
    this.hasOpenedLink = true;
    if (text) return this.draft.show(text);
    this.link = null;
    notify(say("badLink"));
  }

  /** @param {boolean} reveal */
  showStatus(reveal) {
    const { outcome } = this;
    if (!outcome) return fill("game-status");
    if (outcome === "solving") return fill("game-status", say("solving"));
    if ("error" in outcome) {
      this.draft.editor.mark(outcome.line, reveal);
      return fill("game-status", styled("error", "pre", outcome.error), ...this.offer(outcome));
    }
    // On a narrow screen the result would hide the notes.
    if (reveal && outcome.page && outcome.notes.length === 0) this.desk.reveal();
    const watch = outcome.page ? [button(say("watch"), () => this.desk.reveal(), "primary")] : [];
    const notes = outcome.notes.map((note) => styled("note", "p", note));
    fill("game-status", styled("when-narrow", "div", answerOf(outcome), ...watch), ...notes);
  }

  /** @param {BadInput} badInput */
  offer({ otherProblem }) {
    const other = problemOf(otherProblem);
    const { text } = this.draft;
    const judgeIt = () => {
      this.draft.giveAway();
      this.desk.showCode(text);
    };
    if (!other) return SIGN_OF_CODE.test(text) ? [button(say("itIsCode"), judgeIt, "primary")] : [];
    const move = () => {
      this.desk.choose(other);
      this.draft.borrow(text);
    };
    const name = other.name[lang];
    return [make("p", `${say("otherGame", name)} `, button(say("switchTo", name), move))];
  }

  /** @returns {Result} */
  get result() {
    const { outcome } = this;
    const only = (/** @type {string} */ text) => ({
      summary: [styled("lead", "p", text)],
      link: this.link,
    });
    if (!outcome) return only(say("noGame"));
    if (outcome === "solving") return only(say("solving"));
    if ("error" in outcome) return only(say("badInput"));
    const { page, link, count } = outcome;
    const summary = [
      answerOf(outcome),
      ...(count > 1 ? [this.picker(outcome)] : []),
      ...(page ? [] : [make("p", say("tooLarge"))]),
    ];
    // Another program may have packed the link's game into other bytes, and its moment goes with those.
    return { summary, page, link: (count === 1 && this.link) || link };
  }

  /** @param {Solution} solution */
  picker({ count, pick }) {
    Object.assign(this.pickField, { max: count, value: pick });
    return make("label", `${say("pick", count)} `, this.pickField);
  }
}

/** @param {Solution} solution */
function answerOf({ answer }) {
  const text = make("pre", answer);
  return styled(
    "answer",
    "div",
    make("span", say("answer")),
    text,
    unfoldButton(text, say("showAll")),
  );
}
