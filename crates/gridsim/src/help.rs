//! What `--help` says about each command and argument.

use gridsim_puzzle::Text;

use crate::language::say;

const EXAMPLE: Text = Text::fixed("Example:", "예:");

/// The end of a command's help.
pub(crate) fn example(lines: &Text) -> String {
    format!("{}\n  {}", say(&EXAMPLE), say(lines))
}

pub(crate) const GRIDSIM: Text = Text::fixed(
    "Solve, replay and judge three grid-simulation problems of the Samsung coding test",
    "삼성 코딩 테스트 격자 시뮬레이션 세 문제를 위한 풀이, 리플레이, 채점 도구입니다",
);
pub(crate) const GRIDSIM_EXAMPLE: Text =
    Text::fixed("gridsim judge rudolph my.py", "gridsim judge rudolph my.py");
pub(crate) const SOLVE: Text =
    Text::fixed("Print the answer, as the contest wants it", "대회 출력 형식대로 답을 출력합니다");
pub(crate) const SOLVE_EXAMPLE: Text =
    Text::fixed("gridsim solve rudolph game.in", "gridsim solve 루돌프 game.in");
pub(crate) const VALIDATE: Text = Text::fixed(
    "Check a game against the contest's limits; exit with 1 if it is outside them",
    "게임이 대회 제한에 맞는지 확인합니다. 벗어나면 종료 코드가 1입니다",
);
pub(crate) const VALIDATE_EXAMPLE: Text =
    Text::fixed("gridsim validate hide game.in", "gridsim validate 술래잡기 game.in");
pub(crate) const REPLAY: Text = Text::fixed(
    "Show a game turn by turn, in the terminal or as a web page",
    "게임을 턴마다 터미널이나 웹 페이지로 보여 줍니다",
);
pub(crate) const REPLAY_EXAMPLE: Text = Text::fixed(
    "gridsim replay rudolph game.in --turns 3..5\n  gridsim replay rudolph game.in -o game.html",
    "gridsim replay 루돌프 game.in --turns 3..5\n  gridsim replay 루돌프 game.in -o game.html",
);
pub(crate) const RULES: Text =
    Text::fixed("Print a problem's rules, or one of them", "문제의 규칙 전체나 하나를 출력합니다");
pub(crate) const RULES_EXAMPLE: Text =
    Text::fixed("gridsim rules rudolph chain", "gridsim rules 루돌프 기절");
pub(crate) const GEN: Text = Text::fixed(
    "Make a game within the contest's limits, or a batch",
    "대회 제한에 맞는 게임을 하나 또는 여러 개 만듭니다",
);
pub(crate) const GEN_EXAMPLE: Text = Text::fixed(
    "gridsim gen rudolph --profile chains --seed 7",
    "gridsim gen 루돌프 --profile chains --seed 7",
);
pub(crate) const JUDGE: Text = Text::fixed(
    "Test your program; find the smallest game that breaks it, and the rule. \
     This is not a sandbox: the program runs with your rights",
    "내 프로그램을 채점하고, 가장 작은 반례와 틀린 규칙을 찾습니다. 샌드박스가 아니므로 프로그램은 내 권한으로 실행됩니다",
);
pub(crate) const JUDGE_EXAMPLE: Text = Text::fixed(
    "gridsim judge rudolph my.py\n  gridsim judge 17837 --games 1000 -- ./a.out",
    "gridsim judge 루돌프 my.py\n  gridsim judge 17837 --games 1000 -- ./a.out",
);
pub(crate) const COMPLETIONS: Text =
    Text::fixed("Print a completion script for a shell", "셸 자동 완성 스크립트를 출력합니다");
pub(crate) const COMPLETIONS_EXAMPLE: Text =
    Text::fixed("source <(gridsim completions bash)", "source <(gridsim completions bash)");

pub(crate) const LANG: Text = Text::fixed(
    "The language of messages [default: the locale's]",
    "메시지의 언어 [기본값: 시스템 로캘]",
);
pub(crate) const PROBLEM: Text = Text::fixed(
    "Its name, the start of it, or its Korean name",
    "문제 이름이나 그 앞부분, 또는 한국어 이름",
);
pub(crate) const FILE: Text = Text::fixed(
    "A game or a batch; none, or -, is standard input",
    "게임 파일. 없거나 -이면 표준 입력",
);
pub(crate) const THREADS: Text = Text::fixed(
    "How many games at once [default: one for each core]",
    "스레드 수 [기본값: 코어 수]",
);
pub(crate) const FORMAT: Text = Text::fixed(
    "The form [default: by the ending of -o, or text]",
    "출력 형식 [기본값: -o의 확장자에 따르고, 없으면 text]",
);
pub(crate) const TURNS: Text =
    Text::fixed("The turns to show: A..B, A.., ..B or A", "보여 줄 턴: A..B, A.., ..B 또는 A");
pub(crate) const GAME: Text =
    Text::fixed("Which game of a batch, counted from 1", "여러 게임 중 몇 번째인지(1부터)");
pub(crate) const OUTPUT: Text = Text::fixed(
    "Write to this file; a game or a program is never written over",
    "이 파일에 씁니다. 입력이나 프로그램 파일은 덮어쓰지 않습니다",
);
pub(crate) const RULE: Text = Text::fixed(
    "One rule, by its id or its Korean name, such as stun",
    "규칙의 이름이나 id(예: 기절, stun)",
);
pub(crate) const SEED: Text =
    Text::fixed("The same seed gives the same games", "시드가 같으면 같은 게임이 나옵니다");
pub(crate) const PROFILE: Text = Text::fixed(
    "The kind of game; an unknown name lists them [default: any]",
    "게임의 종류. 없는 이름을 주면 목록이 나옵니다 [기본값: 전체]",
);
pub(crate) const COUNT: Text = Text::fixed("Make a batch of T games", "게임 T개를 묶어서 만듭니다");
pub(crate) const SOURCE: Text =
    Text::fixed("A .py, .cpp, .c, .java or .rs file", "채점할 .py, .cpp, .c, .java, .rs 파일");
pub(crate) const COMMAND: Text =
    Text::fixed("Or any command, after --", "또는 -- 뒤에 실행할 명령");
pub(crate) const GAMES: Text =
    Text::fixed("How many aimed games to run", "실행할 테스트 케이스 수");
pub(crate) const CASES: Text = Text::fixed(
    "First run this file, a pasted game (-), or a folder's NAME.in and input*.txt files",
    "먼저 실행할 입력: 파일 하나, 붙여 넣기(-), 또는 NAME.in이나 input*.txt가 든 폴더",
);
pub(crate) const FORM: Text = Text::fixed(
    "Whether the program takes one game, or T games and prints #t [default: found by trying]",
    "입력 형식. single은 하나, batch는 T개를 받아 '#t 답'을 출력 [기본값: 실행해 보고 판단]",
);
pub(crate) const INPUT_FILE: Text = Text::fixed(
    "The file that a command reads its game from, such as res/in.txt",
    "명령이 입력을 읽는 파일의 경로(예: res/in.txt)",
);
pub(crate) const TIME_LIMIT: Text = Text::fixed(
    "For one game: 2, 1.5s, 500ms [default: 2 s; Java 4 s; Python and commands 5 s]",
    "테스트 케이스 하나의 시간 제한: 2, 1.5s, 500ms [기본값: 2초, Java 4초, Python과 명령 5초]",
);
pub(crate) const MEMORY_LIMIT: Text = Text::fixed(
    "In MiB, or 64K, 1G [default: 512; commands 1G]",
    "메모리 제한. MiB 단위 또는 64K, 1G [기본값: 512, 명령은 1G]",
);
pub(crate) const OUTPUT_LIMIT: Text = Text::fixed(
    "In MiB, or 64K, 1G [default: 16]",
    "출력 제한. MiB 단위 또는 64K, 1G [기본값: 16]",
);
pub(crate) const NO_SHRINK: Text = Text::fixed(
    "Report on the failing game as it is, also one of --cases outside the contest's limits",
    "반례를 줄이지 않고 그대로 분석합니다. --cases의 입력은 대회 제한을 벗어나도 실행합니다",
);
pub(crate) const PYTHON: Text = Text::fixed(
    "The interpreter for a .py source, such as pypy3",
    ".py 소스를 실행할 인터프리터(예: pypy3)",
);
pub(crate) const SANITIZE: Text = Text::fixed(
    "Build C and C++ with address and undefined-behaviour checks",
    "C, C++ 빌드에 메모리 오류와 정의되지 않은 동작(UB) 검사를 넣습니다",
);
pub(crate) const SAVE: Text = Text::fixed(
    "Keep the failing game in this folder, as .in and .out",
    "반례를 이 폴더에 .in과 .out으로 저장합니다",
);
pub(crate) const HTML: Text = Text::fixed(
    "Write the report as a web page, with the failing game to step through",
    "채점 결과를 반례의 리플레이와 함께 웹 페이지로 저장합니다",
);
pub(crate) const JSON: Text =
    Text::fixed("Print the report as one JSON object", "결과를 JSON 객체 하나로 출력합니다");
pub(crate) const SHELL: Text = Text::fixed("The shell", "셸 종류");
