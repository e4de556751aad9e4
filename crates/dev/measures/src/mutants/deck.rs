//! The games on which a problem's mutants are played, with their answers.

use std::fs::File;
use std::io::{Seek, SeekFrom, Write};

use anyhow::{Result, ensure};
use gridsim_puzzle::judging::Dice;
use tempfile::NamedTempFile;

use crate::mutants::games::Uniform;
use crate::mutants::store;

/// Ends each game that a driver reads, and each output that it writes.
pub(crate) const TERMINATOR: u8 = b';';
/// Far from the streams of the mutants and of the judge, which count from 0.
const STREAM: u64 = u64::MAX;

pub(crate) struct Card {
    pub(crate) input: String,
    pub(crate) answer: String,
    offset: u64,
}

pub(crate) struct Deck {
    pub(crate) cards: Vec<Card>,
    pub(crate) digest: String,
    inputs: NamedTempFile,
}

impl Deck {
    pub(crate) fn deal<G: Uniform>(seed: u64, count: usize) -> Result<Self> {
        let mut dice = Dice::new(seed, STREAM);
        let mut cards = Vec::new();
        let mut text = Vec::new();
        for _ in 0..count {
            let game = G::draw(&mut dice)?;
            ensure!(game.contest_breaches().is_empty(), "outside the contest's limits:\n{game}");
            let input = game.to_string();
            let offset = text.len() as u64;
            text.extend(input.bytes().chain([TERMINATOR]));
            cards.push(Card { input, answer: game.solve().to_string(), offset });
        }
        let mut inputs = NamedTempFile::new()?;
        inputs.write_all(&text)?;
        let digest = store::digest(cards.iter().flat_map(|card| [&*card.input, &*card.answer]));
        Ok(Self { cards, digest, inputs })
    }

    /// A driver's standard input: the games from number `first` on.
    pub(crate) fn inputs_from(&self, first: usize) -> Result<File> {
        let mut file = self.inputs.reopen()?;
        file.seek(SeekFrom::Start(self.cards[first].offset))?;
        Ok(file)
    }
}
