//! What a probe is told, and what it answers. `docs/watching.md` gives the form of both.

use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;
use std::time::Duration;

use itertools::Itertools;

use super::value::{Group, Value};

/// A loop or a function, as the probe numbers them from 1.
pub(super) type Site = u32;

#[derive(Clone, Debug)]
pub(super) struct Order {
    /// Where to take snapshots. With `None`, every site's laps are counted.
    pub(super) site: Option<Site>,
    pub(super) most_laps: usize,
    /// How many items of a list matter.
    pub(super) width: usize,
    pub(super) time: Duration,
    /// A turn, and the variable whose every change in it is wanted.
    pub(super) followed: Option<(usize, String)>,
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { site, most_laps, width, time, followed } = self;
        let (turn, variable) = followed.as_ref().map_or((0, "-"), |(turn, name)| (*turn, name));
        let site = site.unwrap_or(0);
        write!(f, "{site} {most_laps} {width} {} {turn} {variable}", time.as_millis())
    }
}

/// A line of the source, and the function that it is in, if any.
pub(super) type Line = (u32, Option<String>);

#[derive(Debug, Default)]
pub(super) struct Log {
    /// The site of each lap, in order.
    pub(super) laps: Vec<Site>,
    /// All variables, as each turn begins.
    pub(super) turns: Vec<Value>,
    /// And when the last has ended, if the log goes so far.
    pub(super) end: Option<Value>,
    /// The followed variable, after each line that changed it.
    pub(super) steps: Vec<(Line, Value)>,
    /// The loop that was running when the time was up.
    pub(super) stuck: Option<Line>,
}

impl Log {
    /// What cannot be read is left out: the program may have died in the middle of a line.
    pub(super) fn parse(text: &str) -> Self {
        let mut log = Self::default();
        let mut variables = Variables::default();
        // What follows the end of the last turn is no part of it.
        let mut steps_before_end = None;
        let whole_lines = text.rsplit_once('\n').map_or("", |(whole, _)| whole);
        let mut lines = whole_lines.lines().peekable();
        while let Some(line) = lines.next() {
            let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
            let mut snapshot =
                || variables.snapshot(lines.peeking_take_while(|it| it.starts_with("var ")));
            match word {
                "lap" => log.laps.extend(rest.parse::<Site>()),
                "turn" | "more" => {
                    log.turns.extend((word == "turn").then(snapshot));
                    log.end = None;
                    steps_before_end = None;
                }
                "end" => {
                    log.end = Some(snapshot());
                    steps_before_end = Some(log.steps.len());
                }
                "step" => {
                    let step =
                        line_and_rest(rest).and_then(|(at, it)| Some((at, Value::parse(it)?)));
                    log.steps.extend(step);
                }
                "stuck" => log.stuck = line_and_rest(rest).map(|(line, _)| line),
                _ => {}
            }
        }
        log.steps.truncate(steps_before_end.unwrap_or(usize::MAX));
        log
    }
}

fn line_and_rest(text: &str) -> Option<(Line, &str)> {
    let mut words = text.splitn(3, ' ');
    let number = words.next()?.parse().ok()?;
    let function = words.next().filter(|&name| name != "-").map(str::to_owned);
    Some(((number, function), words.next().unwrap_or_default()))
}

/// Most variables stay the same from turn to turn, so each line is read only once.
#[derive(Default)]
struct Variables<'a>(HashMap<&'a str, Option<(Value, Value)>>);

impl<'a> Variables<'a> {
    fn snapshot(&mut self, lines: impl Iterator<Item = &'a str>) -> Value {
        let read = |line: &str| {
            let (name, text) = line.strip_prefix("var ")?.split_once(' ')?;
            Some((Value::Word(name.into()), Value::parse(text)?))
        };
        let mut keys = Vec::new();
        let mut items = Vec::new();
        for line in lines {
            let Some((name, value)) = self.0.entry(line).or_insert_with(|| read(line)).clone()
            else {
                continue;
            };
            // An inner variable hides an outer one of the same name.
            match keys.iter().position(|key| *key == name) {
                Some(place) => items[place] = value,
                None => {
                    keys.push(name);
                    items.push(value);
                }
            }
        }
        Value::Group(Rc::new(Group { spelling: "#".to_owned(), keys: Some(keys), items }))
    }
}

/// What a log shows after a turn in a variable, which is spelt as a report would. The outer `None`
/// is for a turn that it does not reach.
#[cfg(test)]
pub(crate) fn logged(log: &str, turn: usize, variable: &str) -> Option<Option<String>> {
    let Log { turns, end, .. } = Log::parse(log);
    let variables = turns.into_iter().chain(end).nth(turn)?;
    let mut paths = vec![Vec::new()];
    while let Some(path) = paths.pop() {
        let (spelt, depth) = variables.spell(&path);
        if spelt == variable {
            return Some(Some(variables.at(&path).to_string()));
        }
        if depth == path.len() && variable.starts_with(&spelt) {
            let keys = variables.at(&path).entries().map(|(key, _)| key);
            paths.extend(keys.map(|key| [&path[..], &[key]].concat()));
        }
    }
    Some(None)
}
