//! What a wrong variable should hold, and what that means in the game.

use gridsim_puzzle::Text;
use gridsim_puzzle::story::{Actor, way_name};
use itertools::Itertools;

use crate::actor_variable::{ActorVariable, Slot};
use crate::board_variable::BoardVariable;
use crate::difference::Difference;
use crate::mismatch::Mismatch;
use crate::property::{Property, facing_from};
use crate::storage::{Content, Extent, Storage};
use crate::trace::Moment;
use crate::trust::Trusted;
use crate::value::{Path, Value};
use crate::variable::Variable;
use crate::{program_board, words};

/// A list no longer than this that holds a row and a column is shown whole.
const MOST_PARTS_SHOWN: usize = 4;

pub(crate) struct Description {
    pub(crate) path: Path,
    pub(crate) expected: Value,
    /// What the value means, and what should be.
    pub(crate) reading: Option<Text>,
    pub(crate) should: Text,
}

impl Description {
    pub(crate) fn of(mismatch: &Mismatch, trusted: &Trusted, moment: Moment) -> Self {
        let difference = &mismatch.difference;
        match &mismatch.matched.variable {
            Variable::Board(board) => describe_cell(board, difference, moment),
            Variable::PerActor(variable) => {
                let actor = difference.actor.unwrap_or(Actor::new(variable.kind, None));
                describe_actor(variable, &actor, trusted, moment)
            }
        }
    }
}

fn describe_actor(
    variable: &ActorVariable,
    actor: &Actor,
    trusted: &Trusted,
    moment: Moment,
) -> Description {
    let right = |variable: &ActorVariable| {
        let fact = variable.property.of(actor, moment);
        fact.and_then(|fact| variable.numbering.write(fact)).unwrap_or(Value::Absent)
    };
    let read = variable.numbering.read(variable.slot.get(moment.variables, actor));
    let fact = variable.property.of(actor, moment).unwrap_or(0);
    let name = words::name(actor);
    let (reading, should) = match variable.property {
        Property::Row => (read.map(words::row), words::should_be_at(&name, actor.pos)),
        Property::Col => (read.map(words::column), words::should_be_at(&name, actor.pos)),
        Property::Cell(packing) => {
            let cell = read.and_then(|it| packing.unpack(it, moment.bounds));
            (cell.map(words::cell), words::should_be_at(&name, actor.pos))
        }
        Property::Out | Property::Number => (None, words::should_be_at(&name, actor.pos)),
        Property::Facing => {
            (read.and_then(facing_from).map(way_name), words::should_face(&name, actor.facing))
        }
        Property::RowStep | Property::ColStep => (None, words::should_face(&name, actor.facing)),
        Property::StatusTurn | Property::StatusAge => {
            let turn = Property::StatusTurn.of(actor, moment).unwrap_or(0);
            let status = moment.frames.iter().flatten().find_map(|it| it.status);
            (None, words::got_status(&name, status, turn, &right(variable)))
        }
        Property::Level => (None, words::should_have_below(&name, fact)),
        Property::Above | Property::Below => {
            let other =
                moment.of_kind(variable.kind).find(|it| it.number.map(i64::from) == Some(fact));
            (
                None,
                words::should_touch(
                    &name,
                    other.map(words::name),
                    variable.property == Property::Above,
                ),
            )
        }
        Property::Score => (None, words::should_score(actor, fact)),
    };
    let path = variable.slot.path(actor);
    let alone = Description { path: path.clone(), expected: right(variable), reading, should };

    if let Slot::Numbered(column, _) = &variable.slot
        && variable.property == Property::Out
        && alone.expected == Value::Absent
    {
        // It is the whole entry that should be gone, or be there.
        let reading = program_board::cell_of(actor, trusted, moment).map(words::cell);
        return Description { path: path[..=column.list.len()].to_vec(), reading, ..alone };
    }
    let parent = &path[..path.len() - 1];
    let record = moment.variables.at(parent);
    let lines = program_board::actor_variables(trusted, variable.kind)
        .filter(|it| matches!(it.property, Property::Row | Property::Col));
    let lines = lines
        .filter(|it| it.slot.path(actor).split_last().is_some_and(|it| it.1 == parent))
        .collect_vec();
    let is_short_list =
        record.group().is_some_and(|it| it.keys.is_none() && it.items.len() <= MOST_PARTS_SHOWN);
    if !(variable.property.is_position() && lines.len() == 2 && is_short_list) {
        return alone;
    }
    let mended = |record: Value, line: &&ActorVariable| {
        record.with(&line.slot.path(actor)[parent.len()..], &right(line))
    };
    Description {
        path: parent.to_vec(),
        expected: lines.iter().fold(record.clone(), mended),
        reading: program_board::cell_of(actor, trusted, moment).map(words::cell),
        should: alone.should,
    }
}

fn describe_cell(board: &BoardVariable, difference: &Difference, moment: Moment) -> Description {
    let path = difference.path.clone();
    let right = board.right(moment);
    let here = right.iter().copied().filter(|actor| actor.pos == difference.cell).collect_vec();
    let tags = here.iter().map(|actor| board.right_tag(actor, moment)).collect_vec();
    let got = moment.variables.at(&path);
    let expected = match &board.storage {
        Storage::Board { content, .. } => right_cell(content, tags, got),
        Storage::List { row, col, origin, tag, .. } => {
            let item = |actor: &&Actor| {
                let line = |line: i32| Value::Number(i64::from(line) + origin);
                let parts = [
                    (Some(row), actor.pos.map_or(Value::Absent, |pos| line(pos.row))),
                    (Some(col), actor.pos.map_or(Value::Absent, |pos| line(pos.col))),
                    (tag.as_ref(), board.right_tag(actor, moment)),
                ];
                let parts = parts
                    .into_iter()
                    .filter_map(|(it, value)| Some((it.filter(|it| it.list == path)?, value)));
                parts.fold(Value::Absent, |item, (it, value)| item.with(&it.part, &value))
            };
            Value::list(right.iter().map(item).collect())
        }
    };
    Description {
        path,
        expected,
        reading: None,
        should: words::cell_should_hold(difference.cell, &here, board),
    }
}

fn right_cell(content: &Content, tags: Vec<Value>, got: &Value) -> Value {
    let count = |count: usize| Value::Number(count as i64);
    match content {
        Content::One { blanks } => {
            tags.first().or(blanks.first()).cloned().unwrap_or(Value::Absent)
        }
        Content::Mark { mark, blank } => if tags.is_empty() { blank } else { mark }.clone(),
        Content::Count => count(tags.len()),
        Content::Letters => {
            let letter = |tag: &Value| char::from_u32(tag.number()?.try_into().ok()?);
            let letters: String = tags.iter().map(|tag| letter(tag).unwrap_or('?')).collect();
            Value::Word(format!("'{letters}'").into())
        }
        Content::Counts if tags.contains(&Value::Absent) => Value::Absent,
        Content::Counts => {
            let counts = got.entries().map(|(tag, _)| tags.iter().filter(|it| **it == tag).count());
            Value::list(counts.map(count).collect())
        }
        Content::Items { extent: Extent::All, tag } => {
            Value::list(tags.into_iter().map(|it| Value::Absent.with(tag, &it)).collect())
        }
        Content::Items { extent: Extent::From(first), tag } => {
            let places =
                (*first as i64..).map(|place| [&[Value::Number(place)], &tag[..]].concat());
            places.zip(&tags).fold(got.clone(), |list, (place, tag)| list.with(&place, tag))
        }
    }
}
