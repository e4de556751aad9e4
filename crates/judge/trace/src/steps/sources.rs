//! What a step owes to earlier ones: the values that it read, and the conditions that let it run or
//! kept others from running.

use std::collections::HashMap;

use itertools::Itertools;

use super::focus::Focus;
use super::outline::{Expression, Kind, Name, Owner, Role};
use super::reach::Reach;
use super::run::{Access, Place, Steps, Write};
use super::tables::has_only_constants;
use crate::tuning::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Source {
    Step(usize),
    /// A statement that never runs.
    Declaration(usize),
}

impl Source {
    pub(super) fn statement(self, run: &Steps) -> usize {
        match self {
            Self::Step(step) => run.steps[step].statement,
            Self::Declaration(statement) => statement,
        }
    }
}

pub(super) struct Link {
    pub(super) source: Source,
    /// How much of the blame it inherits.
    pub(super) share: f64,
    /// Whether a value came from it, and it did not only decide something.
    pub(super) gives_a_value: bool,
}

impl Link {
    fn giving(source: Source, share: f64) -> Self {
        Self { source, share, gives_a_value: true }
    }

    fn deciding(source: Source, share: f64) -> Self {
        Self { source, share, gives_a_value: false }
    }
}

type Links = Vec<Link>;

pub(super) struct Sources<'a> {
    run: &'a Steps,
    focus: &'a Focus,
    pub(super) reach: Reach,
    /// By statement: its steps, in order.
    steps_of: HashMap<usize, Vec<usize>>,
    declarations: HashMap<&'a Name, usize>,
}

impl<'a> Sources<'a> {
    pub(super) fn new(run: &'a Steps, focus: &'a Focus) -> Self {
        let outline = &run.outline;
        let declared = outline.expressions.values().filter(|it| {
            it.role.writes() && outline.statements[&it.statement].kind == Kind::Declaration
        });
        let declared = declared.sorted_by_key(|it| it.statement);
        Self {
            run,
            focus,
            reach: Reach::of(outline),
            steps_of: run
                .steps
                .iter()
                .enumerate()
                .map(|(step, it)| (it.statement, step))
                .into_group_map(),
            declarations: declared
                .filter_map(|it| Some((it.variable.as_ref()?, it.statement)))
                .collect(),
        }
    }

    pub(super) fn of(&self, source: Source) -> Links {
        match source {
            Source::Step(step) => {
                let mut links = self.of_its_values(step);
                links.extend(self.of_its_running(step));
                if self.run.statement(step).kind == Kind::Input {
                    let others =
                        links.iter_mut().filter(|it| !has_only_constants(self.run, it.source));
                    others.for_each(|it| it.share *= PAST_THE_INPUT);
                }
                links
            }
            Source::Declaration(statement) => {
                let names = self
                    .run
                    .outline
                    .expressions_of(statement)
                    .filter_map(|it| it.variable.as_ref());
                names.filter_map(|name| Some(Link::giving(self.declaration(name)?, READ))).collect()
            }
        }
    }

    fn declaration(&self, name: &Name) -> Option<Source> {
        self.declarations.get(name).copied().map(Source::Declaration)
    }

    /// The last step of a statement before this time.
    pub(super) fn last_before(&self, statement: usize, time: usize) -> Option<usize> {
        let steps = self.steps_of.get(&statement)?;
        steps[..steps.partition_point(|&it| it < time)].last().copied()
    }

    /// A loop over a list reads that list before its first lap only.
    pub(super) fn with_values(&self, step: usize) -> usize {
        let is_logged = |step: &usize| {
            self.run.steps[*step]
                .accesses
                .iter()
                .any(|it| self.run.expression(it.expression).is_logged)
        };
        let steps = &self.steps_of[&self.run.steps[step].statement];
        let so_far = steps[..steps.partition_point(|&it| it <= step)].iter().copied();
        let is_a_loop = self.run.statement(step).kind == Kind::Loop;
        so_far.rev().take_while(|_| is_a_loop).find(is_logged).unwrap_or(step)
    }

    /// The `if` round a step, and those before it that could have jumped past it.
    pub(super) fn conditions_of(&self, step: usize) -> impl Iterator<Item = usize> {
        self.of_its_running(step).into_iter().filter_map(|link| match link.source {
            Source::Step(it) if self.run.statement(it).kind == Kind::If => Some(it),
            _ => None,
        })
    }

    fn of_its_running(&self, step: usize) -> Links {
        let run = self.run;
        let own = &run.steps[step];
        let mut links = Links::new();
        if let Some(parent) = own.parent {
            let source = Source::Step(parent);
            links.push(match run.statement(parent).kind {
                _ if run.statement(step).kind == Kind::Function => Link::giving(source, CALLER),
                Kind::If => Link::deciding(source, CONDITION),
                Kind::Function => Link::deciding(source, FUNCTION),
                _ => Link::deciding(source, LOOP),
            });
        }
        for &(guard, skipped) in &self.reach.guards {
            let Some(guard) = self.last_before(guard, step) else { continue };
            if run.steps[guard].call == own.call && Some(guard) > own.parent {
                let around = run.outline.around(own.statement).map(|(number, _)| number);
                let is_in_it = around.chain([own.statement]).any(|it| Some(it) == skipped);
                let share = if is_in_it { GUARD } else { GUARD_IN_A_LOOP };
                links.push(Link::deciding(Source::Step(guard), share));
            }
        }
        links
    }

    fn of_its_values(&self, step: usize) -> Links {
        let run = self.run;
        let own = &run.steps[self.with_values(step)];
        let is_a_result = |it: &&usize| run.statement(**it).kind == Kind::Jump;
        let mut links = own
            .returns
            .iter()
            .rev()
            .filter(is_a_result)
            .unique_by(|&&it| run.steps[it].statement)
            .map(|&it| Link::giving(Source::Step(it), RESULT))
            .collect_vec();
        for access in own.accesses.iter().rev().unique_by(|it| it.expression) {
            let role = run.expression(access.expression).role;
            // The accesses by which it was reached, the nearest first.
            let owner = |it: &&Access| {
                let Owner::Expression(owner) = run.expression(it.expression).owner else {
                    return None;
                };
                own.accesses.iter().rfind(|it| it.expression == owner)
            };
            let owners =
                std::iter::successors(owner(&access), owner).take(own.accesses.len()).collect_vec();
            if role.reads() {
                links.extend(self.of_a_read(step, access, &owners));
            } else if role.writes() {
                let writers = owners.iter().filter_map(|it| self.of_an_owner(step, it));
                links.extend(writers.map(|it| self.link_to_an_owner(step, it)));
            }
        }
        links
    }

    fn of_a_read(&self, step: usize, access: &Access, owners: &[&Access]) -> Links {
        let run = self.run;
        let expression = run.expression(access.expression);
        let of_variable = self.writes_of_variable(step, owners.last().unwrap_or(&access)).next();
        // Memory is used again, so what was written there before the variable was made is another's.
        let made = of_variable.filter(|it| run.expression(it.expression).role != Role::Bind);
        let is_stale = |it: &Write| {
            matches!(it.place, Place::Memory(_)) && made.is_some_and(|made| it.step < made.step)
        };

        let inside = (access.identity != 0).then_some(Place::Part(access.identity, None));
        let is_its_own =
            |it: &&Write| access.place.iter().chain(&inside).any(|place| place.overlaps(&it.place));
        let is_whole = access.value.as_ref().is_none_or(|it| it.group().is_some() || it.is_cut());
        let writes = self.writes_before(step, access).filter(is_its_own).filter(|it| !is_stale(it));
        let mut writers =
            self.steps_of_other_statements(writes, if is_whole { WRITERS_OF_A_WHOLE } else { 1 });
        if owners.is_empty() {
            writers.extend(of_variable.map(|it| it.step));
        }
        let last_write = writers.iter().copied().max();

        let reads = run.outline.expressions_of(expression.statement).filter(|it| it.role.reads());
        let share = if reads.count() == 1 { ONLY_READ } else { READ };
        let mut links =
            writers.into_iter().map(|it| Link::giving(Source::Step(it), share)).collect_vec();
        let of_owners = owners.iter().filter_map(|it| self.of_an_owner(step, it));
        links.extend(of_owners.map(|it| {
            if last_write.is_some() {
                self.link_to_an_owner(step, it)
            } else {
                Link::giving(it, READ)
            }
        }));
        if last_write.is_none() {
            let declaration = expression.name().and_then(|it| self.declaration(it));
            links.extend(declaration.map(|it| Link::giving(it, READ)));
        }
        if is_whole || expression.owner != Owner::None {
            let share = if is_whole || last_write.is_none() { NAMESAKE_ALONE } else { NAMESAKE };
            let namesakes = self
                .writes_before(step, access)
                .filter(|it| are_namesakes(expression, run.expression(it.expression)));
            links.extend(
                self.steps_of_other_statements(namesakes, NAMESAKES)
                    .into_iter()
                    .map(|it| Link::deciding(Source::Step(it), share)),
            );
        }
        let deciders = expression.name().into_iter().flat_map(|name| self.reach.deciders(name));
        let deciders =
            deciders.filter_map(|it| self.last_before(it, step.max(self.time_of(access))));
        let since = deciders.filter(|&it| Some(it) > last_write && it != step);
        links.extend(since.map(|it| {
            let share = if run.statement(it).kind == Kind::If { UNTAKEN } else { UNTAKEN_LOOP };
            Link::deciding(Source::Step(it), share)
        }));

        if self.focus.is_checked(expression, access.value.as_ref()) {
            let wrong_turn = self.focus.wrong_turn(run);
            for link in &mut links {
                match link.source {
                    Source::Step(it) if it >= self.focus.right_until => {}
                    Source::Step(it) if run.steps[it].turn == wrong_turn => {
                        link.share *= RIGHT_SO_FAR;
                    }
                    _ => link.share *= SEEN_TO_BE_RIGHT,
                }
            }
        }
        links
    }

    /// A step may read after a function that it calls has run.
    fn time_of(&self, access: &Access) -> usize {
        self.run.writes[..access.writes_before].last().map_or(0, |it| it.step)
    }

    /// The latest first.
    fn writes_before(&self, step: usize, access: &Access) -> impl Iterator<Item = &'a Write> {
        self.run.writes[..access.writes_before].iter().rev().filter(move |it| it.step != step)
    }

    fn steps_of_other_statements(
        &self,
        writes: impl Iterator<Item = &'a Write>,
        most: usize,
    ) -> Vec<usize> {
        writes.map(|it| it.step).unique_by(|&it| self.run.steps[it].statement).take(most).collect()
    }

    /// The latest first. A local of a call that has ended is another variable.
    fn writes_of_variable(&self, step: usize, access: &Access) -> impl Iterator<Item = &'a Write> {
        let run = self.run;
        let name = run.expression(access.expression).variable.clone();
        let is_local = name.as_ref().is_some_and(|it| it.contains('/'));
        let has_ended = move |it: &Write| {
            is_local && run.ends.get(&run.steps[it.step].call).is_some_and(|&end| end <= step)
        };
        let place = name.map(Place::Variable);
        self.writes_before(step, access)
            .filter(move |it| Some(&it.place) == place.as_ref() && !has_ended(it))
    }

    fn link_to_an_owner(&self, step: usize, owner: Source) -> Link {
        let turn = |step: usize| self.run.steps[step].turn;
        let is_chosen = matches!(owner, Source::Step(it) if turn(it) == turn(step) && turn(it) > 0);
        Link::deciding(owner, if is_chosen { CHOSEN_OWNER } else { OWNER })
    }

    /// What made or placed all of something that a read goes through.
    fn of_an_owner(&self, step: usize, access: &Access) -> Option<Source> {
        let expression = self.run.expression(access.expression);
        let covers = |write: &&Write| match (&access.place, &write.place) {
            (Some(Place::Memory(own)), Place::Memory(other)) => {
                other.start <= own.start && own.end <= other.end
            }
            (own, other) => own.as_ref().is_some_and(|own| own.overlaps(other)),
        };
        let write = match expression.owner {
            Owner::None => self
                .writes_of_variable(step, access)
                .find(|it| self.run.expression(it.expression).owner == Owner::None),
            _ => self.writes_before(step, access).find(covers),
        };
        let is_a_root = !matches!(expression.owner, Owner::Expression(_));
        let declared =
            expression.variable.as_ref().filter(|_| is_a_root).and_then(|it| self.declaration(it));
        write.map(|it| Source::Step(it.step)).or(declared)
    }
}

/// Whether `written` may be another item of the same list, or the same field of another object.
fn are_namesakes(read: &Expression, written: &Expression) -> bool {
    let is_a_part = written.owner != Owner::None || written.role == Role::Change;
    let are_other_parts =
        read.part.is_some() && written.part.is_some() && read.part != written.part;
    let shares_a_name =
        read.name() == written.name() || (read.part.is_none() && read.variable == written.variable);
    is_a_part && shares_a_name && !are_other_parts
}
