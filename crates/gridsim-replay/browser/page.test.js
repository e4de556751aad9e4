// Drives real pages in Chromium.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAllInSight, PHONES, SCREENS, shows, visitor } from "./checks.js";
import { fixture, folder, gridsim, launch, makePage } from "./tools.js";

/** @import { Page } from "playwright-core" */

const PROBLEMS = ["hide-and-seek", "rudolph-rebellion", "new-game-2"];
const browser = await launch();
after(() => browser.close());

// Rudolph hits santa 1 in turn 1, and it lands on santa 2: with C=2 it has 3 points after the turn.
// He then drives both along row 1, and throws the last off the board in turn 6.
const chain = join(folder, "chain.in");
writeFileSync(chain, "7 9 2 2 1\n1 1\n1 1 2\n2 1 4\n");

const visit = visitor(browser);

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

test("a range of turns starts from the turn before it, and says that the game goes on", () =>
  visit(makePage("rudolph-rebellion", chain, { turns: "2..3" }), async (page) => {
    await shows(page, "#moment", "Turn 1 (shown up to 3)");
    assert.equal(await scores(page), "3 1");
    await page.keyboard.press("End");
    await shows(page, "#caption", "This page ends with turn 3, but the game goes on.");
  }));

test("the filter lists one rule in all turns, and steps keep to it", () =>
  visit(makePage("rudolph-rebellion", chain), async (page) => {
    await page.selectOption("#filter", "survival");
    assert.equal(await page.locator("#events button").count(), 6);
    await shows(page, "#moment", "Start");
    await page.click("#next-event");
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

test("the filter, the theme and the moment outlast a reload", () =>
  visit(makePage("rudolph-rebellion", chain, { lang: "ko" }), async (page) => {
    await page.selectOption("#filter", { label: "연쇄 밀림 (1)" });
    await page.click("#theme");
    await page.click("#next-event");
    await page.waitForURL(/#turn=1&rule=chain&event=6$|#turn=1&event=6&rule=chain$/);
    await page.reload();
    await shows(page, "#caption code", "연쇄 밀림");
    assert.equal(await page.inputValue("#filter"), "chain");
    assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  }));

test("keys do what the control in focus expects", () =>
  visit(makePage("rudolph-rebellion", chain), async (page) => {
    await page.press("#next-turn", "Space");
    await shows(page, "#moment", "Turn 1 of 6");
    await shows(page, "#play", "Play");
    await page.press("#events button >> nth=0", "ArrowRight");
    await shows(page, "#moment", "Turn 2 of 6");
    assert.equal(await page.locator("#events:focus-within").count(), 1);
    await page.press("#filter", "ArrowDown");
    await shows(page, "#moment", "Turn 2 of 6");
    await page.fill("#turn-number", "5");
    await page.press("#turn-number", "Enter");
    await shows(page, "#moment", "Turn 5 of 6");
  }));

test("after a turn is typed, the next event is its first, and Tab goes on to the buttons", () =>
  visit(makePage("rudolph-rebellion", chain), async (page) => {
    await page.fill("#turn-number", "4");
    await page.click("#next-event");
    await shows(page, "#moment", /^Turn 4 of 6 · event 1 of/);
    await page.fill("#turn-number", "2");
    await page.keyboard.press("Tab");
    await shows(page, "#moment", "Turn 2 of 6");
    assert.equal(await page.locator("#previous-turn:focus").count(), 1);
  }));

test("play changes the address less often than Safari allows, and outlasts a refusal", () =>
  visit(makePage("new-game-2", fixture("new-game-2", "worst-case.in")), async (page) => {
    await page.selectOption("#speed", "20");
    await page.click("#play");
    const perSecond = await page.evaluate(async () => {
      let changes = 0;
      history.replaceState = () => {
        changes += 1;
        throw new DOMException("too often", "SecurityError");
      };
      const start = performance.now();
      await new Promise((resolve) => setTimeout(resolve, 4000));
      return (1000 * changes) / (performance.now() - start);
    });
    assert.ok(perSecond > 0 && perSecond < 100 / 30, `${perSecond} changes a second`);
    await shows(page, "#play", "Pause");
    await page.keyboard.press("End");
    await page.click("#link");
    assert.match(await page.inputValue("#address"), /#turn=1000$/);
  }));

test("the title says which game of a batch it is", async () => {
  writeFileSync(join(folder, "batch.in"), `4\n${readFileSync(chain, "utf8").repeat(4)}`);
  for (const [lang, title] of [
    ["en", "batch.in · game 4"],
    ["ko", "batch.in · 4번 테스트 케이스"],
  ]) {
    gridsim(["replay", "rudolph", "batch.in", "--game", "4", "--lang", lang, "-o", "batch.html"]);
    await visit(pathToFileURL(join(folder, "batch.html")), async (page) => {
      await shows(page, "#title", title);
      assert.ok((await page.title()).endsWith(title));
    });
  }
});

test("stacks in neighbouring cells stay apart on a phone", () => {
  // In turn 1, pieces 1 to 3 gather on (5, 4), and pieces 4 to 6 on (6, 4).
  const pieces = [5, 6].map((row) => `${row} 1 1\n${row} 2 1\n${row} 3 1\n`);
  const board = Array.from({ length: 12 }, () => Array(12).fill(0).join(" ")).join("\n");
  writeFileSync(join(folder, "stacks.in"), `12 6\n${board}\n${pieces.join("")}`);
  return visit(`${makePage("new-game-2", "stacks.in", { turns: "1" })}#turn=1`, async (page) => {
    for (const screen of [...PHONES, { width: 844, height: 320 }]) {
      await page.setViewportSize(screen);
      await page.reload();
      await page.waitForSelector("#moment:has-text('Turn 1')");
      const gap = await page.$eval("#board", (canvas) => {
        const { width, height } = /** @type {HTMLCanvasElement} */ (canvas);
        const pen = /** @type {HTMLCanvasElement} */ (canvas).getContext("2d");
        const pixels = pen?.getImageData(0, 0, width, height).data ?? [];
        // The light theme's green.
        const isPiece = (/** @type {number} */ at) =>
          String(pixels.slice(at, at + 3)) === "31,122,77";
        const rows = Array.from({ length: height }, (_, y) =>
          Array.from({ length: width }, (_, x) => isPiece(4 * (y * width + x))).includes(true),
        );
        const gaps =
          rows
            .map(Number)
            .join("")
            .match(/(?<=1)0+(?=1)/g) ?? [];
        return Math.max(0, ...gaps.map((it) => it.length));
      });
      assert.ok(gap >= 3, `${gap} px part the stacks at ${screen.width}×${screen.height}`);
    }
  });
});

test("on a phone, the link and the scores of 30 santas are near the board", () =>
  visit(
    makePage("rudolph-rebellion", fixture("rudolph-rebellion", "worst-case.in"), { turns: "..9" }),
    async (page) => {
      for (const screen of PHONES) {
        await page.setViewportSize(screen);
        for (const selector of ["#link", "#scores li >> nth=0"]) {
          const box = await page.locator(selector).boundingBox();
          assert.ok(box && box.y + box.height <= screen.height, `${selector} is out of sight`);
        }
      }
    },
  ));

test("the address keeps up with fast play, and the link button shows it", () =>
  visit(makePage("new-game-2", fixture("new-game-2", "worst-case.in")), async (page) => {
    await page.selectOption("#speed", "20");
    await page.click("#play");
    await page.waitForURL(/#turn=[1-9]\d$/);
    await shows(page, "#play", "Pause");
    await page.keyboard.press("End");
    await page.click("#link");
    assert.match(await page.inputValue("#address:visible"), /^file:.*#turn=1000$/);
  }));

test("runners that share a cell, or are caught there, are named", () => {
  // Both runners step to (2, 4). The seeker then steps to (2, 3), and faces right.
  writeFileSync(join(folder, "caught.in"), "5 2 1 1\n2 3 1\n1 4 2\n5 5\n");
  return visit(`${makePage("hide-and-seek", "caught.in")}#turn=1&event=4`, async (page) => {
    await shows(page, "#cell", "(2, 4): #1→ #2↓");
    await page.click("#events button:has-text('Runner 2 is caught')");
    await shows(page, "#cell", "(2, 4): out in this turn: #1 #2");
  });
});

test("a zoomed board is centred on the event, and can be dragged", () => {
  writeFileSync(join(folder, "far.in"), "50 1 1 1 1\n30 30\n1 1 1\n");
  return visit(`${makePage("rudolph-rebellion", "far.in")}#turn=0`, async (page) => {
    const box = await page.locator("#board").boundingBox();
    assert.ok(box);
    const [x, y] = [box.x + box.width / 2 + 5, box.y + box.height / 2 + 5];
    await page.mouse.move(x, y);
    await shows(page, "#cell", "(30, 30): Rudolph");
    await page.mouse.down();
    await page.mouse.move(x - 120, y);
    await page.mouse.up();
    await page.mouse.move(x, y);
    await shows(page, "#cell", "(30, 33): nobody");
  });
});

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
        const lastRule = lang === "ko" ? "턴 제한" : "turn-limit";
        if (problem === "new-game-2") await shows(page, "#events code >> nth=-1", lastRule);
        else assert.equal(await scores(page), answer);
        assert.equal(await page.getAttribute("html", "lang"), lang);
      });
    });
  }

  test(`${problem} keeps the board, the buttons and the sentence in sight`, () => {
    const url = makePage(problem, fixture(problem, "worst-case.in"), {
      turns: "..100",
      lang: "ko",
    });
    return visit(`${url}#turn=100&event=10`, async (page) => {
      for (const screen of [...SCREENS, { width: 360, height: 700 }, { width: 683, height: 650 }]) {
        await page.setViewportSize(screen);
        await page.click("#events button >> nth=-1");
        await assertAllInSight(page);
        const list = await page.locator("#events").boundingBox();
        assert.ok(list && list.height >= 120, `the list is ${list?.height} px tall`);
      }
    });
  });
}
