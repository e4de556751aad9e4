use std::collections::{BTreeMap, BTreeSet};

use grid_core::{BitGrid, Bordered, Bounds, Dir8, Offset, Pos, Stacks};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{any_pos, bounds, bounds_with_sides, pos};

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_bit_grid_is_a_set(
        bounds in bounds_with_sides(0..14), edits in vec((pos(), any::<bool>()), 0..200),
    ) {
        let (mut bits, mut set) = (BitGrid::new(bounds), BTreeSet::new());
        for (pos, adds) in edits {
            prop_assert_eq!(bits.contains(pos), set.contains(&pos));
            if adds {
                prop_assert_eq!(bits.insert(pos), bounds.contains(pos) && set.insert(pos));
            } else {
                prop_assert_eq!(bits.remove(pos), set.remove(&pos));
            }
        }
        prop_assert_eq!((bits.len(), bits.is_empty()), (set.len(), set.is_empty()));
        prop_assert!(bits.iter().eq(set));
        bits.clear();
        prop_assert_eq!(bits, BitGrid::new(bounds));
    }

    #[test]
    fn flat_indices_follow_positions(bounds in bounds(), width in 0..3_u16, at in any_pos()) {
        let mut board = Bordered::new(bounds, width, true, false);
        let margin = 2 * usize::from(width);
        let outer = Bounds::try_new(bounds.rows() + margin, bounds.cols() + margin).unwrap();
        let outer = outer.at(bounds.top_left() - Offset::new(1, 1) * width).unwrap();
        prop_assert_eq!((board.cells().len(), board.stride()), (outer.area(), outer.cols()));
        prop_assert_eq!(board.get(at).copied(), outer.contains(at).then(|| bounds.contains(at)));

        for (index, pos) in outer.positions().enumerate() {
            prop_assert_eq!((board.index_of(pos), board.pos_of(index)), (index, pos));
            prop_assert_eq!(board[index], bounds.contains(pos));
            for next in outer.neighbors(pos, Dir8::ALL) {
                let stepped = index.wrapping_add_signed(board.delta(next - pos));
                prop_assert_eq!(stepped, board.index_of(next));
            }
        }
        let has_row = (bounds.top_left().row..=bounds.bottom_right().row).contains(&at.row);
        let row = board.row_mut(at.row).map(|row| row.to_vec());
        prop_assert_eq!(row, has_row.then(|| vec![true; bounds.cols()]));
    }

    #[test]
    fn stacks_keep_their_order(moves in vec((0..3, 0..3, 0..4_usize), 0..30)) {
        let mut stacks = Stacks::new(Bounds::new(1, 3));
        let mut plain = BTreeMap::<Pos, Vec<usize>>::new();
        for (item, (from, to, level)) in moves.into_iter().enumerate() {
            let (from, to) = (Pos::new(0, from), Pos::new(0, to));
            prop_assert!(stacks.push(from, item));
            let lifted: Vec<_> = stacks.lift(from, level).collect();
            prop_assert!(stacks.extend(to, lifted));

            let stack = plain.entry(from).or_default();
            stack.push(item);
            let lifted = stack.split_off(level.min(stack.len()));
            plain.entry(to).or_default().extend(lifted);
        }
        plain.retain(|_, stack| !stack.is_empty());
        prop_assert!(stacks.iter().eq(&stacks));
        prop_assert!(stacks.iter().eq(plain.iter().map(|(&pos, stack)| (pos, &stack[..]))));
    }
}
