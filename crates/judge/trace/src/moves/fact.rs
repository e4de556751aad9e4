//! One thing that a variable tells, followed through a turn.

use grid_core::Pos;
use gridsim_puzzle::story::Actor;
use itertools::Itertools;

use super::turn::Turn;
use crate::difference::Difference;
use crate::matches::Match;
use crate::property::Property;
use crate::trace::is_same;
use crate::value::Value;
use crate::variable::Variable;

#[derive(Clone, Copy, Debug)]
pub(super) enum About {
    Actor(Actor),
    /// `None` stands for a list's entries that are on no cell.
    Cell(Option<Pos>),
}

pub(super) struct Fact<'a> {
    pub(super) matched: &'a Match,
    pub(super) about: About,
    /// The events that should change it, each with the program's change that did as it says.
    pub(super) events: Vec<(usize, Option<usize>)>,
    /// If it is wrong after the turn.
    pub(super) difference: Option<Difference>,
}

impl<'a> Fact<'a> {
    /// Those of one variable that should change in the turn, or end wrong.
    pub(super) fn all(matched: &'a Match, differences: &[Difference], turn: &Turn) -> Vec<Self> {
        let variable = &matched.variable;
        let changed = (0..turn.events.len()).flat_map(|event| turn.changed_by(event));
        let changed = changed.filter(|(it, _)| it.kind.id == variable.kind().id);
        let subjects = match variable {
            Variable::PerActor(_) => {
                let actors =
                    changed.map(|(it, _)| it).chain(differences.iter().filter_map(|it| it.actor));
                actors.unique_by(|it| it.number).map(About::Actor).collect_vec()
            }
            Variable::Board(_) => {
                let cells = changed
                    .flat_map(|(before, after)| [before.pos, after.pos])
                    .filter(Option::is_some);
                cells
                    .chain(differences.iter().map(|it| it.cell))
                    .unique()
                    .map(About::Cell)
                    .collect_vec()
            }
        };
        let fact = |about| {
            let is_its_own = |it: &&Difference| match about {
                About::Actor(actor) => it.actor.is_some_and(|it| is_same(&it, &actor)),
                About::Cell(cell) => it.cell == cell,
            };
            let difference = differences.iter().find(is_its_own).cloned();
            let mut fact = Self { matched, about, events: Vec::new(), difference };
            fact.align(turn);
            fact
        };
        subjects.into_iter().map(fact).collect()
    }

    pub(super) fn property(&self) -> Property {
        self.matched.variable.property()
    }

    /// One that is out may be anywhere. But if it should have left the game on some cell, and something
    /// is wrong, then it matters whether the program has brought it there. It has `kept` some in the game.
    pub(super) fn compare_its_last_cell(&mut self, kept: &[Actor], turn: &Turn) {
        let (Variable::PerActor(variable), About::Actor(actor)) =
            (&self.matched.variable, self.about)
        else {
            return;
        };
        let Some(event) = turn.leaves_on_its_cell(&actor) else { return };
        let is_unplayed = self.events.last().is_some_and(|(_, change)| change.is_none());
        let is_elsewhere = !self.agrees(turn, turn.changes.len(), event);
        let is_still_in = kept.iter().any(|it| is_same(it, &actor));
        if self.property().is_position() && is_elsewhere && (is_unplayed || is_still_in) {
            let actor = turn.actor(&actor, event);
            let path = variable.slot.path(&actor);
            self.difference = Some(Difference { path, actor: Some(actor), cell: actor.pos });
        }
    }

    pub(super) fn ends_right(&self, turn: &Turn) -> bool {
        self.agrees(turn, turn.changes.len(), turn.events.len())
    }

    /// The program's changes of it, from this one on.
    pub(super) fn changes_from(&self, first: usize, turn: &Turn) -> Vec<usize> {
        let Some(Difference { path, .. }) = &self.difference else { return Vec::new() };
        let held = |changes: usize| match (self.matched.variable.board(), self.about) {
            // The path of a list in no order is that of the whole.
            (Some(list), About::Cell(cell)) if list.is_list() => {
                let entries = list.entries(turn.moment(changes, turn.events.len())).into_iter();
                entries.filter(|it| it.cell == cell).map(|it| it.tag).sorted().collect()
            }
            _ if self.property() == Property::Out => {
                vec![Value::Number(self.agrees(turn, changes, turn.events.len()).into())]
            }
            _ => vec![turn.states[changes].at(path).clone()],
        };
        (first..turn.changes.len()).filter(|&it| held(it) != held(it + 1)).collect()
    }

    /// Whether one move of one actor may change both.
    pub(super) fn is_akin_to(&self, other: &Self) -> bool {
        let is_of_one_actor = match (self.about, other.about) {
            (About::Actor(one), About::Actor(other)) => is_same(&one, &other),
            (About::Cell(_), About::Cell(_)) => std::ptr::eq(self.matched, other.matched),
            _ => false,
        };
        let is_a_place = |it: &Self| it.property().is_position() || it.property() == Property::Out;
        is_of_one_actor && is_a_place(self) && is_a_place(other)
    }

    /// The program's changes so far, when it was last seen to follow an event.
    pub(super) fn changes_right(&self) -> usize {
        self.events.iter().filter_map(|&(_, change)| Some(change? + 1)).max().unwrap_or(0)
    }

    fn align(&mut self, turn: &Turn) {
        let name = &self.matched.variable.names();
        let changes = turn.changes.iter().positions(|it| name.contains(&it.name)).collect_vec();
        for event in
            (0..turn.events.len()).filter(|&event| self.is_changed_by(event, turn)).collect_vec()
        {
            let done = self.changes_right();
            let follows = |change: &&usize| {
                self.agrees(turn, **change + 1, event + 1)
                    && !self.agrees(turn, **change, event + 1)
            };
            // A status counts whole turns, so it has no value to agree with in the middle of one.
            let change = changes
                .iter()
                .filter(|&&it| it >= done && !self.property().is_status())
                .find(follows);
            self.events.push((event, change.copied()));
        }
    }

    fn is_changed_by(&self, event: usize, turn: &Turn) -> bool {
        let property = self.property();
        let mut changed =
            turn.changed_by(event).filter(|(it, _)| it.kind.id == self.matched.variable.kind().id);
        changed.any(|(before, after)| match self.about {
            About::Actor(actor) if !is_same(&actor, &after) => false,
            About::Actor(_) if property.is_status() => property.changes(&before, &after),
            About::Actor(_) => {
                let right = property.of(&after, turn.moment(0, event + 1));
                right.is_some() && right != property.of(&before, turn.moment(0, event))
            }
            About::Cell(cell) => {
                let has_turned = property == Property::Facing && before.facing != after.facing;
                [before.pos, after.pos].contains(&cell) && (before.pos != after.pos || has_turned)
            }
        })
    }

    /// After so many changes, and so many events.
    fn agrees(&self, turn: &Turn, changes: usize, events: usize) -> bool {
        let moment = turn.moment(changes, events);
        match (&self.matched.variable, self.about) {
            (Variable::PerActor(variable), About::Actor(actor)) => {
                variable.is_right_for(&turn.actor(&actor, events), moment)
            }
            (Variable::Board(board), About::Cell(cell)) => {
                !board.wrong_cells(moment).contains(&cell)
            }
            _ => false,
        }
    }
}
