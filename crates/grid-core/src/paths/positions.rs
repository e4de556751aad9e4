//! Covering a rectangle in reading order, by cells, tiles or windows.

use core::iter::FusedIterator;

use crate::hint::cold_path;
use crate::{Bounds, Int, Pos};

/// Every cell of some bounds, in reading order.
///
/// ```
/// use grid_core::{Bounds, Pos};
///
/// let cells: Vec<Pos> = Bounds::square(2).positions().collect();
/// assert_eq!(cells, [Pos::new(0, 0), Pos::new(0, 1), Pos::new(1, 0), Pos::new(1, 1)]);
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Positions {
    next: Pos,
    last: Pos,
    first_col: i32,
    end_col: i32,
    remaining: usize,
}

impl Iterator for Positions {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        self.remaining = self.remaining.checked_sub(1)?;
        let pos = self.next;
        self.next.col += 1;
        if self.next.col == self.end_col {
            cold_path();
            self.next = Pos::new(pos.row + 1, self.first_col);
        }
        Some(pos)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }

    /// Two plain loops, so that what depends on the row alone is done once a row.
    #[inline]
    fn fold<B, F: FnMut(B, Pos) -> B>(mut self, mut folded: B, mut f: F) -> B {
        while self.remaining > 0 {
            let Pos { row, col } = self.next;
            let length = self.remaining.min((self.end_col - col) as usize);
            for col in col..col + length as i32 {
                folded = f(folded, Pos::new(row, col));
            }
            self.remaining -= length;
            self.next = Pos::new(row + 1, self.first_col);
        }
        folded
    }
}

impl DoubleEndedIterator for Positions {
    #[inline]
    fn next_back(&mut self) -> Option<Pos> {
        self.remaining = self.remaining.checked_sub(1)?;
        let pos = self.last;
        self.last.col -= 1;
        if pos.col == self.first_col {
            self.last = Pos::new(pos.row - 1, self.end_col - 1);
        }
        Some(pos)
    }
}

impl ExactSizeIterator for Positions {}
impl FusedIterator for Positions {}

/// Every cell, in reading order.
impl IntoIterator for Bounds {
    type Item = Pos;
    type IntoIter = Positions;

    #[inline]
    fn into_iter(self) -> Positions {
        self.positions()
    }
}

impl Bounds {
    /// Every cell, in reading order.
    #[inline]
    pub const fn positions(self) -> Positions {
        Positions {
            next: self.top_left(),
            last: self.bottom_right(),
            first_col: self.top_left().col,
            end_col: self.bottom_right().col + 1,
            remaining: self.area(),
        }
    }

    /// The whole tiles of `rows` by `cols` cells, in reading order. As with
    /// [`slice::chunks_exact`], what is left over is in no tile. A side of 0 gives no tiles.
    ///
    /// ```
    /// # use grid_core::{Bounds, Pos};
    /// let corners: Vec<Pos> = Bounds::new(2, 5).tiles(2, 2).map(Bounds::top_left).collect();
    /// assert_eq!(corners, [Pos::new(0, 0), Pos::new(0, 2)]);
    /// ```
    pub fn tiles(
        self,
        rows: impl Int,
        cols: impl Int,
    ) -> impl ExactSizeIterator<Item = Self> + Clone {
        let size = (rows.amount(), cols.amount());
        self.parts(size, size)
    }

    /// Every rectangle of `rows` by `cols` cells that fits, in reading order. As with
    /// [`slice::windows`], they overlap. A side of 0 gives none.
    ///
    /// ```
    /// let grid = grid_core::Grid::from_rows([[1, 2, 3],
    ///                                        [4, 5, 6]])?;
    /// let sum = |window| grid.view(window).iter().map(|(_, cell)| cell).sum::<i32>();
    /// assert!(grid.bounds().windows(2, 2).map(sum).eq([12, 16]));
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    pub fn windows(
        self,
        rows: impl Int,
        cols: impl Int,
    ) -> impl ExactSizeIterator<Item = Self> + Clone {
        self.parts((rows.amount(), cols.amount()), (1, 1))
    }

    /// The rectangles of one size whose corners lie `apart`, in rows and in columns.
    fn parts(
        self,
        (rows, cols): (usize, usize),
        apart: (usize, usize),
    ) -> impl ExactSizeIterator<Item = Self> + Clone {
        let fitting = |whole: usize, side: usize, apart: usize| {
            if side == 0 || side > whole { 0 } else { (whole - side) / apart + 1 }
        };
        let down = fitting(self.rows(), rows, apart.0);
        let across = fitting(self.cols(), cols, apart.1);
        Self::within_limits(Pos::ORIGIN, down as u32, across as u32).positions().map(move |part| {
            let corner = self.cell(part.row * apart.0 as i32, part.col * apart.1 as i32);
            Self::within_limits(corner, rows as u32, cols as u32)
        })
    }
}
