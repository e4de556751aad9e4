//! The few lines that led to something. Blame starts at the [`Focus`], and each step hands a share of
//! its own on to its sources. The lines that get most are kept.

use std::collections::{BinaryHeap, HashMap, HashSet};
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::focus::Focus;
use super::likelihood;
use super::outline::{Kind, Role};
use super::run::Steps;
use super::sources::{Links, Source, Sources};
use crate::tuning::*;
use crate::value::Value;

/// An excerpt has no more lines than this.
const MOST_LINES: usize = 15;
/// Nor a line more values, nor a value more letters.
const MOST_VALUES: usize = 8;
const LONGEST_VALUE: usize = 40;

/// What an excerpt leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The first wrong move.
    Move,
    /// A variable that is wrong before the first turn.
    Start,
    /// A wrong variable whose moves could not be followed.
    Variable,
    /// The end of a game whose moves are right.
    Ending,
    /// An error.
    Crash,
    /// What was printed.
    Output,
    /// A write to a list that stands in two places.
    SharedList,
}

/// The lines of a program that led to something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// What that is.
    pub subject: Subject,
    /// In the order of the source.
    pub lines: Vec<ExcerptLine>,
}

/// One line of an [`Excerpt`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExcerptLine {
    /// Counted from 1.
    pub line: u32,
    /// The function that it is in, if any.
    pub function: Option<String>,
    /// What stands there, with its indent.
    pub text: String,
    /// What it read, at the time that mattered most: each expression and its value.
    pub values: Vec<(String, String)>,
}

impl Excerpt {
    /// `source` is the program's text. `None` if no line leads there.
    pub fn of(run: &Steps, focus: &Focus, source: &str) -> Option<Self> {
        let sources = Sources::new(run, focus);
        let text = source.lines().collect_vec();
        let text_of = |line: u32| text.get((line as usize).checked_sub(1)?).copied();
        let mut lines: Vec<ExcerptLine> = Vec::new();
        for (statement, source) in ranked(run, &sources, focus, &text) {
            let statement = &run.outline.statements[&statement];
            let has_words =
                |line: &u32| text_of(*line).is_some_and(|it| it.contains(char::is_alphanumeric));
            let wanted = RangeInclusive::clone(&statement.lines)
                .take(MOST_LINES_OF_A_STATEMENT)
                .filter(has_words)
                .collect_vec();
            let new =
                wanted.iter().filter(|&&line| lines.iter().all(|it| it.line != line)).collect_vec();
            if lines.len() + new.len() > MOST_LINES {
                continue;
            }
            lines.extend(new.into_iter().map(|&line| ExcerptLine {
                line,
                function: statement.function.as_deref().map(str::to_owned),
                text: text_of(line).unwrap_or_default().trim_end().to_owned(),
                values: Vec::new(),
            }));
            let last = lines.iter_mut().find(|it| Some(&it.line) == wanted.last());
            if let (Some(line), Source::Step(step)) = (last, source) {
                line.add_values(run, sources.with_values(step));
            }
        }
        lines.sort_by_key(|it| it.line);
        (!lines.is_empty()).then_some(Self { subject: focus.subject, lines })
    }
}

impl ExcerptLine {
    /// Leaves out what the step read with several values, as a comprehension does.
    fn add_values(&mut self, run: &Steps, step: usize) {
        let reads = run.steps[step].accesses.iter().filter_map(|access| {
            let expression = run.expression(access.expression);
            let value = access
                .value
                .as_ref()
                .filter(|_| matches!(expression.role, Role::Read | Role::Update | Role::Change))?;
            Some((expression.text.as_str(), value))
        });
        let reads = reads.unique().collect_vec();
        for &(text, value) in &reads {
            let is_one_value = reads.iter().filter(|it| it.0 == text).count() == 1;
            let is_new = self.values.iter().all(|it| it.0 != text);
            let shown = value.to_string();
            let can_be_shown =
                !shown.contains("...") && shown != "{}" && shown.len() <= LONGEST_VALUE;
            if is_one_value && is_new && can_be_shown && self.values.len() < MOST_VALUES {
                self.values.push((text.to_owned(), shown));
            }
        }
    }
}

/// Each statement that has any blame, with its step that has most. The most blamed comes first.
fn ranked(run: &Steps, sources: &Sources, focus: &Focus, text: &[&str]) -> Vec<(usize, Source)> {
    let statement_of = |source| match source {
        Source::Step(step) => run.steps[step].statement,
        Source::Declaration(statement) => statement,
    };
    // Shares are positive, so their bits are in their order. Of equals, the later step comes first.
    let seeds: HashSet<_> =
        seeds(run, sources, focus).into_iter().map(|(it, blame)| (blame.to_bits(), it)).collect();
    let mut waiting: BinaryHeap<_> = seeds.iter().copied().collect();
    let mut seen = HashSet::new();
    let mut visits: HashMap<usize, usize> = HashMap::new();
    let mut blamed = Vec::new();
    while let Some((blame, source)) = waiting.pop() {
        let is_a_seed = seeds.contains(&(blame, source));
        let blame = f64::from_bits(blame);
        let statement = statement_of(source);
        let visits = visits.entry(statement).or_default();
        if blame < LEAST_BLAME || *visits == STEPS_OF_A_STATEMENT || !seen.insert(source) {
            continue;
        }
        *visits += 1;
        if *visits == 1 {
            let likelihood = likelihood::of(run, sources, focus, statement, is_a_seed, text);
            blamed.push((blame * likelihood, statement, source));
        }
        waiting.extend(
            sources.of(source).into_iter().map(|(it, share)| ((blame * share).to_bits(), it)),
        );
    }
    blamed.retain(|it| it.0 >= LEAST_BLAME);
    blamed.sort_by(|a, b| b.0.total_cmp(&a.0));
    blamed.into_iter().map(|(_, statement, source)| (statement, source)).collect()
}

fn seeds(run: &Steps, sources: &Sources, focus: &Focus) -> Links {
    let deciders = deciders_of_what_is_unwritten(run, sources, focus);
    let decides = |step: usize| deciders.contains(&run.steps[step].statement);
    let in_the_window = |step: usize| match run.statement(step).kind {
        Kind::If if decides(step) => KEPT_FROM_WRITING,
        Kind::Loop if decides(step) => LOOP_THAT_DID_NOT_WRITE,
        Kind::Jump if run.steps[step].parent.is_some_and(decides) => JUMP_PAST_THE_WRITE,
        _ if !focus.unwritten.is_empty() => BESIDE_A_MISSING_MOVE,
        _ => IN_THE_WINDOW,
    };
    let first_of_each = |steps: &mut dyn Iterator<Item = usize>| {
        steps.unique_by(|&it| run.steps[it].statement).zip(0..).collect_vec()
    };

    let mut seeds = focus.seeds.clone();
    seeds.extend(focus.window.clone().map(|step| (step, in_the_window(step) * ANY_LAP)));
    // A missing move was due right after the last that was made, or a program may make it first.
    let fading = if focus.unwritten.is_empty() { 1.0 } else { FURTHER_ON };
    let after = first_of_each(&mut focus.window.clone());
    seeds.extend(after.iter().map(|&(step, nth)| (step, in_the_window(step) * fading.powi(nth))));
    let turn = run.steps.get(focus.window.start).map_or(0..0, |it| run.times_of(it.turn));
    let before =
        first_of_each(&mut (turn.start..focus.window.start).rev().filter(|&it| decides(it)));
    seeds.extend(
        before.iter().map(|&(step, nth)| (step, BEFORE_THE_WINDOW * FURTHER_BACK.powi(nth))),
    );
    let first_ones = focus.window.clone().take(STEPS_AFTER_A_MOVE);
    seeds.extend(first_ones.map(|step| (step, AFTER_THE_LAST_RIGHT_MOVE)));
    seeds.into_iter().map(|(step, blame)| (Source::Step(step), blame)).collect()
}

/// By its field if it has one, and else by its variable.
fn deciders_of_what_is_unwritten(run: &Steps, sources: &Sources, focus: &Focus) -> HashSet<usize> {
    let name = focus.unwritten.iter().rfind(|it| matches!(it, Value::Word(_)));
    let Some(name) = name.map(Value::to_string) else { return HashSet::new() };
    let named = run.outline.expressions.values().filter(|it| it.variable_name() == Some(&name));
    let names = named.filter_map(|it| it.variable.as_deref()).chain([name.as_str()]);
    names.unique().flat_map(|name| sources.reach.deciders(name)).collect()
}
