// Ties the buttons, the keys and the address to the player.

import { say } from "./data.js";
import { copyText, fill, find } from "./dom.js";

/** @import { Player } from "./player.js" */

/**
 * Whether the key already means something where the focus is.
 * @param {KeyboardEvent} press
 */
function isTaken({ target, code, altKey, ctrlKey, metaKey }) {
  const isIn = (/** @type {string} */ selector) =>
    target instanceof Element && target.closest(selector) !== null;
  const isForBrowser = altKey || ctrlKey || metaKey;
  const isForField = isIn("select, input:not([type=range]), #report");
  return isForBrowser || isForField || (code === "Space" && isIn("button"));
}

/** @param {Player} player */
async function shareMoment({ address }) {
  const field = find("address", HTMLInputElement);
  find("sharing", HTMLElement).hidden = false;
  field.value = address.link;
  field.select();
  fill("copied", say((await copyText(field.value)) ? "copied" : "copyByHand"));
}

/** @param {Player} player */
export function bindControls(player) {
  const { timeline } = player;
  const toTurn = (/** @type {number} */ turn) => player.go({ turn, event: 0 });
  /** @type {{button?: string, key?: string, run: () => void}[]} */
  const commands = [
    { button: "previous-turn", key: "ArrowLeft", run: () => toTurn(timeline.turn - 1) },
    { button: "next-turn", key: "ArrowRight", run: () => player.go(timeline.nextTurn()) },
    { button: "previous-event", key: "ArrowUp", run: () => player.go(timeline.previousEvent()) },
    { button: "next-event", key: "ArrowDown", run: () => player.go(timeline.nextEvent()) },
    { button: "play", key: "Space", run: () => player.togglePlay() },
    { button: "zoom", key: "KeyZ", run: () => player.stage.toggleZoom() },
    { button: "back", run: () => player.go(timeline.opening) },
    { button: "link", run: () => shareMoment(player) },
    { key: "Home", run: () => toTurn(timeline.first) },
    { key: "End", run: () => toTurn(timeline.last) },
  ];
  for (const { button, run } of commands) {
    if (button) find(button, HTMLButtonElement).addEventListener("click", run);
  }
  addEventListener("keydown", (press) => {
    const command = commands.find(({ key }) => key === press.code);
    if (!command || isTaken(press)) return;
    press.preventDefault();
    command.run();
  });

  for (const [id, when] of Object.entries({ time: "input", "turn-number": "change" })) {
    const field = find(id, HTMLInputElement);
    field.min = String(timeline.first);
    field.max = String(timeline.last);
    field.addEventListener(when, () =>
      toTurn(field.value === "" ? timeline.turn : Math.round(field.valueAsNumber)),
    );
  }
  addEventListener("hashchange", () => player.followAddress());
}
