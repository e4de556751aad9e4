//! What the game is drawn with.

use gridsim_puzzle::Text;
use gridsim_puzzle::story::{Hue, Shape, Symbol};

pub(super) static ALL: [&Symbol; 8] =
    [&SEEKER, &RUNNER, &TREE, &SIGHT, &RANGE, &CAUGHT, &SPIRAL, &STEP];

pub(super) static SEEKER: Symbol =
    Symbol::new("seeker", Shape::Square, Hue::Red, Text::fixed("seeker", "술래")).written("S");
pub(super) static RUNNER: Symbol =
    Symbol::new("runner", Shape::Disc, Hue::Blue, Text::fixed("runner", "도망자"));
pub(super) static TREE: Symbol =
    Symbol::new("tree", Shape::Triangle, Hue::Green, Text::fixed("tree", "나무")).written("T");
pub(super) static SIGHT: Symbol =
    Symbol::new("sight", Shape::Area, Hue::Yellow, Text::fixed("sight", "시야")).written("*");
pub(super) static RANGE: Symbol = Symbol::new(
    "range",
    Shape::DashedArea,
    Hue::Blue,
    Text::fixed("runners' range, before the seeker's step", "도망자가 움직이는 범위(술래 이동 전)"),
);
pub(super) static CAUGHT: Symbol =
    Symbol::new("caught", Shape::Cross, Hue::Red, Text::fixed("caught", "잡힌 곳")).written("!");
pub(super) static SPIRAL: Symbol =
    Symbol::new("spiral", Shape::Line, Hue::Gray, Text::fixed("seeker's path", "술래의 경로"));
pub(super) static STEP: Symbol =
    Symbol::new("step", Shape::Arrow, Hue::Gray, Text::fixed("step", "이동"));
