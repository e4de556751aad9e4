// What the page of `judge --html` shows of a program: its moves, its lines and its board.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { assertShowsEvidence, shows, visitor } from "./checks.js";
import { fixture, folder, gridsim, launch } from "./tools.js";

/** @import { Page } from "playwright-core" */

const browser = await launch();
after(() => browser.close());
const visit = visitor(browser);

const wrong = readFileSync(fixture("programs/rudolph-rebellion", "wrong.py"), "utf8");
const hiding = readFileSync(fixture("programs/hide-and-seek", "board.py"), "utf8");
const home = join(folder, "kim min");
mkdirSync(home);
let count = 0;

/**
 * Judges a source by its whole path.
 * @param {string} problem
 * @param {string} source
 * @param {...string} flags
 */
function judge(problem, source, ...flags) {
  const [path, page] = [join(home, "my.py"), join(home, `${++count}.html`)];
  writeFileSync(path, source);
  const printed = gridsim(["judge", problem, path, "--html", page, ...flags]);
  return { printed, url: pathToFileURL(page) };
}

/**
 * The flags for judging on that very game.
 * @param {string} game
 */
function only(game) {
  writeFileSync(join(home, "game.in"), game);
  return ["--cases", join(home, "game.in"), "--no-shrink"];
}

/**
 * @param {string} source
 * @param {string} right
 * @param {string} slip
 */
function withSlip(source, right, slip) {
  assert.ok(source.includes(right));
  return source.replace(right, slip);
}

for (const [lang, title, heading] of [
  ["en", /^The lines that decided this move/, "Your program"],
  ["ko", /^이 동작을 결정한 코드/, "내 코드"],
]) {
  test(`the moves and the excerpt are those of the JSON, in ${lang}`, () => {
    const { printed, url } = judge("rudolph", wrong, "--json", "--lang", `${lang}`);
    return visit(url, async (page) => {
      await assertShowsEvidence(page, JSON.parse(printed));
      await shows(page, ".excerpt h2", title);
      await shows(page, ".moves th >> nth=1", heading);
    });
  });
}

test("a turn's earlier moves are folded", () => {
  // Six runners move rightly, and then the seeker does not turn.
  const source = withSlip(
    hiding,
    "sx, sy = sx + dx[d], sy + dy[d]",
    "sx, sy = sx - dx[d], sy - dy[d]",
  );
  const game = "5 6 1 1\n2 2 1\n2 4 1\n4 2 1\n4 4 1\n3 1 2\n3 5 2\n1 1\n";
  const { printed, url } = judge("hide", source, "--json", ...only(game));
  return visit(url, async (page) => {
    assert.equal(await page.locator(".moves tbody tr").count(), 4);
    await assertShowsEvidence(page, JSON.parse(printed));
  });
});

test("markup in a line and in a value stays text", () => {
  const markup = "<img/src=x>";
  const { url } = judge("rudolph", `tag = "${markup}"\nprint(int(tag))\n`, "--lang", "en");
  return visit(url, async (page) => {
    await shows(page, ".excerpt .text >> nth=0", `tag = "${markup}"`);
    await shows(page, ".excerpt b", `'${markup}'`);
    assert.equal(await page.locator("img").count(), 0);
  });
});

test("the page of a crash holds no folder of the user's machine", () => {
  writeFileSync(join(home, "helper.py"), "import json\ndef fail(it):\n    json.loads(it)\n");
  const source = `import helper\nprint(__file__)\npath = "${home}/in.txt"\nhelper.fail(path)\n`;
  const { printed, url } = judge("rudolph", source);
  assert.ok(printed.includes(home));
  const html = readFileSync(url, "utf8");
  const packed = html.match(/application\/gzip">([^<]*)/)?.[1] ?? "";
  const data = gunzipSync(Buffer.from(packed, "base64")).toString();
  for (const name of ["my.py", "helper.py", "decoder.py", "in.txt"]) assert.ok(data.includes(name));
  for (const name of ["kim", basename(folder)]) assert.ok(!data.includes(name), name);
  assert.equal(data.match(/[\s"']\/\w.{0,80}/g), null);
});

/**
 * The cells of a board of 5×5 that have the colour of a tree.
 * @param {Page} page
 * @param {string} id
 */
function treesOn(page, id) {
  return page.locator(id).evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    const { width, height } = canvas;
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? [];
    const side = (Math.min(width, height) - 40) / 5;
    const cells = [1, 2, 3, 4, 5].flatMap((row) => [1, 2, 3, 4, 5].map((col) => [row, col]));
    return cells.filter(([row, col]) => {
      const [x, y] = [width / 2 + (col - 3.25) * side, height / 2 + (row - 2.75) * side];
      const place = 4 * (Math.round(y) * width + Math.round(x));
      const [red, green, blue] = pixels.slice(place, place + 3);
      return green > red + 10 && green > blue + 10;
    });
  });
}

/** The runner steps under the tree, in the seeker's sight. */
const UNDER_A_TREE = "5 1 1 1\n1 4 2\n2 4\n";

test("a program that marks its trees column first has them so on its board", () => {
  const source = withSlip(hiding, "tree[r - 1][c - 1]", "tree[c - 1][r - 1]");
  const { printed, url } = judge("hide", source, "--lang", "en", ...only(UNDER_A_TREE));
  assert.match(
    printed,
    /^ 2 .*\[[^\]]*T[^\]]*\].*\[\.\].*\n 3 .*\n 4 .*\[\.\].*\[[^\]]*T[^\]]*\]/m,
  );
  return visit(url, async (page) => {
    assert.deepEqual(await treesOn(page, "#board"), [[2, 4]]);
    assert.deepEqual(await treesOn(page, "#program-board"), [[4, 2]]);
  });
});

test("a program whose trees are not found has none on its board, and is told so", () => {
  const source = withSlip(hiding, "tree[r - 1][c - 1] = True", "pass");
  const { printed, url } = judge("hide", source, "--lang", "en", ...only(UNDER_A_TREE));
  assert.match(printed, /^Not read: tree/m);
  return visit(url, async (page) => {
    assert.deepEqual(await treesOn(page, "#board"), [[2, 4]]);
    assert.deepEqual(await treesOn(page, "#program-board"), []);
    await shows(page, "#unread", /^Not read: tree/);
  });
});
