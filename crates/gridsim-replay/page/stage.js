// The right board and, in a report, the program's beside it. Either can be dragged and pointed at.

import { drawBoard, placeBoard } from "./board.js";
import { Camera } from "./camera.js";
import { say } from "./data.js";
import { fill, find, readPalette } from "./dom.js";

/** @import { Scene } from "./board.js" */
/** @import { Actor, Cell, Replay } from "./data.js" */
/** @import { Timeline } from "./timeline.js" */

const FACING_SIGNS = { up: "↑", right: "→", down: "↓", left: "←" };

/**
 * Who is on a cell, since a crowded one has no room for their numbers.
 * @param {Scene} scene
 * @param {Cell} cell
 */
function occupantsOf({ actors, ghosts }, cell) {
  const isThere = (/** @type {Actor} */ actor) => String(actor.cell) === String(cell);
  const present = actors.filter(isThere).sort((a, b) => (a.level ?? 0) - (b.level ?? 0));
  return { present, gone: ghosts.filter(isThere) };
}

/**
 * @param {Replay} replay
 * @param {Actor[]} actors
 */
function roll({ signs }, actors) {
  const name = (/** @type {Actor} */ { kind, id, facing }) =>
    `${id ? say("numbered", id) : signs[kind].name}${facing ? FACING_SIGNS[facing] : ""}`;
  return actors.map(name).join(" ");
}

export class Stage {
  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.canvas = find("board", HTMLCanvasElement);
    this.programCanvas = find("program-board", HTMLCanvasElement);
    find("program-board-side", HTMLElement).hidden = !timeline.replay.focus?.programBoard;
    this.palette = readPalette();
    this.camera = new Camera(timeline, this.canvas);
    this.followPointer(this.canvas, () => this.rightScene);
    this.followPointer(this.programCanvas, () => this.programScene);
    new ResizeObserver(() => this.draw()).observe(this.canvas);
  }

  /** @returns {Scene} */
  get rightScene() {
    const { replay, actors, ghosts, deeds, spotlight, event, isComparing } = this.timeline;
    const wrongCells = (isComparing && replay.focus?.programBoard?.cells) || [];
    const soFar = event > 0 ? deeds.slice(0, event) : deeds;
    const { scenery } = replay;
    return { replay, scenery, actors, ghosts, deeds: soFar, deed: spotlight?.deed, wrongCells };
  }

  /** @returns {Scene} */
  get programScene() {
    const { replay } = this.timeline;
    const { scenery = [], actors = [], cells = [] } = replay.focus?.programBoard ?? {};
    return { replay, scenery, actors, ghosts: [], deeds: [], wrongCells: cells };
  }

  toggleZoom() {
    this.camera.toggleZoom();
    this.draw();
  }

  /** At a new moment. */
  show() {
    const { replay, turn, event, deed, isComparing } = this.timeline;
    const after = (/** @type {number} */ it) => (it ? say("afterTurn", it) : say("atStart"));
    if (replay.focus?.programBoard) {
      fill("board-name", say("right", event ? say("inTurn", turn) : after(turn)));
      fill("program-board-name", say("yours", after(replay.focus.turn)));
      fill("boxes", say(isComparing ? "boxes" : "otherMoment"));
      fill("unread", replay.focus.programBoard.unread ?? "");
      this.programCanvas.classList.toggle("stale", !isComparing);
    } else if (replay.isJudged) {
      fill("board-name", say("rightGame"));
    }
    this.camera.isHeld = false;
    this.draw();
    const there = deed?.cell && occupantsOf(this.rightScene, deed.cell);
    const isCrowded = there && there.present.length + there.gone.length > 1;
    this.describe(this.rightScene, isCrowded ? deed.cell : null);
  }

  draw() {
    const { camera, timeline, palette } = this;
    const view = camera.aim();
    drawBoard(this.canvas, this.rightScene, view, palette);
    if (timeline.replay.focus?.programBoard)
      drawBoard(this.programCanvas, this.programScene, view, palette);
    find("boards", HTMLElement).classList.toggle("zoomed", camera.isZoomed && camera.canZoom);
    find("zoom", HTMLButtonElement).hidden = !camera.canZoom;
    fill("zoom", say(camera.isZoomed ? "zoomOut" : "zoomIn"));
  }

  /**
   * @param {Scene} scene
   * @param {Cell | null} cell
   */
  describe(scene, cell) {
    if (!cell) return fill("cell");
    const { present, gone } = occupantsOf(scene, cell);
    const isStack = present.length > 1 && present.every(({ level }) => level !== undefined);
    const parts = [
      roll(scene.replay, present) + (isStack ? ` (${say("bottomFirst")})` : ""),
      gone.length > 0 && `${say("ghost")}: ${roll(scene.replay, gone)}`,
    ];
    fill("cell", `(${cell.join(", ")}): ${parts.filter(Boolean).join(" · ") || say("nobody")}`);
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => Scene} scene
   */
  followPointer(canvas, scene) {
    const { camera } = this;
    /** @type {Cell | null} */
    let grabbed = null;
    const point = (/** @type {PointerEvent} */ { offsetX, offsetY, type }) => {
      const { x, y, scale } = placeBoard(canvas, camera.view);
      const [down, across] = [offsetY - y, offsetX - x].map((it) => Math.floor(it / scale));
      const { top, left, rows, cols } = camera.view;
      const isOnBoard = down >= 0 && down < rows && across >= 0 && across < cols;
      if (type === "pointerdown") grabbed = [top + down, left + across];
      if (grabbed && type === "pointermove") {
        camera.hold(grabbed[0] - down, grabbed[1] - across);
        this.draw();
      } else {
        this.describe(scene(), isOnBoard ? [top + down, left + across] : null);
      }
    };
    canvas.addEventListener("pointerdown", (press) => {
      canvas.setPointerCapture(press.pointerId);
      point(press);
    });
    canvas.addEventListener("pointermove", point);
    canvas.addEventListener("lostpointercapture", () => {
      grabbed = null;
    });
  }
}
