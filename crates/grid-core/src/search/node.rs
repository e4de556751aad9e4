//! What a least-cost search moves between: a cell, perhaps with a small state.

use crate::{Dir4, Dir8, Pos, Turn};

/// Something with few values that a [`Node`] has besides its cell: a facing, a count, a set of keys.
///
/// A search keeps flat arrays for the values that it meets. It is fastest while their indices stay
/// below 1024.
///
/// ```
/// #[derive(Clone, Copy)]
/// enum Tool { Torch, Rope, Neither }
///
/// impl grid_core::State for Tool {
///     const COUNT: u64 = 3;
///     fn index(self) -> u64 { self as u64 }
/// }
/// ```
pub trait State: Copy {
    /// How many values there are.
    const COUNT: u64;

    /// A number below [`COUNT`](Self::COUNT) that no other value has.
    fn index(self) -> u64;
}

macro_rules! numbered_from_zero {
    ($($state:ty: $count:expr),+) => {$(
        impl State for $state {
            const COUNT: u64 = $count;

            #[inline]
            fn index(self) -> u64 {
                self as u64
            }
        }
    )+};
}

numbered_from_zero!(bool: 2, u8: 1 << 8, u16: 1 << 16, u32: 1 << 32, Turn: 2, Dir4: 4, Dir8: 8);

impl<S: State> State for Option<S> {
    const COUNT: u64 = 1 + S::COUNT;

    #[inline]
    fn index(self) -> u64 {
        self.map_or(0, |state| 1 + state.index())
    }
}

impl<A: State, B: State> State for (A, B) {
    const COUNT: u64 = A::COUNT * B::COUNT;

    #[inline]
    fn index(self) -> u64 {
        self.1.index() * A::COUNT + self.0.index()
    }
}

/// Where a [`Dijkstra`](crate::Dijkstra) search can be: a [`Pos`], or a tuple of a `Pos` and one or
/// two [`State`]s, such as `(Pos, Dir4)` or `(Pos, Dir4, u8)`.
pub trait Node: Copy {
    /// So many layers of a cell share a place in memory, as a search often turns on the spot.
    #[doc(hidden)]
    const TOGETHER: usize = 1;

    /// The cell.
    fn pos(self) -> Pos;

    /// A number that no other node of the same cell has.
    fn layer(self) -> u64;
}

impl Node for Pos {
    #[inline]
    fn pos(self) -> Pos {
        self
    }

    #[inline]
    fn layer(self) -> u64 {
        0
    }
}

impl<S: State> Node for (Pos, S) {
    const TOGETHER: usize = if matches!(S::COUNT, 1..=8) { S::COUNT as usize } else { 1 };

    #[inline]
    fn pos(self) -> Pos {
        self.0
    }

    #[inline]
    fn layer(self) -> u64 {
        self.1.index()
    }
}

impl<A: State, B: State> Node for (Pos, A, B) {
    const TOGETHER: usize = <(Pos, A)>::TOGETHER;

    #[inline]
    fn pos(self) -> Pos {
        self.0
    }

    #[inline]
    fn layer(self) -> u64 {
        (self.1, self.2).index()
    }
}
