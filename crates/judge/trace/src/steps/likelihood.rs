//! How likely a statement is to hold a slip, against a plain one, whatever blame has reached it.

use std::collections::{HashMap, HashSet, VecDeque};

use itertools::Itertools;

use super::focus::Focus;
use super::outline::{Kind, Role};
use super::run::Steps;
use super::sources::{Source, Sources};
use crate::tuning::*;

pub(super) struct Likelihood<'a> {
    run: &'a Steps,
    /// The source's lines.
    text: &'a [&'a str],
    /// By statement: how often it gave a value that went into a right move.
    right_values: HashMap<usize, usize>,
    /// The conditions and loops that let anything run.
    entered: HashSet<usize>,
}

impl<'a> Likelihood<'a> {
    pub(super) fn new(run: &'a Steps, sources: &Sources, focus: &Focus, text: &'a [&str]) -> Self {
        let givers = givers_of_right_values(run, sources, focus);
        let parents = run.steps.iter().filter_map(|step| step.parent);
        Self {
            run,
            text,
            right_values: givers.into_iter().counts_by(|it| it.statement(run)),
            entered: parents.map(|step| run.steps[step].statement).collect(),
        }
    }

    /// Of the statement of this step. `is_a_seed` if the blame starts there.
    pub(super) fn of(&self, source: Source, is_a_seed: bool) -> f64 {
        let statement = source.statement(self.run);
        let is_in_a_turn = matches!(source, Source::Step(step) if self.run.steps[step].turn > 0);
        let by_its_time = if is_in_a_turn { 1.0 } else { IN_THE_SET_UP };
        let grows = |count: usize, power: f64| (1.0 + count as f64).powf(power);
        let reads = self.count(statement, Role::reads);
        let right_values = self.right_values.get(&statement).copied().unwrap_or(0);
        self.by_its_sort(statement, is_a_seed)
            * by_its_time
            * grows(reads, POWER_OF_READS)
            * grows(self.constants(statement), POWER_OF_CONSTANTS)
            / grows(right_values, POWER_OF_RIGHT_VALUES)
    }

    fn by_its_sort(&self, statement: usize, is_a_seed: bool) -> f64 {
        let reads = self.count(statement, Role::reads);
        let writes = self.count(statement, Role::writes);
        let calls = self.count(statement, |it| it == Role::Call);
        let only_copies = || {
            let operators = ['+', '-', '*', '/', '%', '!', '^', '?'];
            calls + self.constants(statement) == 0
                && !self.lines(statement).any(|line| line.contains(operators))
        };
        match self.run.outline.statements[&statement].kind {
            Kind::Function => 0.0,
            Kind::Input => INPUT_LINE,
            Kind::Loop => LOOP_HEAD,
            Kind::If if !self.entered.contains(&statement) => NEVER_TRUE,
            Kind::If => IF_LINE,
            Kind::Jump if reads + calls <= 1 && !is_a_seed => BARE_JUMP,
            Kind::Plain if writes + reads == 0 => BARE_CALL,
            Kind::Plain | Kind::Declaration if only_copies() => COPY,
            _ => 1.0,
        }
    }

    fn count(&self, statement: usize, is_wanted: fn(Role) -> bool) -> usize {
        self.run.outline.expressions_of(statement).filter(|it| is_wanted(it.role)).count()
    }

    fn constants(&self, statement: usize) -> usize {
        let is_a_constant = |word: &&str| {
            word.starts_with(|it: char| it.is_ascii_digit())
                || ["true", "false"].iter().any(|it| word.eq_ignore_ascii_case(it))
        };
        let is_a_gap = |it: char| !it.is_alphanumeric() && it != '_';
        self.lines(statement).flat_map(|line| line.split(is_a_gap)).filter(is_a_constant).count()
    }

    fn lines(&self, statement: usize) -> impl Iterator<Item = &str> {
        let lines = self.run.outline.statements[&statement].lines.clone();
        lines.map_while(|line| self.text.get((line as usize).checked_sub(1)?).copied())
    }
}

/// The steps whose values went into the latest right moves.
fn givers_of_right_values(run: &Steps, sources: &Sources, focus: &Focus) -> HashSet<Source> {
    let of_earlier_turns = focus.earlier_writes(run).take(RIGHT_WRITES);
    let writes = focus.right_writes.iter().copied().chain(of_earlier_turns);
    let mut waiting: VecDeque<_> = writes.map(Source::Step).collect();
    let mut givers = HashSet::new();
    while let Some(source) = waiting.pop_front().filter(|_| givers.len() < GIVERS_OF_RIGHT_VALUES) {
        if givers.insert(source) {
            let links = sources.of(source).into_iter();
            waiting.extend(links.filter(|link| link.gives_a_value).map(|link| link.source));
        }
    }
    givers
}
