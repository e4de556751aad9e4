// Starts the judge's worker where it has no network, so that the judged code can send nothing.
//
// A worker from a file is bound by no policy of the page. One from a `data:` address takes the
// policy of the document that starts it, and has no origin, and so none of the site's storage. It is
// started by an empty frame whose policy allows no request, and is handed the files that it needs.

import { make } from "../../gridsim-replay/page/dom.js";

/** @import { Case, Files } from "./messages.js" */

const POLICY = "default-src 'none'; script-src blob: 'wasm-unsafe-eval'; worker-src data:";
const FIRST_SCRIPT = `postMessage({ hasStarted: true });
onmessage = ({ data: { task, files } }) =>
  import(URL.createObjectURL(files["judge.worker.js"]))
    .then(({ work }) => work(task, files))
    .catch((error) => postMessage({ breakdown: String(error) }));`;
const PATHS = [
  "judge.worker.js",
  "gridsim_site_bg.wasm",
  "python/pyodide.js",
  "python/pyodide.asm.js",
  "python/pyodide.asm.wasm",
  "python/pyodide-lock.json",
  "python/python_stdlib.zip",
];

/** @type {Promise<typeof Worker> | undefined} */
let frameWorker;

/** @returns {Promise<typeof Worker>} */
function workerOfNewFrame() {
  const srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  const frame = Object.assign(make("iframe"), { hidden: true, srcdoc });
  return new Promise((resolve) => {
    frame.addEventListener("load", () => resolve(Reflect.get(frame.contentWindow ?? {}, "Worker")));
    document.body.append(frame);
  });
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 * @returns {Promise<[string, Blob]>}
 */
async function download(path, signal) {
  try {
    const response = await fetch(path, { signal });
    if (!response.ok) throw `HTTP ${response.status}`;
    const type = path.endsWith(".js") ? "text/javascript" : "";
    return [path, new Blob([await response.arrayBuffer()], { type })];
  } catch (error) {
    throw `${path}: ${error}`;
  }
}

/**
 * Downloads all that a worker needs, and gives a function that sets a new one to a task.
 * @param {AbortSignal} signal
 */
export async function prepareOfflineWorkers(signal) {
  frameWorker ??= workerOfNewFrame();
  /** @type {Files} */
  const files = Object.fromEntries(await Promise.all(PATHS.map((path) => download(path, signal))));
  const OfflineWorker = await frameWorker;
  const address = `data:text/javascript,${encodeURIComponent(FIRST_SCRIPT)}`;
  return (/** @type {Case} */ task) => {
    const worker = new OfflineWorker(address, { type: "module" });
    worker.postMessage({ task, files });
    return worker;
  };
}
