//! A cheapest path between opposite corners: with a toll on each cell, and with a cost for turning.
//! Each run makes a new search, since `pathfinding` cannot reuse its buffers.

use std::collections::{BTreeMap, BTreeSet};
use std::hint::black_box;

use criterion::Criterion;
use grid_core::{Dijkstra, Dir4, Pos};
use pathfinding::directed::astar::astar;
use pathfinding::directed::dijkstra::dijkstra;

use crate::boards::{Boards, LAST, Place, is_open, race, steps};

const TURN: u32 = 1000;

fn toll(cell: u32) -> u32 {
    1 + cell % 9
}

pub(crate) fn bench(criterion: &mut Criterion) {
    let boards = Boards::new();
    weighted(criterion, &boards);
    with_facings(criterion, &boards);
}

fn weighted(criterion: &mut Criterion, boards: &Boards) {
    let theirs = |&place: &Place| {
        let to = steps(place).into_iter();
        to.filter_map(|to| Some((to, toll(boards.pathfinding_cell(to)?))))
    };
    let ours = |pos| {
        let to = boards.ours.neighbors(pos, Dir4::ALL);
        to.map(|(to, &cell)| (to, toll(cell)))
    };
    let bounds = boards.ours.bounds();
    let end = bounds.bottom_right();
    let expected = Some(plain_costs((0, 0), theirs)[&LAST]);

    let mut group = criterion.benchmark_group("least_cost");
    race(&mut group, "grid-core", &expected, || {
        let mut search = Dijkstra::new(black_box(bounds));
        search.search([Pos::ORIGIN], ours).find(|pos| pos == end)?;
        black_box(search.path_to(end)?);
        search.cost(end)
    });
    race(&mut group, "pathfinding", &expected, || {
        let found = dijkstra(&black_box((0, 0)), theirs, |&place| place == LAST);
        black_box(found).map(|(_, cost)| cost)
    });
    group.finish();

    let mut group = criterion.benchmark_group("least_cost_estimate");
    race(&mut group, "grid-core", &expected, || {
        let mut search = Dijkstra::new(black_box(bounds));
        search
            .search([Pos::ORIGIN], ours)
            .estimate(|pos| pos.manhattan(end))
            .find(|pos| pos == end)?;
        black_box(search.path_to(end)?);
        search.cost(end)
    });
    race(&mut group, "pathfinding", &expected, || {
        let estimate = |&(row, col): &Place| u32::from(LAST.0 - row + LAST.1 - col);
        let found = astar(&black_box((0, 0)), theirs, estimate, |&place| place == LAST);
        black_box(found).map(|(_, cost)| cost)
    });
    group.finish();
}

fn with_facings(criterion: &mut Criterion, boards: &Boards) {
    let theirs = |&(place, facing): &(Place, u8)| {
        let to = steps(place)[usize::from(facing % 4)];
        let ahead = boards.pathfinding_cell(to).is_some_and(is_open).then_some(((to, facing), 1));
        ahead.into_iter().chain([3, 1].map(|turn| ((place, (facing + turn) % 4), TURN)))
    };
    let ours = |(pos, facing): (Pos, Dir4)| {
        let to = pos + facing;
        let ahead = boards.ours.get(to).copied().is_some_and(is_open).then_some(((to, facing), 1));
        let turns = [facing.turn_left(), facing.turn_right()];
        ahead.into_iter().chain(turns.map(|turned| ((pos, turned), TURN)))
    };
    let costs = plain_costs(((0, 0), 1), theirs);
    let expected = (0..4).map(|facing| costs[&(LAST, facing)]).min();

    let mut group = criterion.benchmark_group("least_cost_facings");
    race(&mut group, "grid-core", &expected, || {
        let bounds = black_box(boards.ours.bounds());
        let mut search = Dijkstra::new(bounds);
        let query = search.search([(Pos::ORIGIN, Dir4::Right)], ours);
        let end = query.find(|(pos, _)| pos == bounds.bottom_right())?;
        black_box(search.path_to(end)?);
        search.cost(end)
    });
    race(&mut group, "pathfinding", &expected, || {
        let found = dijkstra(&black_box(((0, 0), 1)), theirs, |&(place, _)| place == LAST);
        black_box(found).map(|(_, cost)| cost)
    });
    group.finish();
}

/// Every node's least cost, by the standard library alone.
fn plain_costs<N: Ord + Copy, Steps: Iterator<Item = (N, u32)>>(
    start: N,
    next: impl Fn(&N) -> Steps,
) -> BTreeMap<N, u32> {
    let mut costs = BTreeMap::new();
    let mut pending = BTreeSet::from([(0, start)]);
    while let Some((cost, node)) = pending.pop_first() {
        costs.entry(node).or_insert_with(|| {
            pending.extend(next(&node).map(|(to, step)| (cost + step, to)));
            cost
        });
    }
    costs
}
