// Drives real pages in Chromium. Every test also fails on a console message or a network request.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fixture, folder, launch, makePage } from "./tools.js";

/** @import { Page } from "playwright-core" */

const PROBLEMS = ["hide-and-seek", "rudolph-rebellion", "new-game-2"];
const browser = await launch();
after(() => browser.close());

// Rudolph hits santa 1 in turn 1, and it lands on santa 2: with C=2 it has 3 points after the turn.
// He then drives both along row 1, and throws the last off the board in turn 6.
const chain = join(folder, "chain.in");
writeFileSync(chain, "7 9 2 2 1\n1 1\n1 1 2\n2 1 4\n");

/**
 * @param {URL | string} url
 * @param {(page: Page) => Promise<void>} drive
 */
async function visit(url, drive, viewport = { width: 1200, height: 800 }) {
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(20_000);
  /** @type {string[]} */
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => {
    if (!request.isNavigationRequest()) complaints.push(`request for ${request.url()}`);
  });
  try {
    await page.goto(String(url));
    await page.waitForSelector("#legend li");
    await drive(page);
  } finally {
    await page.close();
    assert.deepEqual(complaints, []);
  }
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string} expected
 */
async function shows(page, selector, expected) {
  assert.equal((await page.textContent(selector))?.replaceAll("\u00a0", " "), expected);
}

/** @param {Page} page */
const picture = (page) =>
  page.$eval("canvas#board", (canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL());

/** @param {Page} page */
async function scores(page) {
  const texts = await page.locator("#scores b").allTextContents();
  return texts.map((text) => parseInt(text, 10)).join(" ");
}

test("steps by turn and by event, with buttons and keys", () =>
  visit(makePage("rudolph-rebellion", chain), async (page) => {
    await shows(page, "#moment", "Start");
    const start = await picture(page);
    await page.click("#next-turn");
    await shows(page, "#moment", "Turn 1 of 6");
    assert.equal(await scores(page), "3 1");
    assert.notEqual(await picture(page), start);

    await page.keyboard.press("ArrowLeft");
    assert.equal(await picture(page), start);
    await page.click("#next-event");
    await shows(page, "#caption code", "target");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowDown");
    await shows(page, "#caption", "Rudolph hits santa 1, which scores C = 2. rudolph-hit");
    assert.equal(await scores(page), "2 0");
    await page.keyboard.press("ArrowUp");
    assert.equal(await scores(page), "0 0");
  }));

test("seeking gives the same board from either side", () =>
  visit(makePage("rudolph-rebellion", chain), async (page) => {
    await page.fill("#time", "4");
    await shows(page, "#moment", "Turn 4 of 6");
    const fromBefore = await picture(page);
    await page.fill("#time", "6");
    await page.fill("#time", "4");
    assert.equal(await picture(page), fromBefore);
  }));

test("plays to the end, and pauses", () =>
  visit(makePage("rudolph-rebellion", chain), async (page) => {
    await page.keyboard.press("Space");
    await shows(page, "#play", "Pause");
    await page.keyboard.press("Space");
    await shows(page, "#play", "Play");
    await page.selectOption("#speed", "20");
    await page.click("#play");
    await page.waitForSelector("#play:text-is('Play')");
    await shows(page, "#moment", "Turn 6 of 6");
  }));

test("a link opens its moment, and the address follows the page", () =>
  visit(`${makePage("rudolph-rebellion", chain)}#turn=1&event=6`, async (page) => {
    await shows(
      page,
      "#caption",
      "Santa 2 stood at (1, 4), so it is pushed right to (1, 5). chain",
    );
    await page.click("#events button >> nth=1");
    await page.waitForURL(/#turn=1&event=2$/);
    await page.evaluate(() => location.assign("#turn=5000&event=no"));
    await page.waitForSelector("#moment:text-is('Turn 6 of 6')");
  }));

test("a range of turns starts from the turn before it", () =>
  visit(makePage("rudolph-rebellion", chain, { turns: "2..3" }), async (page) => {
    await shows(page, "#moment", "Turn 1 of 3");
    assert.equal(await scores(page), "3 1");
  }));

test("the filter lists one rule in all turns, and steps keep to it", () =>
  visit(makePage("rudolph-rebellion", chain), async (page) => {
    await page.selectOption("#filter", "survival");
    assert.equal(await page.locator("#events button").count(), 6);
    await page.click("#next-event");
    await shows(page, "#events [aria-current=true] b", "Turn 2");
    await shows(page, "#caption code", "survival");
    await shows(page, "#rule", "survival At the end of a turn every santa on the board scores 1.");
  }));

test("the theme button recolours the board", () =>
  visit(makePage("rudolph-rebellion", chain), async (page) => {
    const light = await picture(page);
    await page.click("#theme");
    assert.notEqual(await picture(page), light);
  }));

test("a file's name stays text", () => {
  const name = `"'><img src=x onerror=console.log(1)><!--<script>{{data}}&amp;.in`;
  copyFileSync(chain, join(folder, name));
  return visit(makePage("rudolph-rebellion", name), async (page) => {
    await shows(page, "#title", name);
    assert.equal(await page.locator("img").count(), 0);
  });
});

for (const problem of PROBLEMS) {
  const answer = readFileSync(fixture(problem, "worst-case.out"), "utf8").trim();
  for (const lang of ["en", "ko"]) {
    test(`${problem}'s worst case in ${lang} is small, and ends with its answer`, () => {
      const url = makePage(problem, fixture(problem, "worst-case.in"), { lang });
      assert.ok(statSync(url).size <= 5_000_000);
      return visit(url, async (page) => {
        await page.keyboard.press("End");
        await shows(page, "#answer", answer);
        if (problem === "new-game-2") await shows(page, "#events code >> nth=-1", "turn-limit");
        else assert.equal(await scores(page), answer);
        assert.equal(await page.getAttribute("html", "lang"), lang);
      });
    });
  }

  test(`${problem} fits a phone`, () => {
    const phone = { width: 360, height: 700 };
    const fits = async (/** @type {Page} */ page) => {
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.width);
    };
    const url = makePage(problem, fixture(problem, "worst-case.in"), { turns: "..100" });
    return visit(`${url}#turn=100&event=10`, fits, phone);
  });
}
