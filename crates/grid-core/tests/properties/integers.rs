use grid_core::{Bounds, Dir4, Grid, Int, Offset, Pos, ShapeError};
use proptest::prelude::*;
use proptest::sample::select;

/// Near zero, or near the limit of a type or of bounds.
fn number() -> impl Strategy<Value = i128> {
    let bits = select(vec![0, 0, 0, 7, 8, 15, 16, 30, 31, 32, 63, 64, 126]);
    (bits, select(vec![-1, 1]), -3..4_i128).prop_map(|(bits, sign, near)| sign * (1 << bits) + near)
}

/// Checks that `int` means `value` as a size, and `place` as a coordinate.
fn check(int: impl Int, value: i128, place: i128) {
    let nearest = |it: i128| i32::try_from(it).unwrap_or(if it < 0 { i32::MIN } else { i32::MAX });
    let coordinate = nearest(place);
    assert_eq!(Pos::new(int, 1), Pos { row: coordinate, col: 1 });
    let before = if coordinate == i32::MIN { i32::MAX } else { nearest(place - 1) };
    assert_eq!(Pos::from_one_based(1, int), Pos { row: 0, col: before });
    assert_eq!(Dir4::Down * int, Offset { rows: coordinate, cols: 0 });

    let mut cells = Grid::from_rows([[0, 1, 2]]).unwrap();
    assert_eq!(cells.get((0, int)), (0..3).contains(&place).then_some(&place));
    cells.shift_along(cells.bounds(), int).unwrap();
    assert_eq!(cells[(0, value.rem_euclid(3))], 0);

    let size = match value {
        ..0 => Err(ShapeError::NegativeSize),
        0..=0x4000_0000 => Ok((value as usize, 2)),
        _ => Err(ShapeError::TooLarge),
    };
    let sides = |bounds: Bounds| (bounds.rows(), bounds.cols());
    assert_eq!(Bounds::try_new(int, 2).map(sides), size);
    assert_eq!(sides(Bounds::new(int, 2)), size.unwrap_or((0, 0)));
    if let Ok(rows) = usize::try_from(value) {
        assert_eq!(sides(Bounds::new_const(Pos::ORIGIN, rows, 2)), size.unwrap_or((0, 0)));
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_number_means_the_same_in_every_type(value in number()) {
        macro_rules! check_as {
            ($($int:ty),+) => {$(
                if let Ok(int) = <$int>::try_from(value) {
                    check(int, value, value);
                }
            )+};
        }
        check_as!(i8, i16, i32, i64, isize, u8, u16, u32, u64, u128);
        check(value, value, value);
        if let Ok(int) = usize::try_from(value) {
            check(int, value, int as isize as i128);
        }
    }

    #[test]
    fn coordinates_come_back_from_their_indices(row in any::<i32>(), col in any::<i32>()) {
        let pos = Pos { row, col };
        prop_assert_eq!(Pos::new(pos.row(), pos.col()), pos);
        prop_assert_eq!(pos.row() <= isize::MAX as usize, row >= 0);
    }
}
