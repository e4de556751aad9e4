// One judgement. It reports every run, so that another worker can go on from there: see judgement.js.

import loadRust, { judge } from "../generated/gridsim_site.js";
import { Python } from "./python.js";

/** @import { Case, News } from "./messages.js" */

/** @param {News} news */
const tell = (news) => postMessage(news);

/** @param {Case} task */
async function work({ problem, source, journal, isStopped }) {
  const [python] = await Promise.all([isStopped ? undefined : Python.start(), loadRust()]);
  let isBroken = false;
  const report = judge(problem, source, {
    compile: (name, text) => python?.compile(name, text),
    run(input, order, milliseconds, memory, output) {
      if (journal.length > 0) return JSON.stringify(journal.shift());
      if (isBroken) tell({ needsNewPython: true });
      if (!python || isBroken) return undefined;
      tell({ allowed: milliseconds });
      const outcome = python.run(input, order, { milliseconds, memory, output });
      isBroken = outcome.mishap === "fatal";
      tell({ outcome });
      return JSON.stringify(outcome);
    },
    tell: (news) => tell(JSON.parse(news)),
  });
  tell({ report: JSON.parse(report ?? "") });
}

addEventListener("message", ({ data }) =>
  work(data).catch((error) => tell({ breakdown: String(error) })),
);
