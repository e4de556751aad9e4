use grid_core::{Bounds, Dir8, Grid, Mobility, Pos, Turn};
use proptest::prelude::*;

use crate::{any_pos, bounds, bounds_with_sides, grid_of, labelled, pos, turn};

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn every_way_to_a_cell_finds_the_same(grid in labelled(), at in any_pos()) {
        let bounds = grid.bounds();
        prop_assert_eq!(grid.get(at), bounds.contains(at).then_some(&at));
        prop_assert_eq!(grid.position(|&cell| cell == at), grid.get(at).copied());
        prop_assert!(grid.iter().all(|(pos, &cell)| pos == cell));
        prop_assert!(grid.rows().flatten().copied().eq(bounds.positions()));
        prop_assert_eq!(grid.map(|pos, &cell| pos == cell), Grid::filled(bounds, true));
        let around = grid.neighbors(at, Dir8::ALL).map(|(pos, &cell)| (pos, cell));
        prop_assert!(around.eq(bounds.neighbors(at, Dir8::ALL).map(|pos| (pos, pos))));
    }

    #[test]
    fn a_view_is_the_cells_in_its_area(grid in labelled(), area in bounds(), at in pos()) {
        let view = grid.view(area);
        prop_assert!(view.iter().eq(grid.iter().filter(|&(pos, _)| area.contains(pos))));
        prop_assert!(view.to_grid().iter().eq(view.iter()));
        prop_assert_eq!(view.get(at), grid.get(at).filter(|_| area.contains(at)));
    }

    #[test]
    fn four_turns_are_none(grid in labelled(), turn in turn()) {
        prop_assert_eq!(&grid.rotated(turn).rotated(turn).rotated(turn).rotated(turn), &grid);
        prop_assert_eq!(&grid.rotated(Turn::Left).rotated(Turn::Right), &grid);
    }

    #[test]
    fn a_turn_is_a_transpose_and_a_flip(grid in labelled()) {
        let (mut right, mut left) = (grid.transposed(), grid.transposed());
        prop_assert!(right.iter().all(|(pos, &from)| pos == Pos::new(from.col, from.row)));
        right.flip_left_right();
        left.flip_top_bottom();
        prop_assert_eq!(grid.rotated(Turn::Right), right);
        prop_assert_eq!(grid.rotated(Turn::Left), left);
    }

    #[test]
    fn a_square_turns_in_place_as_its_copy_does(
        side in 0..20_u16, margins in prop::array::uniform4(0..3_u16), turn in turn(),
    ) {
        let [top, left, bottom, right] = margins;
        let area = Bounds::square(side).at((top, left)).unwrap();
        let bounds = Bounds::new(top + side + bottom, left + side + right);
        let mut grid = Grid::from_fn(bounds, |pos| pos);
        let expected = grid.view(area).to_grid().rotated(turn);
        grid.rotate_square(area, turn).unwrap();
        prop_assert!(grid.view(area).rows().eq(expected.rows()));
        prop_assert!(grid.iter().all(|(pos, &cell)| area.contains(pos) || pos == cell));
    }

    #[test]
    fn a_shift_rotates_the_values_on_its_path(mut grid in labelled(), places in -99..99_isize) {
        let path: Vec<Pos> = grid.bounds().ring(Turn::Left).collect();
        grid.shift_along(path.iter().copied(), places).unwrap();
        for (index, from) in path.iter().enumerate() {
            let to = (index as isize + places).rem_euclid(path.len() as isize);
            prop_assert_eq!(&grid[path[to as usize]], from);
        }
        prop_assert!(grid.iter().all(|(pos, cell)| path.contains(&pos) || pos == *cell));
    }

    #[test]
    fn compacting_is_sliding_until_nothing_moves(text in "[.#ab]{1,16}") {
        let mut slid = text.clone();
        for _ in 0..text.len() * 2 {
            slid = slid.replace("a.", ".a").replace("b.", ".b");
        }
        let mut grid: Grid<char> = text.parse().unwrap();
        let mobility = |cell: &char| match cell {
            '.' => Mobility::Empty,
            '#' => Mobility::Fixed,
            _ => Mobility::Loose,
        };
        grid.compact_along(grid.bounds().row(0), mobility).unwrap();
        prop_assert_eq!(grid.to_string(), slid);
    }

    #[test]
    fn any_text_is_read_back_or_blamed_at_a_real_place(text in "[a벽 \n]{0,12}") {
        match text.parse::<Grid<char>>() {
            Ok(grid) => prop_assert_eq!(grid.to_string(), text.trim_matches('\n')),
            Err(error) => {
                let line = text.lines().nth(error.line - 1).unwrap();
                prop_assert!((1..=line.chars().count() + 1).contains(&error.column));
            }
        }
    }

    #[test]
    fn rows_to_change_are_the_rows(grid in labelled()) {
        let mut copy = grid.clone();
        prop_assert_eq!(copy.rows_mut().len(), grid.bounds().rows());
        prop_assert!(copy.rows_mut().map(|row| &*row).eq(grid.rows()));
        prop_assert!(copy.rows_mut().rev().map(|row| &*row).eq(grid.rows().rev()));
    }

    #[test]
    fn numbers_line_up(grid in grid_of(bounds_with_sides(1..5), prop_oneof![0..10_i32, -200..200_i32])) {
        let width = |col| grid.bounds().col(col).map(|pos| grid[pos].to_string().len()).max().unwrap();
        let texts = grid.map(|pos, cell| format!("{cell:>0$}", width(pos.col)));
        let lines = |gap| Vec::from_iter(texts.rows().map(|row| row.join(gap)));
        let are_digits = grid.cells().iter().all(|cell| (0..10).contains(cell));
        prop_assert_eq!(grid.to_string(), lines(if are_digits { "" } else { " " }).join("\n"));
        let drawn = format!("Grid of {} [\n    {}\n]", grid.bounds(), lines(" ").join("\n    "));
        prop_assert_eq!(format!("{grid:?}"), drawn);
    }
}
