//! Hide-and-seek, through its public API.

mod batch;
mod engine;
mod games;
mod input;
mod rules;

use gridsim_testkit::Problem;
use hide_and_seek::{Engine, Game, Model, Runner, Seeker};
use itertools::Itertools;
use proptest::prelude::*;

gridsim_testkit::shared_tests!(HideAndSeek);

struct HideAndSeek;

#[derive(Debug, PartialEq)]
struct Board {
    seeker: Seeker,
    /// Sorted, since the engine does not tell runners apart.
    runners: Vec<Runner>,
}

impl Problem for HideAndSeek {
    type Game = Game;
    type Model = Model;
    type Engine = Engine;
    type Board = Board;

    const BINARY: &str = env!("CARGO_BIN_EXE_hide-and-seek");

    fn games_to_read() -> impl Strategy<Value = Game> {
        prop_oneof![
            12 => games::scattered(&[3, 5, 7], 1..=100, 0..=100, 0..=100),
            6 => games::scattered(&[11, 21], 1..=100_000, 0..=20, 0..=20),
            1 => games::scattered(&[99, 111], 1..=1000, 1..=1, 0..=1),
        ]
    }

    fn model_board(_: &Game, model: &Model) -> Board {
        Board { seeker: model.seeker(), runners: model.runners().sorted().collect() }
    }

    fn engine_board(_: &Game, engine: &Engine) -> Board {
        Board { seeker: engine.seeker(), runners: engine.runners().sorted().collect() }
    }
}
