use std::collections::BTreeMap;

use grid_core::{Bounds, Dijkstra, Dir4, Grid, Pos};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{bounds_with_sides, dir, grid_of, pos};

type Cart = (Pos, Dir4);

/// A board with a cost for entering each cell, or a wall, and a cost for a quarter turn.
#[derive(Clone, Debug)]
struct Maze {
    tolls: Grid<Option<u64>>,
    turn: u64,
}

impl Maze {
    fn moves(&self, (pos, facing): Cart) -> Vec<(Cart, u64)> {
        let toll = self.tolls.get(pos + facing).copied().flatten();
        let turn = |to| Some(((pos, to), self.turn));
        let ahead = toll.map(|toll| ((pos + facing, facing), toll));
        [turn(facing.turn_left()), ahead, turn(facing.turn_right())].into_iter().flatten().collect()
    }

    /// By improving costs until none improves.
    fn least_costs(&self, sources: &[Cart]) -> BTreeMap<Cart, u64> {
        let inside = sources.iter().filter(|(pos, _)| self.tolls.bounds().contains(*pos));
        let mut costs: BTreeMap<Cart, u64> = inside.map(|&source| (source, 0)).collect();
        loop {
            let before = costs.clone();
            for (&from, &cost) in &before {
                for (to, toll) in self.moves(from) {
                    let known = costs.entry(to).or_insert(u64::MAX);
                    *known = (cost + toll).min(*known);
                }
            }
            if costs == before {
                return costs;
            }
        }
    }

    /// Each node's earliest cheapest path, earliest first: a walk that always tries the earliest
    /// move that keeps the least cost.
    fn earliest_paths(&self, sources: &[Cart], costs: &BTreeMap<Cart, u64>) -> Vec<Vec<Cart>> {
        let starts = sources.iter().filter(|source| costs.contains_key(source));
        let mut pending: Vec<Vec<Cart>> = starts.rev().map(|&source| vec![source]).collect();
        let mut paths: Vec<Vec<Cart>> = Vec::new();
        while let Some(path) = pending.pop() {
            let end = path[path.len() - 1];
            if paths.iter().all(|known| known.last() != Some(&end)) {
                let moves = self.moves(end).into_iter().rev();
                let cheapest = moves.filter(|(to, toll)| costs[&end] + toll == costs[to]);
                pending.extend(cheapest.map(|(to, _)| [&path[..], &[to]].concat()));
                paths.push(path);
            }
        }
        paths
    }
}

/// Free and equal costs make ties; the others use each digit of the queue.
fn cost() -> impl Strategy<Value = u64> + Clone {
    prop_oneof![8 => 0..3_u64, 1 => select(vec![63, 64, 1000, 4096, 1 << 31, 1 << 55])]
}

fn maze(bounds: impl Strategy<Value = Bounds>) -> impl Strategy<Value = Maze> {
    let tolls = grid_of(bounds, proptest::option::weighted(0.85, cost()));
    (tolls, cost()).prop_map(|(tolls, turn)| Maze { tolls, turn })
}

fn sources() -> impl Strategy<Value = Vec<Cart>> {
    vec((pos(), dir()), 0..8)
}

proptest! {
    #[test]
    fn paths_are_cheapest_and_follow_the_order_of_steps(
        maze in maze(bounds_with_sides(0..8)),
        sources in sources(),
        limit in prop_oneof![Just(u64::MAX), 0..12_u64],
    ) {
        let mut costs = maze.least_costs(&sources);
        let paths = maze.earliest_paths(&sources, &costs);
        costs.retain(|_, cost| *cost <= limit);

        let mut search = Dijkstra::new(maze.tolls.bounds());
        // An earlier search must leave no trace, of what it reached or of what it still had queued.
        let centre = (maze.tolls.bounds().center(), Dir4::Up);
        search.search([centre], |cart| maze.moves(cart)).within(3).all();
        search.search(sources, |cart| maze.moves(cart)).within(limit).all();

        let mut reached = Vec::from_iter(search.reached());
        reached.sort();
        prop_assert_eq!(reached, Vec::from_iter(costs.clone()));
        for path in paths {
            let end = path[path.len() - 1];
            prop_assert_eq!(search.cost(end), costs.get(&end).copied());
            prop_assert_eq!(search.path_to(end), costs.contains_key(&end).then_some(path));
        }
    }

    #[test]
    fn the_goal_and_its_path_do_not_depend_on_the_estimate(
        maze in maze(bounds_with_sides(1..6)),
        sources in sources(),
        goals in vec(pos(), 0..12),
        shares in vec(0..=2_u64, 7),
    ) {
        let costs = maze.least_costs(&sources);
        let paths = maze.earliest_paths(&sources, &costs);
        let to_goals = paths.into_iter().filter(|path| goals.contains(&path[path.len() - 1].0));
        let expected = to_goals.min_by_key(|path| path.last().map(|end| (costs[end], end.0)));

        // None, half or all of the true cost: never too high, but far from smooth.
        let estimate = |cart: Cart| {
            let onwards = maze.least_costs(&[cart]).into_iter();
            let rest = onwards.filter(|((pos, _), _)| goals.contains(pos)).map(|(_, cost)| cost);
            let kind = (cart.0.manhattan(Pos::ORIGIN) as usize + cart.1.index()) % shares.len();
            rest.min().unwrap_or(0) * shares[kind] / 2
        };
        let mut search = Dijkstra::new(maze.tolls.bounds());
        for is_guided in [false, true] {
            let found = search
                .search(sources.clone(), |cart| maze.moves(cart))
                .estimate(|cart| if is_guided { estimate(cart) } else { 0 })
                .find(|(pos, _)| goals.contains(&pos));
            prop_assert_eq!(&found.and_then(|goal| search.path_to(goal)), &expected);
            prop_assert_eq!(found.and_then(|goal| search.cost(goal)), found.map(|goal| costs[&goal]));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn costs_hold_on_boards_wider_than_the_first_window(
        maze in maze(bounds_with_sides(30..50)), sources in sources(),
    ) {
        let mut search = Dijkstra::new(maze.tolls.bounds());
        search.search(sources.clone(), |cart| maze.moves(cart)).all();
        prop_assert_eq!(BTreeMap::from_iter(search.reached()), maze.least_costs(&sources));
    }
}

#[test]
fn nodes_that_differ_in_any_part_of_their_state_are_kept_apart() {
    let facings = Dir4::ALL.map(Some).into_iter().chain([None]);
    let counts = (0..=u8::MAX).flat_map(|count| [(count, false), (count, true)]);
    let nodes = facings.flat_map(|facing| counts.clone().map(move |it| (Pos::ORIGIN, facing, it)));
    let mut search = Dijkstra::new(Bounds::square(1));
    search.search(nodes, |_| []).all();
    assert_eq!(search.reached().count(), 5 * 256 * 2);
}

#[test]
fn a_cost_that_overflows_is_no_path() {
    let mut search = Dijkstra::new(Bounds::new(1, 3));
    search.search([Pos::ORIGIN], |pos| [(pos + Dir4::Right, u64::MAX)]).all();
    assert_eq!(search.cost(Pos::new(0, 1)), Some(u64::MAX));
    assert_eq!(search.cost(Pos::new(0, 2)), None);
}

#[test]
fn only_the_states_that_are_met_take_memory() {
    let mut search = Dijkstra::new(Bounds::square(3));
    let take_a_key = |(pos, keys): (Pos, u32)| [((pos, keys << 1 | 1), 1)];
    search.search([(Pos::ORIGIN, 0)], take_a_key).all();
    assert_eq!(search.cost((Pos::ORIGIN, u32::MAX)), Some(32));
    assert_eq!(search.cost((Pos::ORIGIN, 1 << 20)), None);
}
