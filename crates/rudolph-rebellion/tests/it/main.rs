//! Rudolph's rebellion, through its public API.

mod engine;
mod games;

use grid_core::Pos;
use gridsim_testkit::Problem;
use rudolph_rebellion::{Engine, Game, Model, Santa};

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

    fn model_board(_: &Game, model: &Model) -> Board {
        Board { rudolph: model.rudolph(), santas: model.santas().collect() }
    }

    fn engine_board(_: &Game, engine: &Engine) -> Board {
        Board { rudolph: engine.rudolph(), santas: engine.santas().collect() }
    }
}
