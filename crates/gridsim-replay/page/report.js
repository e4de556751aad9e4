// A judge's report: the verdict, the finding, the input, both outputs, errors and the source.

import { say, sentenceOf } from "./data.js";
import { copyText, fill, find, make, styled, unfoldButton } from "./dom.js";

/** @import { Example, Output, Report, Source } from "./data.js" */

/**
 * @param {string} name
 * @param {(Node | string)[]} heading
 * @param {...Node} body
 */
function reportPart(name, [title, ...tools], ...body) {
  return styled(name, "section", styled("bar", "div", make("h2", title), ...tools), ...body);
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
  return reportPart("input", [title.replace(/:$/, ""), button], ...foldable(text));
}

/** @param {Source} source */
function sourcePart({ name, lines, line, role }) {
  const rows = lines.map((text, index) => styled(index + 1 === line ? "marked" : "", "li", text));
  const list = foldable(make("ol", ...rows));
  return reportPart("source", [say("sourceLine", name, line)], styled("role", "p", role), ...list);
}

/** @param {Report} report */
export function showReport(report) {
  const { problem, verdict, tally, finding, quotes, background, errors, example, source } = report;
  document.title = `${verdict} · ${problem}`;
  fill("title", [tally, problem].filter(Boolean).join(" · "));
  fill("heading", verdict);
  document.body.classList.add("judged", report.isAccepted ? "accepted" : "failed");

  const lead = [
    ...quotes.map((quote) => styled("quote", "p", quote)),
    ...finding.map(findingLine),
    ...(example ? [outputsPart(example)] : []),
  ];
  const notes = [...background, ...(report.isTooLarge ? [say("tooLarge")] : [])];
  const parts = [
    lead.length > 0 && styled("finding", "section", ...lead),
    example && inputPart(example),
    source && sourcePart(source),
    errors && reportPart("errors", [say("errors")], ...foldable(make("pre", errors))),
    notes.length > 0 && styled("notes", "section", ...notes.map((note) => make("p", note))),
  ];
  fill("report", ...parts.filter((part) => part instanceof Node));
  find("report", HTMLElement).hidden = false;

  // Only the list scrolls, and it has a height only once the page is in sight.
  const row = document.querySelector(".source .marked");
  const list = row?.parentElement;
  if (!(row instanceof HTMLElement && list)) return;
  new ResizeObserver(() => {
    list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  }).observe(list);
}
