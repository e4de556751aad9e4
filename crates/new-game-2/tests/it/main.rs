//! New Game 2, through its public API.

mod batch;
mod engine;
mod games;
mod input;

mod rules;

use grid_core::{Bounds, Pos};
use gridsim_testkit::Problem;
use new_game_2::{Engine, Game, Model, Piece};
use proptest::prelude::*;

use crate::games::{CONTEST_LIMITS, Plan};

gridsim_testkit::shared_tests!(NewGame2);

struct NewGame2;

#[derive(Debug, PartialEq)]
struct Board {
    pieces: Vec<Piece>,
    /// Those that hold something.
    stacks: Vec<(Pos, Vec<usize>)>,
}

impl Problem for NewGame2 {
    type Game = Game;
    type Model = Model;
    type Engine = Engine;
    type Board = Board;

    const BINARY: &str = env!("CARGO_BIN_EXE_new-game-2");

    fn games_to_read() -> impl Strategy<Value = Game> {
        let sized = |side| Plan { side, pieces: 1..=15, ..CONTEST_LIMITS }.games();
        prop_oneof![
            20 => sized(1..=5),
            30 => sized(4..=17),
            5 => sized(30..=35),
            1 => sized(99..=101),
        ]
    }

    fn model_board(game: &Game, model: &Model) -> Board {
        Board { pieces: model.pieces().collect(), stacks: stacks(game, |pos| model.stack(pos)) }
    }

    fn engine_board(game: &Game, engine: &Engine) -> Board {
        Board { pieces: engine.pieces().collect(), stacks: stacks(game, |pos| engine.stack(pos)) }
    }
}

/// Asks about the cells just off the board too.
fn stacks(game: &Game, stack: impl Fn(Pos) -> Vec<usize>) -> Vec<(Pos, Vec<usize>)> {
    let cells = Bounds::square(game.bounds().rows() as u16 + 2).at(Pos::new(-1, -1)).unwrap();
    cells.positions().map(|pos| (pos, stack(pos))).filter(|(_, stack)| !stack.is_empty()).collect()
}
