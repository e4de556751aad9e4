// Calls one of the Rust functions for each message, since a huge game may take long.

import loadRust, { solve, unpack } from "../generated/gridsim_site.js";

/** @type {Record<string, (...values: never[]) => string | undefined>} */
const FUNCTIONS = { solve, unpack };
const loading = loadRust();

addEventListener("message", async ({ data: { name, values } }) => {
  try {
    await loading;
    postMessage({ result: FUNCTIONS[name](.../** @type {never[]} */ (values)) });
  } catch (error) {
    postMessage({ breakdown: String(error) });
  }
});
