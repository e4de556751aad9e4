//! A quarter turn to the right. `grid` and `ndarray` can relabel their axes and leave the cost
//! to later reads, so both jobs end with the cells in reading order.

use std::hint::black_box;

use criterion::Criterion;
use grid_core::{Grid, Turn};
use ndarray::{Array2, Axis};
use pathfinding::matrix::Matrix;

use crate::boards::{Boards, SIDE, race};

pub(crate) fn bench(criterion: &mut Criterion) {
    let boards = Boards::new();
    let column = |col| boards.plain.iter().rev().map(move |row: &Vec<u32>| row[col]);
    let expected: Vec<u32> = (0..SIDE).flat_map(column).collect();
    copy(criterion, &boards, &expected);
    in_place(criterion, boards, &expected);
}

/// A turned copy, stored in reading order.
fn copy(criterion: &mut Criterion, boards: &Boards, expected: &[u32]) {
    let ours = Grid::from_vec(boards.ours.bounds(), expected.to_vec()).unwrap();
    let ndarray = Array2::from_shape_vec((SIDE, SIDE), expected.to_vec()).unwrap();
    let pathfinding = Matrix::from_vec(SIDE, SIDE, expected.to_vec()).unwrap();

    let mut group = criterion.benchmark_group("rotation_copy");
    race(&mut group, "grid-core", &ours, || black_box(&boards.ours).rotated(Turn::Right));
    race(&mut group, "grid", &expected, || {
        let board = black_box(&boards.grid);
        let mut cells = Vec::<u32>::with_capacity(board.rows() * board.cols());
        (0..board.cols()).for_each(|col| cells.extend(board.iter_col(col).rev()));
        cells
    });
    race(&mut group, "ndarray", &ndarray, || {
        let mut view = black_box(&boards.ndarray).t();
        view.invert_axis(Axis(1));
        view.as_standard_layout().into_owned()
    });
    race(&mut group, "pathfinding", &pathfinding, || black_box(&boards.pathfinding).rotated_cw(1));
    group.finish();
}

/// A turn in place, however the library does it, and then one read of every cell.
fn in_place(criterion: &mut Criterion, mut boards: Boards, expected: &[u32]) {
    let expected = digest(expected.chunks(SIDE).map(|row| row.iter().sum()));

    let mut group = criterion.benchmark_group("rotation_in_place");
    race(&mut group, "grid-core", &expected, || {
        let board = black_box(&mut boards.ours);
        board.rotate_square(board.bounds(), Turn::Right).unwrap();
        digest(board.rows().map(|row| row.iter().sum()))
    });
    race(&mut group, "grid", &expected, || {
        let board = black_box(&mut boards.grid);
        board.rotate_right();
        digest(board.iter_rows().map(Iterator::sum))
    });
    race(&mut group, "ndarray", &expected, || {
        let board = black_box(&mut boards.ndarray);
        board.swap_axes(0, 1);
        board.invert_axis(Axis(1));
        digest(board.rows().into_iter().map(|row| row.sum()))
    });
    race(&mut group, "pathfinding", &expected, || {
        let board = black_box(&mut boards.pathfinding);
        board.rotate_cw(1);
        digest(board.iter().map(|row| row.iter().sum()))
    });
    group.finish();
}

/// A number that depends on the order of the rows' sums.
fn digest(row_sums: impl Iterator<Item = u32>) -> u32 {
    row_sums.fold(0, |digest, sum| digest.wrapping_mul(31).wrapping_add(sum))
}
