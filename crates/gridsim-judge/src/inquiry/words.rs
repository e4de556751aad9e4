//! What the inquiry says while it works, and when it cannot.

use gridsim_puzzle::judging::Profile;
use gridsim_puzzle::{Text, text};

pub(super) static TESTING: Text = Text::fixed("Testing", "채점");
pub(super) static SURVEYING: Text = Text::fixed("Trying tiny games", "작은 입력으로 시험");
pub(super) static SHRINKING: Text = Text::fixed("Shrinking", "반례 줄이기");
pub(super) static COMPARING: Text =
    Text::fixed("Comparing with known mistakes", "알려진 실수와 비교");
pub(super) static EXPERIMENTING: Text = Text::fixed("Testing suspect rules", "의심되는 규칙 시험");
pub(super) static SIZING: Text =
    Text::fixed("Trying games of other sizes", "크기를 바꿔 가며 시험");
pub(super) static TIMING: Text = Text::fixed("Timing", "시간 재기");
pub(super) static FINDING_TURN: Text =
    Text::fixed("Finding the first wrong turn", "처음 틀리는 턴 찾기");

pub(super) const NO_PROBE: Text =
    Text::fixed("there is no probe for it", "이 프로그램에 맞는 관찰용 코드가 없습니다");

pub(super) const NO_GAMES: Text = Text::fixed(
    "there is no game to run: give --games 1 or more, or --cases with a game within the contest's limits",
    "실행할 테스트 케이스가 없습니다. --games를 1 이상으로 하거나, 대회 제한에 맞는 입력을 --cases로 주세요",
);

pub(super) fn unknown_profile<G>(name: &str, profiles: &[Profile<G>]) -> Text {
    let line = |it: &Profile<G>, lang| format!("\n  {:10} {}", it.name, it.about.get(lang));
    let list = Text::each(|lang| profiles.iter().map(|profile| line(profile, lang)).collect());
    text!(
        "there is no profile {name:?}. There are:{list}",
        "{name:?} 프로필은 없습니다. 있는 프로필:{list}",
        list
    )
}
