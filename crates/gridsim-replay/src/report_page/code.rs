//! What a report's page shows of the program's code.

use gridsim_puzzle::{Lang, Text, printable};
use itertools::Itertools;
use serde_json::{Value, json};

/// A source file.
#[derive(Debug)]
pub struct Source {
    /// The file's name.
    pub name: String,
    /// All of it.
    pub text: String,
    /// The line in question, counted from 1, and why it is marked.
    pub marked: Option<(u32, Text)>,
}

/// Some lines of a program.
#[derive(Debug)]
pub struct Excerpt {
    /// What they are.
    pub title: Text,
    /// In the order of the source.
    pub lines: Vec<ExcerptLine>,
}

/// One line of an [`Excerpt`].
#[derive(Debug)]
pub struct ExcerptLine {
    /// Counted from 1.
    pub line: u32,
    /// The function that it is in, if any.
    pub function: Option<String>,
    /// What stands there, with its indent.
    pub text: String,
    /// Each expression that it read, and its value.
    pub values: Vec<(String, String)>,
}

impl Source {
    pub(super) fn to_json(&self, lang: Lang) -> Value {
        let marked = self.marked.as_ref();
        json!({
            "name": printable(&self.name),
            "lines": self.text.lines().map(printable).collect_vec(),
            "marked": marked.map(|(line, role)| json!({ "line": line, "role": role.get(lang) })),
        })
    }
}

impl Excerpt {
    pub(super) fn to_json(&self, lang: Lang) -> Value {
        // Only the order of the indents matters, and a phone has no room for more.
        let indents = self.lines.iter().map(ExcerptLine::indent).sorted().dedup().collect_vec();
        let lines = self.lines.iter().map(|it| {
            let values = it.values.iter().map(|(name, value)| [printable(name), printable(value)]);
            json!({
                "line": it.line,
                "owner": it.function.as_deref().map(printable),
                "depth": indents.partition_point(|&indent| indent < it.indent()),
                "text": printable(it.text.trim()),
                "values": values.collect_vec(),
            })
        });
        json!({ "title": self.title.get(lang), "lines": lines.collect_vec() })
    }
}

impl ExcerptLine {
    fn indent(&self) -> usize {
        let blanks = self.text.chars().take_while(|it| it.is_whitespace());
        blanks.map(|it| if it == '\t' { 4 } else { 1 }).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_keeps_the_order_of_indents_and_shows_what_is_invisible() {
        let line = |text: &str| ExcerptLine {
            line: 1,
            function: None,
            text: text.to_owned(),
            values: vec![("s".to_owned(), "'\u{202e}'".to_owned())],
        };
        let lines = ["    a", "\t\t\tb", "\tc", "        d # \u{202e}"].map(line).into();
        let shown = Excerpt { title: Text::fixed("", ""), lines }.to_json(Lang::En);
        let depths = (0..4).map(|place| &shown["lines"][place]["depth"]).collect_vec();
        assert_eq!(depths, [0, 2, 0, 1]);
        assert!(shown.to_string().is_ascii(), "{shown}");
    }
}
