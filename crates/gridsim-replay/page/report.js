// A judge's report: the verdict, the finding, the excerpt, the input, both outputs, errors and the source.

import { say, sentenceOf } from "./data.js";
import { copyText, fill, find, make, styled, unfoldButton } from "./dom.js";
import { excerptList } from "./excerpt.js";
import { movesTable } from "./moves.js";

/** @import { Example, Excerpt, Output, Report, Source } from "./data.js" */

/**
 * @param {string} name
 * @param {[title: string, ...tools: Node[]]} heading
 * @param {...Node} body
 */
function reportPart(name, [title, ...tools], ...body) {
  const bar = styled("bar", "div", make("h2", title.replace(/:$/, "")), ...tools);
  return styled(name, "section", bar, ...body);
}

/**
 * On a small screen a long text is folded, since a scroller within the page would catch the swipe.
 * @param {HTMLElement} text
 */
const foldable = (text) => [text, unfoldButton(text, say("showAll"))];

/**
 * The terminal's report starts an event with a bullet, which says whether it is the suspect.
 * @param {string} line
 */
function findingLine(line) {
  const bullet = { "> ": "event marked", "- ": "event" }[line.slice(0, 2)];
  return styled(bullet ?? "", "p", sentenceOf({ text: line.slice(bullet ? 2 : 0).trim() }));
}

/** @param {Example} example */
function outputsPart({ expected, got, anotherRun }) {
  const row = (/** @type {string} */ name, /** @type {Output | null} */ output) => {
    if (!output) return [];
    const pieces = output.map(([text, differs]) => (differs ? make("mark", text) : text));
    const shown = pieces.length > 0 ? pieces : [make("i", say("nothing"))];
    return [make("dt", say(name)), styled(name, "dd", ...foldable(make("pre", ...shown)))];
  };
  const rows = [row("expected", expected), row("got", got), row("anotherRun", anotherRun)];
  return styled("outputs", "dl", ...rows.flat());
}

/** @param {Example} example */
function inputPart({ title, input }) {
  const text = make("pre", input);
  const button = make("button", say("copy"));
  button.addEventListener("click", async () => {
    getSelection()?.selectAllChildren(text);
    button.textContent = say((await copyText(input)) ? "copied" : "copyByHand");
  });
  return reportPart("input", [title, button], ...foldable(text));
}

/**
 * @param {Source} source
 * @param {Excerpt | null} excerpt
 */
function sourcePart({ name, lines, marked }, excerpt) {
  const rows = lines.map((text) => make("li", text));
  for (const { line } of excerpt?.lines ?? []) rows[line - 1]?.classList.add("excerpted");
  if (marked) rows[marked.line - 1]?.classList.add("marked");
  const title = marked ? say("sourceLine", name, marked.line) : name;
  const roles = [marked?.role, excerpt && say("excerpted")].filter(Boolean).join(" ");
  const list = foldable(make("ol", ...rows));
  return reportPart("source", [title], styled("role", "p", roles), ...list);
}

/** @param {Report} report */
export function showReport(report) {
  const { problem, verdict, tally, finding, moves, summary, quotes } = report;
  const { excerpt, background, errors, example, source } = report;
  document.title = `${verdict} · ${problem}`;
  fill("title", [tally, problem].filter(Boolean).join(" · "));
  fill("heading", verdict);
  document.body.classList.add("judged", report.isAccepted ? "accepted" : "failed");

  const lead = [
    ...quotes.map((quote) => styled("quote", "p", quote)),
    ...finding.map(findingLine),
    ...(moves ? movesTable(moves) : []),
    ...summary.map(findingLine),
    ...(example ? [outputsPart(example)] : []),
  ];
  const notes = [...background, ...(report.isTooLarge ? [say("tooLarge")] : [])];
  const parts = [
    lead.length > 0 && styled("finding", "section", ...lead),
    excerpt && reportPart("excerpt", [excerpt.title], excerptList(excerpt.lines)),
    example && inputPart(example),
    source && sourcePart(source, excerpt),
    errors && reportPart("errors", [say("errors")], ...foldable(make("pre", errors))),
    notes.length > 0 && styled("notes", "section", ...notes.map((note) => make("p", note))),
  ];
  fill("report", ...parts.filter((part) => part instanceof Node));
  find("report", HTMLElement).hidden = false;

  // Only the list scrolls, and it has a height only once the page is in sight.
  const row = document.querySelector(".source .marked") ?? document.querySelector(".excerpted");
  const list = row?.parentElement;
  if (!(row instanceof HTMLElement && list)) return;
  new ResizeObserver(() => {
    list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  }).observe(list);
}
