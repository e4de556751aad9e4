use grid_core::{Bounds, Offset, Pos, Turn};
use proptest::prelude::*;

use crate::{any_offset, any_pos, bounds, dir, grid_of, pos, sorted, turn};

fn is_connected(path: &[Pos]) -> bool {
    path.windows(2).all(|pair| pair[0].manhattan(pair[1]) == 1)
}

fn plain_line(from: Pos, to: Pos) -> Vec<Pos> {
    let steps = (to.row - from.row).abs().max((to.col - from.col).abs());
    let cell = |step: i32| {
        let gone =
            |whole: i32| (f64::from(whole * step) / f64::from(steps.max(1)) + 0.5).floor() as i32;
        from + (gone(to.row - from.row), gone(to.col - from.col))
    };
    (0..=steps).map(cell).collect()
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn positions_come_in_reading_order(bounds in bounds(), skipped in 0..20_usize) {
        let mut stepped = Vec::new();
        for pos in bounds.positions() {
            stepped.push(pos);
        }
        prop_assert_eq!(stepped.len(), bounds.area());
        prop_assert!(stepped.is_sorted_by(|a, b| a < b));

        let mut folded = Vec::new();
        bounds.positions().skip(skipped).for_each(|pos| folded.push(pos));
        prop_assert!(folded.iter().eq(stepped.iter().skip(skipped)));
    }

    #[test]
    fn an_outward_spiral_meets_each_cell_once(half in 0..8_u16, first in dir(), turn in turn()) {
        let square = Bounds::square(2 * half + 1);
        let center = square.center();
        let start = [center, center + first, center + first + first.turn(turn)];
        prop_assert!(center.spiral(first, turn).take(3).eq(start));

        let path: Vec<Pos> = center.spiral(first, turn).take(square.area()).collect();
        prop_assert!(is_connected(&path));
        prop_assert!(square.positions().eq(sorted(path)));
    }

    #[test]
    fn an_inward_spiral_meets_each_cell_once(bounds in bounds(), turn in turn()) {
        let path: Vec<Pos> = bounds.spiral_inward(turn).collect();
        prop_assert!(is_connected(&path));
        prop_assert!(bounds.spiral_inward(turn).rev().eq(path.iter().rev().copied()));
        prop_assert!(bounds.positions().eq(sorted(path)));
    }

    #[test]
    fn a_ring_is_the_cells_on_the_edge(bounds in bounds()) {
        let (first, last) = (bounds.top_left(), bounds.bottom_right());
        let on_edge = |pos: &Pos| {
            [first.row, last.row].contains(&pos.row) || [first.col, last.col].contains(&pos.col)
        };
        for turn in [Turn::Left, Turn::Right] {
            prop_assert!(bounds.positions().filter(on_edge).eq(sorted(bounds.ring(turn))));
        }
    }

    #[test]
    fn a_diamond_is_the_cells_within_its_radius(center in pos(), radius in 0..6_usize) {
        let around = Bounds::square(13).at(center - Offset::new(6, 6)).unwrap().positions();
        let near = around.filter(|&pos| pos.manhattan(center) <= radius);
        prop_assert!(center.diamond(radius).eq(near));
    }

    #[test]
    fn a_ray_ends_at_the_edge(bounds in bounds(), from in pos(), step in any_offset()) {
        let most = if step == Offset::ZERO { 1 } else { usize::MAX };
        let inside = from.ray(step).take_while(|&pos| bounds.contains(pos));
        let expected: Vec<Pos> = inside.take(most).collect();
        prop_assert_eq!(bounds.ray(from, step).len(), expected.len());
        prop_assert!(bounds.ray(from, step).eq(expected.iter().copied()));
        prop_assert!(bounds.ray(from, step).rev().eq(expected.into_iter().rev()));
    }

    #[test]
    fn lanes_cover_the_bounds_in_their_direction(bounds in bounds(), dir in dir()) {
        for lane in bounds.lanes(dir).map(Vec::from_iter) {
            prop_assert!(lane.windows(2).all(|pair| pair[0] + dir == pair[1]));
        }
        prop_assert!(bounds.positions().eq(sorted(bounds.lanes(dir).flatten())));
    }

    #[test]
    fn tiles_cover_what_they_fit(bounds in bounds(), rows in 1..5_usize, cols in 1..5_usize) {
        let covered = Bounds::try_new(bounds.rows() / rows * rows, bounds.cols() / cols * cols);
        let covered = covered.unwrap().at(bounds.top_left()).unwrap();
        let cells = bounds.tiles(rows, cols).flat_map(Bounds::positions);
        prop_assert!(covered.positions().eq(sorted(cells)));
        for tile in bounds.tiles(rows, cols) {
            prop_assert_eq!((tile.rows(), tile.cols()), (rows, cols));
        }
        prop_assert_eq!(bounds.tiles(0, cols).len() + bounds.tiles(rows, usize::MAX).len(), 0);
    }

    #[test]
    fn windows_are_all_the_rectangles_that_fit(bounds in bounds(), rows in -1..5, cols in -1..5) {
        let size = Bounds::new(rows, cols);
        let placed = bounds.positions().map(|corner| size.at(corner).unwrap());
        let fitting = placed.filter(|window| !size.is_empty() && bounds.contains(window.bottom_right()));
        prop_assert_eq!(Vec::from_iter(bounds.windows(rows, cols)), Vec::from_iter(fitting));
    }

    #[test]
    fn a_line_takes_the_nearest_cells(from in pos(), to in pos(), far in any_pos()) {
        prop_assert_eq!(Vec::from_iter(from.line_to(to)), plain_line(from, to));
        prop_assert!(from.line_to(to).eq(to.line_to(from).rev()));
        prop_assert_eq!((far.line_to(to).next(), to.line_to(far).next_back()), (Some(far), Some(far)));
    }

    #[test]
    fn a_cell_is_seen_along_a_clear_line(
        walls in grid_of(bounds(), proptest::bool::weighted(0.2)), from in pos(),
    ) {
        let is_seen = |&to: &Pos| {
            let is_clear = |&pos: &Pos| pos == from || pos == to || !walls[pos];
            walls.bounds().contains(from) && plain_line(from, to).iter().all(is_clear)
        };
        let seen = walls.bounds().positions().filter(is_seen);
        prop_assert!(walls.visible_from(from, |&is_wall| is_wall).eq(seen));
    }
}
