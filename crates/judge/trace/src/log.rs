//! What a probe is told, and what it answers. `docs/watching.md` gives the form of both.

use std::collections::HashMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::time::Duration;

use gridsim_puzzle::story::History;
use itertools::Itertools;

use crate::tuning::WALLS;
use crate::value::{Group, Value};

/// A loop or a function, as the probe numbers them from 1.
pub type Site = u32;

/// What a probe is to log in one run. `Display` writes it as the probe reads it.
#[derive(Clone, Debug)]
pub struct Order {
    /// Where to take snapshots. With `None`, every site's laps are counted.
    pub site: Option<Site>,
    /// How many of its laps make a turn.
    pub laps_in_a_turn: usize,
    /// The log of a site stops after so many laps or, for snapshots, so many turns.
    pub most_laps: usize,
    /// How many items of a list matter.
    pub width: usize,
    /// When the probe stops the program.
    pub time: Duration,
    /// With these turns, it logs their steps and those of the set-up, in place of snapshots.
    pub steps: Option<RangeInclusive<usize>>,
    /// The variables whose every change in the last of those is wanted.
    pub followed: Vec<String>,
}

impl Order {
    /// The [`Self::width`] that shows all of this game.
    pub fn width_for(history: &History) -> usize {
        let bounds = history.stage.bounds;
        bounds.rows().max(bounds.cols()).max(history.frames[0].len()) + WALLS
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { site, laps_in_a_turn, most_laps, width, time, steps, followed } = self;
        let (site, time) = (site.unwrap_or(0), time.as_millis());
        let (first, last) = steps.clone().map_or((0, 0), RangeInclusive::into_inner);
        write!(f, "{site} {laps_in_a_turn} {most_laps} {width} {time} {first} {last}")?;
        followed.iter().try_for_each(|name| write!(f, " {name}"))
    }
}

/// A line of the source, and the function that it is in, if any.
pub type Line = (u32, Option<String>);

/// What a probe wrote in one run. A lap is one pass through a site.
#[derive(Debug, Default)]
pub struct Log {
    /// The site of each lap, in order.
    pub laps: Vec<Site>,
    /// All variables, as each turn begins.
    pub turns: Vec<Value>,
    /// And when the last has ended, if the log goes so far.
    pub end: Option<Value>,
}

impl Log {
    /// The loop that was running when the time was up, if it was.
    pub fn loop_at_the_end(text: &str) -> Option<Line> {
        let (number, function) =
            text.lines().find_map(|it| it.strip_prefix("stuck "))?.split_once(' ')?;
        Some((number.parse().ok()?, (function != "-").then(|| function.to_owned())))
    }

    /// What cannot be read is left out: the program may have died in the middle of a line.
    pub fn parse(text: &str) -> Self {
        let mut log = Self::default();
        let mut variables = Variables::default();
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
                }
                "end" => log.end = Some(snapshot()),

                _ => {}
            }
        }

        log
    }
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
