use grid_core::{Bounds, Dir4, Dir8, Offset, Pos};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{any_offset, any_pos, bounds, bounds_with_sides, dir, pos};

#[test]
fn turns_of_directions_are_turns_of_their_steps() {
    let quarter_right = |Offset { rows, cols }| Offset::new(cols, -rows);
    for (index, dir) in Dir4::ALL.into_iter().enumerate() {
        assert_eq!(dir.index(), index);
        assert_eq!(dir.turn_right().offset(), quarter_right(dir.offset()));
        assert_eq!(dir.turn_right().turn_left(), dir);
        assert_eq!(dir.opposite().offset(), -dir.offset());
        assert_eq!(dir.is_horizontal(), dir.offset().rows == 0);
        assert_eq!(Dir4::from_offset(dir.offset()), Some(dir));
        assert_eq!(Dir4::from_offset(dir.offset() * 2), None);
        assert_eq!(Dir8::from(dir).offset(), dir.offset());
    }
    for dir in Dir8::ALL {
        let halfway = (dir.offset() + quarter_right(dir.offset())).signum();
        assert_eq!(dir.turn_right().offset(), halfway);
        assert_eq!(dir.turn_right().turn_left(), dir);
        assert_eq!(dir.opposite().offset(), -dir.offset());
        assert_eq!(Dir8::from_offset(dir.offset()), Some(dir));
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn sums_and_differences_undo_each_other(pos in any_pos(), step in any_offset()) {
        prop_assert_eq!(pos + step - step, pos);
        prop_assert_eq!((pos + step) - pos, step);
        prop_assert_eq!(step * 3 - step, step + step);
        let (row, col) = pos.to_one_based();
        prop_assert_eq!(Pos::from_one_based(row, col), pos);
    }

    #[test]
    fn distances_match_wide_arithmetic(a in any_pos(), b in any_pos()) {
        let gap = |a: i32, b: i32| (i128::from(a) - i128::from(b)).unsigned_abs();
        let (rows, cols) = (gap(a.row, b.row), gap(a.col, b.col));
        prop_assert_eq!(a.manhattan(b) as u128, rows + cols);
        prop_assert_eq!(a.chebyshev(b) as u128, rows.max(cols));
        prop_assert_eq!(a.distance_squared(b) as u128, (rows * rows + cols * cols).min(usize::MAX as u128));
    }

    #[test]
    fn bounds_contain_exactly_their_positions(bounds in bounds(), pos in any_pos()) {
        prop_assert_eq!(bounds.contains(pos), bounds.positions().any(|cell| cell == pos));
    }

    #[test]
    fn an_intersection_is_the_shared_cells(a in bounds(), b in bounds()) {
        let shared: Vec<Pos> = a.positions().filter(|&pos| b.contains(pos)).collect();
        let found = a.intersection(b).map(|both| Vec::from_iter(both.positions()));
        prop_assert_eq!(found, Some(shared).filter(|cells| !cells.is_empty()));
    }

    #[test]
    fn bounds_around_positions_touch_them_on_every_side(positions in vec(any_pos(), 1..5)) {
        let span = |of: fn(&Pos) -> i32| {
            let values = positions.iter().map(of).map(i64::from);
            (values.clone().min().unwrap(), values.max().unwrap())
        };
        let ((top, bottom), (left, right)) = (span(|pos| pos.row), span(|pos| pos.col));
        let size = Bounds::try_new((bottom - top + 1) as usize, (right - left + 1) as usize);
        let expected = size.and_then(|size| size.at(Pos::new(top as i32, left as i32)));
        prop_assert_eq!(Bounds::around(positions), expected);
    }

    #[test]
    fn unions_and_covers_follow_the_cells(a in bounds(), b in bounds()) {
        prop_assert_eq!(a.covers(b), b.positions().all(|pos| a.contains(pos)));
        prop_assert_eq!(a.union(b), Bounds::around(a.positions().chain(b)));
    }

    #[test]
    fn moved_bounds_hold_the_moved_cells(bounds in bounds_with_sides(1..10), step in any_offset()) {
        let fits = |start: i32, by: i32, side: usize| {
            (-1 << 30..=(1 << 30) - side as i64).contains(&(i64::from(start) + i64::from(by)))
        };
        let first = bounds.top_left();
        let fits =
            fits(first.row, step.rows, bounds.rows()) && fits(first.col, step.cols, bounds.cols());
        let moved = fits.then(|| Vec::from_iter(bounds.positions().map(|pos| pos + step)));
        prop_assert_eq!(bounds.shifted(step).ok().map(Vec::from_iter), moved);
        prop_assert_eq!(Ok(bounds.at_origin()), bounds.shifted(Pos::ORIGIN - first));
        prop_assert_eq!(first + bounds.size(), bounds.bottom_right() + Dir8::DownRight);
    }

    #[test]
    fn a_margin_adds_or_takes_rings(bounds in bounds_with_sides(1..10), pos in pos(), margin in 0..6_i32) {
        let block = Bounds::around([pos - (margin, margin), pos + (margin, margin)]).unwrap();
        let touches = block.intersection(bounds).is_some();
        prop_assert_eq!(bounds.grown(margin).unwrap().contains(pos), touches);
        prop_assert_eq!(bounds.grown(-margin).unwrap().contains(pos), bounds.covers(block));
        prop_assert!(bounds.grown(i32::MAX).is_err() && bounds.grown(i32::MIN).unwrap().is_empty());
    }

    #[test]
    fn flat_indices_count_in_reading_order(bounds in bounds()) {
        for (index, pos) in bounds.positions().enumerate() {
            prop_assert_eq!((bounds.index_of(pos), bounds.pos_of(index)), (index, pos));
            prop_assert_eq!(bounds.delta(pos - bounds.top_left()), index as isize);
        }
    }

    #[test]
    fn positions_can_be_taken_from_both_ends(bounds in bounds(), ends in vec(any::<bool>(), 0..40)) {
        let mut positions = bounds.positions();
        let mut plain = Vec::from_iter(bounds).into_iter();
        for is_front in ends {
            if is_front {
                prop_assert_eq!(positions.next(), plain.next());
            } else {
                prop_assert_eq!(positions.next_back(), plain.next_back());
            }
        }
        // `for_each` has loops of its own.
        let mut rest = Vec::new();
        positions.for_each(|pos| rest.push(pos));
        prop_assert_eq!(rest, plain.as_slice());
    }

    #[test]
    fn steps_match_wide_arithmetic(
        bounds in bounds_with_sides(1..10), from in any_pos(), step in any_offset(),
    ) {
        let row = i64::from(from.row) + i64::from(step.rows);
        let col = i64::from(from.col) + i64::from(step.cols);
        let gaps = |pos: Pos| (row - i64::from(pos.row), col - i64::from(pos.col));
        let exact = bounds.positions().find(|&pos| gaps(pos) == (0, 0));
        prop_assert_eq!(bounds.checked_step(from, step), exact);

        let wrapped = bounds.wrapping_step(from, step);
        let (rows, cols) = gaps(wrapped);
        prop_assert!(bounds.contains(wrapped));
        prop_assert_eq!((rows % bounds.rows() as i64, cols % bounds.cols() as i64), (0, 0));
    }

    #[test]
    fn bouncing_there_and_back_comes_home(bounds in bounds_with_sides(2..10), dir in dir()) {
        let side = if dir.is_horizontal() { bounds.cols() } else { bounds.rows() };
        let mut state = (bounds.center(), dir);
        for _ in 0..2 * (side - 1) {
            let (pos, facing) = bounds.bouncing_step(state.0, state.1);
            prop_assert!(bounds.contains(pos) && pos == state.0 + facing);
            state = (pos, facing);
        }
        prop_assert_eq!(state.0, bounds.center());
    }
}
