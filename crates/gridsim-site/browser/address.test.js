// That the address keeps its game, and a reload its place.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { shows } from "../../gridsim-replay/browser/checks.js";
import { read } from "../tools/catalog.js";
import { ANSWER, frameOf, home, paste, visit } from "./tools.js";

const game = read("fixtures/rudolph-rebellion/chain-1.in");
const answer = read("fixtures/rudolph-rebellion/chain-1.out").trim();

/** @param {string} text */
const linkTo = (text) =>
  `${home}#problem=rudolph-rebellion&game=${deflateRawSync(text).toString("base64url")}&turn=2`;

test("a batch is at the same game and turn after a reload, and Tab leaves its number for the replay", () =>
  visit(home, async (page) => {
    await paste(page, "game", `2\n${read("fixtures/rudolph-rebellion/tiny-1.in")}${game}`);
    await page.fill("#summary input", "2");
    await page.keyboard.press("Tab");
    await frameOf(page).locator(`#answer:text-is("${answer}")`).waitFor();
    assert.equal(await page.evaluate(() => document.activeElement?.tagName), "IFRAME");
    await frameOf(page).locator("#next-turn").click();
    await page.waitForURL(/turn=1$/);
    await page.reload();
    await shows(frameOf(page), "#answer:not(:empty)", answer);
    await shows(frameOf(page), "#moment", /^Turn 1 of/);
    assert.equal(await page.inputValue("#summary input"), "2");
  }));

test("a link stays in the address while its game is being solved", () =>
  visit(home, async (page) => {
    await page.route("**/*.wasm", () => {});
    await page.goto("about:blank");
    await page.goto(linkTo(game));
    await page.waitForSelector("#summary >> text=Solving");
    for (const id of ["tab-rules", "language", "tab-game"]) await page.click(`#${id}`);
    assert.equal(page.url(), linkTo(game));
    await page.unroute("**/*.wasm");
    await page.reload();
    await shows(page, ANSWER, answer);
  }));

test("a link stays in the address if loading fails, and opens at the next try", () =>
  visit(
    home,
    async (page) => {
      await page.route("**/*.wasm", (route) => route.abort());
      await page.goto("about:blank");
      await page.goto(linkTo(game));
      await shows(page, "#notice:not(:empty)", /^The site could not finish/);
      for (const id of ["tab-rules", "tab-game"]) await page.click(`#${id}`);
      assert.equal(page.url(), linkTo(game));
      await page.unroute("**/*.wasm");
      await page.click("text=Try again >> nth=-1");
      await shows(page, ANSWER, answer);
      await shows(frameOf(page), "#moment:has-text('of')", /^Turn 2 of/);
    },
    { expected: /Failed to load/ },
  ));

test("a link that is followed while another game is being solved opens at its moment", () =>
  visit(home, async (page) => {
    await paste(
      page,
      "game",
      `2000\n${read("fixtures/rudolph-rebellion/worst-case.in").repeat(2000)}`,
    );
    await page.waitForSelector("#summary >> text=Solving");
    await page.goto(linkTo(game));
    await shows(page, ANSWER, answer);
    await shows(frameOf(page), "#moment:has-text('of')", /^Turn 2 of/);
  }));
