//! The board as the program's variables have it. What they do not tell is left out.

use grid_core::{Dir4, Pos};
use gridsim_puzzle::story::{Actor, Symbol};
use itertools::Itertools;

use super::aspect::Aspect;
use super::census::{Census, Stacking};
use super::code;
use super::film::{Film, Moment};
use super::gauge::Gauge;
use super::matches::{Holder, Match};
use super::trust::Trusted;

pub(super) fn gauges<'a>(
    trusted: &'a Trusted,
    kind: &'a Symbol,
) -> impl Iterator<Item = &'a Gauge> {
    trusted.all().filter_map(|it| it.holder.gauge()).filter(move |it| it.kind.id == kind.id)
}

fn censuses<'a>(trusted: &'a Trusted, kind: &'a Symbol) -> impl Iterator<Item = &'a Census> {
    trusted.all().filter_map(|it| it.holder.census()).filter(move |it| it.kind.id == kind.id)
}

fn read(aspect: Aspect, actor: &Actor, trusted: &Trusted, moment: Moment) -> Option<i64> {
    let gauge = gauges(trusted, actor.kind).find(|gauge| gauge.aspect == aspect)?;
    gauge.code.read(gauge.slot.get(moment.variables, actor))
}

/// By the variables that hold each actor's position.
pub(super) fn cell_of(actor: &Actor, trusted: &Trusted, moment: Moment) -> Option<Pos> {
    let read = |aspect| read(aspect, actor, trusted, moment);
    match gauges(trusted, actor.kind).map(|it| it.aspect).find(|it| it.is_position())? {
        aspect @ Aspect::Cell(packing) => packing.unpack(read(aspect)?, moment.bounds),
        _ => code::cell(read(Aspect::Row)?, read(Aspect::Col)?),
    }
}

/// The kind that the `named` variable is about is drawn from that variable.
pub(super) fn actors(trusted: &Trusted, named: &Match, moment: Moment) -> Vec<Actor> {
    let of_kind = |kind: &'static Symbol| {
        let has_positions = gauges(trusted, kind).any(|gauge| gauge.aspect.is_position());
        let best = censuses(trusted, kind)
            .max_by_key(|it| (it.stacking != Stacking::Unknown, it.tag.is_some()));
        match (&named.holder, best) {
            (Holder::Census(census), _) if census.kind.id == kind.id => {
                by_census(census, trusted, moment)
            }
            (_, Some(census)) if !has_positions => by_census(census, trusted, moment),
            _ => moment.of_kind(kind).map(|actor| by_gauges(actor, trusted, moment)).collect(),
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

fn by_gauges(right: &Actor, trusted: &Trusted, moment: Moment) -> Actor {
    let read = |aspect| read(aspect, right, trusted, moment);
    let flag = gauges(trusted, right.kind).find(|gauge| gauge.aspect == Aspect::Out);
    let is_out = flag
        .map_or(right.pos.is_none(), |it| it.code.fits(1, it.slot.get(moment.variables, right)));
    let mut actor = Actor::new(right.kind, cell_of(right, trusted, moment).filter(|_| !is_out));
    actor.number = right.number;
    actor.facing = read(Aspect::Facing).and_then(way);
    actor.score = read(Aspect::Score).and_then(|score| score.try_into().ok());
    let in_stacks = || {
        let stacks = censuses(trusted, right.kind).filter(|it| it.stacking != Stacking::Unknown);
        let mut stacked = stacks.flat_map(|census| stacked(census, moment));
        stacked.find(|it| it.number == actor.number && it.pos == actor.pos)?.level
    };
    actor.level = read(Aspect::Level).and_then(|level| level.try_into().ok()).or_else(in_stacks);
    actor
}

fn by_census(census: &Census, trusted: &Trusted, moment: Moment) -> Vec<Actor> {
    let with_facing = |mut actor: Actor| {
        if actor.number.is_some() || moment.of_kind(census.kind).all(|it| it.number.is_none()) {
            actor.facing =
                actor.facing.or(read(Aspect::Facing, &actor, trusted, moment).and_then(way));
        }
        actor
    };
    stacked(census, moment).into_iter().map(with_facing).collect()
}

fn stacked(census: &Census, moment: Moment) -> Vec<Actor> {
    let mut entries = census.entries(moment);
    if census.stacking == Stacking::TopFirst {
        entries.reverse();
    }
    let actor = |(place, entry): (u32, &super::layout::Entry)| {
        let told = |wanted| census.tag.as_ref().filter(|it| it.0 == wanted)?.1.read(&entry.tag);
        let mut actor = Actor::new(census.kind, entry.cell);
        actor.number = told(Aspect::Number).and_then(|number| number.try_into().ok());
        actor.facing = told(Aspect::Facing).and_then(way);
        actor.level = (census.stacking != Stacking::Unknown).then_some(place);
        actor
    };
    entries.chunk_by(|a, b| a.cell == b.cell).flat_map(|cell| (0..).zip(cell)).map(actor).collect()
}

fn way(index: i64) -> Option<Dir4> {
    Dir4::ALL.get(usize::try_from(index).ok()?).copied()
}

pub(super) fn wrong_cells(trusted: &Trusted, film: &Film, turn: usize) -> Vec<Pos> {
    let moment = film.after(turn);
    let mut cells = Vec::new();
    for (matched, difference) in trusted.differences(film, turn) {
        if matched.holder.aspect() != Aspect::Score {
            cells.extend(difference.cell);
            let actor = difference.actor.filter(|_| matches!(matched.holder, Holder::Gauge(_)));
            cells.extend(actor.and_then(|actor| by_gauges(&actor, trusted, moment).pos));
        }
    }
    cells.into_iter().filter(|&cell| moment.bounds.contains(cell)).sorted().dedup().collect()
}
