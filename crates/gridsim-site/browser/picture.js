// Takes the picture for the README: node picture.js OUTPUT.png

import { test } from "node:test";
import { read } from "../tools/catalog.js";
import { home, judge, visit } from "./tools.js";

const path = process.argv[2];
if (!path) throw new Error("say where to write the picture");

test("the picture", () =>
  visit(home, async (page) => {
    await page.setViewportSize({ width: 1760, height: 900 });
    await judge(page, read("fixtures/programs/rudolph-rebellion/wrong.py"));
    await page.screenshot({ path });
  }));
