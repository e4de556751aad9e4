//! The length of the shortest path between opposite corners, with a quarter of the cells walls.
//! `grid` and `ndarray` have no search.

use std::collections::VecDeque;
use std::hint::black_box;

use criterion::Criterion;
use grid_core::{Bfs, Dir4, Pos};
use pathfinding::directed::bfs::bfs;

use crate::boards::{Boards, SIDE, race};

fn is_open(cell: u32) -> bool {
    cell >= 25
}

pub(crate) fn bench(criterion: &mut Criterion) {
    let boards = Boards::new();
    let expected = Some(plain_path_length(&boards.plain).expect("the corners are connected"));

    let mut group = criterion.benchmark_group("bfs");
    // A new search each time, since `pathfinding` cannot reuse its buffers.
    race(&mut group, "grid-core", &expected, || {
        let board = black_box(&boards.ours);
        let mut search = Bfs::new(board.bounds());
        search.run([Pos::ORIGIN], Dir4::ALL, |_, to| is_open(board[to]));
        search.path_to(board.bounds().bottom_right()).map(|path| path.len())
    });
    race(&mut group, "pathfinding", &expected, || {
        let board = black_box(&boards.pathfinding);
        // Small nodes and a fixed array of steps, so that it hashes and branches the least.
        let successors = |&(row, col): &(u16, u16)| {
            steps(row, col).into_iter().filter(|&(row, col)| {
                board.get((row.into(), col.into())).is_some_and(|&cell| is_open(cell))
            })
        };
        let last = SIDE as u16 - 1;
        bfs(&(0, 0), successors, |&place| place == (last, last)).map(|path| path.len())
    });
    group.finish();
}

fn steps(row: u16, col: u16) -> [(u16, u16); 4] {
    [(row.wrapping_sub(1), col), (row, col + 1), (row + 1, col), (row, col.wrapping_sub(1))]
}

fn plain_path_length(cells: &[Vec<u32>]) -> Option<usize> {
    let mut lengths = vec![vec![None; SIDE]; SIDE];
    lengths[0][0] = Some(1);
    let mut queue = VecDeque::from([(0, 0, 1)]);
    while let Some((row, col, length)) = queue.pop_front() {
        for (row, col) in steps(row, col) {
            let (r, c) = (usize::from(row), usize::from(col));
            if r < SIDE && c < SIDE && is_open(cells[r][c]) && lengths[r][c].is_none() {
                lengths[r][c] = Some(length + 1);
                queue.push_back((row, col, length + 1));
            }
        }
    }
    lengths[SIDE - 1][SIDE - 1]
}
