// What the tests of the page, and of the site, ask of a browser's page.

import assert from "node:assert/strict";

/** @import { Browser, FrameLocator, Page } from "playwright-core" */
/** @typedef {Page} Tab For the site, which has no Playwright of its own. */

export const PHONES = [
  { width: 390, height: 720 },
  { width: 844, height: 390 },
];
export const SCREENS = [...PHONES, { width: 960, height: 620 }, { width: 1440, height: 900 }];

/**
 * A visit fails on any console message that it does not expect, and on a request for anything outside `home`.
 * @param {Browser} browser
 * @param {{ready?: string, home?: string}} [expectations] What shows that the page has loaded.
 */
export function visitor(browser, { ready = "main:not([hidden])", home } = {}) {
  /**
   * @param {URL | string} url
   * @param {(page: Page) => Promise<void>} drive
   * @param {{locale?: string, hasTouch?: boolean, expected?: RegExp}} [options]
   */
  return async (url, drive, { expected, ...options } = {}) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    page.setDefaultTimeout(60_000);
    /** @type {string[]} */
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (request) => {
      const isAllowed = home ? request.url().startsWith(home) : request.isNavigationRequest();
      if (!isAllowed && !/^(data|blob):/.test(request.url())) complaints.push(request.url());
    });
    try {
      await page.goto(String(url));
      await page.waitForSelector(ready);
      await drive(page);
    } catch (error) {
      // A time-out alone does not say what stood there instead.
      for (const frame of page.frames()) {
        console.error(await frame.innerText("body", { timeout: 1000 }).catch(String));
      }
      throw error;
    } finally {
      await page.close();
      assert.deepEqual(
        complaints.filter((it) => !expected?.test(it)),
        [],
      );
    }
  };
}

/**
 * @param {Page | FrameLocator} page
 * @param {string} selector
 * @param {string | RegExp} expected
 */
export async function shows(page, selector, expected) {
  const text = (await page.locator(selector).textContent())?.replaceAll("\u00a0", " ") ?? "";
  if (expected instanceof RegExp) assert.match(text, expected);
  else assert.equal(text, expected);
}

/**
 * That the board, the step buttons and the sentence lie whole within the window.
 * @param {Page} page
 * @param {Page | FrameLocator} [within]
 */
export async function assertAllInSight(page, within = page) {
  const screen = page.viewportSize();
  const where = `at ${screen?.width}×${screen?.height}`;
  for (const id of ["board", "previous-turn", "next-event", "speed", "caption"]) {
    const box = await within.locator(`#${id}`).boundingBox();
    assert.ok(screen && box, `#${id} is hidden ${where}`);
    const { x, y, width, height } = box;
    const fits = x >= 0 && y > -1 && x + width <= screen.width && y + height <= screen.height;
    assert.ok(fits, `#${id} is out of sight ${where}`);
    assert.ok(id !== "board" || Math.min(width, height) >= 150, `the board is tiny ${where}`);
  }
  const isCut = await within
    .locator("#caption")
    .evaluate((it) => it.scrollHeight > it.clientHeight + 1);
  assert.ok(!isCut, `the sentence is cut short ${where}`);
}

/**
 * Runs in the page.
 * @param {Element} root
 */
function measureScrolling(root) {
  const scrolls = (/** @type {Element} */ it) =>
    it.scrollHeight > it.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(it).overflowY);
  const top = (/** @type {string} */ it) =>
    root.querySelector(it)?.getBoundingClientRect().top ?? NaN;
  return {
    innerScrollers: [...root.querySelectorAll("body *")]
      .filter(scrolls)
      .map((it) => it.id || it.tagName),
    scrollsSideways: root.scrollWidth > root.clientWidth,
    isGameAboveSource: top(".input") < top(".source"),
    fillsTheScreen: root.clientHeight > 0.85 * parent.innerHeight,
  };
}

/**
 * That a report is one page on a phone, on which the board, the buttons and the sentence fit together.
 * @param {Page} page
 * @param {Page | FrameLocator} [within]
 */
export async function assertReadsAsOnePage(page, within = page) {
  for (const screen of PHONES) {
    await page.setViewportSize(screen);
    assert.deepEqual(await within.locator("html").evaluate(measureScrolling), {
      innerScrollers: [],
      scrollsSideways: false,
      isGameAboveSource: true,
      fillsTheScreen: true,
    });
    await within.locator("#boards").evaluate((it) => it.scrollIntoView());
    await assertAllInSight(page, within);
  }
}

/**
 * That a report shows the moves and the excerpt which its JSON has, and marks those lines in the source.
 * @param {Page | FrameLocator} page
 * @param {object} json
 * @param {{expected: string | null, got: string | null}[]} json.moves
 * @param {{line: number, text: string, values: Record<string, string>}[]} json.excerpt
 */
export async function assertShowsEvidence(page, { moves, excerpt }) {
  assert.ok(moves.length > 0 && excerpt.some(({ values }) => Object.keys(values).length > 0));
  await page.locator(".moves").waitFor();
  if (moves.length > 4) await page.locator(".unfold:has(+ .moves)").click();
  const rows = page.locator(".moves tbody tr");
  const marks = await rows.evaluateAll((all) => all.map((it) => it.className));
  assert.deepEqual(marks, [...moves.slice(1).map(() => ""), "marked"]);
  for (const [place, { expected, got }] of moves.entries()) {
    const cells = await rows.nth(place).locator("td").allTextContents();
    const [right, made] = cells.map((it) => it.replaceAll("\u00a0", " "));
    assert.ok(right.includes(expected ?? "") && made.includes(got ?? ""), `${cells}`);
  }

  const shown = await page.locator(".excerpt li").evaluateAll((all) =>
    all.map((row) => {
      const [line, text, ...values] = [...row.querySelectorAll("span:not(.owner)")].map(
        (it) => it.textContent,
      );
      return [line, text, ...values.sort()];
    }),
  );
  const wanted = excerpt.map(({ line, text, values }) => {
    const pairs = Object.entries(values).map((pair) => pair.join("="));
    return [`${line}`, text.trim(), ...pairs.sort()];
  });
  assert.deepEqual(shown, wanted);
  const marked = await page
    .locator(".source li")
    .evaluateAll((all) => all.flatMap((it, index) => (it.matches(".excerpted") ? index + 1 : [])));
  assert.deepEqual(
    marked,
    excerpt.map(({ line }) => line),
  );
}
