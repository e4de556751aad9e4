// Serves `target/site/` from a sub-folder, as a plain static host would, and works the site.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { visitor } from "../../gridsim-replay/browser/checks.js";
import { launch } from "../../gridsim-replay/browser/tools.js";

/** @typedef {import("../../gridsim-replay/browser/checks.js").Tab} Page */

export const SITE = fileURLToPath(new URL("../../../target/site/", import.meta.url));
const SUB_FOLDER = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

/** @type {string[]} The files that have been asked for. */
export const served = [];

const server = createServer(({ url = "" }, response) => {
  const file = url.replace(SUB_FOLDER, "") || "index.html";
  served.push(file);
  try {
    const body = readFileSync(join(SITE, url.startsWith(SUB_FOLDER) ? file : "nothing"));
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(body);
  } catch {
    response.writeHead(404).end();
  }
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
export const home = `http://127.0.0.1:${port}${SUB_FOLDER}`;

const browser = await launch();
after(async () => {
  await browser.close();
  server.close();
});
export const visit = visitor(browser, { ready: "#examples button", home });

/** @param {Page} page */
export const frameOf = (page) => page.frameLocator("#view iframe");

/**
 * Pastes over all that an editor holds.
 * @param {Page} page
 * @param {"game" | "code"} pane
 * @param {string} text
 */
export async function paste(page, pane, text) {
  await page.click(`#tab-${pane}`);
  await page.press(`#${pane} .cm-content`, "ControlOrMeta+a");
  await page.locator(`#${pane} .cm-content`).evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {Buffer} bytes
 */
export function drop(page, name, bytes) {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    { name, bytes: [...bytes] },
  );
}

/**
 * Judges a source, and waits for its report.
 * @param {Page} page
 * @param {string} source
 */
export async function judge(page, source) {
  await paste(page, "code", source);
  await page.click("#judge");
  await frameOf(page).locator("#report").waitFor({ timeout: 300_000 });
  return frameOf(page);
}

export const ANSWER = "#summary .answer pre";

/**
 * Waits until an editor starts with that line.
 * @param {Page} page
 * @param {"game" | "code"} pane
 * @param {string} text
 */
export async function startsAs(page, pane, text) {
  const [line] = text.split("\n");
  const first = page.locator(`#${pane} .cm-line >> nth=0`);
  await first.filter({ hasText: line }).waitFor({ state: "attached" });
  assert.equal(await first.textContent(), line);
}

/**
 * @param {Page} page
 * @param {string} key
 */
export const stored = (page, key) =>
  page.evaluate((it) => localStorage.getItem(`gridsim.${it}`), key);
