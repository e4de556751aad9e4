//! A variable with a value for each actor of a kind, as `santa[i].row` has.

use gridsim_puzzle::story::{Actor, Symbol};
use itertools::Itertools;

use crate::cell::Packing;
use crate::difference::Difference;
use crate::numbering::{Numbering, ORIGINS};
use crate::property::Property;
use crate::shape::{self, Column, Route};
use crate::trace::Moment;
use crate::tuning::FITS_ONE_IN;
use crate::value::{Path, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    /// For an actor that is alone of its kind.
    Alone(Path),
    /// By the actor's number, and what the program calls the first.
    Numbered(Column, i64),
}

impl Slot {
    fn key(actor: &Actor, first: i64) -> Value {
        Value::Number(i64::from(actor.number.unwrap_or(1)) - 1 + first)
    }

    pub(crate) fn get<'a>(&self, variables: &'a Value, actor: &Actor) -> &'a Value {
        match self {
            Self::Alone(path) => variables.at(path),
            Self::Numbered(column, first) => column.get(variables, &Self::key(actor, *first)),
        }
    }

    pub(crate) fn path(&self, actor: &Actor) -> Path {
        match self {
            Self::Alone(path) => path.clone(),
            Self::Numbered(column, first) => column.path(Self::key(actor, *first)),
        }
    }

    /// The path as far as it is the same for all actors.
    pub(crate) fn start(&self) -> &[Value] {
        match self {
            Self::Alone(path) => path,
            Self::Numbered(column, _) => &column.list,
        }
    }

    fn along(route: &Route, is_numbered: bool) -> Vec<Self> {
        if !is_numbered {
            return shape::paths(route, 2).into_iter().map(Self::Alone).collect();
        }
        let columns = Column::along(route).into_iter().cartesian_product([0, 1]);
        columns.map(|(column, first)| Self::Numbered(column, first)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ActorVariable {
    pub(crate) kind: &'static Symbol,
    pub(crate) property: Property,
    pub(crate) slot: Slot,
    pub(crate) numbering: Numbering,
}

impl ActorVariable {
    /// Those that fit most of what is seen of this `kind` of actor in the `moments`.
    pub(crate) fn candidates(example: &Actor, routes: &[Route], moments: &[Moment]) -> Vec<Self> {
        use Property::*;
        let kind = example.kind;
        let seen = moments.iter().flat_map(|&it| it.of_kind(kind).map(move |actor| (actor, it)));
        let seen = seen.sorted_by_key(|(_, moment)| moment.turn).collect_vec();
        let starts = seen.iter().filter(|(_, moment)| moment.turn == 0).count();
        let properties = [
            Row, Col, Out, Facing, RowStep, ColStep, Level, Above, Below, Score, StatusTurn,
            StatusAge,
        ];
        let properties = properties.into_iter().chain(Packing::all().map(Cell));
        let facts = |property: Property| {
            seen.iter().map(|&(actor, it)| property.of(actor, it)).collect_vec()
        };
        let properties = properties.map(|property| (property, facts(property)));
        let properties =
            properties.filter(|(_, facts)| !facts.iter().flatten().all_equal()).collect_vec();

        let mut candidates = Vec::new();
        for slot in routes.iter().flat_map(|route| Slot::along(route, example.number.is_some())) {
            let values = seen.iter().map(|(actor, it)| slot.get(it.variables, actor)).collect_vec();
            if values.iter().all_equal() {
                continue;
            }
            for &(property, ref facts) in &properties {
                let pairs =
                    facts.iter().zip(&values).filter_map(|(fact, &it)| Some(((*fact)?, it)));
                let pairs = pairs.collect_vec();

                let is_likely = |numbering: &Numbering| {
                    FITS_ONE_IN * fitting(numbering, &pairs) > pairs.len()
                        || (property.is_position()
                            && fitting(numbering, &pairs[..starts]) == starts)
                };
                let numbering = best_numbering(property, &pairs, starts).filter(is_likely);
                candidates.extend(numbering.map(|numbering| Self {
                    kind,
                    property,
                    slot: slot.clone(),
                    numbering,
                }));
            }
        }
        candidates
    }

    pub(crate) fn is_right_for(&self, actor: &Actor, moment: Moment) -> bool {
        let value = self.slot.get(moment.variables, actor);
        match self.property.of(actor, moment) {
            None => true,
            // Its other values may tell something else, such as a stun.
            Some(0) if self.property == Property::Out => !self.numbering.fits(1, value),
            Some(fact) => self.numbering.fits(fact, value),
        }
    }

    pub(crate) fn differences(&self, moment: Moment) -> Vec<Difference> {
        let differs = |actor: &&Actor| !self.is_right_for(actor, moment);
        let difference = |actor: &Actor| Difference {
            path: self.slot.path(actor),
            actor: Some(*actor),
            cell: actor.pos,
        };
        moment.of_kind(self.kind).filter(differs).map(difference).collect()
    }
}

/// Of a position, the first `starts` pairs are from before the first turn.
fn best_numbering(property: Property, pairs: &[(i64, &Value)], starts: usize) -> Option<Numbering> {
    let merit =
        |it: &Numbering| (fitting(it, &pairs[..starts.min(pairs.len())]), fitting(it, pairs));
    let best_of = |all: &[i64]| all.iter().copied().map(Numbering::Plus).max_by_key(merit);
    Some(match property {
        Property::Row | Property::Col => best_of(&ORIGINS)?,
        Property::Level => best_of(&[0, 1])?,
        Property::StatusTurn => best_of(&[-1, 0, 1, 2, 3])?,
        Property::StatusAge => Numbering::learn_table(pairs, 2)?,
        Property::Cell(_) | Property::Score => Numbering::Plus(0),
        // A facing's number may equal half of its step for most facings.
        Property::RowStep | Property::ColStep => {
            let is_a_step = |it: &Value| it.number().is_none_or(|it| (-1..=1).contains(&it));
            pairs.iter().all(|it| is_a_step(it.1)).then_some(Numbering::Plus(0))?
        }
        Property::Above | Property::Below => Numbering::learn_links(pairs)?,
        Property::Facing => Numbering::learn_facings(pairs)?,
        Property::Out => Numbering::learn_table(pairs, 1).filter(|it| it.write(1).is_some())?,
        Property::Number => Numbering::learn_table(pairs, 1)?,
    })
}

fn fitting(numbering: &Numbering, pairs: &[(i64, &Value)]) -> usize {
    pairs.iter().filter(|(fact, it)| numbering.fits(*fact, it)).count()
}
