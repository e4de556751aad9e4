//! The board, and the symbols that a game is drawn with.

use grid_core::Bounds;

use super::Mark;
use crate::Text;

/// What stays the same throughout a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// The board.
    pub bounds: Bounds,
    /// Every symbol that the problem uses, in the order of its legend.
    pub symbols: &'static [&'static Symbol],
    /// What is drawn under the actors in every turn, the lowest first.
    pub scenery: Vec<Mark>,
    /// Whether many actors may share a cell in no order, which a legend must then explain.
    pub has_crowds: bool,
}

impl Stage {
    /// A board with its legend and scenery.
    pub fn new(bounds: Bounds, symbols: &'static [&'static Symbol], scenery: Vec<Mark>) -> Self {
        Self { bounds, symbols, scenery, has_crowds: false }
    }
}

/// A kind of actor, scenery or mark, and how it looks.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol {
    /// Its name in stored replays, which never changes.
    pub id: &'static str,
    /// Its name in the legend.
    pub name: Text,
    /// The ASCII that stands for it on a text board. If empty, an actor shows only its number, and
    /// anything else is left out.
    pub glyph: &'static str,
    /// Its shape in a picture.
    pub shape: Shape,
    /// Its colour, which should never be all that tells two symbols apart.
    pub hue: Hue,
}

impl Symbol {
    /// A symbol with no glyph.
    pub const fn new(id: &'static str, shape: Shape, hue: Hue, name: Text) -> Self {
        Self { id, name, glyph: "", shape, hue }
    }

    /// Gives it a glyph.
    #[must_use]
    pub const fn written(mut self, glyph: &'static str) -> Self {
        self.glyph = glyph;
        self
    }
}

/// Declares an enum whose variants each have an id for stored replays.
macro_rules! enum_with_ids {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $id:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$doc])* $variant,)+
        }

        impl $name {
            /// Its name in stored replays, which never changes.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)+
                }
            }
        }
    };
}

enum_with_ids! {
    /// How a symbol is drawn.
    Shape {
        /// A round actor.
        Disc = "disc",
        /// A square actor.
        Square = "square",
        /// An actor that stacks.
        Slab = "slab",
        /// A small sign on an actor, for its status.
        Badge = "badge",
        /// A triangle in the cell.
        Triangle = "triangle",
        /// A cell with nothing drawn on it.
        Plain = "plain",
        /// A striped cell.
        Stripes = "stripes",
        /// A crossed-out cell.
        Cross = "cross",
        /// A tinted area with an outline.
        Area = "area",
        /// An area with a dashed outline.
        DashedArea = "dashed-area",
        /// A ring round the cell.
        Ring = "ring",
        /// A line through the cells.
        Line = "line",
        /// A straight arrow from the first cell to the last.
        Arrow = "arrow",
        /// A dashed, curved arrow from the first cell to the last.
        Arc = "arc",
    }
}

enum_with_ids! {
    /// A colour. Each renderer picks the shade.
    Hue {
        /// Grey.
        Gray = "gray",
        /// Red.
        Red = "red",
        /// Yellow.
        Yellow = "yellow",
        /// Green.
        Green = "green",
        /// Blue.
        Blue = "blue",
        /// Purple.
        Purple = "purple",
    }
}
