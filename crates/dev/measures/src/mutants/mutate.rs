//! Small mechanical changes to a program, drawn at random.

mod edits;
mod scope;
mod syntax;
#[cfg(test)]
mod tests;

use std::iter;
use std::ops::RangeInclusive;

use gridsim_puzzle::judging::Dice;
use itertools::Itertools;
use tree_sitter::Node;

use self::edits::Edit;
use self::syntax::{descendants, parse};
use crate::mutants::language::Language;

const NARROW_PERCENT: u32 = 40;
/// A narrow mutant differs only while some variable has one of these values.
const NARROW_VALUES: RangeInclusive<u32> = 0..=6;
/// Bounds the search in a program that has too few mutants.
const DRAWS_PER_MUTANT: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mutant {
    pub(crate) source: String,
    /// The change, in one line.
    pub(crate) edit: String,
}

/// Up to `count` distinct mutants, which may not compile. A larger count only adds to the end.
pub(crate) fn mutants(
    source: &str,
    language: Language,
    mut dice: Dice,
    count: usize,
) -> Vec<Mutant> {
    let tree = parse(source, language);
    let nodes = descendants(tree.root_node());
    let kinds = [edits::swapped_operators, edits::changed_constants, edits::dropped_statements]
        .map(|edits_of| nodes.iter().flat_map(|&node| edits_of(node, source)).collect_vec());
    let draw = || {
        let kind = &kinds[dice.index(kinds.len())];
        let edit = kind.get(dice.index(kind.len()))?;
        if !dice.chance(NARROW_PERCENT) {
            return Some(apply(edit, None, source, language));
        }
        let variables = scope::integer_variables(edit.node, source, language);
        let variable = variables.get(dice.index(variables.len()))?;
        let condition = format!("{variable} == {}", dice.roll(NARROW_VALUES));
        Some(apply(edit, Some(&condition), source, language))
    };
    let drawn = iter::repeat_with(draw).take(count * DRAWS_PER_MUTANT).flatten();
    drawn.unique_by(|mutant| mutant.source.clone()).take(count).collect()
}

fn is_statement(node: Node) -> bool {
    node.kind().ends_with("_statement")
}

fn apply(edit: &Edit, condition: Option<&str>, source: &str, language: Language) -> Mutant {
    let Edit { node, replacement } = edit;
    let old = &source[node.byte_range()];
    let nothing = if language == Language::Python { "pass" } else { "{}" };
    let new = replacement.as_deref().unwrap_or(nothing);
    let text = match (condition, language, is_statement(*node)) {
        (None, ..) => new.to_owned(),
        (Some(condition), Language::Python, false) => format!("({new} if {condition} else {old})"),
        (Some(condition), Language::Python, true) => {
            let margin = " ".repeat(node.start_position().column);
            let block = |text: &str| format!("\n{margin}{text}").replace('\n', "\n    ");
            format!("if {condition}:{}\n{margin}else:{}", block(new), block(old))
        }
        (Some(condition), _, false) => format!("({condition} ? {new} : {old})"),
        (Some(condition), _, true) => format!("{{ if ({condition}) {new} else {old} }}"),
    };
    let start = node.start_position();
    let place = format!("{}:{}", start.row + 1, start.column + 1);
    let when = condition.map(|condition| format!(" when {condition}")).unwrap_or_default();
    Mutant {
        source: [&source[..node.start_byte()], &text, &source[node.end_byte()..]].concat(),
        edit: format!("{place} `{}` -> `{new}`{when}", old.split_whitespace().join(" ")),
    }
}
