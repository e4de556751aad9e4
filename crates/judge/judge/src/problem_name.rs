//! Finds a problem by what a user calls it.

use gridsim_puzzle::{Text, name_key};
use itertools::Itertools;

use crate::problem::Problem;
use crate::words;

/// The place among `all` of the one that has this name or alias, or of the only one that has such a start.
pub fn find_problem(given: &str, all: &[&Problem]) -> Result<usize, Text> {
    let begins = |name: &&str| name_key(name).starts_with(&name_key(given));
    let found = all.iter().positions(|it| begins(&it.name) || it.aliases.iter().any(begins));
    let mut list = all.iter().map(|it| format!("{} ({})", it.name, it.aliases.join(", ")));
    found.exactly_one().map_err(|_| words::unknown_problem(&list.join(", ")))
}
