// That no text of the user's is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shows } from "../../gridsim-replay/browser/checks.js";
import { read } from "../tools/catalog.js";
import { ANSWER, drop, frameOf, home, judge, paste, startsAs, stored, visit } from "./tools.js";

/** @import { Page } from "./tools.js" */

const game = read("fixtures/rudolph-rebellion/chain-2.in");
const answer = read("fixtures/rudolph-rebellion/chain-2.out").trim();
const tiny = read("fixtures/rudolph-rebellion/tiny-1.in");
const wrong = read("fixtures/programs/rudolph-rebellion/wrong.py");
const [GAME, CODE] = ["game.rudolph-rebellion", "code.rudolph-rebellion"];
/** As release 1902e07 writes it: `tiny`, at the second event of turn 1. */
const OLD_LINK = "#problem=rudolph-rebellion&game=M1YwVjAEYS4gCcRGCkZcAA&turn=1&event=2";

/**
 * @param {Page} page
 * @param {"game" | "code"} pane
 * @param {string} text It starts as the one that is wanted.
 */
async function bringBack(page, pane, text) {
  const option = page.locator(`#${pane}-earlier option`, { hasText: text.split("\n")[0] });
  await page.selectOption(`#${pane}-earlier`, { label: await option.innerText() });
}

/**
 * @param {Page} page
 * @param {"game" | "code"} pane
 * @param {string} key
 */
async function typeAtStart(page, pane, key) {
  await page.press(`#${pane} .cm-content`, "ControlOrMeta+Home");
  await page.keyboard.type(key);
}

test("drafts and links of release 1902e07 open", () =>
  visit(home, async (page) => {
    const items = {
      [GAME]: game,
      [CODE]: "mine = '한글'\n",
      problem: "rudolph-rebellion",
      tab: "game",
      lang: "ko",
      theme: "dark",
    };
    await page.evaluate((all) => {
      localStorage.clear();
      for (const [key, value] of Object.entries(all)) localStorage.setItem(`gridsim.${key}`, value);
      history.replaceState({ isOwn: true }, "");
    }, items);
    await page.reload();
    await shows(page, ANSWER, answer);
    await startsAs(page, "code", "mine = '한글'");
    await page.goto(home + OLD_LINK);
    await startsAs(page, "game", tiny);
    await shows(frameOf(page), "#moment:has-text('이벤트')", /^1턴 .* 이벤트 2 /);
    for (const [key, value] of Object.entries(items)) assert.equal(await stored(page, key), value);
  }));

test("a key in an example or a linked game leaves the stored game, and is kept beside it", () =>
  visit(home, async (page) => {
    await paste(page, "game", game);
    await page.click("#examples button");
    await typeAtStart(page, "game", "example ");
    await page.goto(home + OLD_LINK);
    await startsAs(page, "game", tiny);
    await typeAtStart(page, "game", "linked ");
    assert.equal(await stored(page, GAME), game);
    await page.goto(home);
    await startsAs(page, "game", game);
    await shows(page, "#game-earlier option >> nth=0", "Earlier texts (2)");
    await bringBack(page, "game", "linked");
    assert.equal(await stored(page, GAME), `linked ${tiny}`);
    await bringBack(page, "game", game);
    assert.equal(await stored(page, GAME), game);
  }));

test("a key in the wrong example leaves the stored code, until the user chooses", () =>
  visit(home, async (page) => {
    await paste(page, "code", "mine = 1");
    await page.click("#example-code");
    await typeAtStart(page, "code", "#");
    await page.click("#code >> text=Back to mine");
    await startsAs(page, "code", "mine = 1");
    await page.click("#example-code");
    await typeAtStart(page, "code", "#");
    await page.reload();
    await startsAs(page, "code", "mine = 1");
    await page.click("#example-code");
    await page.click("#code >> text=Make this mine");
    assert.equal(await stored(page, CODE), wrong);
    await bringBack(page, "code", "mine = 1");
    assert.equal(await stored(page, CODE), "mine = 1");
  }));

test("a switch to another problem leaves that problem's game", () =>
  visit(home, async (page) => {
    await paste(page, "game", game);
    await page.selectOption("#problem", "hide-and-seek");
    await paste(page, "game", tiny);
    await page.click("text=Switch to Rudolph");
    await shows(page, ANSWER, read("fixtures/rudolph-rebellion/tiny-1.out").trim());
    assert.equal(await stored(page, GAME), game);
    assert.equal(await stored(page, "game.hide-and-seek"), tiny);
  }));

test("a switch to another problem leaves that problem's code", () =>
  visit(home, async (page) => {
    await paste(page, "code", "mine = 1");
    await page.selectOption("#problem", "hide-and-seek");
    await judge(page, wrong);
    await page.click("text=Switch to Rudolph");
    await startsAs(page, "code", wrong);
    await page.reload();
    await startsAs(page, "code", "mine = 1");
    assert.equal(await stored(page, "code.hide-and-seek"), wrong);
  }));

test("code that is moved from the game's editor leaves the stored code", () =>
  visit(home, async (page) => {
    await paste(page, "code", "mine = 1");
    await paste(page, "game", "print(input())");
    await page.click("text=This looks like code");
    await startsAs(page, "code", "print(input())");
    assert.equal(await stored(page, CODE), "mine = 1");
  }));

test("what a paste, a file or a deletion has replaced can be brought back after a reload", () =>
  visit(home, async (page) => {
    await paste(page, "code", "first = 1");
    await paste(page, "code", "second = 2");
    await drop(page, "a.py", Buffer.from("third = 3"));
    await startsAs(page, "code", "third = 3");
    await page.press("#code .cm-content", "ControlOrMeta+a");
    await page.keyboard.type("typed = 4");
    await page.reload();
    await shows(page, "#code-earlier option >> nth=0", "Earlier texts (3)");
    for (const text of ["first = 1", "second = 2", "third = 3", "typed = 4"]) {
      await bringBack(page, "code", text);
      assert.equal(await stored(page, CODE), text);
    }
  }));

test("a picture or an empty file changes nothing", () =>
  visit(home, async (page) => {
    await paste(page, "game", game);
    const picture = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
    for (const [name, bytes] of Object.entries({ "a.png": picture, "b.in": Buffer.alloc(0) })) {
      await drop(page, name, bytes);
      await shows(page, `#notice:has-text("${name}")`, /holds no text/);
      await startsAs(page, "game", game);
      assert.equal(await stored(page, GAME), game);
    }
  }));

test("another tab's work is taken up, and is kept even by a tab that has not heard of it", () =>
  visit(home, async (page) => {
    await paste(page, "code", "mine = 1");
    const [other] = await Promise.all([
      page.waitForEvent("popup"),
      page.evaluate(() => void open(".")),
    ]);
    await paste(other, "code", "newer = 2");
    await startsAs(page, "code", "newer = 2");
    await page.evaluate((key) => localStorage.setItem(`gridsim.${key}`, "unheard = 3"), CODE);
    await typeAtStart(page, "code", "#");
    await bringBack(page, "code", "unheard = 3");
    assert.equal(await stored(page, CODE), "unheard = 3");
  }));

test("with the storage full, the old text stays stored, and the new one lasts the visit", () =>
  visit(home, async (page) => {
    await paste(page, "code", "mine = 1");
    await page.evaluate(() => {
      for (let size = 1 << 23, key = 0; size >= 1; ) {
        try {
          localStorage.setItem(String(key++), "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await paste(page, "code", "new = 2");
    await shows(page, "#code-storage", /^The browser would not store/);
    await typeAtStart(page, "code", "#");
    assert.equal(await stored(page, CODE), "mine = 1");
    for (const problem of ["new-game-2", "rudolph-rebellion"])
      await page.selectOption("#problem", problem);
    await startsAs(page, "code", "#new = 2");
  }));

test("both editors say where the text is kept, and for how long", () =>
  visit(home, async (page) => {
    for (const pane of ["game", "code"]) {
      await page.click(`#tab-${pane}`);
      await shows(
        page,
        `#${pane} > .note:visible`,
        /only in this browser. Safari clears it after a week/,
      );
    }
  }));

/**
 * Types as a Korean input method does: each syllable is put together, and then committed.
 * @param {Page} page
 * @param {string[][]} syllables The stages of each. Its last is what is committed.
 */
async function compose(page, syllables, pause = 0) {
  const session = await page.context().newCDPSession(page);
  for (const stages of syllables) {
    for (const text of stages.slice(0, -1)) {
      await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await page.waitForTimeout(pause);
    }
    await session.send("Input.insertText", { text: stages[stages.length - 1] });
  }
}

/** "루돌프", in which a final consonant twice moves on to the next syllable. */
const RUDOLPH = [
  ["ㄹ", "루", "룯", "루"],
  ["도", "돌", "돒", "돌"],
  ["프", "프"],
];

test("Korean typed through an input method is stored whole, once, and is judged", () =>
  visit(
    home,
    async (page) => {
      await paste(page, "code", 'raise ValueError("');
      await compose(page, RUDOLPH);
      await page.keyboard.type('")');
      assert.equal(await stored(page, CODE), 'raise ValueError("루돌프")');
      assert.ok(await page.isHidden("#code-earlier"));
      await page.keyboard.press("ControlOrMeta+Enter");
      await shows(frameOf(page), ".quote >> nth=0", "ValueError: 루돌프");
    },
    { locale: "ko-KR" },
  ));

test("a syllable is not broken up while the game is solved, and its line marked", () =>
  visit(home, async (page) => {
    await paste(page, "game", "3 3 1 3 1\n1 ");
    await compose(page, RUDOLPH, 500);
    await shows(page, "#game .cm-line.marked", "1 루돌프");
    assert.equal(await stored(page, GAME), "3 3 1 3 1\n1 루돌프");
  }));

test("Korean typed into an example, or left unfinished, loses nothing", () =>
  visit(home, async (page) => {
    await paste(page, "code", "# ");
    const session = await page.context().newCDPSession(page);
    await session.send("Input.imeSetComposition", {
      text: "한",
      selectionStart: 1,
      selectionEnd: 1,
    });
    await page.click("#example-code");
    await page.press("#code .cm-content", "ControlOrMeta+Home");
    await compose(page, RUDOLPH);
    await page.reload();
    await startsAs(page, "code", "# 한");
    await bringBack(page, "code", "루돌프");
    assert.equal(await stored(page, CODE), `루돌프${wrong}`);
  }));
