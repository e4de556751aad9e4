//! Ways to get one move wrong. A [`Move`]'s mover is a runner or, after the last of them, the
//! seeker, whose move is its step and its look.

use gridsim_puzzle::Simulation;
use gridsim_puzzle::judging::{Misplay, Move};
use itertools::Itertools;

use super::mistakes::quiet;
use crate::model::{RANGE, SIGHT};
use crate::{Answer, Game, Model};

const OF_A_STEP: &[&str] = &["runner-start", "runner-range", "runner-bounce", "runner-share"];
const OF_A_FACING: &[&str] = &["runner-start", "runner-bounce", "runner-blocked"];
const OF_THE_PATH: &[&str] = &["seeker-outward", "seeker-return", "seeker-restart"];

pub(super) const MISPLAYS: &[Misplay<Game>] = &[
    Misplay::new(OF_A_STEP, |game, at| by_runner(game, at, misjudges_range)),
    Misplay::new(OF_A_FACING, |game, at| by_runner(game, at, turns_round)),
    Misplay::new(&["runner-blocked"], |game, at| by_runner(game, at, misjudges_seeker)),
    Misplay::new(&["runner-share", "runner-blocked", "catch"], |game, at| {
        by_runner(game, at, is_lost)
    }),
    Misplay::new(OF_THE_PATH, |game, at| by_seeker(game, at, idles)),
    Misplay::new(OF_THE_PATH, |game, at| by_seeker(game, at, looks_aside)),
    Misplay::new(&["sight", "catch"], |game, at| by_seeker(game, at, |model| sees(model, 0))),
    Misplay::new(&["sight"], |game, at| by_seeker(game, at, |model| sees(model, SIGHT + 1))),
    Misplay::new(&["tree", "runner-share"], |game, at| by_seeker(game, at, misjudges_trees)),
    Misplay::new(&["catch"], |game, at| by_seeker(game, at, keeps_the_caught)),
];

/// The game as that turn begins.
fn begun(game: &Game, turn: u32) -> Option<Model> {
    let mut model = Model::new(game);
    while model.turn + 1 < turn && model.step() {}
    model.begin_turn().then_some(model)
}

fn by_runner(game: &Game, at: Move, move_wrongly: fn(&mut Model, usize)) -> Option<Answer> {
    (at.mover < game.runners().len()).then_some(())?;
    let mut model = begun(game, at.turn)?;
    for runner in model.runners_in_range().into_iter().filter(|&runner| runner != at.mover) {
        step(&mut model, runner);
    }
    move_wrongly(&mut model, at.mover);
    model.move_seeker(&mut quiet);
    model.look(&mut quiet);
    model.finish();
    Some(model.answer())
}

fn by_seeker(game: &Game, at: Move, move_wrongly: fn(&mut Model)) -> Option<Answer> {
    (at.mover == game.runners().len()).then_some(())?;
    let mut model = begun(game, at.turn)?;
    model.move_runners(&mut quiet);
    move_wrongly(&mut model);
    model.finish();
    Some(model.answer())
}

fn step(model: &mut Model, runner: usize) {
    model.bounce(runner, &mut quiet);
    model.run(runner, &mut quiet);
}

fn misjudges_range(model: &mut Model, runner: usize) {
    let seeker = model.seeker().pos;
    if model.runners[runner].is_some_and(|it| it.pos.manhattan(seeker) > RANGE) {
        step(model, runner);
    }
}

fn turns_round(model: &mut Model, runner: usize) {
    step(model, runner);
    if let Some(runner) = &mut model.runners[runner] {
        runner.facing = runner.facing.opposite();
    }
}

/// Steps onto the seeker, or stays though the way is free.
fn misjudges_seeker(model: &mut Model, runner: usize) {
    model.bounce(runner, &mut quiet);
    let seeker = model.seeker().pos;
    if let Some(runner) = model.runners[runner].as_mut().filter(|it| it.pos + it.facing == seeker) {
        runner.pos = seeker;
    }
}

fn is_lost(model: &mut Model, runner: usize) {
    model.runners[runner] = None;
}

fn idles(model: &mut Model) {
    model.look(&mut quiet);
}

fn looks_aside(model: &mut Model) {
    model.move_seeker(&mut quiet);
    let seeker = model.seeker();
    for cell in model.bounds.ray(seeker.pos, seeker.facing.turn_left()).take(SIGHT) {
        model.search(cell, &mut quiet);
    }
}

fn sees(model: &mut Model, cells: usize) {
    model.move_seeker(&mut quiet);
    for cell in model.line_of_sight().take(cells) {
        model.search(cell, &mut quiet);
    }
}

/// Trees hide nobody, and open cells hide all.
fn misjudges_trees(model: &mut Model) {
    model.move_seeker(&mut quiet);
    let trees = model.trees.clone();
    for cell in model.line_of_sight().take(SIGHT).collect_vec() {
        if !model.trees.remove(cell) {
            model.trees.insert(cell);
        }
    }
    model.look(&mut quiet);
    model.trees = trees;
}

fn keeps_the_caught(model: &mut Model) {
    model.move_seeker(&mut quiet);
    let runners = model.runners.clone();
    model.look(&mut quiet);
    model.runners = runners;
}
