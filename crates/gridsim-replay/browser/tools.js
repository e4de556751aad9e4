// Makes pages with the gridsim binary that GRIDSIM names, and starts the Chromium on PATH.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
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
 * @param {string[]} words
 * @returns {string} What it printed. A verdict against a program is no error.
 */
export function gridsim(words, cwd = folder) {
  const { GRIDSIM } = process.env;
  if (!GRIDSIM) throw new Error("set GRIDSIM to the absolute path of the gridsim binary");
  const { status, stdout, stderr } = spawnSync(GRIDSIM, words, { cwd, encoding: "utf8" });
  if (status !== 0 && status !== 1) throw new Error(stderr);
  return stdout;
}

/**
 * @param {string} problem
 * @param {string} input
 * @returns {URL} Where the page is.
 */
export function makePage(problem, input, { lang = "en", turns = "0..", cwd = folder } = {}) {
  const page = join(folder, `${++pageCount}.html`);
  gridsim(["replay", problem, input, "--lang", lang, "--turns", turns, "-o", page], cwd);
  return pathToFileURL(page);
}

/**
 * The page that `judge --html` writes of a Python source.
 * @param {string} problem
 * @param {string} source
 * @param {...string} flags
 */
export function makeReport(problem, source, ...flags) {
  const page = join(folder, `${++pageCount}.html`);
  writeFileSync(join(folder, "my.py"), source);
  gridsim(["judge", problem, "my.py", "--html", page, ...flags]);
  return pathToFileURL(page);
}

/** @param {string} name */
export function onPath(name) {
  const paths = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error(`there is no ${name} on PATH`);
  return found;
}

export const launch = () =>
  chromium.launch({
    executablePath: onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
