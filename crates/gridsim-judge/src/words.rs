//! What the judge says while it works, and when it cannot.

use std::io;
use std::path::Path;

use gridsim_puzzle::judging::Profile;
use gridsim_puzzle::{Text, text};

pub(crate) static BUILDING: Text = Text::fixed("Building", "빌드");
pub(crate) static TESTING: Text = Text::fixed("Testing", "채점");
pub(crate) static SURVEYING: Text = Text::fixed("Trying tiny games", "작은 게임 시험");
pub(crate) static SHRINKING: Text = Text::fixed("Shrinking", "반례 줄이기");
pub(crate) static COMPARING: Text =
    Text::fixed("Comparing with known mistakes", "알려진 실수와 비교");
pub(crate) static EXPERIMENTING: Text = Text::fixed("Testing suspect rules", "의심되는 규칙 시험");
pub(crate) static FINDING_TURN: Text =
    Text::fixed("Finding the first wrong turn", "처음 틀리는 턴 찾기");

pub(crate) const NO_GAMES: Text = Text::fixed(
    "there is no game to run: give --games 1 or more, or --cases with a game within the contest's limits",
    "실행할 게임이 없습니다. --games를 1 이상으로 하거나, 대회 제한에 맞는 게임을 --cases로 주세요",
);

pub(crate) fn unknown_profile<G>(name: &str, profiles: &[Profile<G>]) -> Text {
    let line = |it: &Profile<G>, lang| format!("\n  {:10} {}", it.name, it.about.get(lang));
    let list = Text::each(|lang| profiles.iter().map(|profile| line(profile, lang)).collect());
    text!(
        "there is no profile {name:?}. There are:{list}",
        "{name:?} 프로필은 없습니다. 있는 프로필:{list}",
        list
    )
}

pub(crate) fn cannot_read(path: &Path, error: &io::Error) -> Text {
    text!("cannot read {path:?}: {error}", "{path:?}: 읽을 수 없습니다: {error}")
}

pub(crate) fn cannot_save(folder: &Path, error: &io::Error) -> Text {
    text!(
        "cannot save the game in {folder:?}: {error}",
        "{folder:?} 폴더에 게임을 저장할 수 없습니다: {error}"
    )
}

pub(crate) fn no_cases(folder: &Path) -> Text {
    text!(
        "--cases: there is no NAME.in file in {folder:?}",
        "--cases: {folder:?} 폴더에 NAME.in 파일이 없습니다"
    )
}

pub(crate) fn case_skipped(path: &Path, breach: &Text) -> Text {
    text!(
        "skipped a game of {path:?} that is outside the contest's limits: {breach}",
        "{path:?}에서 대회 제한을 벗어난 게임을 건너뜁니다: {breach}",
        breach
    )
}

pub(crate) fn answer_disagrees(path: &Path) -> Text {
    text!(
        "{path:?} is not what the rules give for its game. Remove it, or see the right answer with `gridsim solve`",
        "{path:?}의 내용이 규칙대로 구한 답과 다릅니다. 파일을 지우거나 `gridsim solve`로 정답을 확인하세요"
    )
}
