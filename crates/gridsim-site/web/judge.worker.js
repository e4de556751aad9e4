// One judgement. It reports every run, so that another worker can go on from there: see judgement.js.
// It has no network, and is handed its files: see offline.js.

import loadRust, { judge } from "../generated/gridsim_site.js";
import { Python } from "./python.js";

/** @import { Case, Files, News } from "./messages.js" */

/** @param {News} news */
const tell = (news) => postMessage(news);

/** This request goes nowhere. The page's policy allows it, and only the worker's own refuses it. */
const isOffline = () =>
  fetch("data:,").then(
    () => false,
    () => true,
  );

/**
 * @param {Case} task
 * @param {Files} files
 */
export async function work({ problem, source, journal, isStopped }, files) {
  if (!(await isOffline())) return tell({ isOnline: true });
  await loadRust({ module_or_path: await files["gridsim_site_bg.wasm"].arrayBuffer() });
  const python = isStopped ? undefined : await Python.start(files);
  let isBroken = false;
  const report = judge(problem, source, {
    compile: (name, text) => python?.compile(name, text),
    run(input, order, isQuick, milliseconds, memory, output) {
      if (journal.length > 0) return JSON.stringify(journal.shift());
      if (isBroken) tell({ needsNewPython: true });
      if (!python || isBroken) return undefined;
      tell({ allowed: milliseconds });
      const outcome = python.run(input, order, isQuick, { milliseconds, memory, output });
      isBroken = outcome.mishap === "fatal";
      tell({ outcome });
      return JSON.stringify(outcome);
    },
    tell: (news) => tell(JSON.parse(news)),
  });
  tell({ report: JSON.parse(report ?? "") });
}
