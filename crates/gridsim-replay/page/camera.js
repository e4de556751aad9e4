// Which cells are in view: all of them, or those round the action.

/** @import { Cell } from "./data.js" */
/** @import { Timeline } from "./timeline.js" */

/** @typedef {{top: number, left: number, rows: number, cols: number}} View */

/** Pixels in a cell when zoomed in. */
const ZOOMED_CELL = 42;
/** Below this many pixels in a cell, a page opens zoomed in. */
const READABLE_CELL = 18;

/**
 * The first of `size` rows or columns in view. It stays put until `focus` nears the view's edge.
 * @param {{first: number, size: number, total: number, focus: number}} axis
 */
function follow({ first, size, total, focus }) {
  const margin = Math.min(3, Math.floor((size - 1) / 2));
  const isInView = focus >= first + margin && focus < first + size - margin;
  const wanted = isInView ? first : focus - Math.floor(size / 2);
  return Math.min(Math.max(wanted, 1), total - size + 1);
}

export class Camera {
  /**
   * @param {Timeline} timeline
   * @param {HTMLCanvasElement} canvas
   */
  constructor(timeline, canvas) {
    this.timeline = timeline;
    this.canvas = canvas;
    const { rows, cols } = timeline.replay;
    this.isZoomed = Math.min(canvas.clientHeight / rows, canvas.clientWidth / cols) < READABLE_CELL;
    /** @type {View} */
    this.view = { top: -rows, left: -cols, rows, cols };
  }

  /** The rows and columns that zooming in would show. */
  get zoomedSize() {
    const fit = (/** @type {number} */ pixels) => Math.max(Math.floor(pixels / ZOOMED_CELL), 7);
    const { rows, cols } = this.timeline.replay;
    return {
      rows: Math.min(rows, fit(this.canvas.clientHeight)),
      cols: Math.min(cols, fit(this.canvas.clientWidth)),
    };
  }

  get canZoom() {
    const [whole, zoomed] = [this.timeline.replay, this.zoomedSize];
    return zoomed.rows < whole.rows || zoomed.cols < whole.cols;
  }

  /** Follows the present event, or else the first actor, whom a game revolves round. */
  aim() {
    const { replay, deed, actors } = this.timeline;
    const { rows, cols } = this.isZoomed ? this.zoomedSize : replay;
    /** @type {Cell} */
    const [row, col] = deed?.cell ?? actors[0]?.cell ?? [1, 1];
    const top = follow({ first: this.view.top, size: rows, total: replay.rows, focus: row });
    const left = follow({ first: this.view.left, size: cols, total: replay.cols, focus: col });
    this.view = { top, left, rows, cols };
    return this.view;
  }
}
