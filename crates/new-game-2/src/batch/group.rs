//! The games in the lanes: how they start, take turns and end.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use gridsim_puzzle::lanes::{Bytes, LANES, LaneSet, Mask, Row, Ticket, Waiting, each_lane};

use super::around::{Around, BLUE, NOWHERE, describe};
use super::pieces::{Heading, Place, move_first};
use crate::engine::MOST_PIECES;
use crate::model::{ENDING_HEIGHT, TURN_LIMIT};
use crate::{Answer, Game};

/// Games start, and are looked at, every so many turns. The limit's 250 rounds so fit a byte. A game
/// plays on past its end unharmed.
const ROUND: u32 = 4;
const LAST_ROUND: u8 = (TURN_LIMIT / ROUND) as u8;

/// All that changes of a piece, as it once was.
#[derive(Clone, Copy, Debug, Default)]
struct Earlier {
    place: Place,
    step: Row,
}

#[derive(Debug)]
pub(super) struct Group {
    around: [Around; LANES],
    /// The pieces that a game lacks, and all in a free lane, are [`NOWHERE`].
    places: [Place; MOST_PIECES],
    headings: [Heading; MOST_PIECES],
    earlier: [Earlier; MOST_PIECES],
    counts: Row,
    rounds: Row,
    /// The round after which `earlier` is next renewed.
    renewal: Row,
    /// How many turns of the latest round came with or after a stack of four.
    turns_with_four: Row,
    tickets: [Ticket; LANES],
    busy: LaneSet,
    level: Level,
}

impl Group {
    pub(super) fn new(level: Level) -> Self {
        Self {
            around: [[BLUE; _]; LANES],
            places: [Place { cell: Row([NOWHERE; _]), above: Row::default() }; _],
            headings: Default::default(),
            earlier: Default::default(),
            counts: Row::default(),
            rounds: Row::default(),
            renewal: Row::default(),
            turns_with_four: Row::default(),
            tickets: Default::default(),
            busy: 0,
            level,
        }
    }

    #[inline]
    pub(super) fn is_full(&self) -> bool {
        self.busy == LaneSet::MAX
    }

    /// Puts a game of the engine's tuned sizes in a free lane, of which there must be one.
    pub(super) fn add(&mut self, ticket: Ticket, game: &Game) {
        let lane = self.busy.trailing_ones() as usize % LANES;
        let side = game.bounds().cols();
        dispatch!(self.level, simd => describe(simd, game.colors(), &mut self.around[lane]));
        let slots = self.places.iter_mut().zip(&mut self.headings);
        for ((place, heading), piece) in slots.zip(game.pieces()) {
            place.cell.0[lane] = (piece.pos.row * side as i32 + piece.pos.col) as u8;
            heading.set(lane, piece.facing, side);
        }
        // No piece has this step, so nothing repeats until `earlier` has been renewed.
        self.earlier[0].step.0[lane] = 0;
        self.counts.0[lane] = game.pieces().len() as u8;
        self.rounds.0[lane] = 0;
        self.renewal.0[lane] = 1;
        self.tickets[lane] = ticket;
        self.busy |= 1 << lane;
    }

    /// Hands in the answers of the games that end, and frees their lanes. A lane must be busy.
    pub(super) fn play_until_one_ends(
        &mut self,
        skips_cycles: bool,
        waiting: &mut Waiting<Answer>,
    ) {
        let ended = dispatch!(self.level, simd => self.play_rounds(simd, skips_cycles));
        self.busy &= !ended;
        for lane in each_lane(ended) {
            let turns = u32::from(self.rounds.0[lane]) * ROUND;
            let turns_after = u32::from(self.turns_with_four.0[lane]).checked_sub(1);
            let ending_turn = turns_after.map(|after| turns - after);
            waiting.fill(self.tickets[lane], Answer { ending_turn });
        }
    }

    #[inline(always)]
    fn play_rounds<S: Simd>(&mut self, simd: S, skips_cycles: bool) -> LaneSet {
        let count = usize::from(self.counts.load(simd).reduce_max()).clamp(1, MOST_PIECES);
        let (zero, one) = (Bytes::splat(simd, 0), Bytes::splat(simd, 1));
        loop {
            let mut most_above = zero;
            let mut turns_with_four = zero;
            for _ in 0..ROUND {
                for mover in 0..count {
                    let around = self.around_first(simd);
                    let (places, heading) = (&mut self.places[..count], &mut self.headings[mover]);
                    most_above = most_above.max(move_first(simd, places, heading, around));
                }
                turns_with_four += most_above.simd_ge(ENDING_HEIGHT as u8 - 1).select(one, zero);
            }
            let rounds = self.rounds.load(simd) + one;
            self.rounds.store(rounds);
            self.turns_with_four.store(turns_with_four);

            let mut ended = turns_with_four.simd_gt(zero) | rounds.simd_eq(LAST_ROUND);
            if skips_cycles {
                ended |= self.has_repeated(simd, count);
            }
            if let lanes @ 1.. = ended.to_bitmask() as LaneSet & self.busy {
                self.clear(simd, ended, count);
                return lanes;
            }
        }
    }

    #[inline(always)]
    fn clear<S: Simd>(&mut self, simd: S, lanes: Mask<S>, count: usize) {
        let zero = Bytes::splat(simd, 0);
        self.counts.store_where(lanes, zero);
        for place in &mut self.places[..count] {
            place.cell.store_where(lanes, Bytes::splat(simd, NOWHERE));
            place.above.store_where(lanes, zero);
        }
    }

    /// The colours round the next mover. This alone goes lane by lane.
    #[inline(always)]
    fn around_first<S: Simd>(&self, simd: S) -> Bytes<S> {
        let mut around = Row::default();
        let cells = &self.places[0].cell.0;
        for ((around, board), cell) in around.0.iter_mut().zip(&self.around).zip(cells) {
            *around = board[usize::from(*cell)];
        }
        around.load(simd)
    }

    /// Brent's method: a lane remembers its state, and looks for it for half its age again.
    #[inline(always)]
    fn has_repeated<S: Simd>(&mut self, simd: S, count: usize) -> Mask<S> {
        let (rounds, renewal) = (self.rounds.load(simd), self.renewal.load(simd));
        let renews = rounds.simd_eq(renewal);
        let next_renewal = rounds.saturating_add((rounds >> 1) + 4);
        self.renewal.store(renews.select(next_renewal, renewal));

        let mut differences = Bytes::splat(simd, 0);
        for piece in 0..count {
            let Place { cell, above } = &self.places[piece];
            let Earlier { place, step } = &mut self.earlier[piece];
            let pairs = [
                (cell, &mut place.cell),
                (above, &mut place.above),
                (&self.headings[piece].step, step),
            ];
            for (now, earlier) in pairs {
                differences |= now.load(simd) ^ earlier.load(simd);
                earlier.store(renews.select(now.load(simd), earlier.load(simd)));
            }
        }
        differences.simd_eq(0)
    }
}
