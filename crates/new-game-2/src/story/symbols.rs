//! What the game is drawn with.

use gridsim_puzzle::Text;
use gridsim_puzzle::story::{Hue, Shape, Symbol};

pub(super) static ALL: [&Symbol; 7] = [&PIECE, &WHITE, &RED, &BLUE, &STEP, &TURNED, &FOUR];

pub(super) static PIECE: Symbol =
    Symbol::new("piece", Shape::Slab, Hue::Green, Text::fixed("piece", "말"));
pub(super) static WHITE: Symbol =
    Symbol::new("white", Shape::Plain, Hue::Gray, Text::fixed("white", "흰색")).written(".");
pub(super) static RED: Symbol =
    Symbol::new("red", Shape::Stripes, Hue::Red, Text::fixed("red", "빨간색")).written("R");
pub(super) static BLUE: Symbol =
    Symbol::new("blue", Shape::Cross, Hue::Blue, Text::fixed("blue", "파란색")).written("B");
pub(super) static STEP: Symbol =
    Symbol::new("step", Shape::Arrow, Hue::Gray, Text::fixed("move", "이동"));
pub(super) static TURNED: Symbol =
    Symbol::new("turned", Shape::Ring, Hue::Purple, Text::fixed("turned round here", "뒤로 돈 곳"));
pub(super) static FOUR: Symbol =
    Symbol::new("four", Shape::Area, Hue::Yellow, Text::fixed("four or more", "4개 이상"));
