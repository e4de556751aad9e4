//! For batches that are played in *lanes*: each game is one byte of every vector.

use std::collections::VecDeque;
use std::iter;

use fearless_simd::Level;
use fearless_simd::prelude::*;

/// How many games are played at once.
pub const LANES: usize = 32;
/// One byte of every game.
pub type Bytes<S> = fearless_simd::u8x32<S>;
/// A yes or a no for every game.
pub type Mask<S> = fearless_simd::mask8x32<S>;
/// A bit for each lane.
pub type LaneSet = u32;

/// A vector at rest, whose lanes can be read and written singly.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub struct Row(pub [u8; LANES]);

impl Row {
    /// All lanes.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Bytes<S> {
        Bytes::load_array_ref(simd, &self.0)
    }

    /// Sets all lanes.
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, bytes: Bytes<S>) {
        bytes.store_array(&mut self.0);
    }

    /// Sets the `chosen` lanes.
    #[inline(always)]
    pub fn store_where<S: Simd>(&mut self, chosen: Mask<S>, bytes: Bytes<S>) {
        self.store(chosen.select(bytes, self.load(bytes.simd)));
    }
}

/// The members of `lanes`.
#[inline(always)]
pub fn each_lane(mut lanes: LaneSet) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize)?;
        lanes &= lanes - 1;
        Some(lane)
    })
}

/// The instruction set in which this processor plays lanes best.
pub fn fastest_level() -> Level {
    let level = Level::new();
    // With AVX-512's mask registers, a turn of New Game 2 was measured to take a quarter longer.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let level = level.as_avx2().map_or(level, Level::Avx2);
    level
}

/// Games end in any order. Their answers wait here until it is their turn.
#[derive(Debug)]
pub struct Waiting<A> {
    /// From the first answer not yet given on; `None` while that game is playing.
    answers: VecDeque<Option<A>>,
    given: usize,
}

/// A game's place among those [`Waiting`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Ticket(usize);

impl<A> Default for Waiting<A> {
    fn default() -> Self {
        Self { answers: VecDeque::new(), given: 0 }
    }
}

impl<A> Waiting<A> {
    /// Memory stays flat, since a long game holds up no more answers than this.
    const MOST: usize = 4096;

    /// Keeps a place for the next game's answer.
    #[inline]
    pub fn reserve(&mut self) -> Ticket {
        let ticket = Ticket(self.given.wrapping_add(self.answers.len()));
        self.answers.push_back(None);
        ticket
    }

    /// Puts an answer in its place.
    #[inline]
    pub fn fill(&mut self, ticket: Ticket, answer: A) {
        self.answers[ticket.0.wrapping_sub(self.given)] = Some(answer);
    }

    /// Whether the next answer must be given before another game is taken.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.answers.len() >= Self::MOST
    }

    /// Whether the next answer's game is still playing.
    #[inline]
    pub fn is_held_up(&self) -> bool {
        matches!(self.answers.front(), Some(None))
    }

    /// The next answer, if it is known.
    #[inline]
    pub fn give(&mut self) -> Option<A> {
        let answer = self.answers.front_mut()?.take()?;
        self.answers.pop_front();
        self.given = self.given.wrapping_add(1);
        Some(answer)
    }
}
