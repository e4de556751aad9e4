//! What the command itself says.

use gridsim_puzzle::{Text, text};

pub(crate) const ERROR: Text = Text::fixed("error", "오류");
pub(crate) const NOTE: Text = Text::fixed("note", "참고");
pub(crate) const WITHIN_LIMITS: Text =
    Text::fixed("within the contest's limits", "대회 제한에 맞습니다");
pub(crate) const NO_PAGE: Text =
    Text::fixed("no game failed, so no page was written", "반례가 없어 페이지를 만들지 않았습니다");

pub(crate) fn other_problem(name: &str) -> Text {
    text!(
        "note: this is a valid game of {name}. Did you mean that problem?",
        "참고: {name} 문제의 입력 형식과 맞습니다. 문제 이름을 확인하세요"
    )
}

pub(crate) fn pick_a_game(count: u32) -> Text {
    text!(
        "pick a game with --game, from 1 to {count}",
        "--game으로 게임을 고르세요(1부터 {count}까지)"
    )
}
