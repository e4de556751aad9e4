// Has a worker judge a program, and keeps watch over it.
//
// Python cannot always be stopped from within, as in `10**10**10`. The worker is then ended, and a
// new one is given the runs so far. The judge asks for the same runs again, so it loses nothing.
// The stop button gets a report of what is known in the same way.

import { prepareOfflineWorkers } from "./offline.js";
import { Solver } from "./solver.js";

/** @import { Both, Case, Ending, News, Report } from "./messages.js" */

/** How long a run may outlast its time before its worker is ended. */
const GRACE_MILLISECONDS = 1500;
/** Now and then a browser fails to start a worker, and gives no reason or no word at all. */
const START_MILLISECONDS = 10_000;
const START_TRIES = 3;

/** Not the game's, so that a report neither waits for a huge game nor drops it. */
const solver = new Solver();

/**
 * The judged code shares the worker with the judge, and could put a script of its own into a page.
 * @param {Report} report
 * @returns {Promise<Report>}
 */
async function withSafePages(report) {
  const { page } = report;
  const [en, ko] = await Promise.all([solver.remake(page.en, "en"), solver.remake(page.ko, "ko")]);
  if (!en || !ko) throw new Error("the report is damaged");
  return { ...report, page: { en, ko } };
}

export class Judgement {
  /**
   * @param {string} problem
   * @param {string} source
   * @param {{progressed: (isNewStage: boolean) => void, ended: (ending: Ending) => void}} listener
   */
  constructor(problem, source, listener) {
    /** @type {Case} */
    this.task = { problem, source, journal: [], isStopped: false };
    this.listener = listener;
    /** @type {{name: Both, runs: number, ran: number} | undefined} */
    this.stage = undefined;
    /** The id of the verdict, once a game has failed. */
    this.verdict = "";
    this.watchdog = 0;
    this.abandoned = new AbortController();
    prepareOfflineWorkers(this.abandoned.signal)
      .then((newWorker) => {
        this.newWorker = newWorker;
        this.startWorker();
      })
      .catch((error) => this.end({ breakdown: String(error) }));
  }

  /** Whether a report is still to come. */
  stop() {
    this.task.isStopped = true;
    if (this.verdict) this.startWorker();
    else this.abandon();
    return this.verdict !== "";
  }

  /** The listener hears no more. */
  abandon() {
    this.endWorker();
    this.abandoned.abort();
  }

  endWorker() {
    clearTimeout(this.watchdog);
    this.worker?.terminate();
    this.worker = undefined;
  }

  startWorker(tries = START_TRIES) {
    this.endWorker();
    if (!this.newWorker || this.abandoned.signal.aborted) return;
    const worker = this.newWorker(this.task);
    const hear = (/** @type {News} */ news) => worker === this.worker && this.hear(news);
    worker.addEventListener("message", ({ data }) => hear(data));
    const tryAgain = () => {
      if (worker !== this.worker) return;
      if (tries > 1) this.startWorker(tries - 1);
      else this.end({ breakdown: "judge.worker.js" });
    };
    worker.addEventListener("error", ({ message }) =>
      message ? hear({ breakdown: message }) : tryAgain(),
    );
    this.watchdog = window.setTimeout(tryAgain, START_MILLISECONDS);
    this.worker = worker;
  }

  /** @param {Ending} ending */
  end(ending) {
    if (this.abandoned.signal.aborted) return;
    this.abandon();
    this.listener.ended(ending);
  }

  /** @param {News} news */
  hear(news) {
    clearTimeout(this.watchdog);
    if ("hasStarted" in news) return;
    if ("allowed" in news) {
      const giveUp = () => {
        this.task.journal.push({ mishap: "time", milliseconds: news.allowed });
        this.startWorker();
      };
      this.watchdog = window.setTimeout(giveUp, news.allowed + GRACE_MILLISECONDS);
    } else if ("outcome" in news) {
      this.task.journal.push(news.outcome);
    } else if ("needsNewPython" in news) {
      this.startWorker();
    } else if ("ran" in news) {
      if (this.stage) this.stage.ran += 1;
      this.listener.progressed(false);
    } else if ("stage" in news) {
      this.stage = { name: news.stage, runs: news.runs, ran: 0 };
      this.listener.progressed(true);
    } else if ("found" in news) {
      this.verdict = news.found;
      this.listener.progressed(true);
    } else if ("report" in news && !("error" in news.report)) {
      this.endWorker();
      withSafePages(news.report).then(
        (report) => this.end({ report }),
        (error) => this.end({ breakdown: String(error) }),
      );
    } else {
      this.end(news);
    }
  }
}
