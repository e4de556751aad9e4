// Puts the page together: a replay, a report, or both.

import { isFramed } from "./address.js";
import { bindControls } from "./controls.js";
import { say, unpack } from "./data.js";
import { fill, find } from "./dom.js";
import { Player } from "./player.js";
import { showReport } from "./report.js";
import { keepTheme } from "./theme.js";
import { Timeline } from "./timeline.js";

/** @import { Replay } from "./data.js" */

/** @param {Replay} replay */
function startPlayer(replay) {
  const player = new Player(new Timeline(replay));
  fill("answer", replay.answer);
  if (replay.goesOn) fill("goes-on", say("goesOn", player.timeline.last));
  bindControls(player);
  player.followAddress();
  player.repaint();
  return player;
}

async function main() {
  /** @type {Player | undefined} */
  let player;
  keepTheme(find("theme", HTMLButtonElement), () => player?.repaint());
  const { replay, report } = await unpack();
  document.body.classList.toggle("framed", isFramed);
  document.body.classList.toggle("boardless", !replay);
  find("loading", HTMLElement).remove();
  find("replay", HTMLElement).hidden = false;
  if (report) showReport(report);
  if (replay) player = startPlayer(replay);
}

await main();
