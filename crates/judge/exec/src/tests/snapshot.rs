//! Just enough reading of a probe's log to look up one variable.

use std::collections::HashMap;

use itertools::Itertools;

/// What the log shows after `turn` in a variable, which is spelt as in the program.
pub(super) fn logged(log: &str, turn: usize, variable: &str) -> Option<String> {
    let mut lines = log.lines();
    lines.by_ref().filter(|line| ["turn", "end"].contains(line)).nth(turn)?;
    let mut values = HashMap::new();
    for line in lines.map_while(|line| line.strip_prefix("var ")) {
        let mut words = line.split_whitespace();
        read(words.next()?, &mut words, &mut values);
    }
    values.remove(variable)
}

/// Reads the value called `name`, and notes it and its parts. `None` at a closing bracket.
fn read<'a>(
    name: &str,
    words: &mut impl Iterator<Item = &'a str>,
    values: &mut HashMap<String, String>,
) -> Option<String> {
    let value = match words.next()? {
        ")" | "}" => return None,
        "(" => {
            let step = words.next()?;
            let part = |place: usize| format!("{name}{}", step.replace('#', &place.to_string()));
            format!("[{}]", (0..).map_while(|place| read(&part(place), words, values)).join(", "))
        }
        "{" => {
            let step = words.next()?;
            let mut parts = Vec::new();
            while let Some(key) = read("", words, values) {
                // A key that has parts is spelt as a tuple.
                let key = key.replace('[', "(").replace(']', ")");
                parts.extend(read(&format!("{name}{}", step.replace('#', &key)), words, values));
            }
            format!("({})", parts.join(", "))
        }
        word => word.strip_prefix('"').unwrap_or(word).to_owned(),
    };
    values.insert(name.to_owned(), value.clone());
    Some(value)
}

/// The line and the function of the statement that makes the last change in `turn`.
pub(super) fn last_writer(log: &str, turn: usize) -> Option<String> {
    let mut turns = log.split("\nturn\n").skip(turn);
    let mut running = vec![""];
    let mut writer = None;
    for words in turns.next()?.lines().map(|line| line.split(' ').collect_vec()) {
        match words[..] {
            ["at", statement] => *running.last_mut()? = statement,
            ["call", statement, _] => running.push(statement),
            ["back"] if running.len() > 1 => _ = running.pop(),
            ["change", ..] => writer = running.last().copied(),
            _ => {}
        }
    }
    let start = format!("statement {} ", writer?);
    let words = log.lines().find_map(|it| it.strip_prefix(&start))?.split(' ').collect_vec();
    Some(format!("{} {}", words.first()?, words.last()?))
}

/// Those of the expressions that are spelt so, in order.
pub(super) fn values_read<'a>(log: &'a str, expression: &str) -> Vec<&'a str> {
    let lines = |word: &'a str| {
        let all = log.lines().filter_map(move |it| it.strip_prefix(word));
        all.filter_map(|it| Some((it.split(' ').next()?, it.rsplit(' ').next()?)))
    };
    let numbers = lines("expression ").filter(|it| it.1 == expression).map(|it| it.0).collect_vec();
    lines("value ").filter(|it| numbers.contains(&it.0)).map(|it| it.1).collect()
}
