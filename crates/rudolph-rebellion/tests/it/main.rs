//! Rudolph's rebellion, through its public API.

mod batch;
mod engine;
mod games;
mod input;
mod rules;

use grid_core::Pos;
use gridsim_testkit::Problem;
use proptest::prelude::*;
use rudolph_rebellion::{Engine, Game, Model, Santa};

use crate::games::{CONTEST_LIMITS, CROWDED, Plan};

gridsim_testkit::shared_tests!(Rudolph);

struct Rudolph;

#[derive(Debug, PartialEq)]
struct Board {
    rudolph: Pos,
    santas: Vec<Santa>,
}

impl Problem for Rudolph {
    type Game = Game;
    type Model = Model;
    type Engine = Engine;
    type Board = Board;

    const BINARY: &str = env!("CARGO_BIN_EXE_rudolph-rebellion");

    fn games_to_read() -> impl Strategy<Value = Game> {
        let wide = Plan { side: 9..=500, turns: 1..=100_000, powers: 1..=500, ..CROWDED };
        prop_oneof![
            4 => CROWDED.games(),
            4 => Plan { spread: 6..=20, ..CONTEST_LIMITS }.games(),
            1 => Plan { santas: 1..=150, spread: 9..=20, ..wide }.games(),
        ]
    }

    fn model_board(_: &Game, model: &Model) -> Board {
        Board { rudolph: model.rudolph(), santas: model.santas().collect() }
    }

    fn engine_board(_: &Game, engine: &Engine) -> Board {
        Board { rudolph: engine.rudolph(), santas: engine.santas().collect() }
    }
}
