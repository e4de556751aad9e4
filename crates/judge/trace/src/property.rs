//! The things about an actor that a variable may hold, each as a number.

use grid_core::Dir4;
use gridsim_puzzle::story::Actor;

use crate::cell::Packing;
use crate::trace::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Property {
    Row,
    Col,
    Cell(Packing),
    /// 1 if it is out, else 0.
    Out,
    /// By [`Dir4::index`].
    Facing,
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
        match self {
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

    /// Whether an event that turns `before` into `after` sets it.
    pub(crate) fn changes(self, before: &Actor, after: &Actor) -> bool {
        match self {
            Self::Out => before.pos.is_some() != after.pos.is_some(),
            Self::Facing => before.facing != after.facing || before.pos != after.pos,
            Self::Score => before.score != after.score,
            _ => before.pos != after.pos,
        }
    }
}

/// The way that a [`Property::Facing`] stands for.
pub(crate) fn facing_from(fact: i64) -> Option<Dir4> {
    Dir4::ALL.get(usize::try_from(fact).ok()?).copied()
}
