// Has a worker judge a program, and keeps watch over it.
//
// Python cannot always be stopped from within, as in `10**10**10`. The worker is then ended, and a
// new one is given the runs so far. The judge asks for the same runs again, so it loses nothing.
// The stop button gets a report of what is known in the same way.

/** @import { Case, Ending, News, Progress } from "./messages.js" */

/** How long a run may outlast its time before its worker is ended. */
const GRACE_MILLISECONDS = 1500;

export class Judgement {
  /**
   * @param {string} problem
   * @param {string} source
   * @param {(news: Progress | Ending) => void} listener
   */
  constructor(problem, source, listener) {
    /** @type {Case} */
    this.task = { problem, source, journal: [], isStopped: false };
    this.listener = listener;
    this.hasFound = false;
    this.watchdog = 0;
    this.startWorker();
  }

  /** Whether a report is still to come. */
  stop() {
    this.abandon();
    this.task.isStopped = true;
    if (this.hasFound) this.startWorker();
    return this.hasFound;
  }

  abandon() {
    clearTimeout(this.watchdog);
    this.worker?.terminate();
    this.worker = undefined;
  }

  startWorker() {
    this.abandon();
    const worker = new Worker(new URL("judge.worker.js", import.meta.url), { type: "module" });
    const hear = (/** @type {News} */ news) => worker === this.worker && this.hear(news);
    worker.addEventListener("message", ({ data }) => hear(data));
    worker.addEventListener("error", ({ message }) => hear({ breakdown: message ?? "" }));
    worker.postMessage(this.task);
    this.worker = worker;
  }

  /** @param {News} news */
  hear(news) {
    clearTimeout(this.watchdog);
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
    } else {
      this.hasFound ||= "found" in news;
      if ("report" in news || "breakdown" in news) this.abandon();
      this.listener(news);
    }
  }
}
