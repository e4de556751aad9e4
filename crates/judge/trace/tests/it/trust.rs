//! Whose differences from the game are held against the program.

use gridsim_puzzle::story::Actor;
use gridsim_trace::{RunResult, Trace, Trusted};
use itertools::Itertools;

use crate::script::{cell, divergence, histories, list, names, trace};

/// New Game 2, where every third game has the `result`, and every other one passes. The `variables`
/// hear whether theirs is such a game.
fn traces(result: RunResult, variables: fn(bool, usize, &[Actor]) -> String) -> Vec<Trace> {
    let histories = histories::<new_game_2::Game>();
    let one = |(place, history): (usize, _)| {
        let is_third = place % 3 == 0;
        let result = if is_third { result } else { RunResult::Passed };
        trace(history, result, |turn, actors| variables(is_third, turn, actors))
    };
    histories.iter().enumerate().map(one).collect_vec()
}

/// If `is_wrong`, the first piece is one cell off, down and to the right.
fn places(actors: &[Actor], is_wrong: bool) -> String {
    let place = |(nth, actor)| list(cell(actor, i32::from(is_wrong && nth == 0)));
    format!("place {}", list(actors.iter().enumerate().map(place)))
}

/// If `is_wrong`, the first piece faces the other way.
fn facings(actors: &[Actor], is_wrong: bool) -> String {
    let facing = |(nth, actor): (usize, &Actor)| {
        (actor.facing.unwrap().index() + if is_wrong && nth == 0 { 2 } else { 0 }) % 4
    };
    format!("facing {}", list(actors.iter().enumerate().map(facing)))
}

#[test]
fn a_position_that_is_wrong_where_the_answer_is_counts() {
    let traces =
        traces(RunResult::WrongAnswer, |is_third, turn, all| places(all, is_third && turn >= 2));
    let trusted = Trusted::learn(&traces);
    let found = divergence(&trusted, &traces[0]).unwrap();
    assert_eq!((found.turn, &*found.variable), (2, "place[0]"));
    assert_eq!(divergence(&trusted, &traces[1]), None);
}

#[test]
fn a_position_that_is_wrong_without_harm_does_not() {
    let traces =
        traces(RunResult::Passed, |is_third, turn, all| places(all, is_third && turn >= 2));
    let trusted = Trusted::learn(&traces);
    assert_eq!((names(&trusted, &traces[0]), divergence(&trusted, &traces[0])), (vec![], None));
}

#[test]
fn a_facing_that_goes_wrong_just_before_a_position_is_named_first() {
    let traces = traces(RunResult::WrongAnswer, |is_third, turn, all| {
        format!("{}\n{}", places(all, is_third && turn >= 3), facings(all, is_third && turn >= 2))
    });
    let found = divergence(&Trusted::learn(&traces), &traces[0]).unwrap();
    assert_eq!((found.turn, &*found.variable), (2, "facing[0]"));
}

#[test]
fn a_facing_that_is_wrong_in_games_that_go_well_is_passed_over() {
    let traces = traces(RunResult::WrongAnswer, |is_third, turn, all| {
        format!("{}\n{}", places(all, is_third && turn >= 3), facings(all, !is_third && turn == 3))
    });
    let trusted = Trusted::learn(&traces);
    assert_eq!(names(&trusted, &traces[1]), ["place"]);
    assert_eq!(trusted.first_wrong_turn(&traces[1]), None);
}

#[test]
fn the_variables_that_a_crash_leaves_are_not_looked_at() {
    let histories = histories::<new_game_2::Game>();
    let trusted = Trusted::learn(&traces(RunResult::Passed, |_, _, all| places(all, false)));
    let history = histories.iter().find(|history| history.is_over).unwrap();
    let last = history.frames.len() - 1;
    let wrong_turn = |result| {
        trusted.first_wrong_turn(&trace(history, result, |turn, all| places(all, turn == last)))
    };
    assert_eq!([RunResult::WrongAnswer, RunResult::BrokeDown].map(wrong_turn), [Some(last), None]);
}
