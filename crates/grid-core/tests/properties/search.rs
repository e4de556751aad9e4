use grid_core::{Bfs, Bounds, Dijkstra, Dir4, Grid, Pos};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{bounds, grid_of, pos, sorted};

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

proptest! {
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
            prop_assert_eq!(bfs.distance(pos), path.as_ref().map(|path| path.len() as u32 - 1));
        }
        let reached = paths.iter().filter_map(|(pos, path)| Some((path.as_ref()?.len(), pos)));
        prop_assert!(reached.clone().map(|(_, pos)| pos).eq(sorted(bfs.reached().to_vec())));
        let valley = reached.filter(|&(_, pos)| heights[pos] == 0).min().map(|(_, pos)| pos);
        prop_assert_eq!(bfs.nearest(|pos| heights[pos] == 0), valley);
    }

    #[test]
    fn any_moves_lead_to_the_nearest_goal_within_the_depth(
        heights in heights(),
        sources in vec(pos(), 0..6),
        portal in pos(),
        goals in vec(pos(), 0..6),
        depth in 0..12_u32,
    ) {
        let bounds = heights.bounds();
        let next = |from: Pos| {
            let around = bounds.wrapping_neighbors(from, Dir4::ALL).filter(|&to| heights[to] > 0);
            around.chain((heights[from] == 3).then_some(portal)).collect::<Vec<_>>()
        };
        let routes = best_routes(&heights, &sources, next);
        let within = |pos: Pos, depth: u32| {
            let (_, cells) = routes.get(pos)?.clone()?;
            (cells.len() <= depth as usize + 1).then_some(cells)
        };
        let found = goals.iter().filter_map(|&goal| Some((within(goal, depth)?.len(), goal))).min();
        let reach = found.map_or(depth, |(cells, _)| cells as u32 - 1);

        let mut bfs = Bfs::new(bounds);
        let goal = bfs.search(sources.clone(), next).within(depth).find(|pos| goals.contains(&pos));
        prop_assert_eq!(goal, found.map(|(_, goal)| goal));

        // With every cost alike, the least-cost search must break ties in the same way.
        let mut dijkstra = Dijkstra::new(bounds);
        let query = dijkstra.search(sources, |from| next(from).into_iter().map(|to| (to, 1)));
        prop_assert_eq!(query.within(depth.into()).find(|pos| goals.contains(&pos)), goal);
        for pos in bounds {
            prop_assert_eq!(bfs.path_to(pos), within(pos, reach));
            prop_assert_eq!(dijkstra.path_to(pos), within(pos, reach));
        }
    }

    #[test]
    fn distances_hold_as_a_search_spreads_over_a_vast_board(
        sources in vec((-60..60, -60..60).prop_map(Pos::from), 1..4), depth in 0..30_u32,
    ) {
        // Marks for all of it would take 29 GB.
        let vast = Bounds::square(60_000).at(Pos::new(-30_000, -30_000)).unwrap();
        let mut bfs = Bfs::new(vast);
        bfs.search(sources.clone(), |pos| vast.neighbors(pos, Dir4::ALL)).within(depth).all();
        for pos in sources.iter().flat_map(|source| source.diamond(depth + 1)) {
            let nearest = sources.iter().map(|source| source.manhattan(pos) as u32).min();
            prop_assert_eq!(bfs.distance(pos), nearest.filter(|&steps| steps <= depth));
        }
    }

    #[test]
    fn regions_are_what_their_seeds_reach(heights in heights()) {
        let bounds = heights.bounds();
        let level = |from: Pos, to: Pos| heights[from] / 2 == heights[to] / 2;
        let mut bfs = Bfs::new(bounds);
        let regions: Vec<&[Pos]> = bfs.regions(bounds.positions(), Dir4::ALL, level).collect();
        prop_assert!(bounds.positions().eq(sorted(regions.concat())));

        let mut single = Bfs::new(bounds);
        for region in regions {
            single.run([region[0]], Dir4::ALL, level);
            prop_assert_eq!(region, single.reached());
        }
    }
}
