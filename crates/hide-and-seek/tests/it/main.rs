//! Hide-and-seek, through its public API.

mod engine;
mod games;

use gridsim_testkit::Problem;
use hide_and_seek::{Engine, Game, Model, Runner, Seeker};
use itertools::Itertools;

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

    fn model_board(_: &Game, model: &Model) -> Board {
        Board { seeker: model.seeker(), runners: model.runners().sorted().collect() }
    }

    fn engine_board(_: &Game, engine: &Engine) -> Board {
        Board { seeker: engine.seeker(), runners: engine.runners().sorted().collect() }
    }
}
