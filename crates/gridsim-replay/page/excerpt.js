// The lines of the program that led to what is wrong, each with the values that it read.

import { say } from "./data.js";
import { make, styled } from "./dom.js";

/** @import { ExcerptLine } from "./data.js" */

/**
 * @param {ExcerptLine} it
 * @param {ExcerptLine | undefined} previous
 */
function excerptRow({ line, owner, depth, text, values }, previous) {
  const read = values.map(([name, value]) => make("span", `${name}=`, make("b", value)));
  const code = make("div", styled("text", "span", text), ...read);
  code.style.marginLeft = `${1.5 * depth}ch`;
  const row = make("li", styled("number", "span", `${line}`), code);
  if (owner !== (previous?.owner ?? null)) {
    row.prepend(styled("owner", "span", owner ? `${owner}()` : say("topLevel")));
  }
  row.classList.toggle("apart", previous !== undefined && previous.line + 1 !== line);
  return row;
}

/** @param {ExcerptLine[]} lines */
export function excerptList(lines) {
  return make("ol", ...lines.map((line, index) => excerptRow(line, lines[index - 1])));
}
