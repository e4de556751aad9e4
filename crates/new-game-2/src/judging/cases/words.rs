//! What each profile's games are like.

use gridsim_puzzle::Text;

pub(super) static CROWDED: Text =
    Text::fixed("many pieces on a small board; they end", "작은 격자에 많은 말. 끝나는 게임");
pub(super) static WALLED: Text =
    Text::fixed("much blue: bounces and blocks; they end", "파란색이 많아 돌고 막힘. 끝나는 게임");
pub(super) static LONG: Text =
    Text::fixed("they end after 40 turns or more", "40턴 이상 지나서 끝나는 게임");
pub(super) static TINY: Text =
    Text::fixed("4×4, four or five pieces, a few turns", "4×4, 말 4~5개, 몇 턴 만에 끝남");
pub(super) static ENDLESS: Text = Text::fixed("the answer is -1", "답이 -1인 게임");
pub(super) static STUCK: Text = Text::fixed(
    "nearly all blue, so that nothing moves",
    "거의 전부 파란색이라 아무것도 못 움직임",
);
pub(super) static ENDS_999: Text = Text::fixed("they end in turn 999", "999턴에 끝나는 게임");
pub(super) static ENDS_1000: Text = Text::fixed("they end in turn 1000", "1000턴에 끝나는 게임");
pub(super) static ENDS_1001: Text =
    Text::fixed("they would end in turn 1001", "1001턴에 끝났을 게임");
pub(super) static ENDS_1002: Text =
    Text::fixed("they would end in turn 1002", "1002턴에 끝났을 게임");
pub(super) static LARGEST: Text = Text::fixed("N=12, K=10; they end", "N=12, K=10. 끝나는 게임");
