//! Tables of constants, such as those of directions.

use itertools::Itertools;

use super::focus::Focus;
use super::outline::{Expression, Kind, Name, Owner, Role};
use super::run::Steps;
use super::sources::{Source, Sources};

pub(super) struct Table<'a> {
    pub(super) name: &'a Name,
    /// What made it.
    pub(super) source: Source,
    /// The step nearest to the wrong move that read it.
    pub(super) reader: usize,
}

/// Each list of constants that nothing changes, and that was read since the last right move.
pub(super) fn read_in_the_window<'a>(
    run: &'a Steps,
    sources: &Sources,
    focus: &Focus,
) -> Vec<Table<'a>> {
    let mut window = focus.window.clone().filter(|&it| it < run.steps.len()).collect_vec();
    // A move that was made comes last in the window, and one that is missing was due first.
    if focus.unwritten.is_empty() {
        window.reverse();
    }
    let lists_read_by = |step: usize| {
        let all = run.steps[step].accesses.iter().map(|it| run.expression(it.expression));
        let parts = all.filter(|it| it.owner != Owner::None);
        parts.filter_map(move |it| Some((it.variable.as_ref()?, step)))
    };
    let table = |(name, reader): (&'a Name, usize)| {
        let all = run.outline.expressions.values();
        let writes = all.filter(|it| it.role.writes() && it.variable.as_ref() == Some(name));
        let statement = writes.map(|it| it.statement).all_equal_value().ok()?;
        let step = sources.last_before(statement, reader);
        let source = step.map_or(Source::Declaration(statement), Source::Step);
        has_only_constants(run, source).then_some(Table { name, source, reader })
    };
    window.into_iter().flat_map(lists_read_by).unique_by(|it| it.0).filter_map(table).collect()
}

/// A declaration is said to read what it declares.
pub(super) fn has_only_constants(run: &Steps, source: Source) -> bool {
    let statement = source.statement(run);
    let all = || run.outline.expressions_of(statement);
    let is_its_own =
        |read: &Expression| all().any(|it| it.role == Role::Write && it.variable == read.variable);
    let is_input = run.outline.statements[&statement].kind == Kind::Input;
    !is_input && all().filter(|it| it.role.reads()).all(is_its_own)
}
