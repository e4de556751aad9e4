use grid_core::{Bounds, Dir4, Dir8, Grid, Offset, Pos};
use proptest::prelude::*;

use crate::{any_pos, bounds, labelled, pos, turn};

/// Checks that each cell of `moved` came from where `place` says, and that the steps between cells
/// changed as the facings do.
fn check(
    moved: &Grid<Pos>,
    place: impl Fn(Pos) -> Pos,
    four: impl Fn(Dir4) -> Dir4,
    eight: impl Fn(Dir8) -> Dir8,
) {
    for (now, &before) in moved {
        assert_eq!(place(before), now);
        for (next, &next_before) in moved.neighbors(now, Dir8::ALL) {
            let (old, new): (Offset, Offset) = (next_before - before, next - now);
            assert_eq!(Dir8::from_offset(old).map(&eight), Dir8::from_offset(new));
            assert_eq!(Dir4::from_offset(old).map(&four), Dir4::from_offset(new));
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn positions_and_facings_follow_a_turned_board(area in bounds(), turn in turn()) {
        let area = area.at_origin();
        let turned = Grid::from_fn(area, |pos| pos).rotated(turn);
        check(&turned, |pos| pos.rotated(area, turn), |dir| dir.rotated(turn), |dir| dir.rotated(turn));
    }

    #[test]
    fn positions_and_facings_follow_a_mirrored_board(grid in labelled()) {
        let area = grid.bounds();
        let (mut across, mut down) = (grid.clone(), grid.clone());
        across.flip_left_right();
        down.flip_top_bottom();
        check(&across, |pos| pos.flipped_left_right(area), Dir4::flipped_left_right, Dir8::flipped_left_right);
        check(&down, |pos| pos.flipped_top_bottom(area), Dir4::flipped_top_bottom, Dir8::flipped_top_bottom);
        check(&grid.transposed(), Pos::transposed, Dir4::transposed, Dir8::transposed);
    }

    #[test]
    fn only_positions_in_a_square_follow_it(corner in pos(), side in 0..6, turn in turn(), far in any_pos()) {
        let square = Bounds::square(side).at(corner).unwrap();
        let mut grid = Grid::from_fn(square.grown(2).unwrap(), |pos| pos);
        grid.rotate_square(square, turn).unwrap();
        prop_assert!(grid.iter().all(|(now, before)| before.rotated(square, turn) == now));
        if !square.contains(far) {
            prop_assert_eq!([far.flipped_left_right(square), far.flipped_top_bottom(square)], [far; 2]);
        }
    }
}
