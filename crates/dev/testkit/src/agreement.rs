//! The engine is held equal to the model, in every way that it can be driven.

use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Puzzle, Simulation};
use proptest::prelude::*;

use crate::{Problem, aimed_games, for_all};

/// Compares all that can be seen after every turn, and then as [`at_the_end`] does.
#[track_caller]
pub fn after_every_turn<P: Problem>(cases: u32, games: impl Strategy<Value = P::Game>) {
    for_all(cases, (games, pauses()), |(game, pause)| {
        let model = play_side_by_side::<P>(&game);
        assert_every_way_ends_as::<P>(&game, &model, pause);
    });
}

/// Compares where `solve`, `finish`, and some steps followed by `finish` end up. It is for games
/// that are too long, too large or too many to look at after every turn.
#[track_caller]
pub fn at_the_end<P: Problem>(cases: u32, games: impl Strategy<Value = P::Game>) {
    for_all(cases, (games, pauses()), |(game, pause)| {
        assert_every_way_ends_as::<P>(&game, &finished(&game), pause);
    });
}

/// Solves a game cut to every length, so that a skipped cycle is left at each of its turns.
#[track_caller]
pub fn at_every_length<P: Problem>(cases: u32, games: impl Strategy<Value = P::Game>) {
    for_all(cases, games, |game| {
        let mut model = P::Model::new(&game);
        while model.step() {
            let cut = game.with_turn_count(model.turn()).expect("the problem has a turn count");
            assert_eq!(cut.solve(), model.answer(), "solve, in\n{cut}");
        }
    });
}

/// The judge's games bring up situations that chance seldom does.
pub fn on_aimed_games<P: Problem>() {
    for (_, game) in aimed_games::<P::Game>(2) {
        let model = play_side_by_side::<P>(&game);
        assert_every_way_ends_as::<P>(&game, &model, model.turn() / 2);
    }
}

/// A simulation that has played all of `game`.
pub fn finished<S: Simulation>(game: &S::Game) -> S {
    let mut simulation = S::new(game);
    simulation.finish();
    simulation
}

/// How many single steps come before `finish`.
fn pauses() -> impl Strategy<Value = u32> {
    prop_oneof![1..8_u32, 1..100_u32, 1..1100_u32]
}

fn play_side_by_side<P: Problem>(game: &P::Game) -> P::Model {
    let (mut model, mut engine) = (P::Model::new(game), P::Engine::new(game));
    assert_same::<P>(game, &model, &engine, "new");
    loop {
        let has_played = model.step();
        assert_eq!(engine.step(), has_played, "step, at turn {} of\n{game}", model.turn());
        assert_same::<P>(game, &model, &engine, "step");
        if !has_played {
            return model;
        }
    }
}

fn assert_every_way_ends_as<P: Problem>(game: &P::Game, model: &P::Model, pause: u32) {
    assert_eq!(game.solve(), model.answer(), "solve, in\n{game}");

    let mut engine: P::Engine = finished(game);
    assert_same::<P>(game, model, &engine, "finish");
    engine.finish();
    assert!(!engine.step(), "a step after the end of\n{game}");
    assert_same::<P>(game, model, &engine, "playing on after the end");

    let mut paused = P::Engine::new(game);
    for _ in 0..pause {
        paused.step();
    }
    for mut engine in [paused.clone(), paused] {
        engine.finish();
        assert_same::<P>(game, model, &engine, "some steps and finish");
    }
}

fn assert_same<P: Problem>(game: &P::Game, model: &P::Model, engine: &P::Engine, after: &str) {
    assert_eq!(
        (engine.turn(), engine.answer(), P::engine_board(game, engine)),
        (model.turn(), model.answer(), P::model_board(game, model)),
        "the engine (left) and the model (right) after {after}, in\n{game}"
    );
}
