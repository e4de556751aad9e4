// Holds the site's judge to the command's, and tries it on programs that run away.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { shows } from "../../gridsim-replay/browser/checks.js";
import { folder } from "../../gridsim-replay/browser/tools.js";
import { catalog, read, wrongPrograms } from "../tools/catalog.js";
import { frameOf, home, judge, paste, visit } from "./tools.js";

/** @import { Page } from "./tools.js" */

/** Of the wrong Python programs in each `classes.toml`. GRIDSIM_EVERY=1 takes them all. */
const EVERY = Number(process.env.GRIDSIM_EVERY ?? 8);
const right = read("fixtures/programs/rudolph-rebellion/lists.py");

/**
 * The report of the site's own worker, as `--json` has it.
 * @param {Page} page
 * @param {string} problem
 * @param {string} source
 * @returns {Promise<string>}
 */
const askWorker = (page, problem, source) =>
  page.evaluate(
    (task) =>
      new Promise((resolve, reject) => {
        const worker = new Worker("judge.worker.js", { type: "module" });
        worker.onmessage = ({ data }) => {
          if (data.report) resolve(data.report.json.en);
          if (data.breakdown) reject(new Error(data.breakdown));
        };
        worker.postMessage(task);
      }),
    { problem, source, journal: [], isStopped: false },
  );

/**
 * On one thread, since the site's judge is at work beside it.
 * @param {string} problem
 * @param {string} source
 * @returns {Promise<string>}
 */
function askCommand(problem, source) {
  writeFileSync(join(folder, "solution.py"), source);
  const words = ["judge", problem, "solution.py", "--json", "--lang", "en", "--threads", "1"];
  return new Promise((resolve) =>
    execFile(process.env.GRIDSIM ?? "", words, { cwd: folder }, (_, stdout) => resolve(stdout)),
  );
}

/** @param {string} json Times, Python's own wording and the site's caveat are bound to differ. */
function essentials(json) {
  const { peak, stderr, notes, ...rest } = JSON.parse(json);
  return rest;
}

/**
 * @param {string} problem
 * @param {string} name
 * @param {string} source
 * @param {boolean} isRight
 */
function testAgreement(problem, name, source, isRight) {
  test(`${problem}, ${name}: the site agrees with the command`, () =>
    visit(home, async (page) => {
      const asked = [askCommand(problem, source), askWorker(page, problem, source)];
      const [command, site] = await Promise.all(asked);
      assert.equal(essentials(command).verdict === "accepted", isRight);
      assert.deepEqual(essentials(site), essentials(command));
    }));
}

for (const { id, program } of catalog()) {
  for (const name of ["board.py", "lists.py"]) {
    testAgreement(id, name, read(`fixtures/programs/${id}/${name}`), true);
  }
  testAgreement(id, "the site's example", program, false);
  const sample = [...wrongPrograms(id)].filter((_, place) => place % EVERY === 0);
  for (const [name, source] of sample) testAgreement(id, name, source, false);
}

const withHabits = `import os, resource, sys, threading
resource.setrlimit(resource.RLIMIT_STACK, (-1, -1))
assert sys.maxsize > 10**18
sys.stdin = open("input.txt")
sys.stdout = open("output.txt", "w")
def main():
    exec(${JSON.stringify(read("fixtures/programs/rudolph-rebellion/wrong.py"))}, {})
    sys.stdout.flush()
    os._exit(0)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
`;
testAgreement("rudolph-rebellion", "with files, a thread and an early exit", withHabits, false);
testAgreement("new-game-2", "a solution of another problem", right, false);
testAgreement("new-game-2", "a syntax error", "print(1\n", false);

/** @type {Record<string, [source: string, verdict: string]>} */
const RUNAWAYS = {
  "a flood": ["while True:\n    print('x' * 1000)\n", "Output limit exceeded"],
  "a glutton": ["a = []\nwhile True:\n    a.append(bytes(10**8))\n", "Memory limit exceeded"],
  "an endless loop": [`${right}while True:\n    pass\n`, "Time limit exceeded"],
};
for (const [name, [source, verdict]] of Object.entries(RUNAWAYS)) {
  test(`${name} gets its verdict, and the page stays alive`, () =>
    visit(home, async (page) => {
      await page.evaluate(() => {
        let last = performance.now();
        setInterval(() => {
          if (performance.now() - last > 3000) console.error("the page froze");
          last = performance.now();
        }, 100);
      });
      await shows(await judge(page, source), "h1", verdict);
    }));
}

test("a hang that Python cannot interrupt is found, and Stop reports it", () =>
  visit(home, async (page) => {
    await paste(page, "code", "import itertools\nsum(itertools.repeat(0))\n");
    await page.click("#judge");
    await page.waitForSelector("text=A failing input is found", { timeout: 300_000 });
    await page.click("#summary >> text=Stop >> nth=0");
    await shows(frameOf(page), ".failed h1", "Time limit exceeded");
  }));

test("a recursion that is too deep for a browser gets no verdict", () =>
  visit(home, async (page) => {
    const deep = "from functools import cache\nf = cache(lambda n: n and f(n - 1))\nf(10**5)\n";
    await paste(page, "code", `import sys\nsys.setrecursionlimit(10**6)\n${deep}${right}`);
    await page.click("#judge");
    await shows(page, "#summary .lead", /^There is no verdict/);
  }));

test("Stop before any failure gives no verdict", () =>
  visit(home, async (page) => {
    await paste(page, "code", right);
    await page.click("#judge");
    await page.waitForSelector("progress[value]");
    await page.click("#summary button");
    await shows(page, "#summary", "Stopped, with no verdict.");
  }));
