//! The few lines that led to something: those that have most blame.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::blame;
use super::focus::Focus;
use super::outline::{Name, Role};
use super::run::Steps;
use super::sources::{Source, Sources};
use super::tables;
use crate::tuning::MOST_LINES_OF_A_STATEMENT;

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
    /// What it read, at the time that mattered most: each expression and its value. A table of constants
    /// has what was read from it.
    pub values: Vec<(String, String)>,
}

impl Excerpt {
    /// `source` is the program's text. `None` if no line leads there.
    pub fn of(run: &Steps, focus: &Focus, source: &str) -> Option<Self> {
        let sources = Sources::new(run, focus);
        let tables = tables::read_in_the_window(run, &sources, focus);
        let text = source.lines().collect_vec();
        let text_of = |line: u32| text.get((line as usize).checked_sub(1)?).copied();
        let mut lines: Vec<ExcerptLine> = Vec::new();
        for (number, source) in blame::ranked(run, &sources, focus, &tables, &text) {
            let statement = &run.outline.statements[&number];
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
            let Some(line) = last else { continue };
            if let Source::Step(step) = source {
                line.add_values(run, sources.with_values(step), None);
            }
            for table in tables.iter().filter(|it| it.source.statement(run) == number) {
                line.add_values(run, table.reader, Some(table.name));
            }
        }
        lines.sort_by_key(|it| it.line);
        (!lines.is_empty()).then_some(Self { subject: focus.subject, lines })
    }
}

impl ExcerptLine {
    /// Leaves out what the step read with several values, as a comprehension does.
    fn add_values(&mut self, run: &Steps, step: usize, only_of: Option<&Name>) {
        let reads = run.steps[step].accesses.iter().filter_map(|access| {
            let expression = run.expression(access.expression);
            let value = access
                .value
                .as_ref()
                .filter(|_| matches!(expression.role, Role::Read | Role::Update | Role::Change))?;
            let is_wanted = only_of.is_none() || expression.variable.as_ref() == only_of;
            is_wanted.then_some((expression.text.as_str(), value))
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
