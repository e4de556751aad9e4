// Calls one of the Rust functions for each message, since a huge game may take long.

import loadRust, { remake, solve, unpack } from "../generated/gridsim_site.js";

/** @type {Record<string, (...values: never[]) => string | undefined>} */
const FUNCTIONS = { remake, solve, unpack };
/** @type {Promise<unknown> | undefined} */
let loading;

addEventListener("message", async ({ data: { name, values } }) => {
  try {
    loading ??= loadRust();
    await loading;
    postMessage({ result: FUNCTIONS[name](.../** @type {never[]} */ (values)) });
  } catch (error) {
    postMessage({ breakdown: String(error) });
  }
});
