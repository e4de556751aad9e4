use grid_core::{Grid, Pos, ShapeError};
use proptest::prelude::*;

use crate::{coordinate, labelled};

const NEW: Pos = Pos { row: 99, col: 99 };

fn nested(grid: &Grid<Pos>) -> Vec<Vec<Pos>> {
    grid.rows().map(<[_]>::to_vec).collect()
}

/// The place of `row` among the rows of `grid`, if it is below `count`.
fn place(grid: &Grid<Pos>, row: i32, count: usize) -> Option<usize> {
    (0..count).find(|&index| grid.bounds().top_left().row + index as i32 == row)
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_row_or_column_is_the_cells_with_its_number(mut grid in labelled(), line in coordinate()) {
        let bounds = grid.bounds();
        let row = Vec::from_iter(bounds.positions().filter(|pos| pos.row == line));
        let col = |line| Vec::from_iter(bounds.positions().filter(|pos| pos.col == line));
        prop_assert_eq!(grid.row(line), &row);
        prop_assert_eq!(grid.row_mut(line), &row);
        prop_assert!(grid.col(line).rev().eq(col(line).iter().rev()));
        prop_assert!(grid.col_mut(line).map(|cell| *cell).eq(col(line)));
        let cols = (bounds.top_left().col..).take(bounds.cols()).map(col);
        prop_assert!(grid.cols().map(|col| Vec::from_iter(col.copied())).eq(cols));
    }

    #[test]
    fn rows_and_columns_go_in_as_in_nested_vectors(
        grid in labelled(), row in coordinate(), is_short in proptest::bool::weighted(0.2),
    ) {
        let (bounds, mut plain) = (grid.bounds(), nested(&grid));
        let length = if is_short { 3 } else { bounds.cols() };
        let cells = Vec::from_iter((0..length).map(|index| NEW + (0, index)));
        let expected = match place(&grid, row, bounds.rows() + 1) {
            None => Err(ShapeError::Outside(Pos::new(row, bounds.top_left().col))),
            Some(_) if length != bounds.cols() && bounds.rows() + bounds.cols() > 0 => {
                Err(ShapeError::CellCount { expected: bounds.cols(), found: length })
            }
            Some(index) => {
                plain.insert(index, cells.clone());
                Ok(())
            }
        };
        let (mut by_row, mut by_col) = (grid.clone(), grid.transposed());
        prop_assert_eq!(by_row.insert_row(row, cells.clone()), expected);
        prop_assert_eq!(by_col.insert_col(row, cells).is_ok(), expected.is_ok());
        prop_assert_eq!((nested(&by_row), by_row.bounds().top_left()), (plain, bounds.top_left()));
        prop_assert_eq!(by_col, by_row.transposed());
    }

    #[test]
    fn rows_and_columns_come_out_as_from_nested_vectors(grid in labelled(), row in coordinate()) {
        let mut plain = nested(&grid);
        let expected = place(&grid, row, plain.len()).map(|index| plain.remove(index));
        let outside = |row, col| ShapeError::Outside(Pos::new(row, col));
        let first = grid.bounds().top_left().col;
        let (mut by_row, mut by_col) = (grid.clone(), grid.transposed());
        prop_assert_eq!(by_row.remove_row(row), expected.clone().ok_or(outside(row, first)));
        prop_assert_eq!(by_col.remove_col(row), expected.ok_or(outside(first, row)));
        prop_assert_eq!(nested(&by_row), plain);
        prop_assert_eq!(by_col, by_row.transposed());
    }
}
