//! What the judge says while it works, and when it cannot.

use gridsim_puzzle::{Text, text};

use crate::problem::Profile;

pub(crate) static BUILDING: Text = Text::fixed("Building", "빌드");
pub(crate) static TESTING: Text = Text::fixed("Testing", "채점");
pub(crate) static TRYING_TINY_GAMES: Text = Text::fixed("Trying tiny games", "작은 입력 테스트");
pub(crate) static SHRINKING: Text = Text::fixed("Shrinking", "반례 줄이기");
pub(crate) static COMPARING: Text =
    Text::fixed("Comparing with known mistakes", "알려진 실수와 비교");
pub(crate) static EXPERIMENTING: Text =
    Text::fixed("Testing suspect rules", "의심되는 규칙 테스트");
pub(crate) static SIZING: Text = Text::fixed("Trying games of other sizes", "입력 크기별 테스트");
pub(crate) static TIMING: Text = Text::fixed("Timing", "실행 시간 측정");
pub(crate) static FINDING_TURN: Text =
    Text::fixed("Finding the first wrong turn", "처음 틀리는 턴 찾기");

pub(crate) static WATCHING: Text = Text::fixed("Watching its variables", "변수 추적");

// Why a program's variables were not seen.
pub(crate) const NO_TURNS: Text = Text::fixed(
    "none of its loops was seen to keep step with the turns",
    "턴마다 한 번 도는 반복문을 찾지 못했습니다",
);
pub(crate) const NO_TURN_BEGUN: Text = Text::fixed(
    "in this game, it ends before its loop of turns has run once",
    "이 입력에서는 턴 반복문을 한 번도 돌지 않고 끝납니다",
);
pub(crate) const NO_MATCH: Text = Text::fixed(
    "none of them was seen to hold the game's state",
    "게임 상태를 담은 변수를 찾지 못했습니다",
);
pub(crate) const TOO_LARGE: Text =
    Text::fixed("this game is too large to watch", "입력이 너무 커서 추적할 수 없습니다");
pub(crate) const BEHAVES_OTHERWISE: Text = Text::fixed(
    "it does not do the same when it is watched",
    "변수를 추적하면 프로그램의 동작이 달라집니다",
);

pub(crate) const NO_GAMES: Text = Text::fixed(
    "there is no game to run: give --games 1 or more, or --cases with a game within the contest's limits",
    "실행할 테스트 케이스가 없습니다. --games를 1 이상으로 하거나, 대회 제한에 맞는 입력을 --cases로 주세요",
);

pub(crate) const BAD_COUNT: Text = Text::fixed(
    "--count: expected a whole number from 1 to 999999999",
    "--count 값은 1 이상 999999999 이하의 정수여야 합니다",
);

pub(crate) fn unknown_profile(name: &str, profiles: &[Profile]) -> Text {
    let line = |it: &Profile, lang| format!("\n  {:10} {}", it.name, it.about.get(lang));
    let list = Text::each(|lang| profiles.iter().map(|profile| line(profile, lang)).collect());
    text!(
        "there is no profile {name:?}. There are:{list}",
        "{name:?} 프로필은 없습니다. 사용 가능한 프로필:{list}",
        list
    )
}

pub(crate) fn game_of_another_problem(name: &str) -> Text {
    text!(
        "a given game is one of {name}",
        "주어진 테스트 케이스 중에 {name} 문제의 입력이 있습니다"
    )
}

pub(crate) fn unknown_problem(all: &str) -> Text {
    text!("the problems are {all}", "문제는 다음 중 하나입니다: {all}")
}
