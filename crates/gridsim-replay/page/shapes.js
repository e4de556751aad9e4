// Draws scenery and marks. The unit is one cell, and the centre of (row, col) is x = col, y = row.

/** @import { Cell, Sign } from "./data.js" */

/**
 * @typedef {object} Brush
 * @property {CanvasRenderingContext2D} pen
 * @property {Record<string, string>} palette
 * @property {Record<string, Sign>} signs
 * @property {number} scale Pixels in a cell.
 *
 * @typedef {(brush: Brush, cells: Cell[]) => void} Painter
 */

export const ARROWS = new Set(["arrow", "arc"]);

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number[][]} points Each as x, y.
 */
export function trace(pen, points) {
  pen.moveTo(points[0][0], points[0][1]);
  for (const [x, y] of points.slice(1)) pen.lineTo(x, y);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} alpha
 * @param {() => void} draw
 */
export function faded(pen, alpha, draw) {
  pen.save();
  pen.globalAlpha *= alpha;
  draw();
  pen.restore();
}

/**
 * Tints cells, and draws the same lines on each.
 * @param {number[][]} lines Each as x, y, x, y from the cell's centre.
 * @returns {Painter}
 */
const hatched =
  (lines) =>
  ({ pen }, cells) => {
    for (const [y, x] of cells) {
      faded(pen, 0.2, () => pen.fillRect(x - 0.5, y - 0.5, 1, 1));
      for (const [x1, y1, x2, y2] of lines) {
        pen.moveTo(x + x1, y + y1);
        pen.lineTo(x + x2, y + y2);
      }
    }
    faded(pen, 0.35, () => pen.stroke());
  };

/**
 * @param {number} alpha
 * @param {number[]} dashes
 * @returns {Painter}
 */
const area =
  (alpha, dashes) =>
  ({ pen }, cells) => {
    const inside = new Set(cells.map(String));
    for (const [y, x] of cells) {
      faded(pen, alpha, () => pen.fillRect(x - 0.5, y - 0.5, 1, 1));
      for (const [dy, dx] of Object.values(WAYS)) {
        if (inside.has(String([y + dy, x + dx]))) continue;
        pen.moveTo(x + (dx - dy) / 2, y + (dy - dx) / 2);
        pen.lineTo(x + (dx + dy) / 2, y + (dy + dx) / 2);
      }
    }
    pen.setLineDash(dashes);
    pen.stroke();
  };

export const WAYS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };

/**
 * An arrow that stops short of the actor that it points at.
 * @param {boolean} isArc
 * @returns {Painter}
 */
const arrow =
  (isArc) =>
  ({ pen, scale }, cells) => {
    const [[y1, x1], [y2, x2]] = [cells[0], cells[cells.length - 1]];
    const length = Math.hypot(x2 - x1, y2 - y1);
    const bend = isArc ? Math.min(0.35, 1.5 / length) : 0;
    const [viaX, viaY] = [(x1 + x2) / 2 + (y2 - y1) * bend, (y1 + y2) / 2 - (x2 - x1) * bend];
    const angle = Math.atan2(y2 - viaY, x2 - viaX);
    const back = (/** @type {number} */ by, aside = 0) => [
      x2 - by * Math.cos(angle) - aside * Math.sin(angle),
      y2 - by * Math.sin(angle) + aside * Math.cos(angle),
    ];
    const head = Math.max(0.17, 5 / scale);
    const [endX, endY] = back(0.36 + head);
    const lead = (isArc ? 0.4 : 0.1) / Math.hypot(viaX - x1, viaY - y1);
    pen.lineWidth *= 1.4;
    pen.moveTo(x1 + (viaX - x1) * lead, y1 + (viaY - y1) * lead);
    if (isArc) {
      pen.setLineDash([0.16, 0.1]);
      pen.quadraticCurveTo(viaX, viaY, endX, endY);
    } else {
      pen.lineTo(endX, endY);
    }
    pen.stroke();
    pen.beginPath();
    trace(pen, [back(0.36), back(0.37 + head, head * 0.6), back(0.37 + head, -head * 0.6)]);
    pen.fill();
  };

/** @type {Record<string, Painter>} */
const PAINTERS = {
  stripes: hatched([-0.25, 0, 0.25].map((y) => [-0.5, y, 0.5, y])),
  cross: hatched([-0.4, 0.4].map((y) => [-0.4, y, 0.4, -y])),
  area: area(0.3, []),
  "dashed-area": area(0.07, [0.12, 0.13]),
  arrow: arrow(false),
  arc: arrow(true),
  triangle({ pen }, cells) {
    pen.globalAlpha *= 0.45;
    for (const [y, x] of cells) {
      pen.beginPath();
      pen.moveTo(x, y - 0.47);
      pen.lineTo(x + 0.46, y + 0.42);
      pen.lineTo(x - 0.46, y + 0.42);
      pen.fill();
    }
  },
  ring({ pen }, cells) {
    for (const [y, x] of cells) {
      pen.beginPath();
      pen.arc(x, y, 0.46, 0, 2 * Math.PI);
      pen.stroke();
    }
  },
  line({ pen }, cells) {
    for (const [y, x] of cells) pen.lineTo(x, y);
    pen.lineWidth = 0.1;
    pen.lineJoin = "round";
    faded(pen, 0.26, () => pen.stroke());
  },
};

/**
 * @param {Brush} brush
 * @param {Sign} sign
 * @param {Cell[]} cells
 */
export function drawMark(brush, sign, cells, alpha = 1) {
  const { pen, palette, scale } = brush;
  faded(pen, alpha, () => {
    pen.fillStyle = palette[sign.color];
    pen.strokeStyle = palette[sign.color];
    pen.lineWidth = Math.max(0.03, Math.min(1.5 / scale, 0.12));
    pen.beginPath();
    PAINTERS[sign.shape]?.(brush, cells);
  });
}

/**
 * A box round a cell in which a program is wrong.
 * @param {Brush} brush
 * @param {Cell} cell
 */
export function drawFault({ pen, palette, scale }, [y, x]) {
  pen.strokeStyle = palette.red;
  pen.lineWidth = Math.max(0.06, 2.5 / scale);
  pen.strokeRect(x - 0.47, y - 0.47, 0.94, 0.94);
}
