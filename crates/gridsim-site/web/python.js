// Pyodide, kept within a run's limits. There is no second thread here, so each limit is checked
// from within: time where Python looks for signals, output where it writes, memory where it grows.

import runtime from "../generated/runtime.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Files, Outcome } from "./messages.js" */
/** @typedef {{milliseconds: number, memory: number, output: number}} Limits */

const FOLDER = "/gridsim";
const SIGINT = 2;
const ENOSPC = 51;
const WASM_PAGE_BYTES = 1 << 16;
/** Reading the clock at every look for signals would slow Python down. */
const LOOKS_PER_READING = 16;
/** Bytes kept of each end of a long output. Every run is kept until the judgement is over. */
const KEPT_BYTES = { stdout: 64 << 10, stderr: 4 << 10 };

/** Pyodide's requests are answered from `files`, so this address is never asked. */
const INDEX = "file:///python/";

/**
 * Pyodide waits for ever if its WebAssembly cannot be started. This is rejected then.
 * @returns {Promise<never>}
 */
function failureToStart() {
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (response, imports) => {
      const started = WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
      started.catch(reject);
      return started;
    };
  });
}

/** @param {Files} files */
async function loadInterpreter(files) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map(
      (it) => import(URL.createObjectURL(files[`python/${it}`])),
    ),
  );
  const { fetch } = globalThis;
  globalThis.fetch = async (url) => new Response(files[new URL(String(url)).pathname.slice(1)]);
  const quiet = () => {};
  const env = { PYTHONHASHSEED: "0", PYTHONPATH: `${FOLDER}/runtime` };
  /** @type {PyodideAPI} */
  const pyodide = await loadPyodide({
    indexURL: INDEX,
    createPyodideModule,
    env,
    stdout: quiet,
    stderr: quiet,
  });
  globalThis.fetch = fetch;
  pyodide.FS.mkdirTree(env.PYTHONPATH);
  for (const [name, text] of Object.entries(runtime)) {
    pyodide.FS.writeFile(`${env.PYTHONPATH}/${name}`, text);
  }
  return pyodide;
}

export class Python {
  /** @param {Files} files */
  static async start(files) {
    return new Python(await Promise.race([failureToStart(), loadInterpreter(files)]));
  }

  /** @param {PyodideAPI} pyodide */
  constructor(pyodide) {
    this.files = pyodide.FS;
    this.host = pyodide.runPython(
      "import importlib; importlib.invalidate_caches(); __import__('gridsim_browser').browser",
    );
    this.deadline = Infinity;
    this.outputLeft = Infinity;
    this.mostMemory = Infinity;
    this.limitTime(pyodide);
    this.limitOutput();
    this.limitMemory();
  }

  /** @param {PyodideAPI} pyodide */
  limitTime(pyodide) {
    let looks = 0;
    const isOver = () => this.outputLeft < 0 || performance.now() > this.deadline;
    const get = () => (++looks % LOOKS_PER_READING === 0 && isOver() ? SIGINT : 0);
    const signals = Object.defineProperty({}, 0, { get, set() {} });
    pyodide.setInterruptBuffer(/** @type {Uint8Array} */ (signals));
  }

  limitOutput() {
    const { files } = this;
    const { write } = files;
    files.write = (stream, bytes, offset, length, ...rest) => {
      const isLog = "path" in stream && stream.path === `${FOLDER}/log`;
      if (this.outputLeft < 0 && !isLog) throw new files.ErrnoError(ENOSPC);
      if (!isLog) this.outputLeft -= length;
      return write(stream, bytes, offset, length, ...rest);
    };
  }

  /** A refusal becomes Python's `MemoryError`. */
  limitMemory() {
    const python = this;
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
      const wanted = this.buffer.byteLength + pages * WASM_PAGE_BYTES;
      if (wanted > python.mostMemory) throw new RangeError("over the memory limit");
      return grow.call(this, pages);
    };
  }

  /**
   * @param {string} name
   * @param {string} source
   * @returns {string | undefined}
   */
  compile(name, source) {
    return this.host.compile(name, source);
  }

  /**
   * After a fatal mishap it cannot be used again.
   * @param {string} input
   * @param {string} order For the probe, if the run is to be watched.
   * @param {boolean} isQuick Whether no verdict will rest on it.
   * @param {Limits} limits
   * @returns {Outcome}
   */
  run(input, order, isQuick, limits) {
    for (const [name, text] of Object.entries({ game: input, order, log: "" })) {
      this.files.writeFile(`${FOLDER}/${name}`, text);
    }
    const start = performance.now();
    this.deadline = start + limits.milliseconds;
    this.outputLeft = limits.output;
    this.mostMemory = limits.memory;
    /** @type {Pick<Outcome, "status" | "mishap" | "isProvisional">} */
    const ending = {};
    // Pyodide asks for a bug report when a solution overflows its stack. The page explains that.
    const { error } = console;
    console.error = () => {};
    try {
      ending.status = this.host.run(order !== "", isQuick);
      ending.isProvisional = this.host.has_lowered_limit;
    } catch {
      return { mishap: "fatal", milliseconds: performance.now() - start };
    } finally {
      console.error = error;
    }
    const milliseconds = performance.now() - start;
    if (milliseconds > limits.milliseconds) ending.mishap = "time";
    if (this.outputLeft < 0) ending.mishap = "output";
    const bytesWritten = limits.output - this.outputLeft;
    this.deadline = this.outputLeft = this.mostMemory = Infinity;
    return { ...ending, milliseconds, bytesWritten, ...this.written() };
  }

  written() {
    const { files } = this;
    /** @type {string[]} */
    const names = files.readdir(`${FOLDER}/run`);
    const paths = names.map((name) => `run/${name}`);
    const left = paths.filter((path) => files.isFile(files.lstat(`${FOLDER}/${path}`).mode));
    return {
      stdout: this.read("stdout", KEPT_BYTES.stdout),
      stderr: this.read("stderr", KEPT_BYTES.stderr).replaceAll(`${FOLDER}/source/`, ""),
      log: this.read("log", Infinity),
      files: left.map((path) => [path, this.read(path, KEPT_BYTES.stdout)]),
    };
  }

  /**
   * @param {string} path
   * @param {number} kept
   */
  read(path, kept) {
    const bytes = this.files.readFile(`${FOLDER}/${path}`);
    const ends = bytes.length > 2 * kept ? [bytes.slice(0, kept), bytes.slice(-kept)] : [bytes];
    return ends.map((part) => new TextDecoder().decode(part)).join("\n...\n");
  }
}
