//! The tuned loop for batches. **Each game is one byte of every vector, and there is no board.** A
//! santa's *slot* is a vector of rows and one of columns, so one pass over the slots tells for 32
//! games at once whether a cell is taken (`turn`, `target`, `cells`).
//!
//! ```text
//!              game A    game B    game C
//! slot 1        2,3       0,0       out
//! slot 2        2,4       5,1       7,7
//! slot 3        out       1,0       7,8
//! is this       2,4       0,1       7,8
//! cell taken?   yes       no        yes
//! ```
//!
//! Every santa needs such a pass, so a turn's cost grows with the square of the slots. Games are
//! therefore played in groups by size (`group`). One that has lost santas moves down to the group
//! that now fits it, and one that repeats itself skips ahead (`cycles`).

mod cells;
mod cycles;
mod group;
mod target;
#[cfg(test)]
mod tests;
mod turn;

use fearless_simd::Level;
use gridsim_puzzle::lanes::{Waiting, each_lane, fastest_level};
use gridsim_puzzle::{BatchSolver, Puzzle, Simulation};

use self::group::{Entry, Group, Seat, Setting};
use crate::engine::Packed;
use crate::{Answer, Engine, Game};

/// The groups' slots. More groups waste fewer slots, but games then move more often.
const SIZES: [usize; 5] = [4, 8, 13, 20, MOST_SANTAS];
const MOST_SANTAS: usize = 30;
/// A group's turn costs about as much as an [`Engine`]'s turns in half as many games as it has slots.
const FEWEST_GAMES: [u32; SIZES.len()] = [2, 4, 7, 10, 15];

/// Plays many games at once. [`Puzzle::solve_many`] uses it.
///
/// Games beyond a side of 60, 30 santas, powers of 60 or 1,020 turns are played one by one, and so
/// are the last few of a batch.
///
/// ```
/// use rudolph_rebellion::{Batch, BatchSolver, Game};
///
/// let games = vec!["5 1 1 2 1\n1 1\n1 1 2".parse::<Game>()?; 100];
/// assert!(Batch::new().solve(&games).all(|answer| answer.scores == [3]));
/// # Ok::<(), rudolph_rebellion::InputError>(())
/// ```
#[derive(Debug)]
pub struct Batch {
    groups: Box<[Group; SIZES.len()]>,
    waiting: Waiting<Answer>,
    skips_cycles: bool,
    level: Level,
    /// A group with fewer games hands them to the engine.
    fewest_games: [u32; SIZES.len()],
}

/// The smallest group with a slot for each of so many santas.
#[inline]
fn group_for(santas: usize) -> usize {
    SIZES.iter().filter(|&&slots| slots < santas).count()
}

impl Batch {
    fn start(skips_cycles: bool) -> Self {
        let level = fastest_level();
        let fewest_games = if level.is_fallback() { [u32::MAX; _] } else { FEWEST_GAMES };
        let groups = Box::new(SIZES.map(Group::new));
        Self { groups, waiting: Waiting::default(), skips_cycles, level, fewest_games }
    }

    #[inline]
    fn make_room(&mut self, group: usize) {
        if self.groups[group].is_full() {
            self.play(group);
        }
    }

    /// Plays until at least one game has left `group`, which must have one.
    fn play(&mut self, group: usize) {
        if self.groups[group].busy().count_ones() < self.fewest_games[group] {
            return self.finish_one_by_one(group);
        }
        let smaller_size = group.checked_sub(1).map_or(0, |smaller| SIZES[smaller]);
        let leavers = self.groups[group].play(self.level, smaller_size, self.skips_cycles);
        for lane in each_lane(leavers.ended) {
            let Entry { ticket, scores } = self.groups[group].remove(lane);
            self.waiting.fill(ticket, Answer { scores });
        }
        for lane in each_lane(leavers.shrunk) {
            self.move_down(group, lane);
        }
    }

    fn move_down(&mut self, group: usize, lane: usize) {
        let setting = self.groups[group].setting(lane);
        let smaller = group_for(setting.santas);
        self.make_room(smaller);
        let (below, from_here) = self.groups.split_at_mut(group);
        let (from, to) = (&mut from_here[0], &mut below[smaller]);
        let new_lane = to.free_lane();
        for (slot, seat) in from.survivors(lane).enumerate() {
            to.seat(new_lane, slot, seat);
        }
        to.start(new_lane, setting, from.remove(lane));
    }

    /// What is left of a game is a game with fewer santas and turns, some of them stunned.
    fn finish_one_by_one(&mut self, group: usize) {
        let group = &mut self.groups[group];
        for lane in each_lane(group.busy()) {
            let Setting { bounds, turns, powers, rudolph, .. } = group.setting(lane);
            let seats = Vec::from_iter(group.survivors(lane));
            let mut rest = Packed::empty(bounds, turns, powers, rudolph);
            for (santa, seat) in seats.iter().enumerate() {
                rest.add_santa(santa, seat.pos, seat.is_stunned);
            }
            if self.skips_cycles {
                rest.finish_skipping_cycles();
            } else {
                rest.play(u32::MAX);
            }
            let Entry { ticket, mut scores } = group.remove(lane);
            for (seat, santa) in seats.iter().zip(rest.santas()) {
                scores[seat.santa] += santa.score;
            }
            self.waiting.fill(ticket, Answer { scores });
        }
    }
}

impl BatchSolver for Batch {
    type Game = Game;

    fn new() -> Self {
        Self::start(true)
    }

    fn every_turn() -> Self {
        Self::start(false)
    }

    #[inline]
    fn add(&mut self, game: &Game) -> Option<Answer> {
        let ticket = self.waiting.reserve();
        if let Some(setting) = Setting::of(game) {
            let group = group_for(setting.santas);
            self.make_room(group);
            let group = &mut self.groups[group];
            let lane = group.free_lane();
            for (id, pos) in game.santas() {
                let santa = id as usize - 1;
                group.seat(lane, santa, Seat { santa, pos, is_stunned: false });
            }
            group.start(lane, setting, Entry::new(ticket, setting.santas));
        } else {
            let answer = if self.skips_cycles { game.solve() } else { Engine::play(game) };
            self.waiting.fill(ticket, answer);
        }
        if self.waiting.is_full() { self.next_answer() } else { self.waiting.give() }
    }

    fn next_answer(&mut self) -> Option<Answer> {
        // From the largest down, so that the smaller groups are as full as they will get.
        while self.waiting.is_held_up() {
            self.play(self.groups.iter().rposition(|group| group.busy() != 0)?);
        }
        self.waiting.give()
    }
}
