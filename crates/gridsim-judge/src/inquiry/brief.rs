//! What the caller asks of an inquiry, and what it hears while it waits.

use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Games, Text};

use super::probing::{self, Probe};
use super::words;
use crate::{Counterexample, Error, Form};

/// Which games to run. Start from [`Brief::default`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Brief<G> {
    /// The same seed gives the same games.
    pub seed: u64,
    /// How many aimed games to run.
    pub games: usize,
    /// The user's own inputs, which are run first: each one game, or a batch.
    pub own: Vec<Vec<G>>,
    /// The form that the program takes; `None` finds it by trying.
    pub form: Option<Form>,
    /// Problems that the program may be meant for instead.
    pub other_problems: Vec<OtherProblem>,
}

pub(crate) const DEFAULT_GAMES: usize = 200;

impl<G> Default for Brief<G> {
    fn default() -> Self {
        Self {
            seed: 0,
            games: DEFAULT_GAMES,
            own: Vec::new(),
            form: None,
            other_problems: Vec::new(),
        }
    }
}

impl<G> Brief<G> {
    pub(crate) fn check(&self) -> Result<(), Error> {
        let has_games = self.games > 0 || self.own.iter().any(|games| !games.is_empty());
        if has_games { Ok(()) } else { Err(Error::Unable(words::NO_GAMES)) }
    }
}

/// A problem that a program or a saved game may belong to, in place of the one being judged.
#[derive(Clone, Copy, Debug)]
pub struct OtherProblem {
    pub(crate) name: &'static str,
    pub(super) probes: fn() -> Vec<Probe>,
    reads: fn(&[u8]) -> bool,
}

impl OtherProblem {
    /// The problem whose games are `G`.
    pub const fn of<G: Judgeable>() -> Self {
        Self {
            name: G::NAME,
            probes: || probing::telling_games::<G>().iter().map(Probe::of).collect(),
            reads: |text| Games::<G>::new(text, "").is_ok_and(|mut it| it.all(|game| game.is_ok())),
        }
    }

    /// Whether `text` is a game of this problem, or a batch of them.
    pub fn reads(&self, text: &[u8]) -> bool {
        (self.reads)(text)
    }
}

/// News from a judge at work.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// A stage begins: its name, and about how many runs it takes.
    Stage(&'a Text, usize),
    /// The program has run once more.
    Ran,
    /// Something that the user should know.
    Note(&'a Text),
    /// The program has failed on this, in a fresh process. The search for the cause goes on.
    ///
    /// It comes again with a shorter game, if the first is too long to show.
    Found(&'a Counterexample),
}

pub(crate) type Listener<'a> = &'a (dyn Fn(Progress<'_>) + Sync);
