//! What a search moves between: a cell, perhaps with a state.

use core::hash::Hash;

use crate::Pos;

/// Where a search can be: a [`Pos`], or a tuple of a `Pos` and up to three states, such as
/// `(Pos, Dir4)` or `(Pos, usize, bool)`.
///
/// A state is any value that is `Copy + Eq + Hash`: a facing, a count, a set of keys, a second
/// position, a type of your own. A search keeps a flat array for each one that it meets.
///
/// ```
/// use grid_core::{Bfs, Dir4, Grid, Pos};
///
/// // The door opens once the key has been fetched.
/// let maze: Grid<char> = "k.S#E\n\
///                         .#.D.".parse()?;
/// let next = |(pos, has_key): (Pos, bool)| {
///     maze.neighbors(pos, Dir4::ALL)
///         .filter(move |&(_, &cell)| cell != '#' && (cell != 'D' || has_key))
///         .map(move |(to, &cell)| (to, has_key || cell == 'k'))
/// };
/// let mut bfs = Bfs::new(maze.bounds());
/// let end = bfs.search([(Pos::new(0, 2), false)], next).find(|(pos, _)| maze[pos] == 'E');
/// assert_eq!(end.and_then(|node| bfs.distance(node)), Some(8));
/// # Ok::<(), grid_core::ParseError>(())
/// ```
#[diagnostic::on_unimplemented(
    note = "a node is a `Pos`, or a tuple of a `Pos` and up to three `Copy + Eq + Hash` values"
)]
pub trait Node: Copy {
    /// All that tells apart the nodes of one cell.
    type State: Eq + Hash;

    /// The cell.
    fn pos(self) -> Pos;

    /// The rest.
    fn state(self) -> Self::State;

    /// The node with the same state on another cell.
    #[must_use]
    fn at(self, pos: Pos) -> Self;
}

impl Node for Pos {
    type State = ();

    #[inline]
    fn pos(self) -> Pos {
        self
    }

    #[inline]
    fn state(self) {}

    #[inline]
    fn at(self, pos: Pos) -> Self {
        pos
    }
}

macro_rules! with_states {
    ($($State:ident $field:tt),+) => {
        impl<$($State: Copy + Eq + Hash),+> Node for (Pos, $($State),+) {
            type State = ($($State,)+);

            #[inline]
            fn pos(self) -> Pos {
                self.0
            }

            #[inline]
            fn state(self) -> Self::State {
                ($(self.$field,)+)
            }

            #[inline]
            fn at(self, pos: Pos) -> Self {
                (pos, $(self.$field),+)
            }
        }
    };
}

with_states!(A 1);
with_states!(A 1, B 2);
with_states!(A 1, B 2, C 3);
