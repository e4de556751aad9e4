// Where in the game the page is, and the actors as they stand there.

/** @import { Actor, Deed, Replay } from "./data.js" */

/**
 * Just after event number `event` of a turn, counted from 1; or, if that is 0, the whole turn.
 * @typedef {{turn: number, event: number}} Moment
 * @typedef {Moment & {deed: Deed}} Entry
 */

/** @param {Actor} actor */
const identity = (actor) => `${actor.kind} ${actor.id}`;

export class Timeline {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.first = replay.turn;
    this.last = replay.turn + replay.turns.length;
    this.turn = this.first;
    this.event = 0;
    /** The rule that events are filtered by, if any. */
    this.rule = "";
    /** @type {Entry[]} */
    this.entries = replay.turns.flatMap(({ turn, events }) =>
      events.map((deed, index) => ({ turn, event: index + 1, deed })),
    );
    this.actors = [...replay.actors];
    /** @type {Actor[]} Those who have left the board in this turn, where they went out. */
    this.ghosts = [];
    /** How many entries `actors` reflect. */
    this.applied = 0;

    const places = new Map(replay.actors.map((actor, place) => [identity(actor), place]));
    this.places = this.entries.map(({ deed }) =>
      deed.changes.map((actor) => places.get(identity(actor)) ?? 0),
    );
  }

  /** All events of the present turn. */
  get deeds() {
    return this.replay.turns[this.turn - this.first - 1]?.events ?? [];
  }

  /** @returns {Deed | undefined} The present event, unless the whole turn is shown. */
  get deed() {
    return this.deeds[this.event - 1];
  }

  /** Whether this is the turn that a report is about. */
  get isAtFocus() {
    return this.turn === this.replay.focus?.turn;
  }

  /** Whether this is the end of that turn, and so the moment that the program's board shows. */
  get isComparing() {
    return this.isAtFocus && this.event === 0 && Boolean(this.replay.focus?.programBoard);
  }

  /** @returns {Moment | undefined} Where a report opens. Two boards must show the same moment. */
  get opening() {
    const { focus } = this.replay;
    return focus ? { turn: focus.turn, event: focus.programBoard ? 0 : focus.event } : undefined;
  }

  /** @returns {Entry | undefined} The present event or, beside a program's board, the one at fault. */
  get spotlight() {
    const event = this.isComparing ? (this.replay.focus?.event ?? 0) : this.event;
    return event > 0 ? { turn: this.turn, event, deed: this.deeds[event - 1] } : undefined;
  }

  /** @param {Moment} moment */
  isMarked({ turn, event }) {
    const { focus } = this.replay;
    return turn === focus?.turn && focus.marked.includes(event);
  }

  /** The events that pass the filter, in all turns. */
  get matches() {
    return this.rule ? this.entries.filter(({ deed }) => deed.rule === this.rule) : this.entries;
  }

  /**
   * Whether an event is still to come.
   * @param {Moment} moment
   */
  isAhead({ turn, event }) {
    return turn > this.turn || (turn === this.turn && this.event > 0 && event > this.event);
  }

  /**
   * Goes to a moment, or the nearest that there is.
   * @param {Moment} moment
   */
  seek({ turn, event }) {
    const from = this.turn;
    this.turn = Math.min(Math.max(turn, this.first), this.last);
    this.event = Math.min(Math.max(event, 0), this.deeds.length);
    // Even the longest game is applied anew in about a millisecond, so nothing is ever undone.
    if (this.applied > 0 && this.isAhead(this.entries[this.applied - 1])) {
      this.actors = [...this.replay.actors];
      this.applied = 0;
    }
    if (this.applied === 0 || this.turn !== from) this.ghosts = [];
    while (this.applied < this.entries.length && !this.isAhead(this.entries[this.applied])) {
      const places = this.places[this.applied];
      const entry = this.entries[this.applied];
      for (const [index, actor] of entry.deed.changes.entries()) {
        const { cell } = this.actors[places[index]];
        if (cell && !actor.cell && entry.turn === this.turn) {
          this.ghosts.push({ kind: actor.kind, id: actor.id, cell: entry.deed.cell ?? cell });
        }
        this.actors[places[index]] = actor;
      }
      this.applied += 1;
    }
  }

  /** @returns {Moment | undefined} From a whole turn, that is the first event of the same turn. */
  nextEvent() {
    const { turn, event } = this;
    return this.matches.find((it) => it.turn > turn || (it.turn === turn && it.event > event));
  }

  /** @returns {Moment} */
  previousEvent() {
    const isBehind = (/** @type {Entry} */ it) => !this.isAhead(it) && it.deed !== this.deed;
    return this.matches.findLast(isBehind) ?? { turn: this.first, event: 0 };
  }

  /** @returns {Moment | undefined} From within a turn, that is the end of the same turn. */
  nextTurn() {
    const turn = this.event > 0 ? this.turn : this.turn + 1;
    return turn <= this.last ? { turn, event: 0 } : undefined;
  }
}
