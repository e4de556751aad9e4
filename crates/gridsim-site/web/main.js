// Ties the panes together: the problem, the tabs, the language, files and links.

import { replaceAddress } from "../../gridsim-replay/page/address.js";
import { fill, find, recall, remember } from "../../gridsim-replay/page/dom.js";
import { keepTheme } from "../../gridsim-replay/page/theme.js";
import { CodePane, onlyPython } from "./code.js";
import { acceptFiles, readFile } from "./files.js";
import { GamePane } from "./game.js";
import { notify, PROBLEMS, problemOf } from "./parts.js";
import { addressFields, lastVisit, View } from "./view.js";
import { lang, say, switchLanguage, translatePage } from "./words.js";

/** @import { Problem } from "./messages.js" */

const TABS = ["rules", "game", "code"];
const LARGEST_FILE_MEGABYTES = 20;
const OTHER_LANGUAGES = /\.(c|cc|cpp|cxx|c\+\+|h|hpp|java|kt|rs|exe|class|jar)$/i;

class Site {
  constructor() {
    this.problem = PROBLEMS[0];
    this.tab = "game";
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
    acceptFiles((file) => this.take(file));
    addEventListener("hashchange", ({ newURL }) => {
      // This event comes late, and a result may have written over the new address meanwhile.
      if (location.href !== newURL) replaceAddress(null, newURL);
      this.start();
    });
  }

  /** Opens what the address or the last visit has. Code is only ever put in the editor. */
  start() {
    const fields = addressFields();
    const { isOwn, pick } = lastVisit();
    const link = isOwn ? null : fields.get("game");
    const tab = recall("gridsim.tab") ?? "";
    this.view.adoptAddress();
    const problem = problemOf(fields.get("problem")) ?? problemOf(recall("gridsim.problem"));
    this.open(problem ?? this.problem, link);
    if (isOwn) this.game.pick = pick;
    this.turnTo(!link && TABS.includes(tab) ? tab : "game");
    this.game.solve(Boolean(link));
  }

  /**
   * @param {Problem} problem
   * @param {string | null} link
   */
  open(problem, link = null) {
    this.problem = problem;
    remember("gridsim.problem", problem.id);
    notify();
    this.game.open(link);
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
    this.keepingFocus(() => document.body.classList.add("at-result"));
  }

  refresh() {
    const { game, pane } = this;
    const isOwn = pane === this.code || !(game.draft.isBorrowed || game.link);
    const visit = { isOwn, pick: game.pick };
    this.keepingFocus(() => this.view.show(this.problem.id, pane.result, visit));
  }

  /**
   * If `change` takes the focus from an element, that gets it back, or else the result does.
   * @param {() => void} change
   */
  keepingFocus(change) {
    const focused = document.activeElement;
    change();
    if (!(focused instanceof HTMLElement) || focused === document.body) return;
    const isInSight = focused.getClientRects().length > 0;
    const heir = isInSight
      ? focused
      : (document.querySelector("#view iframe") ?? find("result", HTMLElement));
    if (heir instanceof HTMLElement && heir !== document.activeElement) heir.focus();
  }

  /** @param {string} text */
  showCode(text) {
    this.turnTo("code");
    this.code.draft.borrow(text);
  }

  /** @param {File} file */
  async take(file) {
    if (OTHER_LANGUAGES.test(file.name)) return notify(...onlyPython());
    if (file.size > LARGEST_FILE_MEGABYTES * 1e6) {
      return notify(say("hugeFile", file.name, LARGEST_FILE_MEGABYTES));
    }
    const text = await readFile(file);
    if (!text) return notify(say("notText", file.name));
    const isCode = /\.pyw?$/i.test(file.name) || (this.tab === "code" && /[a-z]/i.test(text));
    this.turnTo(isCode ? "code" : "game");
    this.pane.draft.put(text);
    notify(...(text.includes("\ufffd") ? [say("notUtf8", file.name)] : []));
  }
}

keepTheme(find("theme", HTMLButtonElement));
find("loading", HTMLElement).remove();
find("site", HTMLElement).hidden = false;
new Site().start();
