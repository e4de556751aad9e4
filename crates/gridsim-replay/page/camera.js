// Which cells are in view: all of them, those round the action, or those dragged to.

/** @import { Cell } from "./data.js" */
/** @import { Timeline } from "./timeline.js" */

/** @typedef {{top: number, left: number, rows: number, cols: number}} View */

/** Pixels in a cell when zoomed in. */
const ZOOMED_CELL = 42;
const FEWEST_CELLS = 5;
/** Below this many pixels in a cell, a page opens zoomed in. */
const READABLE_CELL = 20;

/**
 * The first of `size` rows or columns in view. It stays put until `focus` nears the view's edge.
 * @param {{first: number, size: number, focus: number}} axis
 */
function follow({ first, size, focus }) {
  const margin = Math.min(3, Math.floor((size - 2) / 2));
  const isInView = focus >= first + margin && focus < first + size - margin;
  return isInView ? first : focus - Math.floor(size / 2);
}

export class Camera {
  /**
   * @param {Timeline} timeline
   * @param {HTMLCanvasElement} canvas
   */
  constructor(timeline, canvas) {
    this.timeline = timeline;
    this.canvas = canvas;
    /** @type {boolean | undefined} Whether the user has zoomed in or out, if at all. */
    this.choice = undefined;
    /** Whether the user has dragged the board. */
    this.isHeld = false;
    /** @type {View} */
    this.view = { top: 1, left: 1, rows: 0, cols: 0 };
  }

  get isZoomed() {
    const { rows, cols } = this.timeline.replay;
    const { clientHeight, clientWidth } = this.canvas;
    return this.choice ?? Math.min(clientHeight / rows, clientWidth / cols) < READABLE_CELL;
  }

  /** The rows and columns that zooming in would show. */
  get zoomedSize() {
    const fit = (/** @type {number} */ pixels) =>
      Math.max(Math.floor(pixels / ZOOMED_CELL), FEWEST_CELLS);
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

  /** @returns {Cell} The event, the fault, the actor whom a game revolves round, or the last move. */
  get focus() {
    const { replay, deed, deeds, actors, isAtFocus } = this.timeline;
    const fault = isAtFocus ? replay.focus?.programBoard?.cells[0] : undefined;
    const lead = actors.find(({ id }) => id === undefined);
    const latest = deeds.findLast(({ cell }) => cell);
    return deed?.cell ?? fault ?? lead?.cell ?? latest?.cell ?? actors[0]?.cell ?? [1, 1];
  }

  toggleZoom() {
    this.choice = !this.isZoomed;
    this.isHeld = false;
  }

  /**
   * @param {number} top
   * @param {number} left
   */
  hold(top, left) {
    this.isHeld = true;
    this.view = { ...this.view, top, left };
  }

  aim() {
    const { replay } = this.timeline;
    const { rows, cols } = this.isZoomed ? this.zoomedSize : replay;
    let { top, left } = this.view;
    if (!this.isHeld) {
      const isNew = rows !== this.view.rows || cols !== this.view.cols;
      top = follow({ first: isNew ? -Infinity : top, size: rows, focus: this.focus[0] });
      left = follow({ first: isNew ? -Infinity : left, size: cols, focus: this.focus[1] });
    }
    top = Math.min(Math.max(top, 1), replay.rows - rows + 1);
    left = Math.min(Math.max(left, 1), replay.cols - cols + 1);
    this.view = { top, left, rows, cols };
    return this.view;
  }
}
