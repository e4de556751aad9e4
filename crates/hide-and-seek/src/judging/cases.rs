//! Games aimed at each rule. The profiles make `gen`'s bytes, which never change.

mod words;

use std::ops::RangeInclusive;

use grid_core::{Bounds, Dir4, Pos};
use gridsim_puzzle::judging::{Dice, Profile};
use gridsim_puzzle::{Puzzle, Simulation};
use itertools::Itertools;

use crate::{Engine, Game, Runner};

pub(super) const PROFILES: &[Profile<Game>] = &[
    Profile::new("laps", &words::LAPS, 24, laps),
    Profile::new("crowded", &words::CROWDED, 8, crowded),
    Profile::new("edges", &words::EDGES, 6, edges),
    Profile::new("tiny", &words::TINY, 6, tiny),
    Profile::new("wide", &words::WIDE, 5, wide),
    Profile::new("largest", &words::LARGEST, 1, largest),
];

pub(super) fn tiny(dice: &mut Dice) -> Game {
    let (side, most_turns) = (dice.pick([5, 5, 5, 7]), dice.pick([2, 4, 8, 16, 32, 100]));
    // Only among trees does a lone runner live to see a late turn.
    let trees = if most_turns > 16 { side * side * 2 / 3 } else { 3 };
    let (runners, trees) = (dice.pick([1, 1, 2, 3]), dice.roll(1..=trees));
    Plan { side, turns: 1..=most_turns, runners, trees }.scatter(dice, |_| true)
}

#[derive(Clone)]
struct Plan {
    side: u32,
    turns: RangeInclusive<u32>,
    runners: u32,
    trees: u32,
}

impl Plan {
    /// Puts the runners on cells that `suit` them, and the trees anywhere.
    fn scatter(self, dice: &mut Dice, suits: impl Fn(Pos) -> bool) -> Game {
        let bounds = Bounds::square(self.side as u16);
        let starts =
            dice.shuffled(bounds.positions().filter(|&pos| pos != bounds.center() && suits(pos)));
        let facing_either_way = |pos| Runner { pos, facing: dice.pick([Dir4::Right, Dir4::Down]) };
        let runners =
            starts.into_iter().take(self.runners as usize).map(facing_either_way).collect_vec();
        let trees = dice.shuffled(bounds.positions()).into_iter().take(self.trees as usize);
        Game::new(self.side, dice.roll(self.turns), runners, trees)
            .expect("a plan makes a valid game")
    }
}

/// `percent` of the cells, and at least one.
fn share_of(side: u32, percent: RangeInclusive<u32>, dice: &mut Dice) -> u32 {
    (side * side * dice.roll(percent) / 100).max(1)
}

/// In 100 turns only sides up to 9 reach the way back, and up to 7 the second lap. Many trees keep
/// runners in the game until then.
fn laps(dice: &mut Dice) -> Game {
    let side = dice.pick([5, 5, 5, 7, 7, 9]);
    let (runners, trees) = (share_of(side, 70..=100, dice), share_of(side, 55..=92, dice));
    Plan { side, turns: 99..=100, runners, trees }.scatter(dice, |_| true)
}

fn crowded(dice: &mut Dice) -> Game {
    let side = dice.pick([5, 7, 9]);
    let (runners, trees) = (share_of(side, 80..=110, dice), share_of(side, 0..=40, dice));
    Plan { side, turns: 1..=100, runners, trees }.scatter(dice, |_| true)
}

fn edges(dice: &mut Dice) -> Game {
    let side = dice.pick([5, 7, 9]);
    let (runners, trees) = (dice.roll(side..=4 * side), share_of(side, 0..=70, dice));
    let is_edge = |line: i32| line == 0 || line == side as i32 - 1;
    Plan { side, turns: 40..=100, runners, trees }
        .scatter(dice, |pos| is_edge(pos.row) || is_edge(pos.col))
}

/// A runner tells of its moves, and of the seeker's, only when it is caught. Late catches are rare,
/// so the engine picks, of several games, the one with most of them after some turn.
pub(super) fn candidate(dice: &mut Dice) -> Game {
    let side = dice.pick([5, 5, 5, 7, 7, 9]);
    let late = dice.pick([0, 0, 24, 48, 60]);
    let turns = if late == 0 && dice.chance(50) { 1..=12 } else { late + 20..=100 };
    let mut few_or = |percent| {
        if dice.chance(30) { dice.roll(1..=12) } else { share_of(side, percent, dice) }
    };
    let plan = Plan { side, turns, runners: few_or(50..=100), trees: few_or(10..=90) };
    let late_score = |game: &Game| {
        let mut engine = Engine::new(game);
        while engine.turn() < late && engine.step() {}
        game.solve().score - engine.answer().score
    };
    let games = (0..=late / 6).map(|_| plan.clone().scatter(dice, |_| true));
    games.max_by_key(late_score).expect("there is at least one game")
}

fn wide(dice: &mut Dice) -> Game {
    let side = 2 * dice.roll(5..=10) + 1;
    let (runners, trees) = (share_of(side, 20..=100, dice), share_of(side, 0..=60, dice));
    Plan { side, turns: 60..=100, runners, trees }.scatter(dice, |_| true)
}

fn largest(dice: &mut Dice) -> Game {
    let trees = dice.pick([1, 4000, 9000, 99 * 99]);
    Plan { side: 99, turns: 100..=100, runners: 99 * 99 - 1, trees }.scatter(dice, |_| true)
}
