//! Learns from a few plain games whether a program takes one game or a batch.

use std::slice;

use gridsim_puzzle::judging::Form;
use gridsim_runner::{Ending, Error, Job, Start};

use crate::comparison::Comparison;
use crate::problem::Game;
use crate::runs::harness::{Harness, Task};
use crate::runs::outcome::Outcome;
use crate::tuning::TRIES_OF_A_FORM;

/// The form in which the program's runs look most like answers.
pub(crate) fn find_form(harness: &mut Harness, games: &[Game]) -> Result<Form, Error> {
    let mut fits = [(Form::Single, 0), (Form::Batch, 0)];
    let mut hanging = Vec::new();
    let longer_time = harness.runner.time_for_tries().min(harness.limits.time / 2);
    for (nth, game) in games.iter().take(TRIES_OF_A_FORM).enumerate() {
        // In the wrong form a program may well hang, so the first try is a short one.
        let time = if nth == 0 { harness.first_time() } else { longer_time };
        for (form, total) in &mut fits {
            if hanging.contains(form) {
                continue;
            }
            let outcome =
                harness.run_one(Task::new(*form, slice::from_ref(game), time), Start::Quick)?;
            if !outcome.failed() {
                return Ok(*form);
            }
            *total += fit(&outcome, game, *form);
            if nth > 0 && outcome.verdict.met_a_limit() {
                hanging.push(*form);
            }
        }
    }
    let [(_, single), (_, batch)] = fits;
    let is_batch = batch > single || (single == 0 && takes_no_games(harness)?);
    Ok(if is_batch { Form::Batch } else { Form::Single })
}

/// How much a run looks like an answer in that form, from 0 to 2. A program that misreads its input
/// may well finish, so that alone counts for nothing.
fn fit(outcome: &Outcome, game: &Game, form: Form) -> u32 {
    let expected = form.output([game.answer()]);
    let last_line = outcome.run.stdout.trim_end().lines().last().unwrap_or_default();
    let has_its_shape = match form {
        Form::Single => !last_line.is_empty() && !last_line.starts_with('#'),
        Form::Batch => last_line.starts_with("#1"),
    };
    if Comparison::ALL.iter().any(|&comparison| outcome.gives(&expected, comparison)) {
        2
    } else {
        u32::from(outcome.run.ending == Ending::Finished && has_its_shape)
    }
}

/// A program that answers no game may still finish a batch of none.
fn takes_no_games(harness: &mut Harness) -> Result<bool, Error> {
    let job = Job { input: Form::Batch.input(&[""; 0]), time: harness.first_time() };
    Ok(!harness.run_one(Task { job, expected: String::new() }, Start::Quick)?.failed())
}
