// Draws the actors of one cell: alone, side by side, stacked in order or as a count.

import { grouped } from "./data.js";
import { faded, trace, WAYS } from "./shapes.js";

/** @import { Actor, Cell } from "./data.js" */
/** @import { Brush } from "./shapes.js" */

/** Smaller letters than this many pixels cannot be read. */
const SMALLEST_TEXT = 6;
const MOST_SIDE_BY_SIDE = 4;
/** The part of its cell's height that a stack may fill. The rest parts it from its neighbours. */
const TALLEST_STACK = 0.84;
/** A slab's number is this part of its height. */
const SLAB_TEXT = 0.9;

/**
 * @param {Brush} brush
 * @param {string} text
 * @param {number[]} place x, y and the height of the letters.
 */
export function drawText({ pen, scale }, text, [x, y, size], color = "") {
  if (size * scale < SMALLEST_TEXT) return;
  pen.save();
  // Browsers round font sizes, so letters are drawn in pixels.
  pen.translate(x, y);
  pen.scale(1 / scale, 1 / scale);
  pen.font = `600 ${Math.round(size * scale)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillStyle = color;
  pen.fillText(text, 0, 0.36 * size * scale);
  pen.restore();
}

/**
 * A triangle that points the way an actor faces.
 * @param {CanvasRenderingContext2D} pen
 * @param {Actor} actor
 * @param {number[]} place x, y, how far from there its base and its tip are, and half its width.
 */
function drawNose(pen, { facing }, [x, y, base, tip, half]) {
  if (!facing) return;
  const [dy, dx] = WAYS[facing];
  const corner = (/** @type {number} */ ahead, aside = 0) => [
    x + dx * ahead + dy * aside,
    y + dy * ahead + dx * aside,
  ];
  pen.beginPath();
  trace(pen, [corner(tip), corner(base, half), corner(base, -half)]);
  pen.fill();
}

/**
 * @param {Brush} brush
 * @param {Actor} actor
 * @param {number[]} place x, y and the room that it has.
 */
function drawToken(brush, actor, [x, y, room], label = "") {
  const { pen, palette, signs, scale } = brush;
  const sign = signs[actor.kind];
  const isCramped = room * scale < 32;
  const radius = room * (actor.facing ? (isCramped ? 0.38 : 0.3) : isCramped ? 0.46 : 0.36);
  pen.fillStyle = palette[sign.color];
  pen.beginPath();
  if (sign.shape === "disc") pen.arc(x, y, radius, 0, 2 * Math.PI);
  else pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius / 4);
  pen.fill();
  const noseBase = radius * (sign.shape === "disc" ? 0.75 : 0.97);
  if (scale >= 10) drawNose(pen, actor, [x, y, noseBase, radius + room * 0.22, radius * 0.66]);
  const text = label || `${sign.glyph}${actor.id ?? ""}`;
  drawText(brush, text, [x, y, radius * Math.min(1.25, 2.8 / text.length)], palette.card);

  if (actor.status) {
    const badge = signs[actor.status];
    pen.fillStyle = palette[badge.color];
    pen.beginPath();
    pen.arc(x + radius * 0.85, y - radius * 0.85, radius * 0.52, 0, 2 * Math.PI);
    pen.fill();
    drawText(brush, badge.glyph, [x + radius * 0.85, y - radius * 0.95, radius * 0.9], "#000");
  }
}

/**
 * Slabs seen from the side, the lowest at the bottom; or their count, if they could not be read.
 * @param {Brush} brush
 * @param {Actor[]} actors
 * @param {Cell} cell
 */
function drawStack(brush, actors, [row, x]) {
  const { pen, palette, signs, scale } = brush;
  const height = Math.min(0.5, TALLEST_STACK / actors.length);
  const width = 0.8;
  if (actors.length > 1 && height * SLAB_TEXT * scale < SMALLEST_TEXT) {
    return drawToken(
      brush,
      { kind: actors[0].kind, cell: null },
      [x, row, 0.9],
      `×${actors.length}`,
    );
  }
  for (const actor of actors) {
    const y = row + ((actors.length - 1) / 2 - (actor.level ?? 0)) * height;
    pen.fillStyle = palette[signs[actor.kind].color];
    pen.beginPath();
    pen.roundRect(x - width / 2, y - height * 0.46, width, height * 0.92, 0.07);
    pen.fill();
    drawText(brush, `${actor.id ?? ""}`, [x - width * 0.19, y, height * SLAB_TEXT], palette.card);
    pen.fillStyle = palette.card;
    const size = height * 0.3;
    drawNose(pen, actor, [x + width * 0.26, y, -size, size, size * 0.8]);
  }
}

/**
 * @param {Brush} brush
 * @param {Actor[]} actors
 * @param {Cell} cell
 */
export function drawActors(brush, actors, cell) {
  const [y, x] = cell;
  if (actors.every(({ level }) => level !== undefined)) return drawStack(brush, actors, cell);
  if (actors.length === 1) return drawToken(brush, actors[0], [x, y, 1]);

  const isCrowd = actors.length > MOST_SIDE_BY_SIDE;
  const groups = isCrowd
    ? [...grouped(actors, (actor) => actor.kind).values()]
    : actors.map((actor) => [actor]);
  const corners = groups.length === 1 ? [[0, 0]] : CORNERS;
  const room = [1.15, 0.72, 0.58, 0.58][groups.length - 1];
  for (const [index, group] of groups.slice(0, corners.length).entries()) {
    const place = [x + corners[index][0], y + corners[index][1], room];
    if (group.length === 1) drawToken(brush, group[0], place);
    else drawToken(brush, { kind: group[0].kind, cell }, place, `×${group.length}`);
  }
}

/**
 * Those who have just gone out: hollow, and dashed.
 * @param {Brush} brush
 * @param {Actor[]} ghosts
 * @param {Cell} cell
 */
export function drawGhosts(brush, ghosts, cell, room = 0.8) {
  const { pen, palette, scale } = brush;
  const [y, x] = cell;
  const ids = ghosts.map(({ id }) => id);
  const label = ids.length > 2 ? `×${ids.length}` : ids.join(",");
  const radius = room * 0.46;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = palette.card;
  faded(pen, 0.85, () => pen.fill());
  pen.save();
  pen.strokeStyle = palette[brush.signs[ghosts[0].kind].color];
  pen.lineWidth = 1.5 / scale;
  pen.setLineDash([3 / scale, 2 / scale]);
  pen.stroke();
  pen.restore();
  drawText(brush, label, [x, y, radius * Math.min(1.25, 3 / label.length)], palette.ink);
}

const CORNERS = [
  [-0.21, -0.21],
  [0.21, 0.21],
  [0.21, -0.21],
  [-0.21, 0.21],
];
