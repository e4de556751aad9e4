//! The same cells in each library's board.

use std::hint::black_box;
use std::iter;

use criterion::BenchmarkGroup;
use criterion::measurement::WallTime;
use grid_core::{Bounds, Grid};
use ndarray::Array2;
use pathfinding::matrix::Matrix;

/// Not a power of two, whose columns would all fall into the same few cache sets.
pub(crate) const SIDE: usize = 200;

/// A cell for `pathfinding`: small, so that it hashes the least.
pub(crate) type Place = (u16, u16);
pub(crate) const LAST: Place = (SIDE as u16 - 1, SIDE as u16 - 1);

/// The four neighbours in the order of `Dir4::ALL`, as a fixed array, which branches the least.
#[inline]
pub(crate) fn steps((row, col): Place) -> [Place; 4] {
    [(row.wrapping_sub(1), col), (row, col + 1), (row + 1, col), (row, col.wrapping_sub(1))]
}

/// A quarter of the cells are walls.
#[inline]
pub(crate) fn is_open(cell: u32) -> bool {
    cell >= 25
}

pub(crate) struct Boards {
    pub(crate) plain: Vec<Vec<u32>>,
    pub(crate) ours: Grid<u32>,
    pub(crate) grid: grid::Grid<u32>,
    pub(crate) ndarray: Array2<u32>,
    pub(crate) pathfinding: Matrix<u32>,
}

impl Boards {
    pub(crate) fn new() -> Self {
        Self::with_side(SIDE)
    }

    /// Squares of values below 100, whose size the compiler cannot see.
    pub(crate) fn with_side(side: usize) -> Self {
        let side = black_box(side);
        let cells: Vec<u32> = noise(1).map(|value| value % 100).take(side * side).collect();
        Self {
            plain: cells.chunks(side).map(<[_]>::to_vec).collect(),
            ours: Grid::from_vec(Bounds::square(side), cells.clone()).unwrap(),
            grid: grid::Grid::from_vec(cells.clone(), side),
            ndarray: Array2::from_shape_vec((side, side), cells.clone()).unwrap(),
            pathfinding: Matrix::from_vec(side, side, cells).unwrap(),
        }
    }

    #[inline]
    pub(crate) fn pathfinding_cell(&self, (row, col): Place) -> Option<u32> {
        self.pathfinding.get((row.into(), col.into())).copied()
    }
}

/// A fixed stream of numbers: the high bits of Knuth's MMIX generator.
pub(crate) fn noise(seed: u64) -> impl Iterator<Item = u32> {
    let next = |state: &u64| {
        Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407))
    };
    iter::successors(Some(seed), next).skip(1).map(|state| (state >> 33) as u32)
}

/// Checks that the first run of `job` gives `expected`, and then times it.
pub(crate) fn race<Output, Expected>(
    group: &mut BenchmarkGroup<'_, WallTime>,
    library: &str,
    expected: &Expected,
    mut job: impl FnMut() -> Output,
) where
    Output: PartialEq<Expected>,
{
    assert!(job() == *expected, "{library} gives a wrong result");
    group.bench_function(library, |bencher| bencher.iter(&mut job));
}
