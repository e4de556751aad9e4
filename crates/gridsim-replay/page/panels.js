// The legend and the scores.

import { drawActors, drawGhosts } from "./actors.js";
import { say } from "./data.js";
import { fill, freshContext, make, styled } from "./dom.js";
import { ARROWS, drawFault, drawMark } from "./shapes.js";

/** @import { Actor, Replay, Sign } from "./data.js" */
/** @import { Brush } from "./shapes.js" */
/** @import { Timeline } from "./timeline.js" */

/** @typedef {{name: string, draw: (brush: Brush) => void}} LegendEntry */

/** In pixels, as the style sheet has it. */
const SAMPLE_SIDE = 28;

/**
 * @param {string} name
 * @param {Actor[]} actors
 * @returns {LegendEntry}
 */
const entryOfActors = (name, actors) => ({
  name,
  draw: (brush) => drawActors(brush, actors, [0, 0]),
});

/**
 * @param {Replay} replay
 * @param {Sign} sign
 * @returns {LegendEntry[]}
 */
function entriesOf(replay, sign) {
  const bearer = replay.actors.find((actor) => actor.id) ?? replay.actors[0];
  if (sign.shape === "badge") return [entryOfActors(sign.name, [{ ...bearer, status: sign.id }])];
  const actor = replay.actors.find(({ kind }) => kind === sign.id);
  if (!actor) return [{ name: sign.name, draw: (brush) => drawSample(brush, sign) }];

  const hasFront = replay.actors.some(({ kind, facing }) => kind === sign.id && facing);
  /** @type {Actor} */
  const sample = { ...actor, facing: hasFront ? "right" : undefined, status: undefined };
  if (actor.level !== undefined) {
    const stack = [0, 1].map((level) => ({ ...sample, id: level + 1, level }));
    const name = say("facing", sign.name);
    return [entryOfActors(name, stack.slice(0, 1)), entryOfActors(say("stack"), stack)];
  }
  const entry = entryOfActors(hasFront ? say("facing", sign.name) : sign.name, [sample]);
  if (!replay.hasCrowds || !actor.id) return [entry];
  return [entry, entryOfActors(say("crowd"), Array(5).fill(sample))];
}

/**
 * @param {Brush} brush
 * @param {Sign} sign
 */
function drawSample(brush, sign) {
  if (ARROWS.has(sign.shape) || sign.shape === "line") {
    const y = sign.shape === "arc" ? 0.2 : 0;
    drawMark(
      brush,
      sign,
      [-0.75, 0.8].map((x) => [y, x]),
    );
  } else {
    drawMark(brush, sign, [[0, 0]]);
  }
}

/**
 * Each sample is drawn by the code that draws the board.
 * @param {Replay} replay
 * @param {Record<string, string>} palette
 */
export function showLegend(replay, palette) {
  const entries = Object.values(replay.signs).flatMap((sign) => entriesOf(replay, sign));
  const leaver = replay.actors.find(({ id, level }) => id && level === undefined);
  if (leaver) {
    const ghost = { kind: leaver.kind, id: leaver.id, cell: null };
    entries.push({ name: say("ghost"), draw: (brush) => drawGhosts(brush, [ghost], [0, 0]) });
  }
  if (replay.focus?.programBoard) {
    entries.push({ name: say("differs"), draw: (brush) => drawFault(brush, [0, 0]) });
  }
  const canvases = entries.map(() => make("canvas"));
  fill("legend", ...entries.map(({ name }, index) => make("li", canvases[index], name)));
  for (const [index, canvas] of canvases.entries()) {
    const [pen, scale] = [freshContext(canvas, SAMPLE_SIDE, SAMPLE_SIDE), SAMPLE_SIDE - 2];
    pen.translate(SAMPLE_SIDE / 2, SAMPLE_SIDE / 2);
    pen.scale(scale, scale);
    entries[index].draw({ pen, palette, scale, signs: replay.signs });
  }
}

/** @param {Timeline} timeline */
export function showScores({ replay, actors, isComparing }) {
  const programActors = (isComparing && replay.focus?.programBoard?.actors) || [];
  const scorers = actors.filter(({ score }) => score !== undefined);
  const items = scorers.map(({ kind, id, cell, score = 0, status }) => {
    const name = id ? say("numbered", id) : replay.signs[kind].name;
    const item = make("li", `${name}: `, make("b", say("points", score)));
    if (status) item.append(` · ${replay.signs[status].name}`);
    if (!cell) item.append(` · ${say("out")}`);
    const theirs = programActors.find((it) => it.kind === kind && it.id === id)?.score ?? score;
    if (theirs !== score) item.append(" · ", styled("wrong", "span", say("yourScore", theirs)));
    item.classList.toggle("out", !cell);
    return item;
  });
  fill("scores", ...items);
}
