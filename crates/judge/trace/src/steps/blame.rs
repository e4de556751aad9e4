//! Blame starts at the [`Focus`], and each step hands a share of its own on to its sources.

use std::collections::{BinaryHeap, HashMap, HashSet};

use itertools::{Itertools, chain};

use super::focus::Focus;
use super::likelihood::Likelihood;
use super::outline::{Kind, Role};
use super::run::Steps;
use super::sources::{Source, Sources};
use super::tables::Table;
use crate::tuning::*;
use crate::value::Value;

/// A statement that blame has reached.
struct Blamed {
    /// Its step that has most, and how much.
    source: Source,
    most: f64,
    /// By all the ways that lead to it.
    total: f64,
    is_a_seed: bool,
    steps_followed: usize,
}

/// Each statement that has any blame, with its step that has most. The likeliest fault comes first.
pub(super) fn ranked(
    run: &Steps,
    sources: &Sources,
    focus: &Focus,
    tables: &[Table],
    text: &[&str],
) -> Vec<(usize, Source)> {
    let likelihood = Likelihood::new(run, sources, focus, text);
    let weigh = |(statement, it): (usize, Blamed)| {
        let weight = it.most * (it.most / it.total).powf(POWER_OF_MANY_WAYS);
        (weight * likelihood.of(it.source, it.is_a_seed), statement, it.source)
    };
    let blamed = spread(run, sources, seeds(run, sources, focus, tables));
    let weighed = blamed.into_iter().map(weigh).filter(|it| it.0 > 0.0);
    let ranked = weighed.sorted_by(|a, b| b.0.total_cmp(&a.0).then(b.2.cmp(&a.2)));
    ranked.map(|(_, statement, source)| (statement, source)).collect()
}

/// By statement.
fn spread(run: &Steps, sources: &Sources, seeds: Vec<(Source, f64)>) -> HashMap<usize, Blamed> {
    // Shares are positive, so their bits are in their order. Of equals, the later step comes first.
    let seeds = seeds.into_iter();
    let mut waiting: BinaryHeap<_> = seeds.map(|(it, blame)| (blame.to_bits(), it, true)).collect();
    let mut seen = HashSet::new();
    let mut blamed = HashMap::new();
    while let Some((blame, source, is_a_seed)) = waiting.pop() {
        let blame = f64::from_bits(blame);
        if blame < LEAST_BLAME {
            break;
        }
        let new = Blamed { source, most: blame, total: 0.0, is_a_seed, steps_followed: 0 };
        let statement = blamed.entry(source.statement(run)).or_insert(new);
        statement.total += blame;
        if statement.steps_followed < STEPS_OF_A_STATEMENT && seen.insert(source) {
            statement.steps_followed += 1;
            let links = sources.of(source).into_iter();
            waiting.extend(links.map(|it| ((blame * it.share).to_bits(), it.source, false)));
        }
    }
    blamed
}

fn seeds(run: &Steps, sources: &Sources, focus: &Focus, tables: &[Table]) -> Vec<(Source, f64)> {
    let steps = chain![
        focus.seeds.clone(),
        in_and_before_the_window(run, sources, focus),
        conditions_that_let_it_run(run, sources, focus),
        steps_that_do_nothing(run, focus),
    ];
    let tables = tables.iter().map(|it| (it.source, TABLE_IN_THE_WINDOW));
    steps.map(|(step, blame)| (Source::Step(step), blame)).chain(tables).collect()
}

fn in_and_before_the_window(run: &Steps, sources: &Sources, focus: &Focus) -> Vec<(usize, f64)> {
    let deciders = deciders_of_what_is_unwritten(run, sources, focus);
    let statement = |step: &usize| run.steps[*step].statement;
    let decides = |step: usize| deciders.contains(&statement(&step));
    let in_the_window = |step: usize| match run.statement(step).kind {
        Kind::If if decides(step) => KEPT_FROM_WRITING,
        Kind::Loop if decides(step) => LOOP_THAT_DID_NOT_WRITE,
        Kind::Jump if run.steps[step].parent.is_some_and(decides) => JUMP_PAST_THE_WRITE,
        _ if !focus.unwritten.is_empty() => BESIDE_A_MISSING_MOVE,
        _ => IN_THE_WINDOW,
    };
    let window = || focus.window.clone();

    let all = window().map(|step| (step, in_the_window(step) * ANY_LAP));
    let first_ones = window().take(STEPS_AFTER_A_MOVE).map(|it| (it, AFTER_THE_LAST_RIGHT_MOVE));

    // A missing move was due right after the last that was made, or a program may make it first.
    let fading = if focus.unwritten.is_empty() { 1.0 } else { FURTHER_ON };
    let first_laps = window().unique_by(statement).zip(0..);
    let first_laps = first_laps.map(|(step, nth)| (step, in_the_window(step) * fading.powi(nth)));

    // What has also run in the window was busy with another move before it.
    let run_again: HashSet<_> = window().map(|step| statement(&step)).collect();
    let before = (run.times_of(focus.wrong_turn(run)).start..focus.window.start).rev();
    let before = before.filter(|it| decides(*it) && !run_again.contains(&statement(it)));
    let before = before.unique_by(statement).zip(0..);
    let before = before.map(|(step, nth)| (step, BEFORE_THE_WINDOW * FURTHER_BACK.powi(nth)));

    chain![all, first_ones, first_laps, before].collect()
}

/// Of a move that is extra.
fn conditions_that_let_it_run(run: &Steps, sources: &Sources, focus: &Focus) -> Vec<(usize, f64)> {
    let write = focus.seeds.first().filter(|_| focus.is_extra).map(|&(step, _)| step);
    let conditions = run.outwards(write).flat_map(|it| sources.conditions_of(it));
    let latest_first = conditions.filter(|it| focus.window.contains(it)).sorted().rev().dedup();
    latest_first.zip(0..).map(|(step, nth)| (step, LET_IT_RUN * FURTHER_OUT.powi(nth))).collect()
}

fn steps_that_do_nothing(run: &Steps, focus: &Focus) -> Vec<(usize, f64)> {
    let so_far = (0..run.times_of(focus.wrong_turn(run)).end).rev();
    let in_the_turns = so_far.take_while(|&step| run.steps[step].turn > 0);
    let idle = in_the_turns.filter(|&step| does_nothing(run, step));
    idle.unique_by(|&it| run.steps[it].statement).map(|step| (step, DOES_NOTHING)).collect()
}

/// As `stack.reverse` and `reversed(stack)` do, where `stack.reverse()` was meant.
fn does_nothing(run: &Steps, step: usize) -> bool {
    let roles = || run.outline.expressions_of(run.steps[step].statement).map(|it| it.role);
    run.statement(step).kind == Kind::Plain
        && run.steps[step].returns.is_empty()
        && roles().any(Role::reads)
        && !roles().any(Role::writes)
}

/// By its field if it has one, and else by its variable.
fn deciders_of_what_is_unwritten(run: &Steps, sources: &Sources, focus: &Focus) -> HashSet<usize> {
    let name = focus.unwritten.iter().rfind(|it| matches!(it, Value::Word(_)));
    let Some(name) = name.map(Value::to_string) else { return HashSet::new() };
    let named = run.outline.expressions.values().filter(|it| it.variable_name() == Some(&name));
    let names = named.filter_map(|it| it.variable.as_deref()).chain([name.as_str()]);
    names.unique().flat_map(|name| sources.reach.deciders(name)).collect()
}
