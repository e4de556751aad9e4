//! Faults that grid libraries are prone to, each with the right behaviour.

use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind};

use grid_core::{
    Bfs, BitGrid, Bordered, Bounds, Dir4, Dir8, Grid, Mobility, Offset, Pos, ShapeError, Stacks,
    Turn,
};

fn grid(text: &str) -> Grid<char> {
    text.parse().unwrap()
}

fn panics<T>(job: impl FnOnce() -> T) -> bool {
    catch_unwind(AssertUnwindSafe(job)).is_err()
}

#[test]
fn sizes_that_overflow_are_refused() {
    let wraps_to_zero = usize::MAX / 2 + 1;
    for (rows, cols) in [(wraps_to_zero, 2), (usize::MAX, usize::MAX), (65536, 65536), (0, 1 << 31)]
    {
        assert_eq!(Bounds::try_new(rows, cols), Err(ShapeError::TooLarge));
    }
    assert_eq!(Bounds::square(u16::MAX).area(), 4_294_836_225);
    assert!(Bounds::square(2).at(Pos::new((1 << 30) - 2, -(1 << 30))).is_ok());
    assert!(Bounds::square(2).at(Pos::new((1 << 30) - 1, 0)).is_err());
    assert!(Bounds::square(2).at(Pos::new(0, -(1 << 30) - 1)).is_err());
}

#[test]
fn a_grid_too_large_for_memory_is_an_error() {
    // 2⁴⁸ bytes: more than a process can address.
    let result = Grid::try_filled(Bounds::square(u16::MAX), [0_u8; 1 << 16]);
    assert_eq!(result.err(), Some(ShapeError::OutOfMemory));
    assert_eq!(Grid::try_filled(Bounds::new(1, 2), 'x'), Ok(grid("xx")));
}

#[test]
fn distances_between_the_farthest_positions_are_exact_as_far_as_they_fit() {
    let (low, high) = (Pos::new(i32::MIN, i32::MIN), Pos::new(i32::MAX, i32::MAX));
    assert_eq!(low.chebyshev(high), 4_294_967_295);
    assert_eq!(low.manhattan(high), 8_589_934_590);
    assert_eq!(low.distance_squared((i32::MAX, i32::MIN)), 18_446_744_065_119_617_025);
    assert_eq!(low.distance_squared(high), usize::MAX);
    assert_eq!(Offset::new(i32::MIN, i32::MIN).length_squared(), 1 << 63);
    assert_eq!(Offset::new(i32::MIN, i32::MIN).manhattan(), 1 << 32);
}

#[test]
fn a_step_that_overflows_does_not_land_inside() {
    let far = Pos::new(i32::MIN, 0);
    let step = Offset::new(i32::MIN, 0);
    assert_eq!(Bounds::square(3).checked_step(far, step), None);
    assert_eq!(grid("a").neighbors(far, [step]).count(), 0);
}

#[test]
fn equal_grids_hash_alike_after_a_transpose() {
    let (transposed, written) = (grid("abc\ndef").transposed(), grid("ad\nbe\ncf"));
    let hasher = RandomState::new();
    assert_eq!(transposed, written);
    assert_eq!(hasher.hash_one(&transposed), hasher.hash_one(&written));
    assert_ne!(grid("ab"), grid("a\nb"));
}

#[test]
fn ragged_rows_are_not_reshaped() {
    let ragged = Grid::from_rows([vec![1, 2], vec![3], vec![4, 5, 6]]);
    assert_eq!(ragged, Err(ShapeError::RaggedRow { row: 1, expected: 2, found: 1 }));
    let late = Grid::from_rows([vec![], vec![1]]);
    assert_eq!(late, Err(ShapeError::RaggedRow { row: 1, expected: 0, found: 1 }));
}

#[test]
fn a_column_past_the_edge_is_not_in_another_row() {
    let mut letters = grid("ab\ncd");
    let bounds = letters.bounds();
    let mut bits = BitGrid::new(bounds);
    let mut stacks = Stacks::new(bounds);
    let mut bordered = Bordered::new(bounds, 0, 'a', '#');
    for pos in [Pos::new(0, 2), Pos::new(1, -1), Pos::new(2, 0), Pos::new(-1, 1)] {
        assert_eq!(letters.get(pos), None);
        assert_eq!(letters.get_mut(pos), None);
        assert_eq!(bordered.get(pos), None);
        assert!(panics(|| letters[pos]) && panics(|| letters[pos] = 'x'));
        assert!(panics(|| bordered[pos]) && panics(|| bordered[pos] = 'x'));
        assert!(!bits.insert(pos) && !stacks.push(pos, 1) && !stacks.extend(pos, [1]));
    }
    assert!(bits.is_empty());
    assert_eq!(stacks, Stacks::new(bounds));
    assert!(panics(|| letters.view(Bounds::new(2, 1))[Pos::new(0, 1)]));
}

#[test]
#[should_panic(expected = "(-7, 9) is outside the grid of 2x3 at (-1, 4)")]
fn the_index_panic_says_where() {
    let grid = Grid::filled(Bounds::new(2, 3).at(Pos::new(-1, 4)).unwrap(), 0);
    let _ = grid[Pos::new(-7, 9)];
}

#[test]
fn one_by_one_holds_one_point() {
    let single = Bounds::square(1);
    assert!(single.positions().eq([Pos::ORIGIN]));
    assert!(single.ring(Turn::Right).eq([Pos::ORIGIN]));
    assert!(Dir8::ALL.iter().all(|&dir| !single.contains(Pos::ORIGIN + dir)));
}

#[test]
fn rectangles_that_only_touch_do_not_intersect() {
    let square = Bounds::square(2);
    for dir in Dir8::ALL {
        assert_eq!(square.intersection(square.at(Pos::ORIGIN + dir.offset() * 2).unwrap()), None);
    }
    assert_eq!(square.intersection(Bounds::new(0, 2)), None);
}

#[test]
fn a_panic_in_a_callback_leaves_a_whole_grid() {
    let mut letters = grid("ab.");
    assert!(panics(|| letters.update(|_, pos| if pos.col < 2 { 'x' } else { panic!() })));
    assert_eq!(letters, grid("ab."));

    let path = letters.bounds().row(0);
    assert!(panics(|| letters.compact_along(path, |cell| match cell {
        '.' => Mobility::Empty,
        'b' => Mobility::Loose,
        _ => panic!(),
    })));
    assert_eq!(letters, grid("a.b"));
}

#[test]
fn a_panic_in_a_callback_leaves_a_usable_search() {
    let mut bfs = Bfs::new(Bounds::new(1, 4));
    assert!(panics(|| bfs.run([Pos::ORIGIN], Dir4::ALL, |_, to| to.col < 2 || panic!())));
    bfs.run([Pos::new(0, 3)], Dir4::ALL, |_, _| true);
    assert_eq!(bfs.distance(Pos::ORIGIN), Some(3));
}

#[test]
fn a_refused_change_changes_nothing() {
    let mut letters = grid("abc\ndef");
    let wide = letters.bounds();
    let off = ShapeError::Outside(Pos::new(0, 3));
    assert_eq!(letters.rotate_square(wide, Turn::Left), Err(ShapeError::NotSquare(wide)));
    let result = letters.rotate_square(Bounds::square(3), Turn::Left);
    assert_eq!(result, Err(ShapeError::Outside(Pos::new(2, 2))));
    assert_eq!(letters.shift_along(Pos::ORIGIN.ray(Dir4::Right), 1), Err(off));
    assert_eq!(letters.compact_along(Pos::ORIGIN.ray(Dir4::Right), |_| Mobility::Loose), Err(off));
    assert_eq!(letters, grid("abc\ndef"));
}

#[test]
fn empty_boards_hold_nothing() {
    for (rows, cols) in [(0, 0), (0, 3), (3, 0)] {
        let bounds = Bounds::new(rows, cols);
        let mut empty = Grid::from_fn(bounds, |_| 'x');
        empty.flip_left_right();
        empty.flip_top_bottom();
        assert_eq!(empty.shift_along(bounds.ring(Turn::Left), 1), Ok(()));
        assert_eq!(empty.rotate_square(Bounds::square(0), Turn::Left), Ok(()));
        assert_eq!((empty.rows().len(), empty.cols().len()), (rows, cols));
        assert_eq!(empty.rotated(Turn::Right).bounds(), Bounds::new(cols, rows));
        assert_eq!((empty.get(Pos::ORIGIN), empty.to_string().as_str()), (None, ""));
        assert_eq!(bounds.wrapping_step(Pos::ORIGIN, Dir4::Up), Pos::ORIGIN);
        assert_eq!(bounds.wrapping_neighbors(Pos::ORIGIN, Dir4::ALL).count(), 0);
        assert!(Bordered::new(bounds, 1, 'x', '#').cells().iter().all(|&cell| cell == '#'));
        assert_eq!(empty.regions(Dir4::ALL).len(), 0);
    }
}

#[test]
fn one_row_is_a_grid_like_any_other() {
    let mut row = grid("abc");
    assert_eq!(row.rotated(Turn::Left), grid("c\nb\na"));
    row.flip_top_bottom();
    row.shift_along(row.bounds().ring(Turn::Right), -1).unwrap();
    assert_eq!(row, grid("bca"));
}
