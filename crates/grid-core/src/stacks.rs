//! Cells that hold several things, in order.

use alloc::format;
use alloc::vec::Vec;
use core::iter::{FusedIterator, Zip};
use core::{fmt, slice};

use crate::grid::debug_board;
use crate::{Bounds, Grid, Int, Pos, Positions};

/// An ordered stack on every cell, for pieces that share cells and carry one another.
///
/// Outside the bounds every stack is empty and stays so.
///
/// ```
/// use grid_core::{Bounds, Pos, Stacks};
///
/// let (from, to) = (Pos::new(0, 0), Pos::new(0, 1));
/// let mut pieces = Stacks::new(Bounds::square(2));
/// pieces.extend(from, ['a', 'b', 'c']);
/// pieces.push(to, 'd');
///
/// let lifted: Vec<char> = pieces.lift(from, 1).collect();
/// pieces.extend(to, lifted);
/// assert_eq!(pieces.at(from), ['a']);
/// assert_eq!(pieces.at(to), ['d', 'b', 'c']);
/// ```
#[derive(PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Stacks<T> {
    cells: Grid<Vec<T>>,
}

impl<T> Stacks<T> {
    /// An empty stack on every cell.
    pub fn new(bounds: Bounds) -> Self {
        Self::with_capacity(bounds, 0)
    }

    /// Like [`new`](Self::new), with room made at once for `height` items on every cell, so that
    /// no later move allocates, in a clone either.
    pub fn with_capacity(bounds: Bounds, height: impl Int) -> Self {
        Self { cells: Grid::from_fn(bounds, |_| Vec::with_capacity(height.amount())) }
    }

    /// The positions that can hold something.
    #[inline]
    pub const fn bounds(&self) -> Bounds {
        self.cells.bounds()
    }

    /// The stack at `pos`, bottom first.
    #[inline]
    pub fn at(&self, pos: impl Into<Pos>) -> &[T] {
        self.cells.get(pos).map_or(&[], Vec::as_slice)
    }

    /// The stack at `pos`, bottom first, to change or to sort.
    #[inline]
    pub fn at_mut(&mut self, pos: impl Into<Pos>) -> &mut [T] {
        self.cells.get_mut(pos).map_or(&mut [], Vec::as_mut_slice)
    }

    /// Puts `item` on top. Outside the bounds it is dropped, and the result is `false`.
    #[inline]
    pub fn push(&mut self, pos: impl Into<Pos>, item: T) -> bool {
        self.cells.get_mut(pos).map(|stack| stack.push(item)).is_some()
    }

    /// Puts `items` on top, the first lowest. Outside the bounds they are dropped, and the result
    /// is `false`.
    #[inline]
    pub fn extend(&mut self, pos: impl Into<Pos>, items: impl IntoIterator<Item = T>) -> bool {
        self.cells.get_mut(pos).map(|stack| stack.extend(items)).is_some()
    }

    /// Lifts the item at `level` (0 is the bottom) and all above it, and gives them lowest first.
    /// Above the top there is nothing to lift.
    #[inline]
    pub fn lift(
        &mut self,
        pos: impl Into<Pos>,
        level: impl Int,
    ) -> impl DoubleEndedIterator<Item = T> {
        let level = level.place();
        let lifted = self.cells.get_mut(pos).map(|stack| stack.drain(level.min(stack.len())..));
        lifted.into_iter().flatten()
    }

    /// Takes the top item out, if there is one.
    #[inline]
    pub fn pop(&mut self, pos: impl Into<Pos>) -> Option<T> {
        self.cells.get_mut(pos)?.pop()
    }

    /// Takes the item at `level` out, if there is one. Those above it sink.
    ///
    /// ```
    /// # use grid_core::{Bounds, Pos, Stacks};
    /// let mut pieces = Stacks::new(Bounds::square(1));
    /// pieces.extend(Pos::ORIGIN, 1..=6);
    /// assert_eq!(pieces.remove(Pos::ORIGIN, 0), Some(1));
    /// assert_eq!(pieces.pop(Pos::ORIGIN), Some(6));
    /// pieces.retain(Pos::ORIGIN, |piece| piece % 2 == 0);
    /// assert_eq!(pieces.at(Pos::ORIGIN), [2, 4]);
    /// ```
    #[inline]
    pub fn remove(&mut self, pos: impl Into<Pos>, level: impl Int) -> Option<T> {
        let (stack, level) = (self.cells.get_mut(pos)?, level.place());
        (level < stack.len()).then(|| stack.remove(level))
    }

    /// Drops the items at `pos` that fail `keep`, which sees them from the bottom up.
    pub fn retain(&mut self, pos: impl Into<Pos>, keep: impl FnMut(&T) -> bool) {
        if let Some(stack) = self.cells.get_mut(pos) {
            stack.retain(keep);
        }
    }

    /// Empties every stack, and keeps its room.
    pub fn clear(&mut self) {
        self.cells.cells_mut().iter_mut().for_each(Vec::clear);
    }

    /// Every stack that holds something, with its position, in reading order.
    ///
    /// ```
    /// # use grid_core::{Bounds, Grid, Stacks};
    /// let mut pieces = Stacks::new(Bounds::new(2, 3));
    /// pieces.extend((0, 1), ['a', 'b']);
    /// pieces.push((1, 2), 'c');
    /// let mut tops = Grid::filled(pieces.bounds(), '.');
    /// for (pos, stack) in &pieces {
    ///     tops[pos] = stack[stack.len() - 1];
    /// }
    /// assert_eq!(tops.to_string(), ".b.\n\
    ///                               ..c");
    /// ```
    pub fn iter(&self) -> Occupied<'_, T> {
        Occupied { cells: self.cells.into_iter() }
    }
}

/// The stacks of some [`Stacks`] that hold something, with their positions, in reading order.
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct Occupied<'a, T> {
    cells: Zip<Positions, slice::Iter<'a, Vec<T>>>,
}

impl<'a, T> Iterator for Occupied<'a, T> {
    type Item = (Pos, &'a [T]);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (pos, stack) = self.cells.find(|(_, stack)| !stack.is_empty())?;
        Some((pos, stack))
    }
}

impl<T> FusedIterator for Occupied<'_, T> {}

// Derived, it would ask the same of `T`.
impl<T> Clone for Occupied<'_, T> {
    fn clone(&self) -> Self {
        Self { cells: self.cells.clone() }
    }
}

/// As [`Stacks::iter`].
impl<'a, T> IntoIterator for &'a Stacks<T> {
    type Item = (Pos, &'a [T]);
    type IntoIter = Occupied<'a, T>;

    fn into_iter(self) -> Occupied<'a, T> {
        self.iter()
    }
}

impl<T: fmt::Debug> fmt::Debug for Stacks<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_board(f, "Stacks", self.bounds(), |pos| format!("{:?}", self.at(pos)))
    }
}

/// The clone has as much room on each cell, which that of a `Vec` would not.
impl<T: Clone> Clone for Stacks<T> {
    fn clone(&self) -> Self {
        let cells = self.cells.map(|_, stack| {
            let mut copy = Vec::with_capacity(stack.capacity());
            copy.extend_from_slice(stack);
            copy
        });
        Self { cells }
    }
}
