// Keeps every part of the page, and its address, at the present moment; plays and pauses.

import { drawBoard } from "./board.js";
import { Camera } from "./camera.js";
import { say, sentenceOf } from "./data.js";
import { fill, find, make, readPalette } from "./dom.js";
import { EventList } from "./events.js";
import { showLegend, showScores } from "./panels.js";

/** @import { Moment, Timeline } from "./timeline.js" */

const STEP_MILLISECONDS = 800;
/** Browsers refuse to change the address many times a second, so it waits for a pause. */
const ADDRESS_MILLISECONDS = 200;

export class Player {
  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.canvas = find("board", HTMLCanvasElement);
    this.palette = readPalette();
    this.camera = new Camera(timeline, this.canvas);
    this.events = new EventList(timeline, (moment) => this.go(moment));
    this.playTimer = 0;
    this.addressTimer = 0;
  }

  /**
   * Pauses, and shows a moment.
   * @param {Moment | undefined} moment
   */
  go(moment) {
    clearTimeout(this.playTimer);
    this.playTimer = 0;
    fill("play", say(this.timeline.replay, "play"));
    if (moment) this.show(moment);
  }

  /** Plays by event if one is chosen or a filter is set, and otherwise by turn. */
  togglePlay() {
    const { timeline } = this;
    if (this.playTimer) return this.go(undefined);
    const byEvent = timeline.event > 0 || timeline.rule !== "";
    const next = () => (byEvent ? timeline.nextEvent() : timeline.nextTurn());
    const tick = (/** @type {Moment | undefined} */ moment) => {
      if (!moment) return this.go(undefined);
      this.show(moment);
      const wait = STEP_MILLISECONDS / Number(find("speed", HTMLSelectElement).value);
      this.playTimer = window.setTimeout(() => tick(next()), wait);
    };
    fill("play", say(timeline.replay, "pause"));
    tick(next() ?? { turn: timeline.first, event: 0 });
  }

  toggleZoom() {
    this.camera.isZoomed = !this.camera.isZoomed;
    this.draw();
  }

  /** After a change of theme. */
  repaint() {
    this.palette = readPalette();
    showLegend(this.timeline.replay, this.palette);
    this.draw();
  }

  /** @param {Moment} moment */
  show(moment) {
    const { timeline } = this;
    timeline.seek(moment);
    const { replay, turn, event, deed } = timeline;
    const heading = [
      turn === 0 ? say(replay, "start") : say(replay, "turnOf", turn, timeline.last),
    ];
    if (deed) heading.push(say(replay, "eventOf", event, timeline.deeds.length));
    fill("moment", heading.join(" · "));
    if (deed) fill("caption", `${sentenceOf(deed)} `, make("code", deed.rule));
    else fill("caption", say(replay, turn === timeline.first ? "begin" : "wholeTurn"));
    find("time", HTMLInputElement).value = String(turn);
    showScores(timeline);
    this.events.show();
    this.draw();

    const address = `#turn=${turn}${event > 0 ? `&event=${event}` : ""}`;
    find("link", HTMLAnchorElement).href = address;
    clearTimeout(this.addressTimer);
    const remember = () => history.replaceState(null, "", address);
    this.addressTimer = window.setTimeout(remember, ADDRESS_MILLISECONDS);
  }

  draw() {
    const { camera, timeline } = this;
    const view = camera.aim();
    drawBoard(this.canvas, timeline, view, this.palette);
    const zoom = find("zoom", HTMLButtonElement);
    zoom.style.visibility = camera.canZoom ? "visible" : "hidden";
    zoom.textContent = say(timeline.replay, camera.isZoomed ? "zoomOut" : "zoomIn");
  }
}
