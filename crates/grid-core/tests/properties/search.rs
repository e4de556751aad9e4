use grid_core::{Bfs, Dir4, Grid, Pos};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{bounds, pos, sorted};

fn heights() -> impl Strategy<Value = Grid<u8>> {
    bounds().prop_flat_map(|bounds| {
        vec(0..4_u8, bounds.area()).prop_map(move |cells| Grid::from_vec(bounds, cells).unwrap())
    })
}

/// A route as the index of its source and of each step, and the cells it passes.
type Route = (Vec<usize>, Vec<Pos>);

/// The shortest and then earliest route to each cell, by improving routes until none improves.
fn best_routes(
    heights: &Grid<u8>,
    sources: &[Pos],
    steps: &[Dir4],
    can_step: impl Fn(Pos, Pos) -> bool,
) -> Grid<Option<Route>> {
    let mut routes = heights.map(|pos, _| {
        sources.iter().position(|&source| source == pos).map(|index| (vec![index], vec![pos]))
    });
    loop {
        let better = routes.map(|to, known| {
            let offers = steps.iter().enumerate().filter_map(|(index, &dir)| {
                let (choices, cells) = routes.get(to - dir)?.as_ref()?;
                let longer = ([choices, &[index][..]].concat(), [cells, &[to][..]].concat());
                can_step(to - dir, to).then_some(longer)
            });
            offers.chain(known.clone()).min_by_key(|route| (route.0.len(), route.0.clone()))
        });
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
        let routes = best_routes(&heights, &sources, &steps, can_step);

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
