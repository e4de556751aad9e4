//! The steps of one run, read from a probe's log.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;

use super::outline::{Expression, Kind, Name, Outline, Owner, Role, Statement};
use crate::value::Value;

/// Where a value is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Variable(Name),
    Memory(Range<u64>),
    /// Of the object with this identity. With no key, any part.
    Part(u64, Option<Value>),
}

impl Place {
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Memory(one), Self::Memory(other)) => {
                one.start < other.end && other.start < one.end
            }
            (Self::Part(one, key), Self::Part(other, other_key)) => {
                one == other && (key.is_none() || other_key.is_none() || key == other_key)
            }
            _ => self == other,
        }
    }
}

/// One expression, as it was worked out.
#[derive(Debug)]
pub(super) struct Access {
    pub(super) expression: usize,
    /// Beside its variable, if it is one.
    pub(super) place: Option<Place>,
    /// Of the object that it gave, or 0.
    pub(super) identity: u64,
    pub(super) value: Option<Value>,
    /// How many writes had been made.
    pub(super) writes_before: usize,
}

/// One run of a statement. Its place among the others is its time.
#[derive(Debug)]
pub(super) struct Step {
    pub(super) statement: usize,
    pub(super) turn: usize,
    /// The step that began its function.
    pub(super) call: usize,
    /// The `if` or loop that let it run or, for the start of a function, the step that called it.
    pub(super) parent: Option<usize>,
    /// The last step of each function that it called.
    pub(super) returns: Vec<usize>,
    pub(super) accesses: Vec<Access>,
}

#[derive(Debug)]
pub(super) struct Write {
    pub(super) step: usize,
    pub(super) expression: usize,
    pub(super) place: Place,
}

/// A followed variable has a new value.
#[derive(Debug)]
pub(crate) struct Change {
    pub(crate) step: usize,
    /// How many steps had begun.
    pub(crate) time: usize,
    pub(crate) name: Value,
    pub(crate) value: Value,
    pub(crate) is_after_the_turns: bool,
}

/// The statements that a program ran in some turns of one game, and in its set-up.
#[derive(Debug, Default)]
pub struct Steps {
    pub(super) outline: Outline,
    pub(super) steps: Vec<Step>,
    pub(super) writes: Vec<Write>,
    pub(crate) changes: Vec<Change>,
    /// By the step that began a function: the time at which that ended.
    pub(super) ends: HashMap<usize, usize>,
    /// By turn: the time at which it began.
    pub(super) turns: Vec<usize>,
    /// The time at which the loop of the turns was left, if no turn came after that.
    end_of_turns: Option<usize>,
    /// Whether the log stops before the program does.
    pub(super) is_cut: bool,
}

/// A function that is running.
#[derive(Default)]
struct Frame {
    call: usize,
    this: u64,
    current: Option<usize>,
    /// By statement: its last step.
    last: HashMap<usize, usize>,
}

#[derive(Default)]
struct Reader {
    run: Steps,
    frames: Vec<Frame>,
}

impl Steps {
    /// What cannot be read is left out. The program has played `turns_before` when its loop begins.
    pub fn parse(text: &str, turns_before: usize) -> Self {
        let mut reader = Reader { frames: vec![Frame::default()], ..Reader::default() };
        reader.run.turns = vec![0; 1 + turns_before];
        let whole_lines = text.rsplit_once('\n').map_or("", |(whole, _)| whole);
        for line in whole_lines.lines() {
            let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
            reader.read(word, rest);
        }
        reader.finish_step();
        reader.run
    }

    /// Whether they go on to the end of this turn.
    pub fn cover(&self, turn: usize) -> bool {
        let begins = if self.is_cut { turn + 1 } else { turn };
        !self.steps.is_empty() && begins < self.turns.len()
    }

    /// Whether a followed variable changed once the loop of the turns was left.
    pub fn play_on_after_the_loop(&self) -> bool {
        self.changes.iter().any(|change| change.is_after_the_turns)
    }

    pub(crate) fn times_of(&self, turn: usize) -> Range<usize> {
        let start = |turn| self.turns.get(turn).copied().unwrap_or(self.steps.len());
        start(turn)..start(turn + 1)
    }

    /// The last turn's times go on to the end of the program, but its moves end with the loop.
    pub(crate) fn end_of_play_in(&self, turn: usize) -> usize {
        self.times_of(turn).end.min(self.end_of_turns.unwrap_or(usize::MAX))
    }

    pub(crate) fn line_of(&self, step: usize) -> (u32, Option<String>) {
        let Statement { lines, function, .. } = self.statement(step);
        (*lines.start(), function.as_deref().map(str::to_owned))
    }

    /// Whether both are runs of one statement, within the same conditions and calls.
    pub(crate) fn came_the_same_way(&self, one: usize, other: usize) -> bool {
        let way = |step| self.outwards(Some(step)).map(|it| self.steps[it].statement);
        way(one).eq(way(other))
    }

    /// The step, and the conditions, loops and calls that it ran within.
    pub(super) fn outwards(&self, step: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(step, |&it| self.steps[it].parent)
    }

    pub(super) fn statement(&self, step: usize) -> &Statement {
        &self.outline.statements[&self.steps[step].statement]
    }

    pub(super) fn expression(&self, number: usize) -> &Expression {
        &self.outline.expressions[&number]
    }
}

impl Reader {
    fn read(&mut self, word: &str, rest: &str) -> Option<()> {
        match word {
            "statement" => self.run.outline.add_statement(rest)?,
            "expression" => self.run.outline.add_expression(rest)?,
            "at" => self.begin_step(rest.parse().ok()?)?,
            "call" => self.call(rest)?,
            "back" => self.back()?,
            "value" => self.value(rest)?,
            "change" => {
                let (name, value) = rest.split_once(' ')?;
                self.run.changes.push(Change {
                    step: self.frames.last()?.current?,
                    time: self.run.steps.len(),
                    name: Value::Word(name.into()),
                    value: Value::parse(value)?,
                    is_after_the_turns: self.run.end_of_turns.is_some(),
                });
            }
            "turn" => {
                self.run.turns.push(self.run.steps.len());
                self.run.end_of_turns = None;
            }
            "end" => self.run.end_of_turns = Some(self.run.steps.len()),
            "more" => self.run.is_cut = true,
            _ => {}
        }
        Some(())
    }

    fn call(&mut self, rest: &str) -> Option<()> {
        let (statement, this) =
            rest.split(' ').map_while(|it| it.parse::<u64>().ok()).collect_tuple()?;
        let caller = self.frames.last()?.current;
        let call = self.run.steps.len();
        self.run.outline.statements.get(&(statement as usize))?;
        self.frames.push(Frame { call, this, ..Frame::default() });
        self.begin_step(statement as usize)?;
        self.run.steps[call].parent = caller;
        Some(())
    }

    fn back(&mut self) -> Option<()> {
        self.frames.get(1)?;
        self.finish_step();
        let Frame { call, current, .. } = self.frames.pop()?;
        self.run.ends.insert(call, self.run.steps.len());
        let caller = self.frames.last()?.current?;
        self.run.steps[caller].returns.extend(current);
        Some(())
    }

    fn begin_step(&mut self, statement: usize) -> Option<()> {
        let Statement { parent, kind, .. } = *self.run.outline.statements.get(&statement)?;
        let frame = self.frames.last()?;
        // A loop says that it is running both before its condition and after.
        if kind == Kind::Loop
            && frame.current.is_some_and(|it| self.run.steps[it].statement == statement)
        {
            return Some(());
        }
        self.finish_step();
        let frame = self.frames.last_mut()?;
        let step = Step {
            statement,
            turn: self.run.turns.len() - 1,
            call: frame.call,
            parent: frame.last.get(&parent).copied(),
            returns: Vec::new(),
            accesses: Vec::new(),
        };
        frame.current = Some(self.run.steps.len());
        frame.last.insert(statement, self.run.steps.len());
        self.run.steps.push(step);
        Some(())
    }

    fn value(&mut self, rest: &str) -> Option<()> {
        let mut words = rest.splitn(4, ' ');
        let mut number = || words.next()?.parse::<u64>().ok();
        let (expression, at, size) = (number()? as usize, number()?, number()?);
        let statement = self.run.outline.expressions.get(&expression)?.statement;
        // A lambda's values may be worked out long after its statement has run.
        let step = self.frames.iter().rev().find_map(|it| it.last.get(&statement).copied())?;
        let (place, identity) = match size {
            0 => (self.part(step, expression), at),
            _ => (Some(Place::Memory(at..at.saturating_add(size))), 0),
        };
        let value = words.next().and_then(Value::parse);
        let writes_before = self.run.writes.len();
        self.run.steps[step].accesses.push(Access {
            expression,
            place,
            identity,
            value,
            writes_before,
        });
        Some(())
    }

    /// Which part of which object an expression of this step is, by the last values of those.
    fn part(&self, step: usize, expression: usize) -> Option<Place> {
        let last =
            |number| self.run.steps[step].accesses.iter().rfind(|it| it.expression == number);
        let expression = self.run.expression(expression);
        let owner = match expression.owner {
            Owner::None => 0,
            Owner::This => self.frames.last()?.this,
            Owner::Expression(owner) => last(owner)?.identity,
        };
        let key = match expression.key {
            0 => expression.part.clone().map(Value::Word),
            // One that counts from the end, or could not be logged, may be any.
            key => last(key)?
                .value
                .clone()
                .filter(|it| it.number().is_none_or(|it| it >= 0) && !it.is_cut()),
        };
        (owner != 0).then_some(Place::Part(owner, key))
    }

    /// What a step writes counts from its end, when it has read all that it needs.
    fn finish_step(&mut self) -> Option<()> {
        let step = self.frames.last()?.current?;
        let writes_before = self.run.writes.len();
        for expression in self.run.statement(step).expressions.clone() {
            let has_run = |it| self.run.steps[step].accesses.iter().any(|one| one.expression == it);
            let Expression { is_logged, owner, .. } = *self.run.expression(expression);
            // What has no address, as an item of a `vector<bool>` has none, is known by its owner.
            let has_no_address =
                !has_run(expression) && matches!(owner, Owner::Expression(it) if has_run(it));
            if !is_logged || has_no_address {
                let place = self.part(step, expression);
                let access = Access { expression, place, identity: 0, value: None, writes_before };
                self.run.steps[step].accesses.push(access);
            }
        }
        let mut writes = Vec::new();
        for Access { expression, place, identity, .. } in &self.run.steps[step].accesses {
            let it = self.run.expression(*expression);
            let places = match it.role {
                Role::Change if *identity != 0 => [Some(Place::Part(*identity, None)), None],
                role if !role.writes() => continue,
                _ if it.owner == Owner::None || place.is_none() => {
                    [place.clone(), it.variable.clone().map(Place::Variable)]
                }
                _ => [place.clone(), None],
            };
            writes.extend(places.into_iter().flatten().map(|place| Write {
                step,
                expression: *expression,
                place,
            }));
        }
        self.run.writes.extend(writes);
        Some(())
    }
}
