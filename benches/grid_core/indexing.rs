//! Checked reads of single cells.

use std::hint::black_box;

use criterion::Criterion;
use grid_core::Pos;

use crate::boards::{Boards, SIDE, noise, race};

const READS: usize = 10_000;

pub(crate) fn bench(criterion: &mut Criterion) {
    let boards = Boards::new();
    let coordinates = |seed| noise(seed).map(|value| value % SIDE as u32);
    // Eight bytes a place for every library, as a `Pos` has.
    let places: Vec<(u32, u32)> = coordinates(2).zip(coordinates(3)).take(READS).collect();
    let expected = sum(&places, |row, col| boards.plain[row][col]);

    let mut group = criterion.benchmark_group("indexing");
    race(&mut group, "grid-core", &expected, || {
        let board = black_box(&boards.ours);
        sum(&places, |row, col| board[Pos::new(row as i32, col as i32)])
    });
    race(&mut group, "grid", &expected, || {
        let board = black_box(&boards.grid);
        sum(&places, |row, col| *board.get(row, col).unwrap())
    });
    race(&mut group, "ndarray", &expected, || {
        let board = black_box(&boards.ndarray);
        sum(&places, |row, col| board[(row, col)])
    });
    race(&mut group, "pathfinding", &expected, || {
        let board = black_box(&boards.pathfinding);
        sum(&places, |row, col| board[(row, col)])
    });
    group.finish();
}

fn sum(places: &[(u32, u32)], read: impl Fn(usize, usize) -> u32) -> u32 {
    black_box(places).iter().map(|&(row, col)| read(row as usize, col as usize)).sum()
}
