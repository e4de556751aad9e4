//! A program's text, for a report to quote.

/// A source file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// What messages call it.
    pub name: String,
    /// All of it.
    pub text: String,
}

impl Listing {
    /// The file of that name.
    pub fn new(name: String, text: String) -> Self {
        Self { name, text }
    }

    /// A line, counted from 1, without its indent.
    pub fn line(&self, number: u32) -> &str {
        self.text.lines().nth(number.saturating_sub(1) as usize).unwrap_or_default().trim()
    }

    /// The lines that a message points at, as `name:7` or `"name", line 7`.
    pub fn lines_named_in(&self, message: &str) -> impl Iterator<Item = u32> {
        message.split(&self.name).skip(1).filter_map(|after| {
            let after = after.strip_prefix("\", line ").or(after.strip_prefix(':'))?;
            after.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
        })
    }
}
