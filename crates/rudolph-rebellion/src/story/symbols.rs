//! What the game is drawn with.

use gridsim_puzzle::Text;
use gridsim_puzzle::story::{Hue, Shape, Symbol};

pub(super) static ALL: [&Symbol; 8] =
    [&RUDOLPH, &SANTA, &STUNNED, &TARGET, &COLLISION, &STEP, &FLIGHT, &PUSH];

pub(super) static RUDOLPH: Symbol =
    Symbol::new("rudolph", Shape::Square, Hue::Red, Text::fixed("Rudolph", "루돌프")).written("R");
pub(super) static SANTA: Symbol =
    Symbol::new("santa", Shape::Disc, Hue::Blue, Text::fixed("santa", "산타"));
pub(super) static STUNNED: Symbol =
    Symbol::new("stunned", Shape::Badge, Hue::Yellow, Text::fixed("stunned", "기절")).written("z");
pub(super) static TARGET: Symbol = Symbol::new(
    "target",
    Shape::Ring,
    Hue::Red,
    Text::fixed("where Rudolph aimed", "루돌프가 노린 칸"),
);
pub(super) static COLLISION: Symbol =
    Symbol::new("collision", Shape::Area, Hue::Yellow, Text::fixed("collision", "충돌"));
pub(super) static STEP: Symbol =
    Symbol::new("step", Shape::Arrow, Hue::Gray, Text::fixed("step", "이동"));
pub(super) static FLIGHT: Symbol =
    Symbol::new("flight", Shape::Arc, Hue::Purple, Text::fixed("flight", "날아감"));
pub(super) static PUSH: Symbol =
    Symbol::new("push", Shape::Arrow, Hue::Purple, Text::fixed("push in a chain", "연쇄로 밀림"));
