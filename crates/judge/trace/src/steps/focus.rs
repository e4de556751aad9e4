//! What an excerpt is to lead to, and so the steps from which it goes back.

use std::ops::Range;

use itertools::Itertools;

use super::excerpt::Subject;
use super::outline::{Expression, Kind, Owner};
use super::run::Steps;
use crate::trust::Trusted;
use crate::tuning::*;
use crate::value::{Path, Value};

/// Where a variable that was set beside the right game is kept: its name, and the field or the fixed
/// subscript in it, if it has one.
pub(crate) type Checked = (Value, Option<Value>);

/// What an excerpt is to lead to.
#[derive(Debug)]
pub struct Focus {
    pub(super) subject: Subject,
    /// Each with its share of the blame.
    pub(super) seeds: Vec<(usize, f64)>,
    /// What ran since the last right move.
    pub(super) window: Range<usize>,
    /// What should have been written in it, and was not.
    pub(super) unwritten: Path,
    /// Whether the wrong move should not have been made at all.
    pub(super) is_extra: bool,
    /// The steps that made the right moves of the wrong turn.
    pub(super) right_writes: Vec<usize>,
    pub(super) checked: Vec<Checked>,
    /// Until this time those were right.
    pub(super) right_until: usize,
}

impl Focus {
    pub(super) fn new(subject: Subject, seeds: impl IntoIterator<Item = usize>) -> Self {
        let seeds = seeds.into_iter().map(|step| (step, 1.0)).collect();
        Self {
            subject,
            seeds,
            window: 0..0,
            unwritten: Vec::new(),
            is_extra: false,
            right_writes: Vec::new(),
            checked: Vec::new(),
            right_until: 0,
        }
    }

    /// A move that these steps made wrongly, or that is missing at `path`. `helpers` made right parts of it.
    pub(crate) fn on_move(
        run: &Steps,
        path: &[Value],
        writers: &[usize],
        helpers: &[usize],
        window: Range<usize>,
        checked: Vec<Checked>,
    ) -> Self {
        let mut focus = Self::new(Subject::Move, writers.first().copied());
        focus.seeds.extend(writers.iter().skip(1).map(|&step| (step, LATER_WRITE)));
        focus.seeds.extend(helpers.iter().map(|&step| (step, PART_OF_THE_MOVE)));
        if writers.is_empty() {
            // These wrote it with the value that it had.
            let writes = writes_of(run, path).filter(|step| window.contains(step));
            focus.seeds.extend(writes.map(|step| (step, IDLE_WRITE)));
            focus.unwritten = path.to_vec();
        }
        Self { right_until: window.start, window, checked, ..focus }
    }

    pub(crate) fn extra(self) -> Self {
        Self { is_extra: true, ..self }
    }

    pub(crate) fn with_right_writes(self, right_writes: Vec<usize>) -> Self {
        Self { right_writes, ..self }
    }

    /// What is at `path` is wrong after this turn, and no more is known.
    pub(crate) fn on_variable(run: &Steps, path: &[Value], turn: usize) -> Self {
        let subject = if turn == 0 { Subject::Start } else { Subject::Variable };
        let until =
            run.times_of(turn).end.max(run.turns.iter().copied().find(|&it| it > 0).unwrap_or(0));
        Self::new(subject, writes_of(run, path).filter(|&step| step < until))
    }

    /// The last statement that ran, if the steps go so far. The `trusted` were right as its turn began.
    pub fn on_crash(run: &Steps, trusted: Option<&Trusted>) -> Option<Self> {
        let last = run.steps.len().checked_sub(1).filter(|_| !run.is_cut)?;
        let start = run.times_of(run.steps[last].turn).start;
        let window = start.max(last.saturating_sub(STEPS_BEFORE_A_CRASH))..last;
        let checked = trusted.map(Trusted::checked).unwrap_or_default();
        Some(Self { window, checked, right_until: start, ..Self::new(Subject::Crash, [last]) })
    }

    /// For a crash in a turn that the game does not have. What should have ended the loop of the turns
    /// stands in that loop, or beside the last moves.
    pub fn after_the_end(mut self, run: &Steps) -> Self {
        let Some(turn_loop) = run.turns.len().checked_sub(1).and_then(|it| turn_loop(run, it))
        else {
            return self;
        };
        let statement = |step: &usize| run.steps[*step].statement;
        let is_in_it = |step: &usize| run.statement(*step).parent == statement(&turn_loop);
        let body = (0..run.steps.len()).rev().filter(is_in_it).unique_by(statement);
        let last_moves =
            self.earlier_writes(run).unique_by(statement).take(WRITES_OF_THE_LAST_MOVE);
        let steps = body.chain(last_moves).map(|step| (step, CONDITION_AT_THE_END)).collect_vec();
        self.seeds.extend(steps.into_iter().chain([(turn_loop, 1.0)]));
        self
    }

    /// For actors that seem to move in a wrong order. That is settled by the loop over them, and by
    /// where each was stored as it was read.
    pub fn with_the_order(mut self, run: &Steps) -> Self {
        let statement = |step: &usize| run.steps[*step].statement;
        let wrong = self.seeds.first().map(|it| it.0).or(self.window.clone().next_back());
        let loops = run.outwards(wrong).filter(|&it| run.statement(it).kind == Kind::Loop);

        let set_up = run.times_of(0).rev();
        let inputs = set_up.clone().filter(|&step| run.statement(step).kind == Kind::Input);
        let reading = inputs.filter_map(|step| run.steps[step].parent).next();
        let stores = set_up.filter(|&step| reading.is_some() && run.steps[step].parent == reading);
        let steps = loops.chain(stores).unique_by(statement).collect_vec();
        self.seeds.extend(steps.into_iter().map(|step| (step, SETTLES_THE_ORDER)));
        self
    }

    /// The statement that last printed a variable or, if none did, anything. The steps must go so far.
    pub fn on_output(run: &Steps) -> Option<Self> {
        let prints = (0..run.steps.len()).filter(|&step| run.statement(step).kind == Kind::Print);
        let reads = |step: usize| {
            run.outline.expressions_of(run.steps[step].statement).any(|it| it.role.reads())
        };
        let last = prints.max_by_key(|&step| (reads(step), step));
        Some(Self::new(Subject::Output, [last.filter(|_| !run.is_cut)?]))
    }

    /// The program is right up to the `window` in this turn, in which it ends the game or should.
    pub(crate) fn on_ending(
        run: &Steps,
        turn: usize,
        window: Range<usize>,
        checked: Vec<Checked>,
    ) -> Self {
        let loops = [turn, turn + 1].into_iter().filter_map(|it| turn_loop(run, it));
        let mut focus = Self::new(Subject::Ending, loops);
        let output = Self::on_output(run).into_iter().flat_map(|it| it.seeds);
        focus.seeds.extend(output.map(|(step, _)| (step, OUTPUT_AT_THE_END)));
        let conditions = window
            .clone()
            .filter(|&step| matches!(run.statement(step).kind, Kind::If | Kind::Jump));
        focus.seeds.extend(conditions.map(|step| (step, CONDITION_AT_THE_END)));
        Self { right_until: window.start, window, checked, ..focus }
    }

    pub(super) fn wrong_turn(&self, run: &Steps) -> usize {
        run.steps.get(self.right_until).or(run.steps.last()).map_or(0, |step| step.turn)
    }

    /// The steps that wrote what was checked, in the turns before the wrong one. The latest first.
    pub(super) fn earlier_writes(&self, run: &Steps) -> impl Iterator<Item = usize> {
        let wrong_turn = self.wrong_turn(run);
        let writes = run.writes.iter().rev().filter(move |write| {
            (1..wrong_turn).contains(&run.steps[write.step].turn)
                && self.is_checked(run.expression(write.expression), None)
        });
        writes.map(|write| write.step)
    }

    /// Whether this reads something that was set beside the right game.
    pub(super) fn is_checked(&self, expression: &Expression, value: Option<&Value>) -> bool {
        let is =
            |word: &Value, name: Option<&str>| name.is_some_and(|name| word.to_string() == name);
        let parts = self.checked.iter().filter(|it| is(&it.0, expression.variable_name())).count();
        let is_flat = |it: &Value| !it.is_cut() && it.items().iter().all(|it| it.group().is_none());
        let has_no_other_part = parts >= PARTS_OF_A_RECORD
            || value.is_some_and(|it| is_flat(it) && it.items().len() <= parts);
        self.checked.iter().any(|(variable, part)| {
            let is_in_it = is(variable, expression.variable_name());
            match part {
                Some(field @ Value::Word(_)) => is(field, expression.part.as_deref()),
                Some(_) if expression.part.is_none() => is_in_it && has_no_other_part,
                Some(place) => is_in_it && is(place, expression.part.as_deref()),
                None => is_in_it && expression.field().is_none(),
            }
        })
    }
}

/// The last step before a turn is its loop's, or that of the function which plays it.
fn turn_loop(run: &Steps, turn: usize) -> Option<usize> {
    let start = run.turns.get(turn)?.checked_sub(1);
    run.outwards(start).find(|&it| run.statement(it).kind == Kind::Loop)
}

/// The steps that wrote the variable or the last field of `path`, by those names.
fn writes_of<'a>(run: &'a Steps, path: &[Value]) -> impl Iterator<Item = usize> + use<'a> {
    let variable = path.first().map(Value::to_string);
    let field = path.iter().skip(1).rfind(|it| matches!(it, Value::Word(_))).map(Value::to_string);
    let writes = run.writes.iter().filter(move |write| {
        let it = run.expression(write.expression);
        match it.field().filter(|_| it.owner != Owner::None) {
            Some(written) if field.is_some() => Some(&**written) == field.as_deref(),
            _ => it.variable_name() == variable.as_deref(),
        }
    });
    writes.map(|write| write.step)
}
