// Draws a board, from the lowest layer up.

import { drawActors, drawGhosts, drawText } from "./actors.js";
import { grouped } from "./data.js";
import { freshContext } from "./dom.js";
import { ARROWS, drawFault, drawMark } from "./shapes.js";

/** @import { View } from "./camera.js" */
/** @import { Actor, Cell, Deed, Mark, Replay } from "./data.js" */
/** @import { Brush } from "./shapes.js" */

/**
 * @typedef {object} Scene
 * @property {Replay} replay
 * @property {Mark[]} scenery
 * @property {Actor[]} actors
 * @property {Actor[]} ghosts
 * @property {Deed[]} deeds Those of the turn so far.
 * @property {Deed} [deed] The present one.
 * @property {Cell[]} wrongCells
 */

/** Pixels round the board, for its numbers and for those who leave it. */
const MARGIN = 20;
/** In cells of fewer pixels than this, actors are only dots, since there may be thousands. */
const TINY_CELL = 7;

/**
 * Where on a canvas the view's corner is, and the pixels in a cell.
 * @param {HTMLCanvasElement} canvas
 * @param {View} view
 */
export function placeBoard({ clientWidth: width, clientHeight: height }, { rows, cols }) {
  const scale = Math.min((width - 2 * MARGIN) / cols, (height - 2 * MARGIN) / rows);
  return { x: (width - cols * scale) / 2, y: (height - rows * scale) / 2, scale };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {View} view
 * @param {Record<string, string>} palette
 */
export function drawBoard(canvas, scene, view, palette) {
  const { top, left, rows, cols } = view;
  const { x, y, scale } = placeBoard(canvas, view);
  if (scale <= 0) return;
  const pen = freshContext(canvas);
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.translate(0.5 - left, 0.5 - top);
  const brush = { pen, palette, scale, signs: scene.replay.signs };
  const isInView = (/** @type {Cell} */ [row, col]) =>
    row >= top && row < top + rows && col >= left && col < left + cols;

  drawNumbers(brush, view);
  drawGrid(brush, view, scene.replay);
  clipped(pen, view, 0.02, () => {
    for (const { symbol, cells } of scene.scenery) {
      const sign = brush.signs[symbol];
      drawMark(brush, sign, sign.shape === "line" ? cells : cells.filter(isInView));
    }
    drawEventMarks(brush, scene, false);
  });
  const inView = scene.actors.filter(({ cell }) => cell && isInView(cell));
  drawCast(brush, inView);
  clipped(pen, view, MARGIN / scale, () => {
    drawEventMarks(brush, scene, true);
    for (const cell of scene.wrongCells.filter(isInView)) drawFault(brush, cell);
    if (scene.deed?.cell && isInView(scene.deed.cell)) drawFocus(brush, scene.deed.cell);
    drawLeavers(brush, scene);
  });
}

/**
 * One who is thrown off the board is drawn just beyond its edge, however far it flew.
 * @param {Brush} brush
 * @param {Scene} scene
 */
function drawLeavers(brush, { replay, actors, ghosts }) {
  const room = Math.min(MARGIN / brush.scale, 1);
  const nearby = (/** @type {number} */ place, /** @type {number} */ size) =>
    Math.min(Math.max(place, 0.5 - room / 2), size + 0.5 + room / 2);
  for (const [key, together] of grouped(ghosts, ({ cell }) => String(cell))) {
    const [row, col] = together[0].cell ?? [0, 0];
    const [y, x] = [nearby(row, replay.rows), nearby(col, replay.cols)];
    if (y !== row || x !== col) drawGhosts(brush, together, [y, x], room);
    else if (!actors.some(({ cell }) => String(cell) === key)) drawGhosts(brush, together, [y, x]);
    else drawGhosts(brush, together, [y + 0.27, x - 0.27], 0.5);
  }
}

/**
 * @param {Brush} brush
 * @param {Actor[]} actors
 */
function drawCast(brush, actors) {
  const { pen, palette, signs, scale } = brush;
  if (scale >= TINY_CELL) {
    for (const together of grouped(actors, ({ cell }) => String(cell)).values()) {
      if (together[0].cell) drawActors(brush, together, together[0].cell);
    }
    return;
  }
  // Backwards, so that the first actor is never covered.
  for (const [kind, alike] of grouped(actors.toReversed(), (actor) => actor.kind)) {
    pen.fillStyle = palette[signs[kind].color];
    const size = alike.length === 1 ? 1.2 : 0.6;
    for (const { cell } of alike) {
      if (cell) pen.fillRect(cell[1] - size / 2, cell[0] - size / 2, size, size);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {number} spare How far beyond the view `draw` may reach.
 * @param {() => void} draw
 */
function clipped(pen, { top, left, rows, cols }, spare, draw) {
  pen.save();
  pen.beginPath();
  pen.rect(left - 0.5 - spare, top - 0.5 - spare, cols + 2 * spare, rows + 2 * spare);
  pen.clip();
  draw();
  pen.restore();
}

/**
 * @param {Brush} brush
 * @param {View} view
 */
function drawNumbers(brush, { top, left, rows, cols }) {
  const every = [1, 2, 5, 10].find((step) => step * brush.scale >= 19) ?? 20;
  const [away, size] = [0.5 + MARGIN / 2 / brush.scale, 11 / brush.scale];
  for (let row = top; row < top + rows; row++) {
    if (row % every === 0) drawText(brush, `${row}`, [left - away, row, size], brush.palette.faint);
  }
  for (let col = left; col < left + cols; col++) {
    if (col % every === 0) drawText(brush, `${col}`, [col, top - away, size], brush.palette.faint);
  }
}

/**
 * The board's real edge is drawn darker, to tell it from the edge of a zoomed view.
 * @param {Brush} brush
 * @param {View} view
 * @param {{rows: number, cols: number}} board
 */
function drawGrid({ pen, palette, scale }, view, board) {
  const { top, left, rows, cols } = view;
  pen.lineWidth = Math.min(1 / scale, 0.08);
  pen.strokeStyle = palette.line;
  pen.beginPath();
  for (let row = top; row < top + rows; row++) pen.rect(left - 0.5, row - 0.5, cols, 1);
  for (let col = left; col < left + cols; col++) pen.rect(col - 0.5, top - 0.5, 1, rows);
  pen.stroke();
  clipped(pen, view, 2 / scale, () => {
    pen.lineWidth = 2 / scale;
    pen.strokeStyle = palette.faint;
    pen.strokeRect(0.5, 0.5, board.cols, board.rows);
  });
}

/**
 * The marks of this turn so far. Arrows fade once their event is past. Only arcs go over the
 * actors, so that no step hides a facing.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {boolean} onTop
 */
function drawEventMarks(brush, { deeds, deed: present }, onTop) {
  for (const deed of deeds) {
    for (const { symbol, cells } of deed.marks) {
      const sign = brush.signs[symbol];
      const alpha = ARROWS.has(sign.shape) && present && deed !== present ? 0.35 : 1;
      if ((sign.shape === "arc") === onTop) drawMark(brush, sign, cells, alpha);
    }
  }
}

/**
 * Corners round the cell of the present event.
 * @param {Brush} brush
 * @param {Cell} cell
 */
function drawFocus({ pen, palette, scale }, [y, x]) {
  pen.strokeStyle = palette.ink;
  pen.lineWidth = Math.max(0.04, 2 / scale);
  pen.setLineDash([0.22, 0.56, 0.22, 0]);
  pen.strokeRect(x - 0.5, y - 0.5, 1, 1);
}
