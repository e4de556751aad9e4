// Tries the site's judge on programs that run away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shows } from "../../gridsim-replay/browser/checks.js";
import { read } from "../tools/catalog.js";
import { frameOf, home, judge, paste, visit } from "./tools.js";

const right = read("fixtures/programs/rudolph-rebellion/lists.py");
const DEEP = "import sys\nsys.setrecursionlimit(10**6)\n";

/**
 * The second prints 0.8 MB a second at most, and so runs out of time before 16 MiB.
 * @type {Record<string, [source: string, verdict: string]>} */
const RUNAWAYS = {
  "a flood": ["while True:\n    print('x' * 1000)\n", "Output limit exceeded"],
  "an endless print beside other work": [
    "import time\nwhile True:\n    due = time.time() + 0.005\n    while time.time() < due: pass\n    print('x' * 4000)\n",
    "Output limit exceeded",
  ],
  "a glutton": ["a = []\nwhile True:\n    a.append(bytes(10**8))\n", "Memory limit exceeded"],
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
      const report = await judge(page, source);
      await shows(report, "h1", verdict);
      assert.doesNotMatch(await report.locator(".finding").innerText(), /Too slow|reads the input/);
    }));
}

for (const [name, start] of Object.entries({ "at the start": "", "at the end": right })) {
  test(`an endless loop ${name} has its verdict within 30 s, and then its line`, (context) =>
    visit(home, async (page) => {
      await paste(page, "code", `${start}while True: pass\n`);
      const began = performance.now();
      const seconds = () => Math.round((performance.now() - began) / 1000);
      await page.click("#judge");
      await shows(page, "#summary h2", "Time limit exceeded");
      const toVerdict = seconds();
      await shows(frameOf(page), ".source .marked", "while True: pass");
      await shows(frameOf(page), "h1", "Time limit exceeded");
      assert.doesNotMatch(await frameOf(page).locator(".finding").innerText(), /reads the input/);
      context.diagnostic(`verdict in ${toVerdict} s, report in ${seconds()} s`);
      assert.ok(toVerdict < 30 && seconds() < toVerdict + 20);
    }));
}

test("an endless recursion under a high limit is the command's RecursionError, with its line", (context) =>
  visit(home, async (page) => {
    const began = performance.now();
    const report = await judge(page, `${DEEP}def f(n):\n    return f(n + 1)\nf(0)\n`);
    context.diagnostic(`report in ${Math.round((performance.now() - began) / 1000)} s`);
    await shows(report, "h1", "Runtime error");
    await shows(report, ".quote >> nth=0", /^RecursionError/);
    await shows(report, ".source .marked", "    return f(n + 1)");
  }));

test("a right program that exits from 30,000 calls deep is accepted", () =>
  visit(home, async (page) => {
    const end = "def f(n):\n    return f(n - 1) if n else sys.exit()\nf(30_000)\n";
    await shows(await judge(page, `${DEEP}${right}${end}`), "h1", "Accepted");
  }));

test("a hang that Python cannot interrupt is found, and Stop reports it", () =>
  visit(home, async (page) => {
    await paste(page, "code", "import itertools\nsum(itertools.repeat(0))\n");
    await page.click("#judge");
    await page.waitForSelector("text=A failing input is found", { timeout: 300_000 });
    await page.click("#summary button");
    await shows(frameOf(page), ".failed h1", "Time limit exceeded");
  }));

test("a recursion that is too deep for a browser gets no verdict", () =>
  visit(home, async (page) => {
    const deep = "from functools import cache\nf = cache(lambda n: n and f(n - 1))\nf(10**5)\n";
    await paste(page, "code", `${DEEP}${deep}${right}`);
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
