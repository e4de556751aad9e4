use grid_core::{BitGrid, Bounds, Dir8, Offset, Pos};
use proptest::prelude::*;

use crate::{any_offset, grid_of, pos};

/// Rows that are narrow, or end just before, at or just after the end of a word.
fn bounds() -> impl Strategy<Value = Bounds> {
    (0..6_u16, prop_oneof![0..6_u16, 61..68_u16, 126..131_u16, 191..194_u16], pos())
        .prop_map(|(rows, cols, corner)| Bounds::new(rows, cols).at(corner).unwrap())
}

fn set(bounds: impl Strategy<Value = Bounds>) -> impl Strategy<Value = BitGrid> {
    grid_of(bounds, any::<bool>()).prop_map(|cells| {
        one_by_one(cells.bounds(), cells.bounds().positions().filter(|&pos| cells[pos]))
    })
}

/// Half of the pairs share their bounds.
fn two_sets() -> impl Strategy<Value = (BitGrid, BitGrid)> {
    bounds().prop_flat_map(|first| (set(Just(first)), set(prop_oneof![Just(first), bounds()])))
}

fn step() -> impl Strategy<Value = Offset> {
    prop_oneof![any_offset(), (-6..7, -140..140).prop_map(Offset::from)]
}

fn one_by_one(bounds: Bounds, cells: impl Iterator<Item = Pos>) -> BitGrid {
    let mut set = BitGrid::new(bounds);
    cells.for_each(|pos| _ = set.insert(pos));
    set
}

/// Checks each form of an operator against `rule` for one cell.
macro_rules! check {
    ($a:ident $op:tt $b:ident, $assign:tt, $rule:expr) => {
        let passing = $a.bounds().positions().filter(|&pos| $rule($a.contains(pos), $b.contains(pos)));
        let expected = one_by_one($a.bounds(), passing);
        let (mut by_reference, mut by_value) = ($a.clone(), $a.clone());
        by_reference $assign &$b;
        by_value $assign $b.clone();
        let borrowed = [&$a $op &$b, &$a $op $b.clone(), by_reference];
        let owned = [$a.clone() $op &$b, $a.clone() $op $b.clone(), by_value];
        for result in borrowed.into_iter().chain(owned) {
            prop_assert_eq!(&result, &expected, "{}", stringify!($op));
        }
    };
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn operators_work_cell_by_cell((a, b) in two_sets()) {
        check!(a & b, &=, |a, b| a && b);
        check!(a | b, |=, |a, b| a || b);
        check!(a ^ b, ^=, |a, b| a != b);
        check!(a - b, -=, |a: bool, b: bool| a && !b);
        let others = one_by_one(a.bounds(), a.bounds().positions().filter(|&pos| !a.contains(pos)));
        prop_assert_eq!(&!&a, &others);
        prop_assert_eq!(!a, others);
    }

    #[test]
    fn shifts_move_each_cell(set in set(bounds()), step in step()) {
        let bounds = set.bounds();
        let kept = set.iter().filter_map(|pos| bounds.checked_step(pos, step));
        prop_assert_eq!(set.shifted(step), one_by_one(bounds, kept));
        let wrapped = set.iter().map(|pos| bounds.wrapping_step(pos, step));
        prop_assert_eq!(set.wrapping_shifted(step), one_by_one(bounds, wrapped));
    }

    #[test]
    fn sets_are_built_from_tests_and_from_positions((a, b) in two_sets()) {
        let expected = one_by_one(a.bounds(), b.bounds().positions().filter(|&pos| b.contains(pos)));
        prop_assert_eq!(&BitGrid::from_positions(a.bounds(), &b), &expected);
        prop_assert_eq!(BitGrid::from_fn(a.bounds(), |pos| b.contains(pos)), expected);
    }

    #[test]
    fn a_generation_follows_its_rule_cell_by_cell(set in set(bounds()), cases in any::<u32>()) {
        let bounds = set.bounds();
        let rule = |is_in: bool, around: usize| cases >> (2 * around + usize::from(is_in)) & 1 == 1;
        let expected = |place: &dyn Fn(Pos) -> Pos| {
            let around = |pos: Pos| Dir8::ALL.iter().filter(|&dir| set.contains(place(pos + dir))).count();
            one_by_one(bounds, bounds.positions().filter(|&pos| rule(set.contains(pos), around(pos))))
        };
        prop_assert_eq!(set.next_generation(rule), expected(&|pos| pos));
        prop_assert_eq!(set.wrapping_next_generation(rule), expected(&|pos| bounds.wrap(pos)));
    }
}
