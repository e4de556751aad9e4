// Makes pages with the gridsim binary that GRIDSIM names, and starts the Chromium on PATH.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "gridsim-pages-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let pageCount = 0;

/**
 * @param {string} problem
 * @param {string} name
 */
export function fixture(problem, name) {
  return fileURLToPath(new URL(`../../../fixtures/${problem}/${name}`, import.meta.url));
}

/**
 * @param {string} problem
 * @param {string} input
 * @returns {URL} Where the page is.
 */
export function makePage(problem, input, { lang = "en", turns = "0..", cwd = folder } = {}) {
  const { GRIDSIM } = process.env;
  if (!GRIDSIM) throw new Error("set GRIDSIM to the absolute path of the gridsim binary");
  const page = join(folder, `${++pageCount}.html`);
  const flags = ["--format", "html", "--lang", lang, "--turns", turns, "-o", page];
  execFileSync(GRIDSIM, ["replay", problem, input, ...flags], { cwd });
  return pathToFileURL(page);
}

export function launch() {
  const paths = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, "chromium"));
  const executablePath = paths.find((path) => existsSync(path));
  if (!executablePath) throw new Error("there is no chromium on PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
