//! A list that stands in several places of another, as the cells of `[[]] * n` do.

use std::collections::HashMap;

use super::excerpt::Subject;
use super::focus::Focus;
use super::outline::{Owner, Role};
use super::run::{Place, Steps, Write};
use crate::value::Value;

/// Two items of a list were seen to be one object, which the program changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedList {
    /// The list that has them, as the program spelt it.
    pub owner: String,
    /// Their places in it.
    pub places: [i64; 2],
    /// A line that changes that object.
    pub line: u32,
}

impl SharedList {
    /// An item that the program has put in its place by a statement of its own is meant to be there.
    pub fn find(run: &Steps) -> Option<(Self, Focus)> {
        let mut writes: HashMap<u64, Vec<_>> = HashMap::new();
        for (time, write) in run.writes.iter().enumerate() {
            if let Place::Part(object, key) = &write.place {
                writes.entry(*object).or_default().push((time, key, write.step));
            }
        }
        // By list and item: its place, and the time, when it was last read.
        let mut seen = HashMap::new();
        for access in run.steps.iter().flat_map(|step| &step.accesses) {
            let Some(Place::Part(list, Some(Value::Number(place)))) = access.place else {
                continue;
            };
            let expression = run.expression(access.expression);
            let (Some(changes), Owner::Expression(owner)) =
                (writes.get(&access.identity), expression.owner)
            else {
                continue;
            };
            let now = access.writes_before;
            let Some((other, then)) = seen.insert((list, access.identity), (place, now)) else {
                continue;
            };
            let is_put_there =
                writes.get(&list).into_iter().flatten().any(|&(time, key, _)| match key {
                    Some(key) => time < now && [place, other].map(Value::Number).contains(key),
                    None => (then..now).contains(&time),
                });
            if other != place && !is_put_there && expression.role != Role::Write {
                let writer = changes[0].2;
                let shared = Self {
                    owner: run.outline.expressions.get(&owner)?.text.clone(),
                    places: [place.min(other), place.max(other)],
                    line: run.line_of(writer).0,
                };
                let is_its_own =
                    |it: &&Write| run.expression(it.expression).variable == expression.variable;
                let maker = run.writes.iter().find(is_its_own).map(|it| it.step);
                let seeds = [writer].into_iter().chain(maker);
                return Some((shared, Focus::new(Subject::SharedList, seeds)));
            }
        }
        None
    }
}
