//! The things about an actor that a variable may hold, each as a number.

use grid_core::Dir4;
use gridsim_puzzle::story::Actor;

use crate::cell::Packing;
use crate::trace::{Moment, is_same};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Property {
    Row,
    Col,
    Cell(Packing),
    /// 1 if it is out, else 0.
    Out,
    /// By [`Dir4::index`].
    Facing,
    /// The two halves of a facing that is kept as a step.
    RowStep,
    ColStep,
    /// The turn in which it last got its status, such as being stunned.
    StatusTurn,
    /// The turns since then, while they are 0 or 1.
    StatusAge,

    Level,
    /// The number of its neighbour in a stack, or 0.
    Above,
    Below,
    Score,
    Number,
}

impl Property {
    /// `None` if the actor has no such thing. Where one that is out is parked is nobody's concern.
    pub(crate) fn of(self, actor: &Actor, moment: Moment) -> Option<i64> {
        let neighbour = |step: i32| {
            let level = actor.level?.checked_add_signed(step);
            let mut others = moment.actors.iter();
            let found = others.find(|it| it.pos == actor.pos && it.level == level);
            Some(found.and_then(|it| it.number).unwrap_or(0).into())
        };
        let status_turn = || {
            let has_it =
                |all: &Vec<Actor>| all.iter().any(|it| is_same(it, actor) && it.status.is_some());
            moment.frames[..=moment.turn].iter().rposition(has_it).filter(|_| actor.pos.is_some())
        };
        match self {
            Self::RowStep => Some(actor.facing?.offset().rows.into()),
            Self::ColStep => Some(actor.facing?.offset().cols.into()),
            Self::StatusTurn => Some(status_turn()? as i64),
            Self::StatusAge => Some((moment.turn - status_turn()?) as i64).filter(|&age| age < 2),
            Self::Row => Some(actor.pos?.row.into()),
            Self::Col => Some(actor.pos?.col.into()),
            Self::Cell(packing) => Some(packing.pack(actor.pos?, moment.bounds)),
            Self::Out => Some(actor.pos.is_none().into()),
            Self::Facing => Some(actor.facing?.index() as i64),
            Self::Level => Some(actor.level?.into()),
            Self::Above => neighbour(1),
            Self::Below => neighbour(-1),
            Self::Score => actor.score?.try_into().ok(),
            Self::Number => Some(actor.number.unwrap_or(0).into()),
        }
    }

    pub(crate) fn is_position(self) -> bool {
        matches!(self, Self::Row | Self::Col | Self::Cell(_))
    }

    pub(crate) fn is_status(self) -> bool {
        matches!(self, Self::StatusTurn | Self::StatusAge)
    }

    /// Whether an event that turns `before` into `after` sets it.
    pub(crate) fn changes(self, before: &Actor, after: &Actor) -> bool {
        match self {
            Self::Out => before.pos.is_some() != after.pos.is_some(),
            Self::StatusTurn | Self::StatusAge => after.status.is_some() && before.pos == after.pos,
            Self::Facing | Self::RowStep | Self::ColStep => {
                before.facing != after.facing || before.pos != after.pos
            }
            Self::Score => before.score != after.score,
            _ => before.pos != after.pos,
        }
    }
}

/// The way that a [`Property::Facing`] stands for.
pub(crate) fn facing_from(fact: i64) -> Option<Dir4> {
    Dir4::ALL.get(usize::try_from(fact).ok()?).copied()
}
