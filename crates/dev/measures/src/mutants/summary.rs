//! What the measurement comes to.

use anyhow::Result;
use itertools::Itertools;

use crate::mutants::measure::{Fate, Measured};
use crate::mutants::play::Failure;
use crate::mutants::store;

#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) rejected: usize,
    right: usize,
    missed: usize,
}

impl Tally {
    pub(crate) fn of<'a>(mutants: impl IntoIterator<Item = &'a Measured<'a>>) -> Self {
        let mut tally = Self::default();
        for measured in mutants {
            match measured.fate {
                Fate::Rejected(_) => tally.rejected += 1,
                Fate::AcceptedAndRight => tally.right += 1,
                Fate::AcceptedButWrong(_) => tally.missed += 1,
            }
        }
        tally
    }

    pub(crate) fn wrong(&self) -> usize {
        self.rejected + self.missed
    }

    fn print_row(&self, language: &str, problem: &str) {
        let Self { rejected, right, missed } = self;
        let mutants = rejected + right + missed;
        println!("{language:8}  {problem:17}  {mutants:7}  {rejected:8}  {right:15}  {missed:15}");
    }
}

/// Prints each wrong mutant that the judge accepted, and keeps its source.
pub(crate) fn show_misses(all: &[Measured]) -> Result<()> {
    let in_order = all.iter().sorted_by_key(|one| (one.program.to_string(), &one.mutant.edit));
    for Measured { program, mutant, fate } in in_order {
        if let Fate::AcceptedButWrong(Failure { game, input, expected, got }) = fate {
            let path = store::keep(program.file_name, &mutant.source, input)?;
            println!("\nAccepted but wrong: {program}:{}\n{}", mutant.edit, path.display());
            print!("Game {game}: expected {expected}, got {got}\n{input}");
        }
    }
    Ok(())
}

pub(crate) fn print_table(all: &[Measured]) {
    println!("\nLanguage  Problem            Mutants  Rejected  Accepted, right  Accepted, wrong");
    let groups =
        all.iter().into_group_map_by(|one| (one.program.language, one.program.problem.name));
    for ((language, problem), group) in groups.into_iter().sorted_by_key(|&(key, _)| key) {
        Tally::of(group).print_row(language.name(), problem);
    }
    Tally::of(all).print_row("All", "");
}
