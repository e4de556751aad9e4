//! Games with about as many santas: how they enter the lanes, take turns and leave.

use std::mem;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use grid_core::{Bounds, Pos};
use gridsim_puzzle::lanes::{Bytes, LANES, LaneSet, Row, Ticket, each_lane};

use super::MOST_SANTAS;
use super::cells::{LONGEST_SIDE, Places, all_ones};
use super::cycles::Earlier;
use super::turn::{Rules, Slot, play_turn};
use crate::{Game, Powers};

/// Games enter and leave every so many turns. A santa collides once a turn at most, so a round's
/// points fit a byte, 4 × (60 + 1), and those of 255 rounds fit two.
const ROUND: u32 = 4;
const MOST_TURNS: u32 = ROUND * u8::MAX as u32;

/// A game, or what is left of one, but for its santas.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub(super) bounds: Bounds,
    pub(super) turns: u32,
    pub(super) powers: Powers,
    pub(super) rudolph: Pos,
    pub(super) santas: usize,
}

impl Setting {
    /// `None` if `game` does not fit a lane.
    #[inline]
    pub(super) fn of(game: &Game) -> Option<Self> {
        let (bounds, turns, powers) = (game.bounds(), game.turns(), game.powers());
        let santas = game.santas().len();
        let longest = (bounds.rows() as u32).max(powers.rudolph).max(powers.santa);
        let fits = longest <= LONGEST_SIDE && turns <= MOST_TURNS && santas <= MOST_SANTAS;
        fits.then_some(Self { bounds, turns, powers, rudolph: game.rudolph(), santas })
    }
}

/// A santa that is on the board.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    /// Its place in the answer.
    pub(super) santa: usize,
    pub(super) pos: Pos,
    pub(super) is_stunned: bool,
}

/// What a game takes along from group to group.
#[derive(Debug, Default)]
pub(super) struct Entry {
    pub(super) ticket: Ticket,
    /// From the groups that it has left: empty in its first.
    pub(super) scores: Vec<u32>,
}

impl Entry {
    #[inline]
    pub(super) fn new(ticket: Ticket, santas: usize) -> Self {
        Self { ticket, scores: Vec::with_capacity(santas) }
    }
}

/// What a slot has gathered in each lane, in 16 bits.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scores {
    pub(super) low: Row,
    pub(super) high: Row,
}

impl Scores {
    #[inline(always)]
    fn add<S: Simd>(&mut self, points: Bytes<S>) {
        let low = self.low.load(points.simd) + points;
        self.low.store(low);
        self.high.store(self.high.load(points.simd) - all_ones(low.simd_lt(points)));
    }

    #[inline]
    fn get(&self, lane: usize) -> u32 {
        u16::from_le_bytes([self.low.0[lane], self.high.0[lane]]).into()
    }

    #[inline]
    fn replace(&mut self, lane: usize, score: u32) -> u32 {
        let before = self.get(lane);
        [self.low.0[lane], self.high.0[lane]] = (score as u16).to_le_bytes();
        before
    }
}

/// The games that must leave a group.
pub(super) struct Leavers {
    pub(super) ended: LaneSet,
    /// These fit a smaller one.
    pub(super) shrunk: LaneSet,
}

/// In a free lane, all slots are out and have no score.
#[derive(Debug)]
pub(super) struct Group {
    rules: Rules,
    rudolph: Places,
    /// In the order of the santas' ids, which is that of their moves.
    slots: Vec<Slot>,
    scores: Vec<Scores>,
    /// Each slot's [`Seat::santa`].
    santas: Vec<Row>,
    slots_used: Row,
    santas_left: Row,
    rounds_left: Row,
    turns_in_last_round: Row,
    earlier: Earlier,
    entries: [Entry; LANES],
    busy: LaneSet,
}

impl Group {
    pub(super) fn new(slots: usize) -> Self {
        Self {
            rules: Rules::default(),
            rudolph: Places::default(),
            slots: vec![Slot::default(); slots],
            scores: vec![Scores::default(); slots],
            santas: vec![Row::default(); slots],
            slots_used: Row::default(),
            santas_left: Row::default(),
            rounds_left: Row::default(),
            turns_in_last_round: Row::default(),
            earlier: Earlier::new(slots),
            entries: Default::default(),
            busy: 0,
        }
    }

    pub(super) fn busy(&self) -> LaneSet {
        self.busy
    }

    #[inline]
    pub(super) fn is_full(&self) -> bool {
        self.busy == LaneSet::MAX
    }

    /// The group must not be full.
    #[inline]
    pub(super) fn free_lane(&self) -> usize {
        self.busy.trailing_ones() as usize % LANES
    }

    #[inline]
    pub(super) fn seat(&mut self, lane: usize, slot: usize, seat: Seat) {
        self.slots[slot].place.set(lane, Some(seat.pos));
        self.slots[slot].stun.0[lane] = seat.is_stunned.into();
        self.santas[slot].0[lane] = seat.santa as u8;
    }

    /// Starts a game whose santas have been seated in the first slots of `lane`.
    #[inline]
    pub(super) fn start(&mut self, lane: usize, setting: Setting, entry: Entry) {
        let Setting { bounds, turns, powers, rudolph, santas } = setting;
        self.rules.edge.0[lane] = bounds.rows() as u8 - 1;
        self.rules.rudolphs_power.0[lane] = powers.rudolph as u8;
        self.rules.santas_power.0[lane] = powers.santa as u8;
        self.rudolph.set(lane, Some(rudolph));
        self.slots_used.0[lane] = santas as u8;
        self.santas_left.0[lane] = santas as u8;
        self.rounds_left.0[lane] = turns.div_ceil(ROUND) as u8;
        self.turns_in_last_round.0[lane] = ((turns - 1) % ROUND + 1) as u8;
        self.earlier.forget(lane);
        self.entries[lane] = entry;
        self.busy |= 1 << lane;
    }

    /// What is left of a game that has not ended.
    #[inline]
    pub(super) fn setting(&self, lane: usize) -> Setting {
        let number = |row: &Row| u32::from(row.0[lane]);
        let Rules { edge, rudolphs_power, santas_power } = &self.rules;
        Setting {
            bounds: Bounds::square(number(edge) + 1),
            turns: (number(&self.rounds_left) - 1) * ROUND + number(&self.turns_in_last_round),
            powers: Powers { rudolph: number(rudolphs_power), santa: number(santas_power) },
            rudolph: Pos::new(number(&self.rudolph.row), number(&self.rudolph.col)),
            santas: self.santas_left.0[lane].into(),
        }
    }

    /// In the order of their moves.
    #[inline]
    pub(super) fn survivors(&self, lane: usize) -> impl Iterator<Item = Seat> {
        self.slots.iter().zip(&self.santas).filter_map(move |(slot, santa)| {
            let (santa, is_stunned) = (santa.0[lane].into(), slot.stun.0[lane] > 0);
            Some(Seat { santa, pos: slot.place.get(lane)?, is_stunned })
        })
    }

    /// Frees a lane, and gives its game's scores so far.
    #[inline]
    pub(super) fn remove(&mut self, lane: usize) -> Entry {
        let mut entry = mem::take(&mut self.entries[lane]);
        let slots =
            self.slots.iter_mut().zip(&mut self.scores).take(self.slots_used.0[lane].into());
        let gathered = slots.map(|(slot, scores)| {
            slot.place.set(lane, None);
            scores.replace(lane, 0)
        });
        if entry.scores.is_empty() {
            entry.scores.extend(gathered);
        } else {
            for (score, santa) in gathered.zip(&self.santas) {
                entry.scores[usize::from(santa.0[lane])] += score;
            }
        }
        self.busy &= !(1 << lane);
        entry
    }

    /// Plays until a game has ended, or has no more santas than the next group's `smaller_size`.
    pub(super) fn play(
        &mut self,
        level: Level,
        smaller_size: usize,
        skips_cycles: bool,
    ) -> Leavers {
        dispatch!(level, simd => self.play_rounds(simd, smaller_size as u8, skips_cycles))
    }

    #[inline(always)]
    fn play_rounds<S: Simd>(&mut self, simd: S, smaller_size: u8, skips_cycles: bool) -> Leavers {
        loop {
            self.play_round(simd);
            let santas_left = self.santas_left.load(simd);
            let ended = self.rounds_left.load(simd).min(santas_left).simd_eq(0);
            let ended = ended.to_bitmask() as LaneSet & self.busy;
            let playing = self.busy & !ended;
            if skips_cycles && playing != 0 {
                let repeated = self.earlier.is_repeated(simd, &self.rudolph, &self.slots);
                for lane in each_lane(repeated.to_bitmask() as LaneSet & playing) {
                    self.skip_repeats(lane);
                }
                let rounds_left = self.rounds_left.load(simd);
                self.earlier.renew(&self.rudolph, &self.slots, &self.scores, rounds_left);
            }
            let shrunk = santas_left.simd_le(smaller_size).to_bitmask() as LaneSet & playing;
            if ended | shrunk != 0 {
                return Leavers { ended, shrunk };
            }
        }
    }

    #[inline(always)]
    fn play_round<S: Simd>(&mut self, simd: S) {
        let rounds_left = self.rounds_left.load(simd) - 1;
        self.rounds_left.store(rounds_left);
        let turns = self.turns_in_last_round.load(simd) | all_ones(!rounds_left.simd_eq(0));
        for turn in 0..ROUND as u8 {
            play_turn(simd, &self.rules, &mut self.rudolph, &mut self.slots, turns.simd_gt(turn));
        }
        let mut santas_left = Bytes::splat(simd, 0);
        for (slot, scores) in self.slots.iter_mut().zip(&mut self.scores) {
            scores.add(mem::take(&mut slot.points).load(simd));
            santas_left -= all_ones(slot.place.are_on_board(simd));
        }
        self.santas_left.store(santas_left);
    }

    /// Skips as many whole repeats of the rounds since the earlier state as leave one to play.
    #[cold]
    fn skip_repeats(&mut self, lane: usize) {
        let rounds_left = self.rounds_left.0[lane];
        let period = self.earlier.rounds_left.0[lane] - rounds_left;
        let repeats = (rounds_left - 1) / period;
        self.rounds_left.0[lane] -= repeats * period;
        for (scores, earlier) in self.scores.iter_mut().zip(&self.earlier.scores) {
            let now = scores.get(lane);
            scores.replace(lane, now + u32::from(repeats) * (now - earlier.get(lane)));
        }
    }
}
