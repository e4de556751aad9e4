use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use grid_core::{Bounds, Cost, Dijkstra, Dir4, Grid, Pos};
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

    /// Every cheapest path that passes no node twice, the earliest first.
    fn all_paths(&self, sources: &[Cart], costs: &BTreeMap<Cart, u64>) -> Vec<Vec<Cart>> {
        let mut seen = BTreeSet::new();
        let starts =
            sources.iter().filter(|&source| costs.contains_key(source) && seen.insert(source));
        let mut paths: Vec<Vec<Cart>> = Vec::new();
        let mut pending: Vec<Vec<Cart>> = starts.map(|&source| vec![source]).collect();
        pending.reverse();
        while let Some(path) = pending.pop() {
            let end = path[path.len() - 1];
            for (to, toll) in self.moves(end).into_iter().rev() {
                if costs[&end] + toll == costs[&to] && !path.contains(&to) {
                    pending.push([&path[..], &[to]].concat());
                }
            }
            paths.push(path);
        }
        paths
    }

    /// The costs that a search finds when `convert` has changed each toll's type.
    fn costs_as<C: Cost>(
        &self,
        sources: &[Cart],
        limit: u64,
        convert: fn(u64) -> C,
    ) -> BTreeMap<Cart, C> {
        let next = |cart| self.moves(cart).into_iter().map(|(to, toll)| (to, convert(toll)));
        let mut search = Dijkstra::new(self.tolls.bounds());
        search.search(sources.iter().copied(), next).within(convert(limit)).all();
        search.reached().collect()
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

fn small_maze(sides: Range<u16>, tolls: Range<u64>) -> impl Strategy<Value = Maze> {
    let cells = grid_of(bounds_with_sides(sides), proptest::option::weighted(0.85, tolls.clone()));
    (cells, tolls).prop_map(|(tolls, turn)| Maze { tolls, turn })
}

fn sources() -> impl Strategy<Value = Vec<Cart>> {
    vec((pos(), dir()), 0..8)
}

proptest! {
    #![proptest_config(crate::seeded())]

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
            let kind = (cart.0.manhattan(Pos::ORIGIN) + cart.1.index()) % shares.len();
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

    #[test]
    fn all_cheapest_paths_are_given_in_order(
        maze in prop_oneof![small_maze(2..6, 1..3), small_maze(1..3, 0..2)],
        facings in vec(dir(), 1..4),
        goals in vec(pos(), 0..40),
    ) {
        let bounds = maze.tolls.bounds();
        let sources = Vec::from_iter(facings.into_iter().map(|dir| (bounds.top_left(), dir)));
        let is_goal = |(pos, _): Cart| pos == bounds.bottom_right() || goals.contains(&pos);
        let costs = maze.least_costs(&sources);
        let least = costs.iter().filter(|(cart, _)| is_goal(**cart)).map(|(_, cost)| cost).min();
        let mut paths = maze.all_paths(&sources, &costs);
        paths.retain(|path| path.last().is_some_and(|end| is_goal(*end) && Some(&costs[end]) == least));

        // Each move is offered twice, and must still make one path.
        let mut search = Dijkstra::new(bounds);
        search.search(sources, |cart| maze.moves(cart).repeat(2)).find(is_goal);
        prop_assert_eq!(&Vec::from_iter(search.all_paths(is_goal)), &paths);

        let cells = BTreeSet::from_iter(paths.iter().flatten().map(|&(pos, _)| pos));
        let found = search.cells_on_paths(is_goal);
        if maze.turn > 0 {
            prop_assert_eq!(found, Vec::from_iter(cells));
        } else {
            prop_assert!(cells.iter().all(|pos| found.contains(pos)));
        }
    }

    #[test]
    fn costs_of_any_type_add_up_alike(
        maze in small_maze(1..8, 0..60), sources in sources(), limit in 0..400_u64,
    ) {
        let costs = maze.least_costs(&sources);
        macro_rules! check {
            ($limit:expr, $convert:expr) => {
                let within = costs.iter().filter(|(_, cost)| **cost <= $limit);
                let expected = within.map(|(&cart, &cost)| (cart, $convert(cost))).collect();
                prop_assert_eq!(maze.costs_as(&sources, $limit, $convert), expected);
            };
        }
        check!(limit, |cost| cost as usize);
        check!(limit, |cost| cost as i32);
        check!(limit, i128::from);
        check!(127, |cost| cost as i8);
        // Eighths add up exactly.
        check!(limit, |cost| cost as f32 / 8.0);
        check!(limit, |cost| cost as f64 / 8.0);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, ..crate::seeded() })]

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
    search.search(nodes, |_| None::<(_, u32)>).all();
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

#[test]
fn a_step_that_is_no_cost_is_not_taken() {
    fn reached(cost: impl Cost) -> usize {
        let mut search = Dijkstra::new(Bounds::new(1, 3));
        search.search([Pos::ORIGIN], |pos| [(pos + Dir4::Right, cost)]).all();
        search.reached().count()
    }
    assert_eq!([-0.5, f64::NAN, f64::INFINITY, f64::MAX, -0.0].map(reached), [1, 1, 1, 2, 3]);
    assert_eq!([-1, i128::MAX, 1 << 63, 0].map(reached), [1, 1, 2, 3]);
}

#[test]
fn a_limit_may_have_another_type_than_the_costs() {
    fn reached(step: impl Cost, limit: impl Cost) -> usize {
        let mut search = Dijkstra::new(Bounds::new(1, 9));
        search.search([Pos::ORIGIN], |pos| [(pos + Dir4::Right, step)]).within(limit).all();
        search.reached().count()
    }
    assert_eq!([reached(2_u8, 5.9), reached(2_u8, 256), reached(2_u8, -1)], [3, 9, 1]);
    assert_eq!([reached(0.5, 2_usize), reached(0.5, f32::INFINITY), reached(0.5, -1)], [5, 9, 1]);
}
