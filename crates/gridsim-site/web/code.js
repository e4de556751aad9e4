// The pane in which a program is edited and judged.

import { fill, find, make, styled } from "../../gridsim-replay/page/dom.js";
import catalog from "../generated/catalog.js";
import { Draft } from "./draft.js";
import { forPython, isQuotedInPython } from "./editor.js";
import { Judgement } from "./judgement.js";
import { button, notify, problemOf } from "./parts.js";
import { lang, say, verdictName } from "./words.js";

/** @import { Ending, Report } from "./messages.js" */
/** @import { Desk, Result } from "./parts.js" */

/**
 * @typedef {{report: Report, source: string, subject: string}} Judged
 * @typedef {() => (Node | string)[]} Excuse Why there is no report, in the language of the moment.
 */

/** The head of a `main` in C, C++ or Java, which Python has only in a string. */
const OTHER_MAIN = /^[ \t\w]*\b(?:int|void)\s+main\s*\([^)]*\)[\w\s,.]*\{/gm;

/** @param {string} text */
const isOtherLanguage = (text) =>
  [...text.matchAll(OTHER_MAIN)].some(({ index }) => !isQuotedInPython(text, index));

function whereToDownload() {
  const href = catalog.downloads;
  const link = Object.assign(make("a", say("download")), { href, rel: "noreferrer" });
  return [`${say("otherLanguages")} `, href ? link : say("notPublished")];
}

/** @type {Excuse} */
export const onlyPython = () => [make("b", say("onlyPython")), " ", ...whereToDownload()];

export class CodePane {
  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    const language = forPython(() => this.judge());
    this.draft = new Draft("code", () => desk.refresh(), language);
    /** @type {Map<string, Judgement | Judged | Excuse>} By problem. One goes on while another is shown. */
    this.states = new Map();
    this.reportCount = 0;
    this.bar = make("progress");
    this.stopButton = button("", () => this.stop(desk.problem.id));
    find("judge", HTMLButtonElement).addEventListener("click", () => this.judge());
    find("example-code", HTMLButtonElement).addEventListener("click", () =>
      this.draft.borrow(desk.problem.program),
    );
  }

  /** Turns to the desk's problem. */
  open() {
    this.draft.open(this.desk.problem);
  }

  translate() {
    this.draft.translate(say("codeEditor"), say("codeHint"));
    this.stopButton.textContent = say("stop");
    fill("downloads", ...whereToDownload());
  }

  judge() {
    const { id } = this.desk.problem;
    const { text } = this.draft;
    if (!text.trim()) return notify(say("noCode"));
    notify();
    this.draft.editor.mark(null, false);
    const earlier = this.states.get(id);
    if (earlier instanceof Judgement) earlier.abandon();
    this.states.set(id, isOtherLanguage(text) ? onlyPython : this.startJudgement(id, text));
    this.desk.refresh();
    this.desk.reveal();
  }

  /**
   * @param {string} problem
   * @param {string} source
   */
  startJudgement(problem, source) {
    const isShown = () => problem === this.desk.problem.id;
    return new Judgement(problem, source, {
      progressed: (isNewStage) => {
        if (!isShown()) return;
        if (isNewStage) this.desk.refresh();
        else this.bar.value += 1;
      },
      ended: (ending) => {
        const state = this.stateAfter(ending, source);
        this.states.set(problem, state);
        if (!isShown()) return;
        if ("report" in state && this.draft.text === source) {
          this.draft.editor.mark(state.report.line, true, state.report.excerpt);
        }
        this.desk.refresh();
      },
    });
  }

  /**
   * @param {Ending} ending
   * @param {string} source
   * @returns {Judged | Excuse}
   */
  stateAfter(ending, source) {
    if ("breakdown" in ending) return () => [say("breakdown", ending.breakdown)];
    if ("isOnline" in ending) return () => [say("cannotGoOffline")];
    const { report } = ending;
    if ("error" in report) return () => [report.error[lang]];
    return { report, source, subject: `report ${++this.reportCount}` };
  }

  /** @param {string} problem */
  stop(problem) {
    const state = this.states.get(problem);
    if (state instanceof Judgement && !state.stop())
      this.states.set(problem, () => [say("stopped")]);
    this.desk.refresh();
  }

  /** @returns {Result} */
  get result() {
    const state = this.states.get(this.desk.problem.id) ?? (() => [say("noReport")]);
    if (state instanceof Judgement) return { summary: [this.progressOf(state)] };
    if (typeof state === "function") return { summary: [styled("lead", "p", ...state())] };
    const { report, source, subject } = state;
    const again = [
      make("p", say("stale")),
      button(say("judgeAgain"), () => this.judge(), "primary"),
    ];
    const summary = this.draft.text === source ? this.offer(report) : again;
    return { summary, page: report.page[lang], link: report.link, subject };
  }

  /** @param {Judgement} judgement */
  progressOf({ stage, verdict }) {
    if (stage) Object.assign(this.bar, { max: Math.max(stage.runs, 1), value: stage.ran });
    else this.bar.removeAttribute("value");
    const name = make("p", stage?.name[lang] ?? say("startingPython"));
    const found = verdict ? [make("h2", verdictName(verdict)), make("p", say("found"))] : [];
    return styled("progress", "div", name, this.bar, this.stopButton, ...found);
  }

  /** @param {Report} report */
  offer({ otherProblem }) {
    const other = problemOf(otherProblem);
    if (!other) return [];
    const move = () => {
      const { text } = this.draft;
      this.desk.choose(other);
      this.draft.borrow(text);
      this.judge();
    };
    return [button(say("switchTo", other.name[lang]), move, "primary")];
  }
}
