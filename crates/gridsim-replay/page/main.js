// Loads the replay, and ties the buttons, keys and address to the player.

import { loadReplay } from "./data.js";
import { fill, find } from "./dom.js";
import { Player } from "./player.js";
import { Timeline } from "./timeline.js";

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** @param {Player} player */
function toggleTheme(player) {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : darkScheme.matches;
  dataset.theme = isDark ? "light" : "dark";
  player.repaint();
}

/** @param {Player} player */
function bindCommands(player) {
  const { timeline } = player;
  const toTurn = (/** @type {number} */ turn) => player.go({ turn, event: 0 });
  /** @type {{button?: string, key?: string, run: () => void}[]} */
  const commands = [
    { button: "previous-turn", key: "ArrowLeft", run: () => toTurn(timeline.turn - 1) },
    { button: "next-turn", key: "ArrowRight", run: () => player.go(timeline.nextTurn()) },
    { button: "previous-event", key: "ArrowUp", run: () => player.go(timeline.previousEvent()) },
    { button: "next-event", key: "ArrowDown", run: () => player.go(timeline.nextEvent()) },
    { button: "play", key: "Space", run: () => player.togglePlay() },
    { button: "zoom", key: "KeyZ", run: () => player.toggleZoom() },
    { button: "theme", run: () => toggleTheme(player) },
    { key: "Home", run: () => toTurn(timeline.first) },
    { key: "End", run: () => toTurn(timeline.last) },
  ];
  for (const { button, run } of commands) {
    if (button) find(button, HTMLButtonElement).addEventListener("click", run);
  }
  addEventListener("keydown", (press) => {
    const command = commands.find(({ key }) => key === press.code);
    const isForBrowser = press.altKey || press.ctrlKey || press.metaKey;
    if (!command || isForBrowser || press.target instanceof HTMLSelectElement) return;
    press.preventDefault();
    command.run();
  });

  const slider = find("time", HTMLInputElement);
  slider.min = String(timeline.first);
  slider.max = String(timeline.last);
  slider.addEventListener("input", () => toTurn(slider.valueAsNumber));
}

/**
 * The moment in the page's address, such as `#turn=7&event=2`.
 * @param {number} usualTurn
 */
function momentInAddress(usualTurn) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [turn, event] = ["turn", "event"].map((name) => parseInt(fields.get(name) ?? "", 10));
  return { turn: Number.isNaN(turn) ? usualTurn : turn, event: event || 0 };
}

async function main() {
  const replay = await loadReplay();
  find("loading", HTMLElement).remove();
  find("replay", HTMLElement).hidden = false;
  fill("answer", replay.answer);

  const player = new Player(new Timeline(replay));
  const followAddress = () => player.go(momentInAddress(replay.openAt ?? replay.turn));
  bindCommands(player);
  addEventListener("hashchange", followAddress);
  darkScheme.addEventListener("change", () => player.repaint());
  followAddress();
  player.repaint();
  new ResizeObserver(() => player.draw()).observe(player.canvas);
}

await main();
