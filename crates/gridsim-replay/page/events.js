// The list of events: those of the present turn, or those of one rule in all turns.

import { grouped, say, sentenceOf } from "./data.js";
import { fill, find, make, styled } from "./dom.js";

/** @import { Replay } from "./data.js" */
/** @import { Entry, Moment, Timeline } from "./timeline.js" */

/** A rule can have thousands of events; this many are listed on each side of the present. */
const REACH = 40;

/**
 * @param {Replay} replay
 * @param {string} id
 */
export const ruleTag = ({ rules }, id) => make("code", rules.get(id)?.name ?? id);

export class EventList {
  /**
   * @param {Timeline} timeline
   * @param {(moment: Moment) => void} go
   */
  constructor(timeline, go) {
    this.timeline = timeline;
    this.go = go;
    this.list = find("events", HTMLOListElement);

    this.filter = find("filter", HTMLSelectElement);
    this.byRule = grouped(timeline.entries, ({ deed }) => deed.rule);
    for (const [id, { name }] of timeline.replay.rules) {
      const option = new Option(`${name} (${this.byRule.get(id)?.length ?? 0})`, id);
      option.disabled = !this.byRule.has(id);
      this.filter.add(option);
    }
    this.filter.addEventListener("change", () => {
      this.filterBy(this.filter.value);
      go(timeline);
    });
    new ResizeObserver(() => this.reveal()).observe(this.list);
  }

  /** @param {string} rule One that never comes up is no filter. */
  filterBy(rule) {
    this.timeline.rule = this.byRule.has(rule) ? rule : "";
    this.filter.value = this.timeline.rule;
  }

  show() {
    const { timeline, list } = this;
    const hadFocus = list.contains(document.activeElement);
    const ofThisTurn = (/** @type {Entry} */ { turn }) => turn === timeline.turn;
    const entries = timeline.rule ? timeline.matches : timeline.entries.filter(ofThisTurn);
    const told = timeline.spotlight?.deed;
    const present = entries.findLastIndex((entry) =>
      told && !timeline.rule ? entry.deed === told : !timeline.isAhead(entry),
    );
    const reach = timeline.rule ? REACH : entries.length;
    const [from, to] = [Math.max(present - reach, 0), present + reach + 1];
    const rows = entries.slice(from, to).map((entry) => this.row(entry));
    list.replaceChildren(
      ...this.more("earlier", from),
      ...rows,
      ...this.more("later", entries.length - to),
    );

    const row = told || timeline.rule ? rows[present - from] : undefined;
    this.presentRow = row;
    this.reveal();
    if (hadFocus) (row?.querySelector("button") ?? list).focus({ preventScroll: true });

    const id = timeline.rule || (told?.rule ?? "");
    const rule = timeline.replay.rules.get(id);
    fill("rule", ...(rule ? [ruleTag(timeline.replay, id), ` ${rule.text}`] : []));
  }

  /** Scrolls the list alone, and only if it must, so that the report stays in view on a phone. */
  reveal() {
    const { list, presentRow: row } = this;
    const top = row ? row.offsetTop - list.scrollTop : -1;
    if (top < 0 || top + 2 * (row?.offsetHeight ?? 0) > list.clientHeight) {
      list.scrollTop = row ? row.offsetTop - list.clientHeight / 3 : 0;
    }
  }

  /** @param {Entry} entry */
  row(entry) {
    const { timeline } = this;
    const button = make("button", make("span", sentenceOf(entry.deed)));
    if (timeline.rule) button.prepend(make("b", say("turn", entry.turn)));
    else button.append(ruleTag(timeline.replay, entry.deed.rule));
    button.setAttribute("aria-current", String(entry.deed === timeline.deed));
    button.classList.toggle("ahead", timeline.isAhead(entry));
    button.classList.toggle("marked", timeline.isMarked(entry));
    button.addEventListener("click", () => {
      this.go(entry);
      find("boards", HTMLElement).scrollIntoView({ block: "nearest" });
    });
    return make("li", button);
  }

  /**
   * @param {string} phrase
   * @param {number} count
   */
  more(phrase, count) {
    return count > 0 ? [styled("more", "li", say(phrase, count))] : [];
  }
}
