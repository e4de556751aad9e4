//! The length of a shortest path, with a quarter of the cells walls: between opposite corners, and
//! to a near goal on a large board. `grid` and `ndarray` have no search.
//!
//! Each run makes a new search, since `pathfinding` cannot reuse its buffers.

use std::collections::VecDeque;
use std::hint::black_box;

use criterion::Criterion;
use grid_core::{Bfs, Dir4, Grid, Pos};
use pathfinding::directed::bfs::bfs;

use crate::boards::{Boards, LAST, Place, is_open, race, steps};

const LARGE_SIDE: usize = 1000;
const NEAR: usize = 5;

pub(crate) fn bench(criterion: &mut Criterion) {
    across(criterion, &Boards::new());
    near_goal(criterion, &Boards::with_side(LARGE_SIDE));
}

fn across(criterion: &mut Criterion, boards: &Boards) {
    let lengths = plain_path_lengths(&boards.plain, (0, 0));
    let expected = lengths[usize::from(LAST.0)][usize::from(LAST.1)];
    assert!(expected.is_some(), "the corners are connected");

    let mut group = criterion.benchmark_group("bfs");
    race(&mut group, "grid-core", &expected, || {
        let board = black_box(&boards.ours);
        let mut search = Bfs::new(board.bounds());
        search.run([Pos::ORIGIN], Dir4::ALL, |_, to| is_open(board[to]));
        search.path_to(board.bounds().bottom_right()).map(|path| path.len())
    });
    race(&mut group, "grid-core-search", &expected, || ours(black_box(&boards.ours), (0, 0), LAST));
    race(&mut group, "pathfinding", &expected, || theirs(black_box(boards), (0, 0), LAST));
    race(&mut group, "flat-queue", &expected, || flat_queue(black_box(&boards.plain)));
    group.finish();
}

fn near_goal(criterion: &mut Criterion, boards: &Boards) {
    let middle = LARGE_SIDE as u16 / 2;
    let start = (middle, middle);
    let lengths = plain_path_lengths(&boards.plain, start);
    let expected = Some(NEAR + 1);
    let slot = lengths.concat().iter().position(|&length| length == expected);
    let goal = slot.map(|slot| ((slot / LARGE_SIDE) as u16, (slot % LARGE_SIDE) as u16));
    let goal = goal.expect("the middle is not walled in");

    let mut group = criterion.benchmark_group("bfs_near_goal");
    race(&mut group, "grid-core", &expected, || ours(black_box(&boards.ours), start, goal));
    race(&mut group, "pathfinding", &expected, || theirs(black_box(boards), start, goal));
    group.finish();
}

fn ours(board: &Grid<u32>, start: Place, goal: Place) -> Option<usize> {
    let [start, goal] = [start, goal].map(Pos::from);
    let next = |pos| {
        let around = board.neighbors(pos, Dir4::ALL);
        around.filter(|&(_, &cell)| is_open(cell)).map(|(to, _)| to)
    };
    let mut search = Bfs::new(board.bounds());
    search.search([start], next).find(|pos| pos == goal)?;
    search.path_to(goal).map(|path| path.len())
}

fn theirs(boards: &Boards, start: Place, goal: Place) -> Option<usize> {
    let next = |&place: &Place| {
        steps(place).into_iter().filter(|&to| boards.pathfinding_cell(to).is_some_and(is_open))
    };
    bfs(&start, next, |&place| place == goal).map(|path| path.len())
}

/// What a fast programmer writes: one array with the walls and a border in it, and flat indices.
fn flat_queue(cells: &[Vec<u32>]) -> Option<usize> {
    const UNSEEN: u32 = 0;
    const WALL: u32 = u32::MAX;
    let stride = cells.len() + 2;
    let mut came_from = vec![WALL; stride * stride];
    for (marks, row) in came_from.chunks_exact_mut(stride).skip(1).zip(cells) {
        for (mark, &cell) in marks[1..].iter_mut().zip(row) {
            *mark = if is_open(cell) { UNSEEN } else { WALL };
        }
    }
    let (start, goal) = (stride + 1, cells.len() * (stride + 1));
    let mut queue = Vec::with_capacity(came_from.len());
    queue.push(start as u32);
    came_from[start] = WALL;
    let mut head = 0;
    while *queue.get(head)? != goal as u32 {
        let from = queue[head] as usize;
        for to in [from - stride, from + 1, from + stride, from - 1] {
            if came_from[to] == UNSEEN {
                came_from[to] = from as u32;
                queue.push(to as u32);
            }
        }
        head += 1;
    }
    let before = |&cell: &usize| (cell != start).then(|| came_from[cell] as usize);
    Some(black_box(Vec::from_iter(std::iter::successors(Some(goal), before))).len())
}

/// How many cells a shortest path to each cell has.
fn plain_path_lengths(cells: &[Vec<u32>], start: Place) -> Vec<Vec<Option<usize>>> {
    let side = cells.len();
    let mut lengths = vec![vec![None; side]; side];
    lengths[usize::from(start.0)][usize::from(start.1)] = Some(1);
    let mut queue = VecDeque::from([(start, 1)]);
    while let Some((from, length)) = queue.pop_front() {
        for to in steps(from) {
            let (row, col) = (usize::from(to.0), usize::from(to.1));
            if row < side && col < side && is_open(cells[row][col]) && lengths[row][col].is_none() {
                lengths[row][col] = Some(length + 1);
                queue.push_back((to, length + 1));
            }
        }
    }
    lengths
}
