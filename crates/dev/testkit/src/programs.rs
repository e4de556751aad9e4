//! The contest-style programs of `fixtures/programs`, and the wrong ones that are edits to them.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

#[derive(Deserialize)]
struct List {
    program: Vec<Wrong>,
    #[serde(default)]
    right: Vec<Right>,
}

#[derive(Deserialize)]
struct Right {
    base: String,
    show_state: Vec<(String, String)>,
}

/// A wrong program, as edits to a right one.
#[derive(Deserialize)]
pub struct Wrong {
    /// Unique in its problem.
    pub name: String,
    /// The right program's file name.
    pub base: String,
    /// The rule that each of its bugs breaks.
    pub rules: Vec<String>,
    edits: Vec<(String, String)>,
    /// The right program's text.
    #[serde(skip)]
    pub right_text: String,
    #[serde(skip)]
    show_state: Vec<(String, String)>,
}

/// Where the problem's programs are.
pub fn folder(problem: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../fixtures/programs").join(problem)
}

/// A right program with each old text, which occurs once, replaced by the new.
pub fn edited(problem: &str, base: &str, edits: &[(&str, &str)]) -> String {
    apply(&fs::read_to_string(folder(problem).join(base)).unwrap(), edits)
}

fn apply(text: &str, edits: &[(impl AsRef<str>, impl AsRef<str>)]) -> String {
    edits.iter().fold(text.to_owned(), |text, (old, new)| {
        assert_eq!(text.matches(old.as_ref()).count(), 1, "{}", old.as_ref());
        text.replace(old.as_ref(), new.as_ref())
    })
}

/// Those of a list such as `classes` or `watch-tuning/slips`.
pub fn read_list(problem: &str, list: &str) -> Vec<Wrong> {
    let path = folder(problem).join(list).with_extension("toml");
    let List { mut program, right } = toml::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
    for wrong in &mut program {
        wrong.right_text = fs::read_to_string(path.with_file_name(&wrong.base)).unwrap();
        let right = right.iter().find(|right| right.base == wrong.base);
        wrong.show_state = right.map(|it| it.show_state.clone()).unwrap_or_default();
    }
    program
}

/// Not a blank line, a brace, a comment or a `pass`.
fn is_code(line: &str) -> bool {
    let line = line.trim();
    line.contains(char::is_alphanumeric)
        && !line.starts_with("//")
        && !line.starts_with("# ")
        && line != "pass"
}

impl Wrong {
    /// Its source.
    pub fn text(&self) -> String {
        apply(&self.right_text, &self.edits)
    }

    /// Writes its source into `scratch`, and returns the path.
    pub fn write(&self, scratch: &Path) -> PathBuf {
        let source = scratch.join(&self.base);
        fs::write(&source, self.text()).unwrap();
        source
    }

    /// The right source and the wrong one, each made to print a line `STATE ...` after every turn.
    pub fn showing_state(&self) -> [String; 2] {
        [&self.right_text, &self.text()].map(|text| apply(text, &self.show_state))
    }

    /// The lines of its source that are at fault, counted from 1: those that differ from the right
    /// program's or, where a statement is missing, the nearest with code on either side of its place.
    pub fn faulty_lines(&self) -> Vec<u32> {
        let mut faulty = Vec::new();
        let wrong = self.text();
        let wrong: Vec<_> = wrong.lines().collect();
        for skipped in 0..self.edits.len() {
            let Some(others) = self.text_without(skipped) else { continue };
            let others: Vec<_> = others.lines().collect();
            let start = wrong.iter().zip(&others).take_while(|(a, b)| a == b).count();
            let ends = wrong[start..].iter().rev().zip(others[start..].iter().rev());
            let end = wrong.len() - ends.take_while(|(a, b)| a == b).count();
            let has_code = |&place: &usize| is_code(wrong[place]);
            let changed: Vec<_> = (start..end).filter(has_code).collect();
            if changed.is_empty() {
                faulty.extend(
                    (0..start).rfind(has_code).into_iter().chain((end..wrong.len()).find(has_code)),
                );
            }
            faulty.extend(changed);
        }
        faulty.into_iter().map(|place| place as u32 + 1).collect()
    }

    /// With all edits but one; `None` if a later one needs that.
    fn text_without(&self, skipped: usize) -> Option<String> {
        let mut edits = self.edits.iter().enumerate().filter(|&(nth, _)| nth != skipped);
        edits.try_fold(self.right_text.clone(), |text, (_, (old, new))| {
            text.contains(old).then(|| text.replace(old, new))
        })
    }

    /// Whether one of its bugs is in one of these rules.
    pub fn breaks_any(&self, mut rules: impl Iterator<Item = impl AsRef<str>>) -> bool {
        rules.any(|rule| self.rules.iter().any(|it| it == rule.as_ref()))
    }
}
