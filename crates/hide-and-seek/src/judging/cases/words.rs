//! What each profile's games are like.

use gridsim_puzzle::Text;

pub(super) static LAPS: Text = Text::fixed(
    "small, wooded boards: the way back and the second lap",
    "나무가 많은 작은 격자: 돌아오는 길과 두 바퀴째",
);
pub(super) static CROWDED: Text = Text::fixed(
    "runners on nearly every cell: sharing and blocking",
    "거의 모든 칸에 도망자: 겹침과 막힘",
);
pub(super) static EDGES: Text =
    Text::fixed("runners along the four edges", "네 가장자리에 놓인 도망자");
pub(super) static TINY: Text = Text::fixed("one to three runners", "도망자 1~3명");
pub(super) static WIDE: Text = Text::fixed("sides from 11 to 21", "크기 11~21의 격자");
pub(super) static LARGEST: Text =
    Text::fixed("n=99, full of runners, 100 turns", "n=99, 도망자로 가득, 100턴");
