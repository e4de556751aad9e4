//! A variable of the program, read as a part of the game's state.

use gridsim_puzzle::story::Symbol;
use itertools::Itertools;

use crate::actor_variable::{ActorVariable, Slot};
use crate::board_variable::{BoardVariable, Stacking};
use crate::difference::Difference;
use crate::property::Property;
use crate::shape::Column;
use crate::steps::Checked;
use crate::storage::{Content, Storage};
use crate::trace::Moment;
use crate::value::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Variable {
    PerActor(ActorVariable),
    Board(BoardVariable),
}

impl Variable {
    pub(crate) fn kind(&self) -> &'static Symbol {
        match self {
            Self::PerActor(variable) => variable.kind,
            Self::Board(board) => board.kind,
        }
    }

    pub(crate) fn per_actor(&self) -> Option<&ActorVariable> {
        if let Self::PerActor(variable) = self { Some(variable) } else { None }
    }

    pub(crate) fn board(&self) -> Option<&BoardVariable> {
        if let Self::Board(board) = self { Some(board) } else { None }
    }

    pub(crate) fn is_list_in_no_order(&self) -> bool {
        self.board().is_some_and(BoardVariable::is_list)
    }

    /// The finest thing that it tells.
    pub(crate) fn property(&self) -> Property {
        match self {
            Self::PerActor(variable) => variable.property,
            Self::Board(board) if board.stacking != Stacking::Unknown => Property::Level,
            Self::Board(BoardVariable { tag: Some((Property::Facing, _)), .. }) => Property::Facing,
            Self::Board(_) => Property::Row,
        }
    }

    pub(crate) fn start(&self) -> &[Value] {
        match self {
            Self::PerActor(variable) => variable.slot.start(),
            Self::Board(board) => board.storage.start(),
        }
    }

    /// The whole variables that it is kept in, each with the field or the fixed subscript that it has.
    pub(crate) fn checked(&self) -> Vec<Checked> {
        let of = |start: &[Value], part: &[Value]| {
            (start[0].clone(), part.last().or(start[1..].last()).cloned())
        };
        let of_column = |it: &Column| of(&it.list, &it.part);
        match self {
            Self::PerActor(ActorVariable { slot: Slot::Alone(path), .. }) => vec![of(path, &[])],
            Self::PerActor(ActorVariable { slot: Slot::Numbered(column, _), .. }) => {
                vec![of_column(column)]
            }
            Self::Board(board) => match &board.storage {
                Storage::List { row, col, tag, .. } => {
                    [row, col].into_iter().chain(tag).map(of_column).collect()
                }
                Storage::Board { grid, part, .. } => vec![of(grid, part)],
            },
        }
    }

    /// Whether its values may say more than was set beside the game, as a board of unmatched numbers
    /// does, or a facing that is -1 for one that is out.
    pub(crate) fn says_more(&self) -> bool {
        match self {
            Self::PerActor(it) if it.property == Property::Out => {
                it.numbering.write(1).is_some_and(|mark| mark.number().is_some_and(|it| it < 0))
            }
            // It is set beside the game only while its actor has the status.
            Self::PerActor(it) => it.property.is_status(),
            Self::Board(board) => {
                board.tag.is_none()
                    && matches!(
                        board.content(),
                        Some(Content::One { .. } | Content::Mark { .. } | Content::Items { .. })
                    )
            }
        }
    }

    pub(crate) fn names(&self) -> Vec<Value> {
        self.checked().into_iter().map(|(name, _)| name).collect()
    }

    pub(crate) fn is_in_scope(&self, moment: Moment) -> bool {
        *moment.variables.at(&self.start()[..1]) != Value::Absent
    }

    pub(crate) fn differences(&self, moment: Moment) -> Vec<Difference> {
        match self {
            _ if !self.is_in_scope(moment) => Vec::new(),
            Self::PerActor(variable) => variable.differences(moment),
            Self::Board(board) => board.differences(moment),
        }
    }

    pub(crate) fn agrees(&self, moment: Moment) -> bool {
        match self {
            Self::Board(board) if self.is_in_scope(moment) => board.wrong_cells(moment).is_empty(),
            _ => self.differences(moment).is_empty(),
        }
    }

    /// What it should tell.
    pub(crate) fn facts(&self, moment: Moment) -> Vec<Option<i64>> {
        let properties = match self {
            Self::PerActor(variable) => vec![variable.property],
            Self::Board(_) => vec![Property::Row, Property::Col],
        };
        let all = moment.of_kind(self.kind()).cartesian_product(properties);
        all.map(|(actor, property)| property.of(actor, moment)).collect()
    }

    /// What it does tell.
    pub(crate) fn values(&self, moment: Moment) -> Vec<Value> {
        match self {
            Self::PerActor(variable) => {
                let actors = moment.of_kind(variable.kind);
                actors.map(|actor| variable.slot.get(moment.variables, actor).clone()).collect()
            }
            Self::Board(_) => vec![moment.variables.at(self.start()).clone()],
        }
    }
}
