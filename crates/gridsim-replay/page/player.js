// Keeps every part of the page, and its address, at the present moment; plays and pauses.

import { Address } from "./address.js";
import { say, sentenceOf } from "./data.js";
import { fill, find, readPalette } from "./dom.js";
import { EventList, ruleTag } from "./events.js";
import { showLegend, showScores } from "./panels.js";
import { Stage } from "./stage.js";

/** @import { Moment, Timeline } from "./timeline.js" */

const STEP_MILLISECONDS = 800;

export class Player {
  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.stage = new Stage(timeline);
    this.events = new EventList(timeline, (moment) => this.go(moment));
    this.address = new Address();
    this.playTimer = 0;
  }

  /**
   * Pauses, and shows a moment.
   * @param {Moment | undefined} moment
   */
  go(moment) {
    clearTimeout(this.playTimer);
    this.playTimer = 0;
    fill("play", say("play"));
    if (moment) this.show(moment);
  }

  followAddress() {
    const { first, opening } = this.timeline;
    const place = this.address.read(opening ?? { turn: first, event: 0 });
    this.events.filterBy(place.rule);
    this.go(place);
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
    fill("play", say("pause"));
    tick(next() ?? { turn: timeline.first, event: 0 });
  }

  /** After a change of theme. */
  repaint() {
    this.stage.palette = readPalette();
    showLegend(this.timeline.replay, this.stage.palette);
    this.stage.draw();
  }

  /** @param {Moment} moment */
  show(moment) {
    const { timeline } = this;
    timeline.seek(moment);
    const { replay, turn, last, event, deed, spotlight, opening } = timeline;
    const heading = [
      turn ? say(replay.goesOn ? "turnOfMore" : "turnOf", turn, last) : say("start"),
    ];
    if (deed) heading.push(say("eventOf", event, timeline.deeds.length));
    fill("moment", heading.join(" · "));
    const told = spotlight?.deed;
    if (told) fill("caption", `${sentenceOf(told)} `, ruleTag(replay, told.rule));
    else if (turn === last && replay.goesOn) fill("caption", say("goesOn", last));
    else fill("caption", say(turn === timeline.first ? "begin" : "wholeTurn"));
    find("caption", HTMLElement).classList.toggle(
      "marked",
      timeline.isMarked(spotlight ?? timeline),
    );
    const isAtOpening = turn === opening?.turn && event === opening.event;
    const focused = document.activeElement;
    find("back", HTMLButtonElement).hidden = !opening || isAtOpening;
    for (const id of ["time", "turn-number"]) find(id, HTMLInputElement).value = String(turn);
    find("sharing", HTMLElement).hidden = true;
    if (focused?.closest("[hidden]")) find("time", HTMLElement).focus();
    showScores(timeline);
    this.events.show();
    this.stage.show();
    this.address.write(timeline);
  }
}
