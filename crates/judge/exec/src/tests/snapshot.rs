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
