// The page's side of the solver's worker.

/** @import { BadInput, Lang, Solution } from "./messages.js" */

/** @type {Worker | undefined} */
let worker;
let isBusy = false;

/**
 * Only the latest call matters, so one that is still running is dropped, and never answers.
 * @param {string} name
 * @param {...unknown} values
 * @returns {Promise<string | undefined>}
 */
function call(name, ...values) {
  if (isBusy) worker?.terminate();
  if (isBusy || !worker) {
    worker = new Worker(new URL("solver.worker.js", import.meta.url), { type: "module" });
  }
  const asked = worker;
  const { port1, port2 } = new MessageChannel();
  isBusy = true;
  asked.postMessage({ name, values }, [port2]);
  return new Promise((resolve, reject) => {
    asked.onerror = ({ message }) => reject(new Error(message));
    port1.onmessage = ({ data }) => {
      port1.close();
      if (asked !== worker) return;
      // After a breakdown it stays busy, so that the next call gets a new worker.
      if ("breakdown" in data) return reject(new Error(data.breakdown));
      isBusy = false;
      resolve(data.result);
    };
  });
}

/**
 * @param {string} problem
 * @param {string} text
 * @param {number} pick
 * @param {Lang} lang
 * @returns {Promise<Solution | BadInput>}
 */
export async function solve(problem, text, pick, lang) {
  return JSON.parse((await call("solve", problem, text, pick, lang)) ?? "");
}

/** @param {File} file */
export async function readFile(file) {
  return (await call("decode", new Uint8Array(await file.arrayBuffer()))) ?? "";
}

/** @param {string} packed */
export const unpack = (packed) => call("unpack", packed);
