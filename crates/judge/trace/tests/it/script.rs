//! Traces of imagined programs, in tiny games.

use std::fmt::Display;

use gridsim_puzzle::judging::{Dice, Judgeable};
use gridsim_puzzle::story::{Actor, History};
use gridsim_trace::{Agreement, Divergence, Log, RunResult, RunSummary, Trace, Trusted};
use itertools::Itertools;

const GAMES: usize = 60;
const TURNS: usize = 30;

/// The same games every time. Each lasts three turns or more.
pub(crate) fn histories<G: Judgeable>() -> Vec<History> {
    let mut dice = Dice::new(0, 0);
    let all = std::iter::repeat_with(|| History::of(&G::tiny(&mut dice), TURNS));
    all.filter(|history| history.frames.len() > 3).take(GAMES).collect()
}

/// `variables` gives a line `NAME VALUE` for each, from the turns played and the right actors.
pub(crate) fn trace(
    history: &History,
    result: RunResult,
    variables: impl Fn(usize, &[Actor]) -> String,
) -> Trace {
    let mut log = String::new();
    for (turn, actors) in history.frames.iter().enumerate() {
        log += if history.is_over && turn + 1 == history.frames.len() { "end\n" } else { "turn\n" };
        log.extend(variables(turn, actors).lines().map(|line| format!("var {line}\n")));
    }
    let run = RunSummary { result, stdout: String::new(), output_tells: true };
    Trace::new(history.clone(), Log::parse(&log), run, 0)
}

pub(crate) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("( [#] {} )", items.into_iter().format(" "))
}

/// The row and the column from `origin`, or `-9 -9` for one that is out.
pub(crate) fn cell(actor: &Actor, origin: i32) -> [i32; 2] {
    actor.pos.map_or([-9, -9], |pos| [pos.row + origin, pos.col + origin])
}

pub(crate) fn numbered(actors: &[Actor]) -> impl Iterator<Item = &Actor> {
    actors.iter().filter(|actor| actor.number.is_some())
}

/// The names of the trusted variables, in order.
pub(crate) fn names(trusted: &Trusted, trace: &Trace) -> Vec<String> {
    let (Agreement::Whole { variables, .. } | Agreement::Partial { variables, .. }) =
        Agreement::of(trace, trusted, false);
    variables.into_iter().sorted().collect()
}

pub(crate) fn divergence(trusted: &Trusted, trace: &Trace) -> Option<Divergence> {
    Some(Divergence::find(trusted, trace, trusted.turn_that_matters(trace)?, None, None)?.0)
}
