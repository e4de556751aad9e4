// The program's moves beside the right ones.

import { say, sentenceOf } from "./data.js";
import { make, styled } from "./dom.js";

/** @import { Moves } from "./data.js" */

/** The wrong move and those just before it. A turn may have hundreds. */
const MOVES_SHOWN = 4;

/** @param {Moves["rows"][number]} move */
function moveRow({ cells, isWrong }) {
  const row = make("tr", ...cells.map((text) => make("td", sentenceOf({ text }))));
  if (isWrong) {
    row.className = "marked";
    row.cells[1].prepend(styled("label", "b", say("wrongMove")));
  }
  return row;
}

/** @param {Moves} moves */
export function movesTable({ headings, rows }) {
  const earlier = rows.slice(0, -MOVES_SHOWN);
  const body = make("tbody", ...rows.slice(-MOVES_SHOWN).map(moveRow));
  const head = make("thead", make("tr", ...headings.map((text) => make("th", text))));
  const table = styled("moves", "table", head, body);
  if (earlier.length === 0) return [table];

  const button = styled("unfold", "button", say("earlierMoves", earlier.length));
  button.addEventListener("click", () => {
    body.prepend(...earlier.map(moveRow));
    table.tabIndex = -1;
    table.focus({ preventScroll: true });
    button.remove();
  });
  return [button, table];
}
