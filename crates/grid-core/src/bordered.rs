//! A grid inside a frame of sentinel cells, so that a step is one addition and needs no edge test.

use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;
use core::ops::{Index, IndexMut, Range};

use crate::error::index_outside;
use crate::grid::debug_board;
use crate::{Bounds, Int, Offset, Pos};

/// A grid with a border of extra cells, addressed by flat indices, for hot loops.
///
/// Fill the border with a value that stops whatever moves, and a step is one addition.
///
/// ```
/// use grid_core::{Bordered, Bounds, Dir4, Pos};
///
/// let board = Bordered::new(Bounds::new(2, 5), 1, '.', '#');
/// let right = board.delta(Dir4::Right);
/// let mut ball = board.index_of(Pos::new(1, 0));
/// while board[ball.wrapping_add_signed(right)] != '#' {
///     ball = ball.wrapping_add_signed(right);
/// }
/// assert_eq!(board.pos_of(ball), Pos::new(1, 4));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Bordered<T> {
    bounds: Bounds,
    /// The position of index 0: the border's top-left cell.
    corner: Pos,
    stride: usize,
    cells: Vec<T>,
}

impl<T> Bordered<T> {
    /// `inside` in every cell of `bounds`, and `border` in `border_width` cells on every side.
    pub fn new(bounds: Bounds, border_width: impl Int, inside: T, border: T) -> Self
    where
        T: Clone,
    {
        let width = border_width.amount();
        let with_border = |side: usize| side.saturating_add(width.saturating_mul(2));
        let stride = with_border(bounds.cols());
        let mut cells = vec![border; stride.saturating_mul(with_border(bounds.rows()))];
        if !bounds.is_empty() {
            for row in cells.chunks_exact_mut(stride).skip(width).take(bounds.rows()) {
                row[width..stride - width].fill(inside.clone());
            }
        }
        let corner = bounds.top_left() - (width, width);
        Self { bounds, corner, stride, cells }
    }

    /// The positions inside the border.
    #[inline]
    pub const fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The length of a stored row: the columns, and the border on both sides.
    #[inline]
    pub const fn stride(&self) -> usize {
        self.stride
    }

    /// The flat index of a position inside or on the border.
    ///
    /// This is plain arithmetic: for a position beyond the border the result means nothing, and
    /// may be the index of another cell. [`get`](Self::get) and indexing by position do check.
    #[inline]
    pub fn index_of(&self, pos: impl Into<Pos>) -> usize {
        self.delta(pos.into() - self.corner) as usize
    }

    /// The position of a flat index: the inverse of [`index_of`](Self::index_of).
    #[inline]
    pub fn pos_of(&self, index: impl Int) -> Pos {
        let (index, stride) = (index.place(), self.stride.max(1));
        self.corner + Offset::new((index / stride) as i32, (index % stride) as i32)
    }

    /// What `step` adds to a flat index.
    #[inline]
    pub fn delta(&self, step: impl Into<Offset>) -> isize {
        let Offset { rows, cols } = step.into();
        (rows as isize).wrapping_mul(self.stride as isize).wrapping_add(cols as isize)
    }

    /// The cell at `pos`, inside or on the border, or `None` beyond it.
    #[inline]
    pub fn get(&self, pos: impl Into<Pos>) -> Option<&T> {
        self.cells.get(self.checked_index(pos.into())?)
    }

    /// The whole storage, border included, row by row.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The whole storage, border included, row by row, to change.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The inside cells of a row, to change, or `None` if the bounds have no such row.
    ///
    /// ```
    /// # use grid_core::{Bordered, Bounds};
    /// let mut board = Bordered::new(Bounds::new(1, 2), 1, 0, 9);
    /// board.row_mut(0).unwrap().copy_from_slice(&[1, 2]);
    /// assert_eq!(board.cells(), [
    ///     9, 9, 9, 9,
    ///     9, 1, 2, 9,
    ///     9, 9, 9, 9,
    /// ]);
    /// ```
    #[inline]
    pub fn row_mut(&mut self, row: impl Int) -> Option<&mut [T]> {
        let span = self.row_span(row.coordinate())?;
        self.cells.get_mut(span)
    }

    #[inline]
    fn row_span(&self, row: i32) -> Option<Range<usize>> {
        let first = Pos::new(row, self.bounds.top_left().col);
        let inside = self.bounds.local(first).row < self.bounds.rows() as u64;
        inside.then(|| self.index_of(first)).map(|start| start..start + self.bounds.cols())
    }

    /// Checks the column; a row beyond the border lands past the end of the storage.
    #[inline]
    fn checked_index(&self, pos: Pos) -> Option<usize> {
        let Offset { rows, cols } = pos - self.corner;
        let row = rows as u32 as u64;
        let col = cols as u32 as u64;
        let stride = self.stride as u64;
        usize::try_from(row * stride + col).ok().filter(|_| col < stride)
    }
}

/// Panics past the end of the storage.
impl<T> Index<usize> for Bordered<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, index: usize) -> &T {
        &self.cells[index]
    }
}

/// Panics past the end of the storage.
impl<T> IndexMut<usize> for Bordered<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.cells[index]
    }
}

/// Panics beyond the border; [`Bordered::get`] does not.
impl<T, P: Into<Pos>> Index<P> for Bordered<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, pos: P) -> &T {
        let pos = pos.into();
        let Some(cell) = self.get(pos) else {
            index_outside(&self.bounds, self.bounds.local_wrapped(pos))
        };
        cell
    }
}

/// Panics beyond the border.
impl<T, P: Into<Pos>> IndexMut<P> for Bordered<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, pos: P) -> &mut T {
        let pos = pos.into();
        let cell = self.checked_index(pos).and_then(|index| self.cells.get_mut(index));
        let Some(cell) = cell else { index_outside(&self.bounds, self.bounds.local_wrapped(pos)) };
        cell
    }
}

/// Writes as a [`Grid`](crate::Grid) does, border included.
impl<T: fmt::Debug> fmt::Debug for Bordered<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stored = self.bounds.grown((self.stride - self.bounds.cols()) / 2);
        debug_board(f, "Bordered", stored.unwrap_or(self.bounds), |pos| format!("{:?}", self[pos]))
    }
}
