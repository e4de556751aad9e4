//! What a probe is told, and what it answers. `docs/watching.md` gives the form of both.

use std::collections::HashMap;
use std::fmt;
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
    /// The log of a site stops after so many laps.
    pub most_laps: usize,
    /// How many items of a list matter.
    pub width: usize,
    /// When the probe stops the program.
    pub time: Duration,
    /// A turn, and the variable whose every change in it is wanted.
    pub followed: Option<(usize, String)>,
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
        let Self { site, most_laps, width, time, followed } = self;
        let (turn, variable) = followed.as_ref().map_or((0, "-"), |(turn, name)| (*turn, name));
        let site = site.unwrap_or(0);
        write!(f, "{site} {most_laps} {width} {} {turn} {variable}", time.as_millis())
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
    /// The followed variable, after each line that changed it.
    pub steps: Vec<(Line, Value)>,
    /// The loop that was running when the time was up.
    pub stuck: Option<Line>,
}

impl Log {
    /// What cannot be read is left out: the program may have died in the middle of a line.
    pub fn parse(text: &str) -> Self {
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
