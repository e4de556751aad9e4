//! A new board of each cell's four neighbours added up: cell by cell with checked reads, and
//! from a board with a border of zeros, which needs no checks.

use std::hint::black_box;

use criterion::Criterion;
use grid_core::{Bordered, Dir4, Grid};
use ndarray::{Array2, Slice, Zip};
use pathfinding::matrix::Matrix;

use crate::boards::{Boards, SIDE, race};

pub(crate) fn bench(criterion: &mut Criterion) {
    let boards = Boards::new();
    let places = (0..SIDE).flat_map(|row| (0..SIDE).map(move |col| (row, col)));
    let read = |row: usize, col| boards.plain.get(row)?.get(col).copied();
    let expected: Vec<u32> = places.map(|place| around(place, read)).collect();
    checked(criterion, &boards, &expected);
    bordered(criterion, &boards, &expected);
}

fn checked(criterion: &mut Criterion, boards: &Boards, expected: &[u32]) {
    let ours = Grid::from_vec(boards.ours.bounds(), expected.to_vec()).unwrap();
    let ndarray = Array2::from_shape_vec((SIDE, SIDE), expected.to_vec()).unwrap();
    let pathfinding = Matrix::from_vec(SIDE, SIDE, expected.to_vec()).unwrap();

    let mut group = criterion.benchmark_group("stencil");
    race(&mut group, "grid-core", &ours, || {
        let board = black_box(&boards.ours);
        Grid::from_fn(board.bounds(), |pos| {
            board.neighbors(pos, Dir4::ALL).map(|(_, cell)| cell).sum::<u32>()
        })
    });
    race(&mut group, "grid", &expected, || {
        let board = black_box(&boards.grid);
        let mut sums = Vec::with_capacity(board.rows() * board.cols());
        for row in 0..board.rows() {
            let sum = |col| around((row, col), |row, col| board.get(row, col).copied());
            sums.extend((0..board.cols()).map(sum));
        }
        sums
    });
    race(&mut group, "ndarray", &ndarray, || {
        let board = black_box(&boards.ndarray);
        let sum = |place| around(place, |row, col| board.get((row, col)).copied());
        Array2::from_shape_fn(board.dim(), sum)
    });
    race(&mut group, "pathfinding", &pathfinding, || {
        let board = black_box(&boards.pathfinding);
        let sum = |place| around(place, |row, col| board.get((row, col)).copied());
        Matrix::from_fn(board.rows, board.columns, sum)
    });
    group.finish();
}

fn bordered(criterion: &mut Criterion, boards: &Boards, expected: &[u32]) {
    let mut ours = Bordered::new(boards.ours.bounds(), 1, 0, 0);
    boards.ours.iter().for_each(|(pos, &cell)| ours[pos] = cell);
    let mut padded = Array2::zeros((SIDE + 2, SIDE + 2));
    padded.slice_each_axis_mut(|_| Slice::from(1..=SIDE)).assign(&boards.ndarray);
    let ndarray = Array2::from_shape_vec((SIDE, SIDE), expected.to_vec()).unwrap();

    let mut group = criterion.benchmark_group("stencil_bordered");
    race(&mut group, "grid-core", &expected, || {
        let board = black_box(&ours);
        let bounds = board.bounds();
        let cells = board.cells();
        let deltas = Dir4::ALL.map(|dir| board.delta(dir));
        let mut sums = Vec::with_capacity(bounds.area());
        for start in bounds.col(0).map(|pos| board.index_of(pos)) {
            let [up, right, down, left] =
                deltas.map(|delta| &cells[start.wrapping_add_signed(delta)..][..bounds.cols()]);
            let cells = up.iter().zip(right).zip(down).zip(left);
            sums.extend(cells.map(|(((up, right), down), left)| up + right + down + left));
        }
        sums
    });
    race(&mut group, "ndarray", &ndarray, || {
        let board = black_box(&padded);
        let from = |corner: [usize; 2]| {
            board.slice_each_axis(|it| Slice::from(corner[it.axis.0]..corner[it.axis.0] + SIDE))
        };
        Zip::from(from([0, 1]))
            .and(from([1, 2]))
            .and(from([2, 1]))
            .and(from([1, 0]))
            .map_collect(|up, right, down, left| up + right + down + left)
    });
    group.finish();
}

/// The four reads written out, which is the fastest way with unsigned coordinates.
#[inline]
fn around((row, col): (usize, usize), read: impl Fn(usize, usize) -> Option<u32>) -> u32 {
    let read = |row, col| read(row, col).unwrap_or(0);
    read(row.wrapping_sub(1), col)
        + read(row, col + 1)
        + read(row + 1, col)
        + read(row, col.wrapping_sub(1))
}
