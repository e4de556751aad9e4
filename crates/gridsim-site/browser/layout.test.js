// The site on phones and on desktops.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAllInSight,
  assertReadsAsOnePage,
  PHONES,
  SCREENS,
} from "../../gridsim-replay/browser/checks.js";
import { read } from "../tools/catalog.js";
import { ANSWER, frameOf, home, judge, paste, visit } from "./tools.js";

const thirtySantas = read("fixtures/rudolph-rebellion/worst-case.in");
const wrong = read("fixtures/programs/rudolph-rebellion/wrong.py");

/** @param {Element} it */
const isCut = (it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1;

test("the whole answer of 30 santas, the board, the buttons and the sentence are in sight together", () =>
  visit(home, async (page) => {
    await paste(page, "game", thirtySantas);
    await frameOf(page).locator("#next-event").click();
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await assertAllInSight(page, frameOf(page));
      assert.equal(await page.locator(ANSWER).evaluate(isCut), false);
    }
  }));

test("a longer answer says that it is cut, and can be unfolded", () =>
  visit(home, async (page) => {
    await page.setViewportSize(PHONES[0]);
    await paste(page, "game", `3\n${thirtySantas.repeat(3)}`);
    await page.click("#summary >> text=Show all");
    assert.equal(await page.locator(ANSWER).evaluate(isCut), false);
  }));

test("a report is one page on a phone, and has its title beside 80 columns of code at 1,280 px", () =>
  visit(home, async (page) => {
    const report = await judge(page, wrong);
    assert.equal(await report.locator("#title").evaluate(isCut), false);
    const columns = await page.locator("#code .cm-scroller").evaluate((scroller) => {
      const pen = document.createElement("canvas").getContext("2d");
      if (pen) pen.font = getComputedStyle(scroller).font;
      const room = scroller.clientWidth - (scroller.querySelector(".cm-gutters")?.clientWidth ?? 0);
      return room / (pen?.measureText("x").width ?? Infinity);
    });
    assert.ok(columns >= 80, `the editor has ${columns} columns`);
    await assertReadsAsOnePage(page, report);
    await page.setViewportSize({ width: 1920, height: 1000 });
    await assertAllInSight(page, report);
  }));

test("on a phone the focus follows Judge to the result", () =>
  visit(home, async (page) => {
    await page.setViewportSize(PHONES[0]);
    await paste(page, "code", wrong);
    await page.press("#judge", "Enter");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.waitForSelector("#result:focus >> text=Stopped");
  }));
