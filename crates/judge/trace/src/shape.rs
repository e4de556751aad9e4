//! The ways into a program's variables: where a fact might be kept.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use crate::trace::Trace;
use crate::tuning::{MOST_PARTS, TURNS_OF_SHAPES};
use crate::value::{Path, Value};

/// A way to a single value, with `None` for each index or key.
pub(crate) type Route = Vec<Option<Value>>;

/// Many values laid over each other.
#[derive(Default)]
struct Shape {
    is_single: bool,
    fields: BTreeMap<Value, Shape>,
    items: Option<Box<Shape>>,
}

impl Shape {
    fn add(&mut self, value: &Value) {
        self.is_single |= value.group().is_none();
        for (key, item) in value.entries() {
            match key {
                Value::Word(_) => self.fields.entry(key).or_default().add(item),
                _ => self.items.get_or_insert_default().add(item),
            }
        }
    }

    fn all_routes(&self) -> Vec<Route> {
        let mut routes = Vec::new();
        self.routes(Vec::new(), &mut routes);
        routes.sort_by_key(Vec::len);
        routes
    }

    fn routes(&self, start: Route, found: &mut Vec<Route>) {
        found.extend(self.is_single.then(|| start.clone()));
        let fields = self.fields.iter().map(|(name, shape)| (Some(name.clone()), shape));
        for (key, shape) in fields.chain(self.items.as_deref().map(|shape| (None, shape))) {
            shape.routes([&start[..], &[key]].concat(), found);
        }
    }
}

/// Into the variables that change from one turn to the next, the shortest first.
pub(crate) fn routes(traces: &[Trace]) -> Vec<Route> {
    let mut shape = Shape::default();
    for trace in traces {
        let turns =
            trace.turns().filter(|&turn| turn < TURNS_OF_SHAPES || turn % TURNS_OF_SHAPES == 0);
        for (before, after) in turns.map(|turn| trace.after(turn).variables).tuple_windows() {
            for (name, value) in after.entries().filter(|(name, it)| before.get(name) != *it) {
                let earlier = before.get(&name);
                let variable = shape.fields.entry(name).or_default();
                variable.add(value);
                if *earlier != Value::Absent {
                    variable.add(earlier);
                }
            }
        }
    }
    shape.all_routes()
}

/// Into all variables of these snapshots, the shortest first.
pub(crate) fn routes_into<'a>(snapshots: impl Iterator<Item = &'a Value>) -> Vec<Route> {
    let mut shape = Shape::default();
    snapshots.for_each(|it| shape.add(it));
    shape.all_routes()
}

/// The paths along a piece of a route, if it has no more than `most_indices` to fill in.
pub(crate) fn paths(route: &[Option<Value>], most_indices: usize) -> Vec<Path> {
    if route.iter().filter(|key| key.is_none()).count() > most_indices {
        return Vec::new();
    }
    let keys = |key: &Option<Value>| match key {
        Some(name) => vec![name.clone()],
        None => (0..MOST_PARTS).map(Value::Number).collect(),
    };
    route.iter().map(keys).multi_cartesian_product().collect()
}

/// The same part of each item of a list: `list[i]part`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Column {
    pub(crate) list: Path,
    pub(crate) part: Path,
}

impl Column {
    pub(crate) fn along(route: &[Option<Value>]) -> Vec<Self> {
        if route.iter().filter(|key| key.is_none()).count() > 2 {
            return Self::in_pairs(route);
        }
        let split_at = |index| {
            paths(&route[..index], 1).into_iter().cartesian_product(paths(&route[index + 1..], 1))
        };
        let splits = route.iter().positions(Option::is_none).flat_map(split_at);
        splits.map(|(list, part)| Self { list, part }).collect()
    }

    /// As in a list of `((row, col), facing)`. Only pairs are tried, as every board of lists has such a route.
    fn in_pairs(route: &[Option<Value>]) -> Vec<Self> {
        let [Some(list), None, None, None] = route else { return Vec::new() };
        let parts = iproduct!(0..3, 0..2).map(|(pair, half)| [pair, half].map(Value::Number));
        parts.map(|part| Self { list: vec![list.clone()], part: part.into() }).collect()
    }

    pub(crate) fn get<'a>(&self, variables: &'a Value, key: &Value) -> &'a Value {
        variables.at(&self.list).get(key).at(&self.part)
    }

    pub(crate) fn path(&self, key: Value) -> Path {
        [&self.list[..], &[key], &self.part].concat()
    }
}
