// Draws the board at the present moment, from the lowest layer up.

import { drawActors, drawText } from "./actors.js";
import { freshContext } from "./dom.js";
import { ARROWS, drawMark } from "./shapes.js";

/** @import { View } from "./camera.js" */
/** @import { Actor, Cell } from "./data.js" */
/** @import { Brush } from "./shapes.js" */
/** @import { Timeline } from "./timeline.js" */

/** Pixels round the board, for its numbers and for arrows that leave it. */
const MARGIN = 22;
/** In cells of fewer pixels than this, actors are only dots, since there may be thousands. */
const TINY_CELL = 7;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Timeline} timeline
 * @param {View} view
 * @param {Record<string, string>} palette
 */
export function drawBoard(canvas, timeline, view, palette) {
  const { top, left, rows, cols } = view;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const scale = Math.min((width - 1.5 * MARGIN) / cols, (height - 1.5 * MARGIN) / rows);
  if (scale <= 0) return;
  const pen = freshContext(canvas);
  pen.translate((width + MARGIN / 2 - cols * scale) / 2, (height + MARGIN / 2 - rows * scale) / 2);
  pen.scale(scale, scale);
  pen.translate(0.5 - left, 0.5 - top);
  const brush = { pen, palette, scale, signs: timeline.replay.signs };
  const isInView = (/** @type {Cell} */ [row, col]) =>
    row >= top && row < top + rows && col >= left && col < left + cols;

  drawNumbers(brush, view);
  drawGrid(brush, view, timeline.replay);
  clipped(pen, view, 0.02, () => {
    for (const { symbol, cells } of timeline.replay.scenery) {
      const sign = brush.signs[symbol];
      drawMark(brush, sign, sign.shape === "line" ? cells : cells.filter(isInView));
    }
    drawEventMarks(brush, timeline, false);
  });
  const inView = timeline.actors.filter(({ cell }) => cell && isInView(cell));
  drawCast(brush, inView);
  clipped(pen, view, MARGIN / scale, () => {
    drawEventMarks(brush, timeline, true);
    if (timeline.deed?.cell) drawFocus(brush, timeline.deed.cell);
  });
}

/**
 * @param {Brush} brush
 * @param {Actor[]} actors
 */
function drawCast(brush, actors) {
  const { pen, palette, signs, scale } = brush;
  if (scale >= TINY_CELL) {
    for (const together of Map.groupBy(actors, ({ cell }) => String(cell)).values()) {
      if (together[0].cell) drawActors(brush, together, together[0].cell);
    }
    return;
  }
  // Backwards, so that the first actor is never covered.
  for (const [kind, alike] of Map.groupBy(actors.toReversed(), (actor) => actor.kind)) {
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
 * @param {Timeline} timeline
 * @param {boolean} onTop
 */
function drawEventMarks(brush, { deeds, deed: present, event }, onTop) {
  for (const deed of event > 0 ? deeds.slice(0, event) : deeds) {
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
