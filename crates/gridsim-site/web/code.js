// The pane in which a program is edited and judged.

import { fill, find, make, styled } from "../../gridsim-replay/page/dom.js";
import catalog from "../generated/catalog.js";
import { Draft } from "./draft.js";
import { forPython } from "./editor.js";
import { Judgement } from "./judgement.js";
import { button, notify, problemOf } from "./parts.js";
import { lang, say } from "./words.js";

/** @import { Both, Ending, Progress, Report } from "./messages.js" */
/** @import { Desk, Result } from "./parts.js" */

/** The head of a `main` in C, C++ or Java, which no Python program has. */
const OTHER_LANGUAGE = /^[ \t\w]*\b(?:int|void)\s+main\s*\([^)]*\)[\w\s,.]*\{/m;

function whereToDownload() {
  const href = catalog.downloads;
  const link = Object.assign(make("a", say("download")), { href, rel: "noreferrer" });
  return [`${say("otherLanguages")} `, href ? link : say("notPublished")];
}

export class CodePane {
  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    const language = forPython(() => this.judge());
    this.draft = new Draft("code", () => desk.refresh(), language);
    /** @type {Judgement | undefined} */
    this.judgement = undefined;
    /** @type {Map<string, {report: Report, source: string, subject: string}>} By problem. */
    this.reports = new Map();
    this.reportCount = 0;
    /** @type {() => (Node | string)[]} Why there is no report, in the language of the moment. */
    this.excuse = () => [];
    /** @type {Both | undefined} */
    this.stage = undefined;
    this.bar = make("progress");
    this.stopButton = button("", () => this.stop());
    find("judge", HTMLButtonElement).addEventListener("click", () => this.judge());
    find("example-code", HTMLButtonElement).addEventListener("click", () =>
      this.draft.borrow(desk.problem.program),
    );
  }

  /** Turns to the desk's problem. */
  open() {
    this.draft.open(this.desk.problem);
    this.clear(() => [say("noReport")]);
  }

  translate() {
    this.draft.editor.label(say("codeEditor"), say("codeHint"));
    this.stopButton.textContent = say("stop");
    fill("downloads", ...whereToDownload());
  }

  /** @param {CodePane["excuse"]} excuse */
  clear(excuse) {
    this.judgement?.abandon();
    this.judgement = this.stage = undefined;
    this.excuse = excuse;
    this.bar.removeAttribute("value");
    this.draft.editor.mark(null, false);
  }

  refuseLanguage() {
    this.reports.delete(this.desk.problem.id);
    this.clear(() => [make("b", say("onlyPython")), " ", ...whereToDownload()]);
    this.desk.refresh();
    this.desk.reveal();
  }

  judge() {
    const { text } = this.draft;
    if (OTHER_LANGUAGE.test(text)) return this.refuseLanguage();
    if (!text.trim()) return notify(say("noCode"));
    notify();
    this.reports.delete(this.desk.problem.id);
    this.clear(() => [say("stopped")]);
    this.judgement = new Judgement(this.desk.problem.id, text, (news) => this.hear(news, text));
    this.desk.refresh();
    this.desk.reveal();
  }

  stop() {
    if (!this.judgement?.stop()) this.judgement = undefined;
    this.desk.refresh();
  }

  /**
   * @param {Progress | Ending} news
   * @param {string} source What is being judged.
   */
  hear(news, source) {
    if ("ran" in news) {
      this.bar.value += 1;
      return;
    }
    if ("stage" in news) {
      this.stage = news.stage;
      Object.assign(this.bar, { max: Math.max(news.runs, 1), value: 0 });
    } else if ("breakdown" in news) {
      this.clear(() => [say("breakdown", news.breakdown)]);
    } else if ("report" in news) {
      const { report } = news;
      this.clear(() => ("error" in report ? [report.error[lang]] : []));
      if (!("error" in report)) {
        const subject = `report ${++this.reportCount}`;
        this.reports.set(this.desk.problem.id, { report, source, subject });
        if (this.draft.text === source) this.draft.editor.mark(report.line, true);
      }
    }
    this.desk.refresh();
  }

  /** @returns {Result} */
  get result() {
    const { judgement } = this;
    const latest = this.reports.get(this.desk.problem.id);
    if (judgement) {
      const stage = make("p", this.stage?.[lang] ?? say("startingPython"));
      const found = make("p", judgement.hasFound ? say("found") : "");
      return { summary: [styled("progress", "div", stage, this.bar, this.stopButton, found)] };
    }
    if (!latest) return { summary: [styled("lead", "p", ...this.excuse())] };
    const { report, source, subject } = latest;
    const again = [
      make("p", say("stale")),
      button(say("judgeAgain"), () => this.judge(), "primary"),
    ];
    const summary = this.draft.text === source ? this.offer(report) : again;
    return { summary, page: report.page[lang], link: report.link, subject };
  }

  /** @param {Report} report */
  offer({ otherProblem }) {
    const other = problemOf(otherProblem);
    if (!other) return [];
    const move = () => {
      const { text } = this.draft;
      this.desk.choose(other);
      this.draft.put(text);
      this.judge();
    };
    return [button(say("switchTo", other.name[lang]), move, "primary")];
  }
}
