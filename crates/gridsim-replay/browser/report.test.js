// Drives the page of `judge --html`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  assertAllInSight,
  assertReadsAsOnePage,
  PHONES,
  SCREENS,
  shows,
  visitor,
} from "./checks.js";
import { visitInFirefox } from "./firefox.js";
import { fixture, launch, makeReport } from "./tools.js";

const browser = await launch();
after(() => browser.close());
const visit = visitor(browser);

// It leaves on the board a santa that a chain pushes off it.
const wrong = readFileSync(fixture("programs/rudolph-rebellion", "wrong.py"), "utf8");
const right = readFileSync(fixture("programs/rudolph-rebellion", "lists.py"), "utf8");
const report = makeReport("rudolph", wrong);

test("a wrong answer opens at its event, beside the program's board and line", () =>
  visit(report, async (page) => {
    await shows(page, "h1", "Wrong answer");
    await shows(page, ".finding p >> nth=0", "Your program first goes wrong in turn 1.");
    await shows(page, "#caption.marked", /^Santa 1 stood at \(1, 3\), so it is pushed up-right/);
    await shows(page, "#board-name", "Right, after turn 1");
    await shows(page, "#program-board-name", "Yours, after turn 1");
    assert.ok(await page.isVisible("#program-board"));
    await shows(page, "dd.expected pre", "0 2");
    await shows(page, "dd.got pre", "2 2");
    assert.deepEqual(await page.locator("dd mark").allTextContents(), ["0", "2"]);
    await shows(page, ".source .marked", wrong.split("\n")[19]);
    await shows(page, ".source h2", "my.py, line 20");

    await page.click("#events .marked");
    await shows(page, "#board-name", "Right, during turn 1");
    await shows(page, "#boxes", "The two boards now show different moments.");
    await page.click("#previous-turn");
    await page.click("#back");
    await shows(page, "#caption.marked code", "chain");
  }));

test("the input can be copied", () =>
  visit(report, async (page) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.click(".input button");
    await page.waitForSelector(".input button:text-is('Copied')");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, "3 1 2 1 1\n3 1\n1 1 3\n2 2 2\n");
  }));

test("a crash shows its error and line, all as text, and whose game the board is", () => {
  const markup = "</script><img src=x onerror=console.log(1)>{{data}}";
  const source = `print("${markup}")\nraise ValueError("${markup}")\n`;
  return visit(makeReport("rudolph", source), async (page) => {
    await shows(page, "h1", "Runtime error");
    await shows(page, ".quote >> nth=0", `ValueError: ${markup}`);
    await shows(page, "dd.got pre", markup);
    await shows(page, ".errors pre", /^Traceback/);
    await shows(page, ".source .marked", source.split("\n")[1]);
    await shows(page, "#board-name", "The right game, not your program's");
    assert.equal(await page.locator("img, #events .marked, #program-board:visible").count(), 0);
  });
});

test("a hang shows its loop", () => {
  const source = `${right}while True:\n    pass\n`;
  return visit(makeReport("rudolph", source, "--time-limit", "1"), async (page) => {
    await shows(page, "h1", "Time limit exceeded");
    await shows(page, ".finding p >> nth=0", /^Too slow, or stuck/);
    await shows(page, ".source .marked", "while True:");
  });
});

test("a program that does not compile has a page with no board", () =>
  visit(makeReport("rudolph", "a = 1\nb = (\n", "--lang", "ko"), async (page) => {
    await shows(page, "h1", "컴파일 에러");
    await shows(page, ".errors pre", /SyntaxError/);
    await shows(page, ".source .marked", "b = (");
    assert.ok(await page.isHidden("#board"));
  }));

test("the board, the buttons and the sentence are in sight together; on a phone it is one page", async () => {
  for (const url of [report, makeReport("rudolph", wrong, "--lang", "ko")]) {
    await visit(url, async (page) => {
      for (const screen of SCREENS.filter((it) => !PHONES.includes(it))) {
        await page.setViewportSize(screen);
        await assertAllInSight(page);
      }
      await assertReadsAsOnePage(page);
    });
  }
});

test("on a phone the source is folded round its line, and can be unfolded", () =>
  visit(report, async (page) => {
    await page.setViewportSize(PHONES[0]);
    const [list, row] = [page.locator(".source ol"), page.locator(".source .marked")];
    await page.waitForSelector(".source .unfold");
    const [outer, inner] = [await list.boundingBox(), await row.boundingBox()];
    assert.ok(outer && inner && inner.y > outer.y && inner.y < outer.y + outer.height);
    await page.click(".source .unfold");
    assert.ok(await list.evaluate((it) => it.scrollHeight <= it.clientHeight + 1));
    await page.waitForSelector(".source .unfold", { state: "hidden" });
  }));

test("a button that hides itself hands the focus on", () =>
  visit(report, async (page) => {
    await page.click("#previous-turn");
    await page.press("#back", "Enter");
    assert.equal(await page.locator("#deck :focus").count(), 1);
  }));

test("it loads in Firefox", () =>
  visitInFirefox(report, async (page) => {
    const rule = await page.waitForSelector("#caption.marked code");
    assert.equal(await rule?.evaluate((it) => it.textContent), "chain");
  }));
