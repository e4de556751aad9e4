// The pane in which a program is edited and judged.

import { fill, find, make, styled } from "../../gridsim-replay/page/dom.js";
import catalog from "../generated/catalog.js";
import { Editor, forPython } from "./editor.js";
import { Judgement } from "./judgement.js";
import { button, draftOf, keepDraft, notify, problemOf } from "./parts.js";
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
    this.editor = new Editor(find("code-editor", HTMLElement), () => this.edited(), language);
    /** @type {Judgement | undefined} */
    this.judgement = undefined;
    /** @type {Report | undefined} */
    this.report = undefined;
    /** @type {() => (Node | string)[]} Why there is no report, in the language of the moment. */
    this.excuse = () => [];
    this.judged = "";
    /** @type {Both | undefined} */
    this.stage = undefined;
    this.bar = make("progress");
    this.stopButton = button("", () => this.stop());
    find("judge", HTMLButtonElement).addEventListener("click", () => this.judge());
    find("example-code", HTMLButtonElement).addEventListener("click", () =>
      this.put(desk.problem.program),
    );
  }

  /** Turns to the desk's problem. */
  open() {
    this.editor.open(draftOf("code", this.desk.problem));
    this.clear(() => [say("noReport")]);
  }

  translate() {
    this.editor.label(say("codeEditor"), say("codeHint"));
    this.stopButton.textContent = say("stop");
    fill("downloads", ...whereToDownload());
  }

  /** @param {string} text */
  put(text) {
    const isTheirs = this.editor.text.trim() !== "" && this.editor.text !== text;
    this.editor.replace(text);
    this.edited();
    if (isTheirs) notify(say("replaced"));
  }

  edited() {
    notify();
    keepDraft("code", this.desk.problem, this.editor.text);
    this.desk.refresh();
  }

  /** @param {CodePane["excuse"]} excuse */
  clear(excuse) {
    this.judgement?.abandon();
    this.judgement = this.report = this.stage = undefined;
    this.excuse = excuse;
    this.bar.removeAttribute("value");
    this.editor.mark(null, false);
  }

  refuseLanguage() {
    this.clear(() => [make("b", say("onlyPython")), " ", ...whereToDownload()]);
    this.desk.refresh();
    this.desk.reveal();
  }

  judge() {
    const { text } = this.editor;
    if (OTHER_LANGUAGE.test(text)) return this.refuseLanguage();
    if (!text.trim()) return notify(say("noCode"));
    notify();
    this.clear(() => [say("stopped")]);
    this.judged = text;
    this.judgement = new Judgement(this.desk.problem.id, text, (news) => this.hear(news));
    this.desk.refresh();
    this.desk.reveal();
  }

  stop() {
    if (!this.judgement?.stop()) this.judgement = undefined;
    this.desk.refresh();
  }

  /** @param {Progress | Ending} news */
  hear(news) {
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
      this.report = "error" in report ? undefined : report;
      if (this.editor.text === this.judged) this.editor.mark(this.report?.line ?? null, true);
    }
    this.desk.refresh();
  }

  /** @returns {Result} */
  get result() {
    const { judgement, report } = this;
    if (judgement) {
      const stage = make("p", this.stage?.[lang] ?? say("startingPython"));
      const found = make("p", judgement.hasFound ? say("found") : "");
      return { summary: [styled("progress", "div", stage, this.bar, this.stopButton, found)] };
    }
    if (!report) return { summary: [styled("lead", "p", ...this.excuse())] };
    const again = [
      make("p", say("stale")),
      button(say("judgeAgain"), () => this.judge(), "primary"),
    ];
    const summary = this.editor.text === this.judged ? this.offer(report) : again;
    return { summary, page: report.page[lang], link: report.link };
  }

  /** @param {Report} report */
  offer({ otherProblem }) {
    const other = problemOf(otherProblem);
    if (!other) return [];
    const move = () => {
      const { text } = this.editor;
      this.desk.choose(other);
      this.put(text);
      this.judge();
    };
    return [button(say("switchTo", other.name[lang]), move, "primary")];
  }
}
