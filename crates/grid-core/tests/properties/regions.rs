use grid_core::{Bounds, Dir4, Grid, Offset, Pos};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{bounds, grid_of, sorted};

/// Each cell takes the lowest label among those that it is joined to, until none changes.
fn groups(bounds: Bounds, steps: &[Offset], joins: impl Fn(Pos, Pos) -> bool) -> Vec<Vec<Pos>> {
    let mut labels = Grid::from_fn(bounds, |pos| pos);
    for _ in bounds {
        labels.update(|old, pos| {
            let touching = steps.iter().flat_map(|&step| [pos + step, pos - step]);
            let joined = touching.filter(|&other| bounds.contains(other) && joins(pos, other));
            joined.map(|other| old[other]).fold(old[pos], Pos::min)
        });
    }
    let firsts = bounds.positions().filter(|&pos| labels[pos] == pos);
    firsts.map(|first| bounds.positions().filter(|&pos| labels[pos] == first).collect()).collect()
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn regions_and_islands_are_the_joined_groups(
        map in grid_of(bounds(), 0..3_u8),
        steps in vec((-2..3, -2..3).prop_map(Offset::from), 0..4),
    ) {
        let regions = groups(map.bounds(), &steps, |a, b| map[a] == map[b]);
        let mut islands = groups(map.bounds(), &steps, |a, b| map[a] > 0 && map[b] > 0);
        islands.retain(|group| map[group[0]] > 0);
        let slopes = groups(map.bounds(), &steps, |a, b| map[a].abs_diff(map[b]) == 1);

        let found = [
            map.regions(&steps),
            map.islands(&steps, |&height| height > 0),
            map.regions_by(&steps, |&a, &b| a.abs_diff(b) == 1),
        ];
        for (found, expected) in found.into_iter().zip([regions, islands, slopes]) {
            prop_assert!(found.iter().map(|it| it[0]).eq(expected.iter().map(|it| it[0])));
            prop_assert_eq!(Vec::from_iter(found.into_iter().map(sorted)), expected);
        }
    }
}

#[test]
fn a_wall_starts_no_island() {
    let map: Grid<char> = ".#.\n###\n.#.".parse().unwrap();
    let corners = [(0, 0), (0, 2), (2, 0), (2, 2)].map(|corner| [Pos::from(corner)]);
    assert_eq!(map.islands(Dir4::ALL, |&cell| cell == '.'), corners);
}
