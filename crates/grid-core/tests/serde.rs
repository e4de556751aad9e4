//! The serialised form, and that reading it keeps every invariant.

use grid_core::{BitGrid, Bounds, Dir8, Grid, Pos, Stacks};
use serde_json::{Value, from_value, json, to_value};

fn bounds(row: i32, rows: u64, cols: u64) -> Value {
    json!({"top_left": {"row": row, "col": 0}, "rows": rows, "cols": cols})
}

#[test]
fn a_grid_is_its_bounds_and_its_cells() {
    let grid = Grid::from_vec(Bounds::new(1, 2).at(Pos::new(-3, 0)).unwrap(), vec![7, 8]).unwrap();
    let form = json!({"bounds": bounds(-3, 1, 2), "cells": [7, 8]});
    assert_eq!(to_value(&grid).unwrap(), form);
    assert_eq!(from_value::<Grid<i32>>(form).unwrap(), grid);
}

#[test]
fn the_wrong_number_of_cells_is_refused() {
    for count in [0, 3, 5] {
        let form = json!({"bounds": bounds(0, 2, 2), "cells": vec![true; count]});
        let message = format!("expected 4 cells, found {count}");
        assert_eq!(from_value::<Grid<bool>>(form.clone()).unwrap_err().to_string(), message);
        assert_eq!(from_value::<BitGrid>(form).unwrap_err().to_string(), message);
    }
    let form = json!({"bounds": bounds(0, 2, 2), "cells": [[1]]});
    assert!(from_value::<Stacks<u8>>(form).is_err());
}

#[test]
fn bounds_past_the_limits_are_refused() {
    for form in [bounds(0, 1 << 32, 1 << 32), bounds(0, 1 << 16, 1 << 16), bounds(i32::MAX, 2, 2)] {
        assert!(from_value::<Bounds>(form).is_err());
    }
}

#[test]
fn a_game_state_comes_back_equal() {
    let board = Bounds::new(2, 3);
    let mut state = (BitGrid::new(board), Stacks::new(board), Dir8::UpLeft);
    state.0.insert(Pos::new(1, 2));
    state.1.extend(Pos::new(0, 1), [4, 5]);
    let back: (BitGrid, Stacks<u8>, Dir8) = from_value(to_value(&state).unwrap()).unwrap();
    assert_eq!(back, state);
}
