// Ties the panes together: the problem, the tabs, the language, files and links.

import { fill, find, recall, remember } from "../../gridsim-replay/page/dom.js";
import { keepTheme } from "../../gridsim-replay/page/theme.js";
import { CodePane } from "./code.js";
import { acceptFiles, readFile } from "./files.js";
import { GamePane } from "./game.js";
import { notify, PROBLEMS, problemOf } from "./parts.js";
import { unpack } from "./solver.js";
import { addressFields, isFollowedLink, View } from "./view.js";
import { lang, say, switchLanguage, translatePage } from "./words.js";

/** @import { Problem } from "./messages.js" */

const TABS = ["rules", "game", "code"];
const LARGEST_FILE_MEGABYTES = 20;
const OTHER_LANGUAGES = /\.(c|cc|cpp|cxx|c\+\+|h|hpp|java|kt|rs|exe|class|jar)$/i;

class Site {
  constructor() {
    this.problem = PROBLEMS[0];
    this.tab = "game";
    /** Until then the address is still to be read, and must not be written. */
    this.hasStarted = false;
    this.game = new GamePane(this);
    this.code = new CodePane(this);
    /** @type {GamePane | CodePane} The one whose result is shown. The rules have none. */
    this.pane = this.game;
    this.view = new View();
    this.chooser = find("problem", HTMLSelectElement);
    this.chooser.addEventListener("change", () =>
      this.choose(PROBLEMS[this.chooser.selectedIndex]),
    );
    for (const tab of TABS) {
      find(`tab-${tab}`, HTMLButtonElement).addEventListener("click", () => this.turnTo(tab));
    }
    find("tab-result", HTMLButtonElement).addEventListener("click", () => this.reveal());
    find("language", HTMLButtonElement).addEventListener("click", () => {
      switchLanguage();
      notify();
      this.translate();
      this.refresh();
      this.game.solve(false);
    });
    acceptFiles((file) => this.take(file).catch(complain));
    addEventListener("hashchange", ({ newURL }) => {
      // This event comes late, and a result may have written over the new address meanwhile.
      if (location.href !== newURL) history.replaceState(null, "", newURL);
      this.start().catch(complain);
    });
  }

  /** Opens what the address or the last visit has. Code is only ever put in the editor. */
  async start() {
    const fields = addressFields();
    const packed = isFollowedLink() ? fields.get("game") : null;
    const tab = recall("gridsim.tab") ?? "";
    this.hasStarted = false;
    this.view.adoptAddress();
    this.open(
      problemOf(fields.get("problem")) ?? problemOf(recall("gridsim.problem")) ?? this.problem,
    );
    this.turnTo(!packed && TABS.includes(tab) ? tab : "game");
    const linked = await (packed ? unpack(packed) : Promise.resolve(undefined)).finally(() => {
      this.hasStarted = true;
    });
    if (linked) return this.game.draft.borrow(linked);
    if (packed) notify(say("badLink"));
    await this.game.solve(false);
  }

  /** @param {Problem} problem */
  open(problem) {
    this.problem = problem;
    remember("gridsim.problem", problem.id);
    notify();
    this.game.open();
    this.code.open();
    this.translate();
  }

  /** @param {Problem} problem */
  choose(problem) {
    this.open(problem);
    this.turnTo(this.tab);
    this.game.solve(false);
  }

  translate() {
    const { problem } = this;
    translatePage();
    document.title = say("title", problem.name[lang]);
    fill(
      "problem",
      ...PROBLEMS.map((it) => new Option(it.name[lang], it.id, false, it === problem)),
    );
    // Our own rule pages, made into HTML when the site was built.
    find("rule-page", HTMLElement).innerHTML = problem.rules[lang];
    this.game.translate();
    this.code.translate();
  }

  /** @param {string} tab */
  turnTo(tab) {
    this.tab = tab;
    if (tab !== "rules") this.pane = tab === "code" ? this.code : this.game;
    remember("gridsim.tab", tab);
    document.body.dataset.tab = tab;
    document.body.classList.remove("at-result");
    for (const it of TABS)
      find(`tab-${it}`, HTMLElement).setAttribute("aria-current", `${it === tab}`);
    this.refresh();
  }

  reveal() {
    document.body.classList.add("at-result");
  }

  refresh() {
    if (!this.hasStarted) return;
    const focused = document.activeElement;
    const isOwn = this.pane === this.code || !this.game.draft.isBorrowed;
    this.view.show(this.problem.id, this.pane.result, isOwn);
    // Stop and the game's number are put back each time, which takes the focus from them.
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
  }

  /** @param {string} text */
  takeCode(text) {
    this.turnTo("code");
    this.code.draft.put(text);
  }

  /** @param {File} file */
  async take(file) {
    if (OTHER_LANGUAGES.test(file.name)) {
      this.turnTo("code");
      return this.code.refuseLanguage();
    }
    if (file.size > LARGEST_FILE_MEGABYTES * 1e6) {
      return notify(say("hugeFile", file.name, LARGEST_FILE_MEGABYTES));
    }
    const text = await readFile(file);
    const isCode = /\.pyw?$/i.test(file.name) || (this.tab === "code" && /[a-z]/i.test(text));
    if (isCode) {
      this.takeCode(text);
    } else {
      this.turnTo("game");
      this.game.draft.put(text);
    }
    if (text.includes("\ufffd")) {
      // The notice may already offer to bring the old text back.
      find("notice", HTMLElement).prepend(say("notUtf8", file.name), " ");
    }
  }
}

/** @param {unknown} error */
const complain = (error) => notify(say("breakdown", String(error)));

keepTheme(find("theme", HTMLButtonElement));
find("loading", HTMLElement).remove();
find("site", HTMLElement).hidden = false;
new Site().start().catch(complain);
