//! The first difference that matters, in the program's terms and in the game's.

use grid_core::{Dir4, Pos};
use gridsim_puzzle::Text;
use gridsim_puzzle::story::{Actor, Event};
use itertools::Itertools;

use super::aspect::Aspect;
use super::census::Census;
use super::film::{Film, Moment};
use super::gauge::{Gauge, Slot};
use super::layout::{Content, Extent, Layout};
use super::matches::{Difference, Holder};
use super::scene::{Bearing, Lapse};
use super::trust::Trusted;
use super::value::{Path, Value};
use super::{view, words};

/// A list no longer than this that holds a row and a column is shown whole.
const MOST_PARTS_SHOWN: usize = 4;

/// The moment at which one of a program's own variables goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Divergence {
    /// The turn after which it is wrong; 0 if it is so before the first.
    pub turn: u32,
    /// As the program spells it, such as `santa[3].x`.
    pub variable: String,
    /// What it holds; `None` if there is no such item.
    pub got: Option<String>,
    /// What it should hold, in the program's own numbering. A part that the program was never seen
    /// to write is `?`.
    pub expected: String,
    /// What it holds and what it should, in the words of the game.
    pub meaning: Text,
    /// The line that last changed it in that turn, which need not be the faulty one.
    pub written: Option<Location>,
    /// What should have happened, in order: the event of the rule to suspect, and the one that
    /// should have set the variable.
    pub events: Vec<Event>,
    /// The actors as the program has them after that turn, as far as its variables tell.
    pub actors: Vec<Actor>,
    /// The cells in which those differ from the right ones.
    pub cells: Vec<Pos>,
}

/// A line of the program.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// Counted from 1.
    pub line: u32,
    /// The function that it is in, if any.
    pub function: Option<String>,
    /// What stands there.
    pub text: String,
}

/// What a report says of one difference.
struct Telling {
    path: Path,
    expected: Value,
    /// What the value means, and what should be.
    reading: Option<Text>,
    should: Text,
}

impl Divergence {
    /// Also returns the path of its variable. `None` if what that should hold cannot be told from
    /// what it does.
    pub(super) fn of(
        lapse: &Lapse,
        rule: Option<&str>,
        trusted: &Trusted,
        film: &Film,
        turn: usize,
    ) -> Option<(Self, Path)> {
        let moment = film.after(turn);
        let difference = &lapse.difference;
        let Telling { mut path, mut expected, reading, should } =
            match (&lapse.matched.holder, difference.actor) {
                (Holder::Census(census), _) => tell_cell(census, difference, moment),
                (Holder::Gauge(gauge), actor) => tell_actor(
                    gauge,
                    &actor.unwrap_or(Actor::new(gauge.kind, None)),
                    trusted,
                    moment,
                ),
            };
        let (variable, depth) = moment.variables.spell(&path);
        let inner = path.split_off(depth);
        let got = moment.variables.at(&path);
        expected = got.with(&inner, &expected);
        if expected == *got {
            return None;
        }
        let got = (*got != Value::Absent).then(|| got.to_string());
        let divergence = Self {
            turn: turn as u32,
            meaning: words::meaning(&variable, got.as_deref(), reading.as_ref(), &should),
            variable,
            got,
            expected: expected.to_string(),
            written: None,
            events: events_to_show(lapse, rule, film, turn),
            actors: view::actors(trusted, lapse.matched, moment),
            cells: view::wrong_cells(trusted, film, turn),
        };
        Some((divergence, path))
    }
}

fn events_to_show(lapse: &Lapse, rule: Option<&str>, film: &Film, turn: usize) -> Vec<Event> {
    let events = &film.history.events[turn];
    let nearest = |is_wanted: &dyn Fn(usize) -> bool| {
        (0..events.len())
            .rev()
            .filter(|&place| is_wanted(place))
            .min_by_key(|&place| lapse.bearings[place])
    };
    let of_rule = nearest(&|place| Some(events[place].rule) == rule);
    let setter = nearest(&|place| lapse.bearings[place] <= Bearing::Concerns);
    [of_rule, setter]
        .into_iter()
        .flatten()
        .sorted()
        .dedup()
        .map(|place| events[place].clone())
        .collect()
}

fn tell_actor(gauge: &Gauge, actor: &Actor, trusted: &Trusted, moment: Moment) -> Telling {
    let right = |gauge: &Gauge| {
        let fact = gauge.aspect.of(actor, moment);
        fact.and_then(|fact| gauge.code.write(fact)).unwrap_or(Value::Absent)
    };
    let read = gauge.code.read(gauge.slot.get(moment.variables, actor));
    let fact = gauge.aspect.of(actor, moment).unwrap_or(0);
    let way = |index: i64| Dir4::ALL.get(usize::try_from(index).ok()?).copied();
    let name = words::name(actor);
    let (reading, should) = match gauge.aspect {
        Aspect::Row => (read.map(words::row), words::should_be_at(&name, actor.pos)),
        Aspect::Col => (read.map(words::column), words::should_be_at(&name, actor.pos)),
        Aspect::Cell(packing) => {
            let cell = read.and_then(|it| packing.unpack(it, moment.bounds));
            (cell.map(words::cell), words::should_be_at(&name, actor.pos))
        }
        Aspect::Out | Aspect::Number => (None, words::should_be_at(&name, actor.pos)),
        Aspect::Facing => {
            (read.and_then(way).map(words::way), words::should_face(&name, actor.facing))
        }
        Aspect::Level => (None, words::should_have_below(&name, fact)),
        Aspect::Above | Aspect::Below => {
            let other =
                moment.of_kind(gauge.kind).find(|it| it.number.map(i64::from) == Some(fact));
            (
                None,
                words::should_touch(&name, other.map(words::name), gauge.aspect == Aspect::Above),
            )
        }
        Aspect::Score => (None, words::should_score(actor, fact)),
    };
    let path = gauge.slot.path(actor);
    let alone = Telling { path: path.clone(), expected: right(gauge), reading, should };

    if let Slot::Numbered(column, _) = &gauge.slot
        && gauge.aspect == Aspect::Out
        && alone.expected == Value::Absent
    {
        // It is the whole entry that should be gone, or be there.
        let reading = view::cell_of(actor, trusted, moment).map(words::cell);
        return Telling { path: path[..=column.list.len()].to_vec(), reading, ..alone };
    }
    let parent = &path[..path.len() - 1];
    let record = moment.variables.at(parent);
    let lines = view::gauges(trusted, gauge.kind)
        .filter(|it| matches!(it.aspect, Aspect::Row | Aspect::Col));
    let lines = lines
        .filter(|it| it.slot.path(actor).split_last().is_some_and(|it| it.1 == parent))
        .collect_vec();
    let is_short_list =
        record.group().is_some_and(|it| it.keys.is_none() && it.items.len() <= MOST_PARTS_SHOWN);
    if !(gauge.aspect.is_position() && lines.len() == 2 && is_short_list) {
        return alone;
    }
    let mended = |record: Value, line: &&Gauge| {
        record.with(&line.slot.path(actor)[parent.len()..], &right(line))
    };
    Telling {
        path: parent.to_vec(),
        expected: lines.iter().fold(record.clone(), mended),
        reading: view::cell_of(actor, trusted, moment).map(words::cell),
        should: alone.should,
    }
}

fn tell_cell(census: &Census, difference: &Difference, moment: Moment) -> Telling {
    let path = difference.path.clone();
    let right = census.right(moment);
    let here = right.iter().copied().filter(|actor| actor.pos == difference.cell).collect_vec();
    let tags = here.iter().map(|actor| census.right_tag(actor, moment)).collect_vec();
    let got = moment.variables.at(&path);
    let expected = match &census.layout {
        Layout::Board { content, .. } => right_cell(content, tags, got),
        Layout::Roster { row, col, origin, tag, .. } => {
            let item = |actor: &&Actor| {
                let line = |line: i32| Value::Number(i64::from(line) + origin);
                let parts = [
                    (Some(row), actor.pos.map_or(Value::Absent, |pos| line(pos.row))),
                    (Some(col), actor.pos.map_or(Value::Absent, |pos| line(pos.col))),
                    (tag.as_ref(), census.right_tag(actor, moment)),
                ];
                let parts = parts
                    .into_iter()
                    .filter_map(|(it, value)| Some((it.filter(|it| it.list == path)?, value)));
                parts.fold(Value::Absent, |item, (it, value)| item.with(&it.part, &value))
            };
            Value::list(right.iter().map(item).collect())
        }
    };
    Telling {
        path,
        expected,
        reading: None,
        should: words::cell_should_hold(difference.cell, &here, census),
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
