//! Learns from a few tiny games how a program takes its input, and where it prints its answer.

use std::collections::HashMap;
use std::time::Duration;

use gridsim_puzzle::judging::Judgeable;
use itertools::Itertools;

use super::features::Case;
use super::harness::{Harness, Task};
use super::outcome::Outcome;
use super::reading::Reading;
use super::{Ending, Job, Start, plan};
use crate::{Error, Form, OtherProblem};

const TELLING_GAMES: usize = 8;
/// So few that a program which always prints the same gets well under half of them right.
const GAMES_PER_ANSWER: usize = 2;
const PROBES_OF_FORM: usize = 3;

/// A game of any problem, as text.
pub(super) struct Probe {
    game: String,
    answer: String,
}

impl Probe {
    pub(super) fn of<G: Judgeable>(game: &G) -> Self {
        Self { game: game.to_string(), answer: game.solve().to_string() }
    }

    fn task(&self, form: Form, time: Duration) -> Task {
        let job = Job { input: form.input(&[&self.game]), time };
        Task { job, expected: form.output([&self.answer]) }
    }
}

/// Games that even a wrong program is likely to get right, the plainest first. The two commonest
/// answers come last, as a program may print those for any input.
pub(super) fn telling_games<G: Judgeable>() -> Vec<G> {
    let games = plan::tiny_games::<G>(0).take(80).collect_vec();
    let answer = |game: &G| game.solve().to_string();
    let by_count = games.iter().map(answer).sorted().dedup_with_count().sorted().rev();
    let common = by_count.take(2).map(|(_, answer)| answer).collect_vec();
    let cases = games.into_iter().map(Case::new);
    let cases =
        cases.sorted_by_cached_key(|it| (common.contains(&answer(&it.game)), it.feature_count()));
    let mut counts = HashMap::new();
    let is_varied = |game: &G| {
        *counts.entry(answer(game)).and_modify(|count| *count += 1).or_insert(1) <= GAMES_PER_ANSWER
    };
    cases.map(|case| case.game).filter(is_varied).take(TELLING_GAMES).collect()
}

/// The form in which the program's runs look most like answers.
pub(super) fn find_form<G: Judgeable>(harness: &mut Harness, games: &[G]) -> Result<Form, Error> {
    let mut fits = [(Form::Single, 0), (Form::Batch, 0)];
    let mut hanging = Vec::new();
    for (nth, probe) in games.iter().take(PROBES_OF_FORM).map(Probe::of).enumerate() {
        // In the wrong form a program may well hang, so the first try is a short one.
        let time = if nth == 0 { harness.first_time() } else { harness.limits.time / 2 };
        for (form, total) in &mut fits {
            if hanging.contains(form) {
                continue;
            }
            let outcome = harness.run_one(probe.task(*form, time), Start::Quick)?;
            if !outcome.failed() {
                return Ok(*form);
            }
            *total += fit(&outcome, &probe, *form);
            hanging.extend((nth > 0 && outcome.verdict.is_runaway()).then_some(*form));
        }
    }
    let is_batch = match fits {
        [(_, 0), (_, 0)] => takes_no_games(harness)?,
        [(_, single), (_, batch)] => batch > single,
    };
    Ok(if is_batch { Form::Batch } else { Form::Single })
}

/// How much a run looks like an answer in that form, from 0 to 3.
fn fit(outcome: &Outcome, probe: &Probe, form: Form) -> u32 {
    let expected = form.output([&probe.answer]);
    let last_line = outcome.run.stdout.trim_end().lines().last().unwrap_or_default();
    let has_its_shape = match form {
        Form::Single => !last_line.starts_with('#'),
        Form::Batch => last_line.starts_with("#1"),
    };
    if Reading::ALL.iter().any(|&reading| outcome.gives(&expected, reading)) {
        3
    } else if outcome.run.ending == Ending::Finished {
        1 + u32::from(has_its_shape)
    } else {
        0
    }
}

/// A program that finishes no game may still finish a batch of none.
fn takes_no_games(harness: &mut Harness) -> Result<bool, Error> {
    let job = Job { input: Form::Batch.input(&[""; 0]), time: harness.first_time() };
    Ok(!harness.run_one(Task { job, expected: String::new() }, Start::Quick)?.failed())
}

/// The reading that finds the most right answers; of equals, the strictest.
pub(super) fn best_reading<G: Judgeable>(form: Form, runs: &[(&G, &Outcome)]) -> Reading {
    let misses = |&reading: &Reading| {
        let expected = |game: &G| form.output([game.solve()]);
        runs.iter().filter(|(game, outcome)| !outcome.gives(&expected(game), reading)).count()
    };
    Reading::ALL.into_iter().min_by_key(misses).unwrap_or(Reading::Exact)
}

/// The name of another problem, if the program gets half of its telling games right.
pub(super) fn problem_solved<G: Judgeable>(
    harness: &mut Harness,
    problems: &[OtherProblem],
    time: Duration,
) -> Result<Option<&'static str>, Error> {
    for problem in problems.iter().filter(|problem| problem.name != G::NAME) {
        let probes = (problem.probes)();
        for form in [Form::Single, Form::Batch] {
            let tasks = probes.iter().map(|probe| probe.task(form, time)).collect_vec();
            let outcomes = harness.run(&tasks, Start::Quick, |it| it.is_runaway())?;
            if 2 * outcomes.iter().filter(|outcome| !outcome.failed()).count() >= probes.len() {
                return Ok(Some(problem.name));
            }
        }
    }
    Ok(None)
}
