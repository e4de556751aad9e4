// The page's side of a solver's worker.

/** @import { BadInput, Lang, Solution } from "./messages.js" */

/**
 * @typedef {object} Call
 * @property {string} name
 * @property {unknown[]} values
 * @property {(result: string | undefined) => void} resolve
 * @property {(error: Error) => void} reject
 */

export class Solver {
  constructor() {
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {Call[]} Oldest first, as the worker answers them. */
    this.waiting = [];
  }

  endWorker() {
    this.worker?.terminate();
    this.worker = undefined;
    return this.waiting.splice(0);
  }

  startWorker() {
    const started = new Worker(new URL("solver.worker.js", import.meta.url), { type: "module" });
    const fail = (/** @type {string} */ message) => {
      for (const { reject } of this.endWorker()) reject(new Error(message));
    };
    started.addEventListener("error", ({ message = "solver.worker.js" }) => {
      if (started === this.worker) fail(message);
    });
    started.addEventListener("message", ({ data }) => {
      if (started !== this.worker) return;
      if ("breakdown" in data) fail(data.breakdown);
      else this.waiting.shift()?.resolve(data.result);
    });
    return started;
  }

  /** @param {Call} call */
  send(call) {
    this.worker ??= this.startWorker();
    this.waiting.push(call);
    this.worker.postMessage({ name: call.name, values: call.values });
  }

  /**
   * A huge game may take for ever, so one that is still being solved is dropped.
   * @param {string} name
   * @param {...unknown} values
   * @returns {Promise<string | undefined>}
   */
  ask(name, ...values) {
    if (this.waiting.some((call) => call.name === "solve")) {
      for (const call of this.endWorker()) {
        if (call.name === "solve") call.resolve(undefined);
        else this.send(call);
      }
    }
    return new Promise((resolve, reject) => this.send({ name, values, resolve, reject }));
  }

  /**
   * @param {string} problem
   * @param {string} text
   * @param {number} pick
   * @param {Lang} lang
   * @returns {Promise<Solution | BadInput | undefined>} Nothing, if it was dropped.
   */
  async solve(problem, text, pick, lang) {
    const json = await this.ask("solve", problem, text, pick, lang);
    return json === undefined ? undefined : JSON.parse(json);
  }

  /** @param {string} packed */
  unpack(packed) {
    return this.ask("unpack", packed);
  }

  /**
   * @param {string} page
   * @param {Lang} lang
   */
  remake(page, lang) {
    return this.ask("remake", page, lang);
  }
}
