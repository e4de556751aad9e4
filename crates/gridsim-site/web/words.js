// What the site says, in English and Korean. `{0}` is a gap for a value.

import { withValues } from "../../gridsim-replay/page/data.js";
import { recall, remember } from "../../gridsim-replay/page/dom.js";

/** @import { Lang } from "./messages.js" */

/** @satisfies {Record<string, [en: string, ko: string]>} */
const WORDS = {
  title: ["{0}: answer, replay and judge · gridsim", "{0} 정답, 리플레이, 반례 찾기 · gridsim"],
  problem: ["Problem", "문제"],
  otherLanguage: ["한국어", "English"],
  theme: ["Light / dark", "밝게 / 어둡게"],
  rulesTab: ["Rules", "규칙"],
  gameTab: ["Solve a game", "정답 보기"],
  codeTab: ["Judge my code", "내 코드 채점"],
  resultTab: ["Result", "결과"],
  licences: ["Licences", "라이선스"],
  openFile: ["Open a file", "파일 열기"],

  gameLead: [
    "Paste an input to see its right answer, and watch it played turn by turn.",
    "입력을 붙여 넣으면 정답이 나오고, 진행 과정을 한 턴씩 볼 수 있습니다.",
  ],
  gameEditor: ["The game's input", "문제의 입력"],
  gameHint: [
    "Paste an input here, or drop a file",
    "여기에 입력을 붙여 넣거나 파일을 끌어다 놓으세요",
  ],
  example: ["Example {0}", "예제 {0}"],
  noGame: [
    "The answer and the replay appear here. Paste an input, or take an example.",
    "여기에 정답과 리플레이가 나옵니다. 입력을 붙여 넣거나 예제를 골라 보세요.",
  ],
  solving: ["Solving…", "푸는 중…"],
  answer: ["Answer", "정답"],
  showAll: ["Show all", "모두 보기"],
  watch: ["Watch the replay", "리플레이 보기"],
  pick: ["Replay of game (1 to {0})", "재생할 테스트 케이스(1~{0})"],
  tooLarge: ["This game is too large to replay.", "이 게임은 너무 커서 재생할 수 없습니다."],
  badInput: ["This input cannot be read.", "입력을 읽을 수 없습니다."],
  otherGame: ["It is a valid input of {0}.", "{0} 문제의 입력 형식과 맞습니다."],
  itIsCode: [
    "This looks like code: move it to Judge my code",
    "코드로 보입니다. 내 코드 채점으로 옮기기",
  ],
  switchTo: ["Switch to {0}", "{0} 문제로 바꾸기"],

  codeLead: [
    "Paste a Python solution as you would submit it. It runs in this browser, and is sent nowhere.",
    "제출할 Python 코드를 그대로 붙여 넣으세요. 이 브라우저에서만 실행되고 어디에도 전송되지 않습니다.",
  ],
  codeEditor: [
    "Python code. Press Escape, then Tab, to leave.",
    "Python 코드. 나가려면 Esc 다음 Tab을 누르세요.",
  ],
  codeHint: [
    "Paste your code here, or drop a .py file",
    "여기에 코드를 붙여 넣거나 .py 파일을 끌어다 놓으세요",
  ],
  judge: ["Judge", "채점하기"],
  exampleCode: ["A wrong example", "틀린 예제 코드"],
  noReport: [
    "Press Judge. If your code is wrong, a small input that breaks it appears here, with what is known of the cause.",
    "채점하기를 누르세요. 코드가 틀렸다면 작은 반례와 원인의 단서가 여기에 나옵니다.",
  ],
  noCode: ["There is no code to judge yet.", "채점할 코드가 아직 없습니다."],
  startingPython: [
    "Starting Python (13 MB, the first time only)",
    "Python을 시작하는 중 (처음 한 번만 13 MB를 내려받습니다)",
  ],
  found: [
    "A failing input is found. Stop now to see it, or wait for its cause.",
    "반례를 찾았습니다. 지금 중단하면 반례만 보고, 기다리면 원인도 찾아봅니다.",
  ],
  stop: ["Stop", "중단"],
  stopped: ["Stopped, with no verdict.", "중단했습니다. 채점 결과는 없습니다."],
  stale: ["The code has changed since this report.", "이 결과가 나온 뒤에 코드가 바뀌었습니다."],
  judgeAgain: ["Judge again", "다시 채점"],
  otherLanguages: [
    "C++ and Java need the gridsim command, which judges in the same way.",
    "C++와 Java는 gridsim 명령으로 똑같이 채점할 수 있습니다.",
  ],
  onlyPython: ["This site runs only Python.", "이 사이트에서는 Python만 실행할 수 있습니다."],
  download: ["Download it", "내려받기"],
  notPublished: [
    "No download is published yet: gridsim's README says how to build it.",
    "아직 배포 파일이 없습니다. 빌드 방법은 gridsim의 README에 있습니다.",
  ],

  borrowed: ["Your own text is still stored.", "내가 쓰던 내용은 그대로 저장되어 있습니다."],
  bringBack: ["Back to mine", "내 것으로 돌아가기"],
  keepThis: ["Make this mine", "이것을 내 것으로"],
  earlier: ["Earlier texts ({0})", "이전 내용 ({0})"],
  earlierLabel: ["Bring back an earlier text", "이전 내용 되살리기"],
  earlierText: ["{0} · {1} (lines: {2})", "{0} · {1} ({2}줄)"],
  whereKept: [
    "Your text is kept only in this browser. Safari clears it after a week without a visit.",
    "입력한 내용은 이 브라우저에만 저장됩니다. Safari는 일주일 동안 방문하지 않으면 지웁니다.",
  ],
  badLink: [
    "The game in this link is damaged or cut short.",
    "링크에 담긴 입력이 손상되었거나 잘렸습니다.",
  ],
  hugeFile: [
    "{0} is over {1} MB, which is too large to open here.",
    "{0} 파일은 {1} MB가 넘어 여기서 열 수 없습니다.",
  ],
  notText: [
    "{0} holds no text that can be read, so nothing was changed.",
    "{0} 파일에는 읽을 수 있는 텍스트가 없어서 아무것도 바꾸지 않았습니다.",
  ],
  notUtf8: [
    "{0} is not UTF-8, so some of its letters could not be read. If they matter, save it as UTF-8.",
    "{0} 파일이 UTF-8이 아니어서 일부 글자가 깨졌습니다. 필요한 글자라면 UTF-8로 저장해서 다시 여세요.",
  ],
  notKept: [
    "The browser would not store this text, so a reload will lose it.",
    "브라우저에 저장하지 못했습니다. 새로 고치면 이 내용은 사라집니다.",
  ],
  cannotGoOffline: [
    "This browser cannot cut the code off from the network, so it was not run. Use a newer browser, or the gridsim command.",
    "이 브라우저에서는 코드의 네트워크 접근을 막을 수 없어서 실행하지 않았습니다. 최신 브라우저나 gridsim 명령을 사용하세요.",
  ],
  tryAgain: ["Try again", "다시 시도"],
  breakdown: [
    "The site could not finish. Check the connection, and try again. ({0})",
    "사이트가 작업을 마치지 못했습니다. 연결을 확인하고 다시 시도하세요. ({0})",
  ],
};

/** @type {Record<string, [en: string, ko: string] | undefined>} By the judge's ids. */
const VERDICTS = {
  "wrong-answer": ["Wrong answer", "틀렸습니다"],
  "runtime-error": ["Runtime error", "런타임 에러"],
  "time-limit": ["Time limit exceeded", "시간 초과"],
  "memory-limit": ["Memory limit exceeded", "메모리 초과"],
  "output-limit": ["Output limit exceeded", "출력 초과"],
};

/** @typedef {keyof typeof WORDS} Phrase */

const LANG_KEY = "gridsim.lang";

/** @type {Lang} */
export let lang = (recall(LANG_KEY) ?? navigator.language).startsWith("ko") ? "ko" : "en";

export function switchLanguage() {
  lang = lang === "ko" ? "en" : "ko";
  remember(LANG_KEY, lang);
}

/**
 * @param {Phrase} phrase
 * @param {...(string | number)} values
 */
export function say(phrase, ...values) {
  const [en, ko] = WORDS[phrase];
  return withValues(lang === "ko" ? ko : en, values);
}

/** @param {string} id */
export const verdictName = (id) => VERDICTS[id]?.[lang === "ko" ? 1 : 0] ?? id;

/** Fills in the elements that name a phrase as their text or their label. */
export function translatePage() {
  document.documentElement.lang = lang;
  const phrase = (/** @type {Element} */ element, /** @type {string} */ attribute) =>
    say(/** @type {Phrase} */ (element.getAttribute(attribute)));
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = phrase(element, "data-say");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", phrase(element, "data-label"));
    element.setAttribute("title", phrase(element, "data-label"));
  }
}
