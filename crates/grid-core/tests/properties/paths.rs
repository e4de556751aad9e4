use grid_core::{Bounds, Offset, Pos, Turn};
use proptest::prelude::*;

use crate::{any_offset, bounds, dir, pos, sorted, turn};

fn is_connected(path: &[Pos]) -> bool {
    path.windows(2).all(|pair| pair[0].manhattan(pair[1]) == 1)
}

proptest! {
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
    fn a_diamond_is_the_cells_within_its_radius(center in pos(), radius in 0..6_u32) {
        let around = Bounds::square(13).at(center - Offset::new(6, 6)).unwrap().positions();
        let near = around.filter(|&pos| pos.manhattan(center) <= radius.into());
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
}
