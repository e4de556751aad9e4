// Holds the site's judge to the command's.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertShowsEvidence, shows } from "../../gridsim-replay/browser/checks.js";
import { folder } from "../../gridsim-replay/browser/tools.js";
import { catalog, read, wrongPrograms } from "../tools/catalog.js";
import { frameOf, home, judge, visit } from "./tools.js";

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
async function askSite(page, problem, source) {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      /** @param {ConstructorParameters<typeof Worker>} values */
      constructor(...values) {
        super(...values);
        this.addEventListener("message", ({ data }) => {
          if (data.report) parent.document.body.dataset.report = data.report.json.en;
        });
      }
    };
  });
  await page.selectOption("#problem", problem);
  await judge(page, source);
  return (await page.getAttribute("body", "data-report")) ?? "";
}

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
      const asked = [askCommand(problem, source), askSite(page, problem, source)];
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

test("the moves and the excerpt are shown, and the editor marks the excerpt's lines", () =>
  visit(home, async (page) => {
    const source = read("fixtures/programs/rudolph-rebellion/wrong.py");
    const report = JSON.parse(await askSite(page, "rudolph-rebellion", source));
    await assertShowsEvidence(frameOf(page), report);
    // The editor draws only the lines near its window.
    await page.setViewportSize({ width: 1280, height: 3000 });
    await page.waitForSelector(`#code .cm-line.excerpted >> nth=${report.excerpt.length - 1}`);
    assert.deepEqual(
      await page.locator("#code .cm-line.excerpted").allTextContents(),
      report.excerpt.map((/** @type {{text: string}} */ it) => it.text),
    );
  }));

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
test("a program can make and remove folders, and finds none from an earlier run", () =>
  visit(home, async (page) => {
    const start = `import os, shutil
for name in ("logs", "old"):
    os.makedirs(f"{name}/deep")
    open(f"{name}/deep/log.txt", "w").close()
shutil.rmtree("old")
assert os.listdir() == ["logs"]
`;
    await shows(await judge(page, start + right), "h1", "Accepted");
  }));

const byDevice = `import sys\nsys.stdin = open("/dev/stdin")\n${read("fixtures/programs/rudolph-rebellion/wrong.py")}`;
testAgreement("rudolph-rebellion", "reading /dev/stdin", byDevice, false);
testAgreement("new-game-2", "a solution of another problem", right, false);
testAgreement("new-game-2", "a syntax error", "print(1\n", false);
