//! The sentences of `just race`.

use gridsim_puzzle::{Text, text};

use crate::answers::Difference;

pub(crate) const ERROR: Text = Text::fixed("error", "오류");
pub(crate) const USAGE: Text = Text::fixed(
    "write `just race PROBLEM FILE [COMMAND…]`, where PROBLEM is hide-and-seek, rudolph-rebellion \
     or new-game-2",
    "`just race 문제 파일 [명령…]` 형식으로 쓰세요. 문제는 hide-and-seek, rudolph-rebellion, \
     new-game-2 중 하나입니다",
);
pub(crate) const BASELINE: Text = Text::fixed("the C++ baseline", "C++ 기준 프로그램");
pub(crate) const YOUR_PROGRAM: Text = Text::fixed("your program", "내 프로그램");
pub(crate) const COLUMNS: Text = Text::fixed(
    "| | Whole process (ms) | Games a second | Turns a second |",
    "| | 프로세스 전체(ms) | 초당 게임 수 | 초당 턴 수 |",
);
pub(crate) const TOO_SHORT: Text = Text::fixed(
    "In so short a run, starting the process is a large part of the time. More games tell more.",
    "실행이 이렇게 짧으면 프로세스를 시작하는 시간이 큰 몫을 차지합니다. 게임이 많을수록 정확합니다.",
);

pub(crate) fn title(problem: &str, games: usize, turns: u64, machine: &str) -> Text {
    text!(
        "{problem}. Games: {games}. Turns: {turns}. Processor: {machine}.",
        "{problem}. 게임: {games}. 턴: {turns}. 프로세서: {machine}.",
    )
}

pub(crate) fn verdict(ratio: &str, rounds: usize) -> Text {
    text!(
        "All answers agree. gridsim, on one thread, is {ratio} as fast.\n\
         Medians of {rounds} rounds; in brackets, the lowest and highest. Turns are the games' own, \
         whether a program plays or skips them.",
        "답이 모두 같습니다. 스레드 하나로 실행한 gridsim의 속도는 {ratio}입니다.\n\
         {rounds}번 잰 중앙값이고, 괄호 안은 최솟값과 최댓값입니다. 턴 수에는 프로그램이 건너뛴 턴도 \
         들어 있습니다.",
    )
}

pub(crate) fn beyond_the_baseline(game: usize, breach: &Text) -> Text {
    text!(
        "the baseline takes only games within the contest's limits. Give a COMMAND to race instead, \
         or leave out game {game}: {breach}",
        "기준 프로그램은 대회 제한 안의 게임만 받습니다. 대신 겨룰 명령을 주거나 {game}번 게임을 \
         빼세요: {breach}",
        breach,
    )
}

pub(crate) fn answers_differ(rival: &Text, difference: &Difference) -> Text {
    let quoted = |line: Option<&str>| match line {
        Some(line) => Text::each(|_| format!("`{line}`")),
        None => Text::fixed("nothing more", "더 없음"),
    };
    let (game, ours, theirs) =
        (difference.game, quoted(difference.ours), quoted(difference.theirs));
    text!(
        "answer {game} differs, so there is no race\n  gridsim: {ours}\n  {rival}: {theirs}",
        "{game}번째 답이 달라서 속도를 비교하지 않습니다\n  gridsim: {ours}\n  {rival}: {theirs}",
        ours,
        rival,
        theirs,
    )
}
