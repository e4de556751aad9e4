//! Writing boards as text, with their columns lined up.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use crate::{Bounds, Grid, Pos, View};

/// Writes a line for each row, with no line end after the last.
///
/// Cells of one character each stand side by side; any others are lined up to the right, with a
/// space between columns. `{:#}` writes one space between cells and does not line them up. A
/// precision goes to each cell, and so does a width, which then takes the place of lining up.
///
/// ```
/// let grid = grid_core::Grid::from_rows([[1, -1, 10], [200, 3, 4]])?;
/// assert_eq!(format!("{grid}"), "  1 -1 10\n\
///                                200  3  4");
/// assert_eq!(format!("{grid:#}"), "1 -1 10\n\
///                                  200 3 4");
/// assert_eq!(grid.map(|_, &cell| u8::from(cell > 3)).to_string(), "001\n\
///                                                                  101");
/// # Ok::<(), grid_core::ShapeError>(())
/// ```
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.view(self.bounds).fmt(f)
    }
}

/// Writes as a [`Grid`] does.
impl<T: fmt::Display> fmt::Display for View<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let precision = f.precision();
        let width = |cell: &T| {
            let mut count = CharCount(0);
            // A cell that fails to print fails again when it is written.
            _ = match precision {
                Some(precision) => write!(count, "{cell:.precision$}"),
                None => write!(count, "{cell}"),
            };
            count.0
        };
        let lines_up =
            !f.alternate() && f.width().is_none() && self.iter().any(|(_, cell)| width(cell) > 1);
        let widths = if lines_up { column_widths(*self, width) } else { Vec::new() };

        for (row, cells) in self.rows().enumerate() {
            if row > 0 {
                f.write_char('\n')?;
            }
            for (col, cell) in cells.iter().enumerate() {
                let gap = usize::from(col > 0 && (lines_up || f.alternate()));
                let padding = widths.get(col).map_or(0, |most| most.saturating_sub(width(cell)));
                (0..gap + padding).try_for_each(|_| f.write_char(' '))?;
                cell.fmt(f)?;
            }
        }
        Ok(())
    }
}

/// Writes the bounds, and then each row on a line of its own, so that the two sides of a failed
/// `assert_eq!` can be compared.
///
/// ```
/// let grid = grid_core::Grid::from_rows([[1, -1], [200, 3]])?;
/// assert_eq!(format!("{grid:?}"), "\
/// Grid of 2x2 at (0, 0) [
///       1 -1
///     200  3
/// ]");
/// # Ok::<(), grid_core::ShapeError>(())
/// ```
impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_board(f, "Grid", self.bounds, |pos| format!("{:?}", self[pos]))
    }
}

impl<T: fmt::Debug> fmt::Debug for View<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_board(f, "View", self.bounds(), |pos| format!("{:?}", self[pos]))
    }
}

/// The `Debug` form of every kind of board.
pub(crate) fn debug_board(
    f: &mut fmt::Formatter<'_>,
    name: &str,
    bounds: Bounds,
    text: impl FnMut(Pos) -> String,
) -> fmt::Result {
    writeln!(f, "{name} of {bounds} [")?;
    for line in format!("{:#}", padded(Grid::from_fn(bounds, text))).lines() {
        writeln!(f, "    {line}")?;
    }
    f.write_char(']')
}

fn padded(mut texts: Grid<String>) -> Grid<String> {
    let widths = column_widths(texts.view(texts.bounds), |text| text.chars().count());
    for (text, width) in texts.cells.iter_mut().zip(widths.iter().cycle()) {
        text.insert_str(0, &" ".repeat(width - text.chars().count()));
    }
    texts
}

fn column_widths<T>(cells: View<'_, T>, width: impl Fn(&T) -> usize) -> Vec<usize> {
    let mut widths = vec![0; cells.bounds().cols()];
    for row in cells.rows() {
        widths.iter_mut().zip(row).for_each(|(most, cell)| *most = width(cell).max(*most));
    }
    widths
}

struct CharCount(usize);

impl Write for CharCount {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.chars().count();
        Ok(())
    }
}
