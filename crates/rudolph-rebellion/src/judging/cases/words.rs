//! What each profile's games are like.

use gridsim_puzzle::Text;

pub(super) static CROWDED: Text = Text::fixed(
    "many santas on a small board: ties, blocked steps, stuns",
    "작은 격자에 많은 산타: 동률, 막힘, 기절",
);
pub(super) static CHAINS: Text = Text::fixed(
    "a long chain in one of eight directions, up to or over the edge",
    "여덟 방향의 긴 연쇄: 가장자리까지, 또는 그 밖으로",
);
pub(super) static OPEN: Text = Text::fixed("a few santas, powers up to N", "적은 산타, N까지의 힘");
pub(super) static FAR: Text = Text::fixed(
    "Rudolph and the santas in opposite corners",
    "서로 반대쪽 구석에 있는 루돌프와 산타",
);
pub(super) static TINY: Text =
    Text::fixed("up to five santas, up to twelve turns", "산타 5명 이하, 12턴 이하");
pub(super) static LARGEST: Text =
    Text::fixed("N=50, 30 santas, 1000 turns", "N=50, 산타 30명, 1000턴");
