//! What a problem offers so that programs can be judged on it: aimed games, smaller neighbours of a
//! game, the situations that a game brings into play, misplays, and known mistakes.

pub mod case_files;
mod dice;
mod form;
mod situation;

use std::time::Duration;

pub use dice::Dice;
pub use form::{Form, same_tokens};
pub use situation::{Move, Occurrence, Occurrences, Situation};

use crate::story::{Mark, Replayable};
use crate::{Puzzle, Text};

/// A problem that programs can be judged on. Every game made here is within the contest's limits.
pub trait Judgeable: Replayable {
    /// The kinds of aimed game.
    const PROFILES: &'static [Profile<Self>];
    /// All that [`Self::occurrences`] can tell of; made by [`situations!`](crate::situations!).
    const SITUATIONS: &'static [Situation];
    /// The places among those of situations that only say that a game is of the largest size.
    const SIZE_SITUATIONS: &'static [usize];
    /// The places of those that are only background, such as there being two actors: many bugs in
    /// other rules need them.
    const BACKGROUND_SITUATIONS: &'static [usize] = &[];
    /// The ids of the rules that say when a game ends, and what is then printed.
    const ENDING_RULES: &'static [&'static str] = &[];
    /// Where actors move one at a time: the id of the rule of such a move, and of the rule that says so.
    const MOVES_IN_ORDER: Option<[&'static str; 2]> = None;
    /// The id of the rule by which an actor has a status.
    const STATUS_RULE: Option<&'static str> = None;
    /// Known wrong readings of the rules.
    const MISTAKES: &'static [Mistake<Self>];
    /// Ways to get one move wrong, which tell whether a game's answer depends on that move.
    const MISPLAYS: &'static [Misplay<Self>];
    /// What the contest allows a C++ program, if that is known.
    const CONTEST_LIMITS: Option<ContestLimits> = None;

    /// The numbers of the input that arrays are sized by, each under the name that the rules use.
    fn dimensions(&self) -> Vec<(&'static str, usize)>;

    /// Which situations this game brings into play, and when.
    fn occurrences(&self) -> Occurrences;

    /// A game so small that it brings only a few situations into play.
    fn tiny(dice: &mut Dice) -> Self;

    /// A game that is rich in situations, yet quick enough to be tried by the thousand in a search
    /// for those in which a misplay shows.
    fn candidate(dice: &mut Dice) -> Self;

    /// This game with one thing changed, if the change that the dice chose leaves a valid game.
    fn tweaked(&self, dice: &mut Dice) -> Option<Self>;

    /// Simpler games to try in place of this one, the boldest first.
    fn smaller(&self) -> Vec<Self>;

    /// How hard the game is to follow, the weightiest measure first.
    fn size(&self) -> Vec<u32>;

    /// The same game with other scenery: the marks of its stage that lie on cells, in their order.
    fn with_scenery(&self, _marks: &[Mark]) -> Option<Self> {
        None
    }

    /// The number of turns that the input asks for, in a problem that has one.
    fn turn_count(&self) -> Option<u32> {
        None
    }

    /// The same game with another [`Self::turn_count`].
    fn with_turn_count(&self, _turns: u32) -> Option<Self> {
        None
    }
}

/// A named kind of game.
#[derive(Debug)]
#[non_exhaustive]
pub struct Profile<G> {
    /// What `--profile` calls it.
    pub name: &'static str,
    /// What its games are like.
    pub about: &'static Text,
    /// Its share of a judge's games, against the other profiles' shares.
    pub share: u32,
    /// Makes one.
    pub generate: fn(&mut Dice) -> G,
}

impl<G> Profile<G> {
    /// Takes the fields in their order.
    pub const fn new(
        name: &'static str,
        about: &'static Text,
        share: u32,
        generate: fn(&mut Dice) -> G,
    ) -> Self {
        Self { name, about, share, generate }
    }
}

/// A known wrong reading of one rule.
#[derive(Debug)]
#[non_exhaustive]
pub struct Mistake<G: Puzzle> {
    /// Its public name.
    pub id: &'static str,
    /// The id of the rule that it breaks.
    pub rule: &'static str,
    /// Two sentences: what the program does, and what the rule wants.
    pub explanation: &'static Text,
    /// What a program with this mistake, and no other, answers.
    pub answer: fn(&G) -> G::Answer,
}

impl<G: Puzzle> Mistake<G> {
    /// Takes the fields in their order.
    pub const fn new(
        id: &'static str,
        rule: &'static str,
        explanation: &'static Text,
        answer: fn(&G) -> G::Answer,
    ) -> Self {
        Self { id, rule, explanation, answer }
    }
}

/// A way to get one move wrong, in a game that is otherwise played by the rules.
#[derive(Debug)]
#[non_exhaustive]
pub struct Misplay<G: Puzzle> {
    /// The ids of the rules whose code could go wrong so.
    pub rules: &'static [&'static str],
    /// The answer after this misplay in that move; `None` if that move cannot go wrong so.
    pub answer: fn(&G, Move) -> Option<G::Answer>,
}

impl<G: Puzzle> Misplay<G> {
    /// Takes the fields in their order.
    pub const fn new(
        rules: &'static [&'static str],
        answer: fn(&G, Move) -> Option<G::Answer>,
    ) -> Self {
        Self { rules, answer }
    }
}

/// The time and memory that a contest allows for one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ContestLimits {
    /// By the clock.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl ContestLimits {
    /// Takes the fields in their order.
    pub const fn new(time: Duration, memory: u64) -> Self {
        Self { time, memory }
    }
}

/// `items` without a half, then without a quarter, and so on, down to a 32nd or to one item.
pub fn without_chunks<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let halve = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    let lengths = std::iter::successors(halve(&items.len()), halve).take(5);
    lengths.flat_map(move |length| {
        let without = move |start: usize| {
            [&items[..start], &items[(start + length).min(items.len())..]].concat()
        };
        (0..items.len()).step_by(length).map(without)
    })
}
