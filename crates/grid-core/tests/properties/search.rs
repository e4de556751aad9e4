use std::collections::{HashSet, VecDeque};
use std::hash::Hash;

use grid_core::{Bfs, Bounds, Dijkstra, Dir4, Dir8, Grid, Node, Offset, Pos};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;

use crate::{bounds, bounds_with_sides, grid_of, pos, sorted};

fn heights() -> impl Strategy<Value = Grid<u8>> {
    grid_of(bounds(), 0..4_u8)
}

/// A route as the index of its source and of each step, and the cells it passes.
type Route = (Vec<usize>, Vec<Pos>);

/// The shortest and then earliest route to each cell, by improving routes until none improves.
fn best_routes(
    heights: &Grid<u8>,
    sources: &[Pos],
    next: impl Fn(Pos) -> Vec<Pos>,
) -> Grid<Option<Route>> {
    let mut routes = heights.map(|pos, _| {
        sources.iter().position(|&source| source == pos).map(|index| (vec![index], vec![pos]))
    });
    loop {
        let mut better = routes.clone();
        for (from, route) in &routes {
            let Some((choices, cells)) = route else { continue };
            for (index, to) in next(from).into_iter().enumerate() {
                let Some(known) = better.get_mut(to) else { continue };
                let longer = ([choices, &[index][..]].concat(), [cells, &[to][..]].concat());
                let offers = known.take().into_iter().chain([longer]);
                *known = offers.min_by_key(|route| (route.0.len(), route.0.clone()));
            }
        }
        if better == routes {
            return routes;
        }
        routes = better;
    }
}

/// The nodes in the order of the visit, each with its path.
fn plain_queue<N: Node + Eq + Hash>(
    bounds: Bounds,
    source: N,
    next: impl Fn(N) -> Vec<N>,
) -> Vec<(N, Vec<N>)> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(source, Vec::new())]);
    let mut visits = Vec::new();
    while let Some((node, mut path)) = queue.pop_front() {
        if bounds.contains(node.pos()) && seen.insert(node) {
            path.push(node);
            queue.extend(next(node).into_iter().map(|to| (to, path.clone())));
            visits.push((node, path));
        }
    }
    visits
}

/// Clockwise to the cells around, which has a path of its own; or anything, even very many.
fn steps() -> impl Strategy<Value = Vec<Offset>> {
    let step = || (-3..4, -3..4).prop_map(Offset::from);
    prop_oneof![
        3 => subsequence(Dir4::ALL.map(Dir4::offset).to_vec(), 2..=4),
        3 => subsequence(Dir8::ALL.map(Dir8::offset).to_vec(), 2..=8),
        3 => vec(step(), 0..8),
        1 => vec(step(), 60..70),
    ]
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn paths_are_shortest_and_follow_the_order_of_steps(
        heights in heights(),
        sources in vec(pos(), 0..6),
        steps in Just(Dir4::ALL.to_vec()).prop_shuffle(),
    ) {
        let can_step = |from: Pos, to: Pos| heights[to] <= heights[from] + 1;
        let routes = best_routes(&heights, &sources, |from| {
            heights.bounds().neighbors(from, &steps).filter(|&to| can_step(from, to)).collect()
        });

        let mut bfs = Bfs::new(heights.bounds());
        // An earlier search must leave no trace.
        bfs.run([heights.bounds().center()], Dir4::ALL, |_, _| true);
        bfs.run(sources, steps.iter().copied(), can_step);

        let paths = routes.map(|_, route| route.clone().map(|(_, cells)| cells));
        for (pos, path) in paths.iter() {
            prop_assert_eq!(&bfs.path_to(pos), path);
            prop_assert_eq!(bfs.distance(pos), path.as_ref().map(|path| path.len() - 1));
        }
        let reached = paths.iter().filter(|(_, path)| path.is_some()).map(|(pos, _)| pos);
        prop_assert!(reached.eq(sorted(bfs.reached().to_vec())));
    }

    #[test]
    fn any_moves_lead_to_the_nearest_goal_within_the_depth(
        heights in heights(),
        sources in vec(pos(), 0..6),
        portal in pos(),
        goals in vec(pos(), 0..6),
        depth in 0..12_usize,
    ) {
        let bounds = heights.bounds();
        let next = |from: Pos| {
            let around = bounds.wrapping_neighbors(from, Dir4::ALL).filter(|&to| heights[to] > 0);
            around.chain((heights[from] == 3).then_some(portal)).collect::<Vec<_>>()
        };
        let routes = best_routes(&heights, &sources, next);
        let within = |pos: Pos, depth: usize| {
            let (_, cells) = routes.get(pos)?.clone()?;
            (cells.len() <= depth + 1).then_some(cells)
        };
        let found = goals.iter().filter_map(|&goal| Some((within(goal, depth)?.len(), goal))).min();
        let reach = found.map_or(depth, |(cells, _)| cells - 1);

        let mut bfs = Bfs::new(bounds);
        let goal = bfs.search(sources.clone(), next).within(depth).find(|pos| goals.contains(&pos));
        prop_assert_eq!(goal, found.map(|(_, goal)| goal));

        // With every cost alike, the least-cost search must break ties in the same way.
        let mut dijkstra = Dijkstra::new(bounds);
        let query = dijkstra.search(sources, |from| next(from).into_iter().map(|to| (to, 1)));
        prop_assert_eq!(query.within(depth).find(|pos| goals.contains(&pos)), goal);
        for pos in bounds {
            prop_assert_eq!(bfs.path_to(pos), within(pos, reach));
            prop_assert_eq!(dijkstra.path_to(pos), within(pos, reach));
        }
    }

    #[test]
    fn distances_hold_as_a_search_spreads_over_a_vast_board(
        sources in vec((-60..60, -60..60).prop_map(Pos::from), 1..4), depth in 0..30_usize,
    ) {
        // Marks for all of it would take 29 GB.
        let vast = Bounds::square(60_000).at(Pos::new(-30_000, -30_000)).unwrap();
        let mut bfs = Bfs::new(vast);
        bfs.search(sources.clone(), |pos| vast.neighbors(pos, Dir4::ALL)).within(depth).all();
        for pos in sources.iter().flat_map(|source| source.diamond(depth + 1)) {
            let nearest = sources.iter().map(|source| source.manhattan(pos)).min();
            prop_assert_eq!(bfs.distance(pos), nearest.filter(|&steps| steps <= depth));
        }
    }

    #[test]
    fn any_steps_are_visited_as_by_a_plain_queue(
        heights in grid_of(bounds_with_sides(1..36), 0..4_u8), steps in steps(),
    ) {
        let (bounds, source) = (heights.bounds(), heights.bounds().center());
        let can_step = |from: Pos, to: Pos| heights[to] <= heights[from] + 1;
        let next = |from: Pos| {
            let all = steps.iter().map(|step| from + step);
            all.filter(|&to| !bounds.contains(to) || can_step(from, to)).collect::<Vec<_>>()
        };
        let expected = plain_queue(bounds, source, next);

        let (mut by_steps, mut by_moves) = (Bfs::new(bounds), Bfs::new(bounds));
        by_steps.run([source], &steps, can_step);
        by_moves.search([source], next).all();
        let mut by_filter = Bfs::new(bounds);
        by_filter.search([source], |from| next(from).into_iter().filter(|_| true)).all();
        for bfs in [by_steps, by_moves, by_filter] {
            let found = bfs.reached().iter().map(|&pos| (pos, bfs.path_to(pos).unwrap()));
            prop_assert_eq!(&Vec::from_iter(found), &expected);
        }
    }

    #[test]
    fn states_of_any_type_are_searched_as_by_a_plain_queue(
        heights in grid_of(bounds_with_sides(1..6), 0..8_u8), goals in vec(pos(), 0..20),
    ) {
        // The keys picked up, in the highest bits, and the sum of the heights climbed.
        type Walker = (Pos, u64, i64);
        let bounds = heights.bounds();
        let next = |(pos, keys, climbed): Walker| {
            let around = heights.neighbors(pos, Dir4::ALL).map(|(to, &height)| match height {
                0..4 => (to, keys, climbed),
                _ => (to, keys | 1 << (56 + height), (climbed - i64::from(height)) % 3),
            });
            around.collect::<Vec<_>>()
        };
        let source = (bounds.center(), 0, 0);
        let expected = plain_queue(bounds, source, next);

        let mut bfs = Bfs::new(bounds);
        let to_goals = expected.iter().filter(|(node, _)| goals.contains(&node.0));
        let nearest = to_goals.min_by_key(|(node, path)| (path.len(), node.0)).map(|it| it.0);
        prop_assert_eq!(bfs.search([source], next).find(|node| goals.contains(&node.0)), nearest);

        bfs.search([source], |node| next(node).into_iter().filter(|_| true)).all();
        prop_assert_eq!(bfs.reached().len(), expected.len());
        for (node, path) in expected {
            prop_assert_eq!(bfs.distance(node), Some(path.len() - 1));
            prop_assert_eq!(bfs.path_to(node), Some(path));
        }
    }
}
