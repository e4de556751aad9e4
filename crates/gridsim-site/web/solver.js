// The page's side of the solver's worker.

/** @import { BadInput, Lang, Solution } from "./messages.js" */

/**
 * @typedef {object} Call
 * @property {string} name
 * @property {unknown[]} values
 * @property {(result: string | undefined) => void} resolve
 * @property {(error: Error) => void} reject
 */

/** @type {Worker | undefined} */
let worker;
/** @type {Call[]} Oldest first, as the worker answers them. */
const waiting = [];

function endWorker() {
  worker?.terminate();
  worker = undefined;
  return waiting.splice(0);
}

function startWorker() {
  const started = new Worker(new URL("solver.worker.js", import.meta.url), { type: "module" });
  const fail = (/** @type {string} */ message) => {
    for (const { reject } of endWorker()) reject(new Error(message));
  };
  started.addEventListener("error", ({ message }) => started === worker && fail(message));
  started.addEventListener("message", ({ data }) => {
    if (started !== worker) return;
    if ("breakdown" in data) fail(data.breakdown);
    else waiting.shift()?.resolve(data.result);
  });
  return started;
}

/** @param {Call} call */
function send(call) {
  worker ??= startWorker();
  waiting.push(call);
  worker.postMessage({ name: call.name, values: call.values });
}

/**
 * A huge game may take for ever, so one that is still being solved is dropped.
 * @param {string} name
 * @param {...unknown} values
 * @returns {Promise<string | undefined>}
 */
function ask(name, ...values) {
  if (waiting.some((call) => call.name === "solve")) {
    for (const call of endWorker()) {
      if (call.name === "solve") call.resolve(undefined);
      else send(call);
    }
  }
  return new Promise((resolve, reject) => send({ name, values, resolve, reject }));
}

/**
 * @param {string} problem
 * @param {string} text
 * @param {number} pick
 * @param {Lang} lang
 * @returns {Promise<Solution | BadInput | undefined>} Nothing, if it was dropped.
 */
export async function solve(problem, text, pick, lang) {
  const json = await ask("solve", problem, text, pick, lang);
  return json === undefined ? undefined : JSON.parse(json);
}

/** @param {string} packed */
export const unpack = (packed) => ask("unpack", packed);
