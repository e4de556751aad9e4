// Drives the site as a learner would.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PHONES, shows } from "../../gridsim-replay/browser/checks.js";
import { visitInFirefox } from "../../gridsim-replay/browser/firefox.js";
import { folder, gridsim } from "../../gridsim-replay/browser/tools.js";
import { read } from "../tools/catalog.js";
import { ANSWER, drop, frameOf, home, judge, paste, SITE, served, visit } from "./tools.js";

/** @import { Page } from "./tools.js" */

const game = read("fixtures/rudolph-rebellion/chain-1.in");
const answer = read("fixtures/rudolph-rebellion/chain-1.out").trim();
const wrong = read("fixtures/programs/rudolph-rebellion/wrong.py");

/**
 * @param {Page} page
 * @param {"game" | "code"} pane
 */
const firstLine = (page, pane) => page.textContent(`#${pane} .cm-line`);

test("a first answer needs under 1.5 MB, and the whole site is under 25 MB", async (context) => {
  served.length = 0;
  await visit(home, async (page) => {
    await paste(page, "game", game);
    await shows(page, ANSWER, answer);
    await shows(frameOf(page), "#answer:not(:empty)", answer);
  });
  const sum = (/** @type {number[]} */ sizes) => sizes.reduce((a, b) => a + b);
  const first = sum(served.map((file) => gzipSync(readFileSync(join(SITE, file))).length));
  const files = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  const whole = sum(files.map((file) => statSync(join(SITE, file)).size));
  context.diagnostic(`first answer ${first} bytes, gzipped; whole site ${whole} bytes`);
  assert.ok(first < 1_500_000 && whole < 25_000_000);
});

test("each problem has its rules, and examples that are solved", () =>
  visit(home, async (page) => {
    const examples = {
      "hide-and-seek": "small-2",
      "new-game-2": "red-2",
      "rudolph-rebellion": "diagonal-chain-2",
    };
    for (const [problem, example] of Object.entries(examples)) {
      await page.selectOption("#problem", problem);
      await page.click("#tab-rules");
      await shows(page, "#rule-page h1", new RegExp(`^${problem}`));
      await page.click("#tab-game");
      await page.click("#examples button");
      await shows(page, ANSWER, read(`fixtures/${problem}/${example}.out`).trim());
    }
  }));

test("bad input shows the command's own error, as text, at its line", () =>
  visit(home, async (page) => {
    const bad = "5 1 1 2 1\n1 1\n1 <b>x</b> 2\n";
    writeFileSync(join(folder, "input"), bad);
    await paste(page, "game", bad);
    const shown = (await page.textContent(".error")) ?? "";
    assert.match(shown, /input:3:3/);
    const isTheSame = (/** @type {Error} */ { message }) => message.includes(shown);
    assert.throws(() => gridsim(["solve", "rudolph", "input", "--lang", "en"]), isTheSame);
    await shows(page, "#game .cm-line.marked", "1 <b>x</b> 2");
  }));

test("an example pasted with its answer, and games with no count, are solved as the command does", () =>
  visit(home, async (page) => {
    await page.setViewportSize(PHONES[0]);
    await paste(page, "game", `예제 입력 1\n${game}예제 출력 1\n${answer}\n`);
    await shows(page, "#game-status .answer pre", answer);
    await page.waitForSelector("#game-status .note:has-text('예제 출력 1')");
    await paste(page, "game", `${game}\n${game}`);
    await shows(page, `${ANSWER}:has-text("#2")`, `#1 ${answer}\n#2 ${answer}`);
    assert.equal(await page.getAttribute("#summary input", "max"), "2");
  }));

test("a game of another problem can be taken there", () =>
  visit(home, async (page) => {
    await paste(page, "game", read("fixtures/hide-and-seek/dense-1.in"));
    await page.click("text=Switch to Hide-and-seek");
    await shows(page, ANSWER, "126");
  }));

test("a dropped batch in UTF-16 is answered whole, and replayed game by game", () =>
  visit(home, async (page) => {
    const second = read("fixtures/rudolph-rebellion/tiny-1.out").trim();
    const batch = `\ufeff2\n${game}${read("fixtures/rudolph-rebellion/tiny-1.in")}`;
    await drop(page, "input.txt", Buffer.from(batch, "utf16le"));
    await shows(page, ANSWER, `#1 ${answer}\n#2 ${second}`);
    await page.fill("#summary input", "2");
    await page.press("#summary input", "Enter");
    await frameOf(page).locator(`#answer:text-is("${second}")`).waitFor();
  }));

test("code and game outlast a reload; a link has the game and the moment, and no code", async () => {
  let link = "";
  await visit(home, async (page) => {
    await paste(page, "code", "secret = 1");
    await paste(page, "game", game);
    await frameOf(page).locator("#next-turn").click();
    await frameOf(page).locator("#link").click();
    link = await frameOf(page).locator("#address").inputValue();
    await page.reload();
    await shows(frameOf(page), "#caption:not(:empty)", /^The board after this turn/);
    assert.equal(await firstLine(page, "code"), "secret = 1");
    assert.equal(await firstLine(page, "game"), game.split("\n")[0]);
  });
  const fields = new URLSearchParams(new URL(link).hash.slice(1));
  assert.deepEqual([...fields.keys()], ["problem", "game", "turn"]);

  served.length = 0;
  await visit(home, async (page) => {
    await paste(page, "game", "my own");
    await paste(page, "code", "mine = 1");
    await page.goto(`${link}&code=print(1)&tab=code`);
    await shows(page, ANSWER, answer);
    await shows(frameOf(page), "#moment:has-text('of')", /^Turn 1 of/);
    await page.goto(link.replace("&game=", "&game=AAAA"));
    await shows(page, "#notice:not(:empty)", /damaged/);
    assert.equal(await firstLine(page, "game"), "my own");
    assert.equal(await firstLine(page, "code"), "mine = 1");
  });
  assert.deepEqual(
    served.filter((file) => /judge|python/.test(file)),
    [],
  );
});

test("a replay stays at its moment through other tabs and another language", () =>
  visit(home, async (page) => {
    await paste(page, "game", game);
    await frameOf(page).locator("#next-turn").click();
    await page.waitForURL(/turn=1$/);
    for (const id of ["tab-code", "tab-game", "language"]) await page.click(`#${id}`);
    await shows(frameOf(page), "#moment:has-text('/')", /^1턴 /);
  }));

test("a click while the site is still loading is not lost", () =>
  visit(home, async (page) => {
    await paste(page, "game", game);
    await page.route("**/*.wasm", (route) => {
      setTimeout(() => route.continue().catch(() => {}), 1500);
    });
    await page.reload();
    await page.click("#examples button");
    await shows(page, ANSWER, read("fixtures/rudolph-rebellion/diagonal-chain-2.out").trim());
  }));

test("the language follows the browser, and a switch is kept", () =>
  visit(
    home,
    async (page) => {
      await shows(page, "#judge", "채점하기");
      await paste(page, "game", game);
      await shows(frameOf(page), "#play:not(:empty)", "재생");
      await page.click("#language");
      await frameOf(page).locator("#play:text-is('Play')").waitFor();
      await page.reload();
      await shows(page, "#judge:not(:empty)", "Judge");
    },
    { locale: "ko-KR" },
  ));

test("C++ and Java are pointed to the command", () =>
  visit(home, async (page) => {
    await paste(page, "code", read("fixtures/programs/new-game-2/Solution.java"));
    await page.click("#judge");
    await shows(page, "#summary", /^This site runs only Python. C\+\+ and Java need the gridsim/);
    await page.reload();
    await drop(page, "a.cpp", Buffer.from("int main() {}"));
    await shows(page, "#notice b", "This site runs only Python.");
  }));

test("Python with a C program in a string is judged", () =>
  visit(home, async (page) => {
    await shows(await judge(page, `c = """\nint main() {\n}\n"""\n${wrong}`), "h1", "Wrong answer");
  }));

test("a judgement goes on while another problem is shown", () =>
  visit(home, async (page) => {
    await paste(page, "code", wrong);
    await page.click("#judge");
    await page.selectOption("#problem", "new-game-2");
    await shows(page, "#summary", /^Press Judge/);
    await page.selectOption("#problem", "rudolph-rebellion");
    await shows(frameOf(page), ".failed h1", "Wrong answer");
  }));

test("a file of Python that fails to come, or comes damaged, is an error; the next try works", () =>
  visit(
    home,
    async (page) => {
      await paste(page, "code", wrong);
      for (const file of ["pyodide.asm.wasm", "python_stdlib.zip", "judge.worker.js"]) {
        for (const status of [0, 404, 200]) {
          await page.route(`**/${file}`, (it) =>
            status ? it.fulfill({ status, body: "<p>Sign in" }) : it.abort(),
          );
          await page.click("#judge");
          await shows(page, "#summary .lead", /^The site could not finish/);
          await page.unroute(`**/${file}`);
        }
      }
      await shows(await judge(page, wrong), "h1", "Wrong answer");
    },
    { expected: /Failed to load|wasm|WebAssembly|Python/ },
  ));

test("a worker that fails to start, or stays silent, is started again, but not for ever", () =>
  visit(
    home,
    async (page) => {
      await page.addInitScript(() => {
        if (window === top) return;
        const refused = "data:text/plain,";
        const addresses = [refused, refused, refused, refused, "data:text/javascript,"];
        window.Worker = new Proxy(Worker, {
          construct: (Real, [address, options]) => new Real(addresses.shift() ?? address, options),
        });
      });
      await page.reload();
      await paste(page, "code", wrong);
      await page.click("#judge");
      await shows(page, "#summary .lead", /^The site could not finish.*judge.worker.js/);
      await shows(await judge(page, wrong), "h1", "Wrong answer");
    },
    { expected: /MIME type/ },
  ));

test("the README's program is judged within 15 s, then mended in place and accepted", (context) =>
  visit(home, async (page) => {
    await drop(page, "wrong.py", Buffer.from(wrong));
    await page.waitForSelector("#code .cm-line >> nth=5");
    const start = performance.now();
    await page.click("#judge");
    await shows(frameOf(page), "#caption.marked code", "chain");
    const seconds = (performance.now() - start) / 1000;
    context.diagnostic(`judged in ${seconds.toFixed(1)} s`);
    assert.ok(seconds < 15);
    await shows(page, "#code .cm-line.marked", wrong.split("\n")[19]);

    await paste(page, "code", read("fixtures/programs/rudolph-rebellion/lists.py"));
    await page.click("#summary >> text=Judge again");
    await frameOf(page).locator("h1:text-is('Accepted')").waitFor({ timeout: 300_000 });
  }));

test("a program in CP949 is watched, unless it has lost letters outside its comments", () =>
  visit(home, async (page) => {
    const dropAndJudge = async (/** @type {string} */ name, /** @type {string} */ last) => {
      const [before, after] = `# coding: cp949\n${wrong}\n${last}`.split("한글");
      const korean = Buffer.from([0xc7, 0xd1, 0xb1, 0xdb]);
      await drop(page, name, Buffer.concat([Buffer.from(before), korean, Buffer.from(after)]));
      await page.waitForSelector(`#notice:has-text("${name} is not UTF-8")`);
      await page.click("#judge");
    };
    await dropAndJudge("comment.py", "# 한글");
    await shows(page, "#code .cm-line.marked", wrong.split("\n")[19]);
    await dropAndJudge("string.py", "word = '한글'");
    await page.waitForSelector('#summary:has-text("has letters that could not be read")');
  }));

test("the licence file has the texts of Python and of what is built into it", () => {
  const licences = readFileSync(join(SITE, "licences.txt"), "utf8");
  const marks = [
    "Mozilla Public License Version 2.0",
    "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
    "For Zstandard software",
    "Julian R Seward",
    "Stefan Krah",
    "Rich Felker",
  ];
  assert.deepEqual(
    marks.filter((it) => !licences.includes(it)),
    [],
  );
});

/** Firefox logs the request by which the worker makes sure that it has no network. */
const OFFLINE_CHECK = /\(connect-src\) at data:, because/;

test("it solves and judges in Firefox", () =>
  visitInFirefox(
    home,
    async (page) => {
      const shown = (/** @type {string} */ selector) =>
        page.waitForFunction(
          (it) => document.querySelector("iframe")?.contentDocument?.querySelector(it)?.textContent,
          { polling: 100 },
          selector,
        );
      await page.locator("#examples button").click();
      const expected = read("fixtures/rudolph-rebellion/diagonal-chain-2.out").trim();
      assert.equal(await (await shown("#answer")).jsonValue(), expected);
      for (const id of ["tab-code", "example-code", "judge"]) await page.click(`#${id}`);
      assert.equal(await (await shown("#caption.marked code")).jsonValue(), "chain");
    },
    OFFLINE_CHECK,
  ));
