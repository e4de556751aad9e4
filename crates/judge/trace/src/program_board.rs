//! The board as the program's variables have it. What they do not tell is left out.

use grid_core::{Dir4, Pos};
use gridsim_puzzle::story::{Actor, Symbol};
use itertools::Itertools;

use crate::actor_variable::ActorVariable;
use crate::board_variable::{BoardVariable, Stacking};
use crate::cell::cell_from;
use crate::matches::Match;
use crate::property::{Property, facing_from};
use crate::storage::Entry;
use crate::trace::{Moment, Trace};
use crate::trust::Trusted;
use crate::variable::Variable;

pub(crate) fn actor_variables<'a>(
    trusted: &'a Trusted,
    kind: &'a Symbol,
) -> impl Iterator<Item = &'a ActorVariable> {
    trusted.all().filter_map(|it| it.variable.per_actor()).filter(move |it| it.kind.id == kind.id)
}

fn boards<'a>(trusted: &'a Trusted, kind: &'a Symbol) -> impl Iterator<Item = &'a BoardVariable> {
    trusted.all().filter_map(|it| it.variable.board()).filter(move |it| it.kind.id == kind.id)
}

fn read(property: Property, actor: &Actor, trusted: &Trusted, moment: Moment) -> Option<i64> {
    let variable =
        actor_variables(trusted, actor.kind).find(|variable| variable.property == property)?;
    variable.numbering.read(variable.slot.get(moment.variables, actor))
}

/// By the variables that hold each actor's position.
pub(crate) fn cell_of(actor: &Actor, trusted: &Trusted, moment: Moment) -> Option<Pos> {
    let read = |property| read(property, actor, trusted, moment);
    match actor_variables(trusted, actor.kind).map(|it| it.property).find(|it| it.is_position())? {
        property @ Property::Cell(packing) => packing.unpack(read(property)?, moment.bounds),
        _ => cell_from(read(Property::Row)?, read(Property::Col)?),
    }
}

/// The kind that the `named` variable is about is drawn from that variable.
pub(crate) fn actors(trusted: &Trusted, named: &Match, moment: Moment) -> Vec<Actor> {
    let of_kind = |kind: &'static Symbol| {
        let has_positions =
            actor_variables(trusted, kind).any(|variable| variable.property.is_position());
        let best = boards(trusted, kind)
            .max_by_key(|it| (it.stacking != Stacking::Unknown, it.tag.is_some()));
        match (&named.variable, best) {
            (Variable::Board(board), _) if board.kind.id == kind.id => {
                by_board(board, trusted, moment)
            }
            (_, Some(board)) if !has_positions => by_board(board, trusted, moment),
            _ => moment
                .of_kind(kind)
                .map(|actor| by_actor_variables(actor, trusted, moment))
                .collect(),
        }
    };
    moment
        .actors
        .iter()
        .map(|actor| actor.kind)
        .unique_by(|kind| kind.id)
        .flat_map(of_kind)
        .collect()
}

pub(crate) fn by_actor_variables(right: &Actor, trusted: &Trusted, moment: Moment) -> Actor {
    let read = |property| read(property, right, trusted, moment);
    let flag =
        actor_variables(trusted, right.kind).find(|variable| variable.property == Property::Out);
    let is_out = flag.map_or(right.pos.is_none(), |it| {
        it.numbering.fits(1, it.slot.get(moment.variables, right))
    });
    let mut actor = Actor::new(right.kind, cell_of(right, trusted, moment).filter(|_| !is_out));
    actor.number = right.number;
    let is_its_step = |way: &Dir4| {
        let step = way.offset();
        [read(Property::RowStep), read(Property::ColStep)]
            == [step.rows, step.cols].map(|it| Some(it.into()))
    };
    actor.facing =
        read(Property::Facing).and_then(facing_from).or(Dir4::ALL.into_iter().find(is_its_step));
    actor.score = read(Property::Score).and_then(|score| score.try_into().ok());
    let in_stacks = || {
        let stacks = boards(trusted, right.kind).filter(|it| it.stacking != Stacking::Unknown);
        let mut stacked = stacks.flat_map(|board| stacked(board, moment));
        stacked.find(|it| it.number == actor.number && it.pos == actor.pos)?.level
    };
    actor.level = read(Property::Level).and_then(|level| level.try_into().ok()).or_else(in_stacks);
    actor
}

fn by_board(board: &BoardVariable, trusted: &Trusted, moment: Moment) -> Vec<Actor> {
    let with_facing = |mut actor: Actor| {
        if actor.number.is_some() || moment.of_kind(board.kind).all(|it| it.number.is_none()) {
            actor.facing = actor
                .facing
                .or(read(Property::Facing, &actor, trusted, moment).and_then(facing_from));
        }
        actor
    };
    stacked(board, moment).into_iter().map(with_facing).collect()
}

fn stacked(board: &BoardVariable, moment: Moment) -> Vec<Actor> {
    let mut entries = board.entries(moment);
    if board.stacking == Stacking::TopFirst {
        entries.reverse();
    }
    let actor = |(place, entry): (u32, &Entry)| {
        let told = |wanted| board.tag.as_ref().filter(|it| it.0 == wanted)?.1.read(&entry.tag);
        let mut actor = Actor::new(board.kind, entry.cell);
        actor.number = told(Property::Number).and_then(|number| number.try_into().ok());
        actor.facing = told(Property::Facing).and_then(facing_from);
        actor.level = (board.stacking != Stacking::Unknown).then_some(place);
        actor
    };
    entries.chunk_by(|a, b| a.cell == b.cell).flat_map(|cell| (0..).zip(cell)).map(actor).collect()
}

pub(crate) fn wrong_cells(trusted: &Trusted, trace: &Trace, turn: usize) -> Vec<Pos> {
    let moment = trace.after(turn);
    let mut cells = Vec::new();
    for (matched, difference) in trusted.differences(trace, turn) {
        if matched.variable.property() != Property::Score {
            cells.extend(difference.cell);
            let actor =
                difference.actor.filter(|_| matches!(matched.variable, Variable::PerActor(_)));
            cells.extend(actor.and_then(|actor| by_actor_variables(&actor, trusted, moment).pos));
        }
    }
    cells.into_iter().filter(|&cell| moment.bounds.contains(cell)).sorted().dedup().collect()
}
