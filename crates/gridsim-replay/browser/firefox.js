// Loads a page in the system's own Firefox, which Puppeteer can drive and Playwright cannot.

import assert from "node:assert/strict";
import { launch } from "puppeteer-core";
import { onPath } from "./tools.js";

/**
 * A visit fails on any console message that is not `expected`.
 * @param {URL | string} url
 * @param {(page: import("puppeteer-core").Page) => Promise<void>} drive
 * @param {RegExp} [expected]
 */
export async function visitInFirefox(url, drive, expected) {
  const defaultViewport = { width: 1280, height: 800 };
  const browser = await launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    defaultViewport,
  });
  /** @type {string[]} */
  const complaints = [];
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(String(error)));
    await page.goto(String(url));
    await drive(page);
  } finally {
    await browser.close();
    assert.deepEqual(
      complaints.filter((it) => !expected?.test(it)),
      [],
    );
  }
}
