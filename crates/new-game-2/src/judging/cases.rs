//! Games aimed at each rule. The profiles make `gen`'s bytes, which never change.

mod words;

use std::ops::RangeInclusive;

use grid_core::{Bounds, Dir4, Grid};
use gridsim_puzzle::Puzzle;
use gridsim_puzzle::judging::{Dice, Profile};
use itertools::Itertools;

use super::neighbors;
use crate::model::TURN_LIMIT;
use crate::{Color, Game, Piece};

pub(super) const PROFILES: &[Profile<Game>] = &[
    Profile::new("crowded", &words::CROWDED, 16, |dice| ending_in(dice, 2..=60, crowded)),
    Profile::new("walled", &words::WALLED, 10, |dice| ending_in(dice, 4..=200, walled)),
    Profile::new("long", &words::LONG, 7, |dice| ending_in(dice, 40..=TURN_LIMIT, roomy)),
    Profile::new("tiny", &words::TINY, 8, tiny),
    Profile::new("endless", &words::ENDLESS, 2, endless),
    Profile::new("stuck", &words::STUCK, 1, stuck),
    Profile::new("ends-999", &words::ENDS_999, 1, |dice| at_the_limit(dice, 999)),
    Profile::new("ends-1000", &words::ENDS_1000, 1, |dice| at_the_limit(dice, 1000)),
    Profile::new("ends-1001", &words::ENDS_1001, 1, |dice| at_the_limit(dice, 1001)),
    Profile::new("ends-1002", &words::ENDS_1002, 1, |dice| at_the_limit(dice, 1002)),
    Profile::new("largest", &words::LARGEST, 2, |dice| ending_in(dice, 1..=TURN_LIMIT, largest)),
];

pub(super) fn tiny(dice: &mut Dice) -> Game {
    let most_turns = dice.pick([2, 3, 4, 8]);
    ending_in(dice, 1..=most_turns, |dice| {
        let (pieces, red, blue) =
            (dice.roll(4..=5), dice.pick([0, 10, 30, 60]), dice.pick([0, 10, 25]));
        scattered(dice, 4, pieces, red, blue)
    })
}

/// The longer a game runs before it ends, the more moves its answer depends on. The engine sifts
/// out the others.
pub(super) fn candidate(dice: &mut Dice) -> Game {
    if dice.index(10) == 0 {
        return carried_off(dice);
    }
    let kinds: [fn(&mut Dice) -> Game; 4] = [crowded, walled, walled, roomy];
    let generate = dice.pick(kinds);
    ending_in(dice, 6..=120, generate)
}

/// The one output says little unless the game ends, and most random games never do.
fn ending_in(dice: &mut Dice, turns: RangeInclusive<u32>, generate: fn(&mut Dice) -> Game) -> Game {
    first_that(dice, generate, |ending| ending.is_some_and(|turn| turns.contains(&turn)))
}

fn first_that(
    dice: &mut Dice,
    generate: fn(&mut Dice) -> Game,
    suits: impl Fn(Option<u32>) -> bool,
) -> Game {
    loop {
        let game = generate(dice);
        if suits(game.solve().ending_turn) {
            return game;
        }
    }
}

/// `red` and `blue` are percentages of the cells.
fn scattered(dice: &mut Dice, side: u32, pieces: u32, red: u32, blue: u32) -> Game {
    let bounds = Bounds::square(side as u16);
    let colors = Grid::from_fn(bounds, |_| match dice.roll(0..=99) {
        roll if roll < blue => Color::Blue,
        roll if roll < blue + red => Color::Red,
        _ => Color::White,
    });
    let starts = dice.shuffled(bounds.positions()).into_iter().take(pieces as usize);
    let pieces = starts.map(|pos| Piece { pos, facing: dice.pick(Dir4::ALL) });
    Game::new(colors, pieces).expect("a profile makes a valid game")
}

fn crowded(dice: &mut Dice) -> Game {
    let (side, pieces, red, blue) =
        (dice.roll(4..=6), dice.roll(5..=10), dice.roll(10..=60), dice.roll(0..=20));
    scattered(dice, side, pieces, red, blue)
}

fn walled(dice: &mut Dice) -> Game {
    let (side, pieces, red, blue) =
        (dice.roll(4..=7), dice.roll(5..=10), dice.roll(20..=50), dice.roll(25..=40));
    scattered(dice, side, pieces, red, blue)
}

fn roomy(dice: &mut Dice) -> Game {
    let (side, pieces) = (dice.roll(5..=10), dice.roll(5..=9));
    scattered(dice, side, pieces, 35, 18)
}

fn largest(dice: &mut Dice) -> Game {
    scattered(dice, 12, 10, 35, 15)
}

fn endless(dice: &mut Dice) -> Game {
    first_that(dice, walled, |ending| ending.is_none())
}

fn stuck(dice: &mut Dice) -> Game {
    let (side, pieces, blue) = (dice.roll(4..=6), dice.roll(4..=6), dice.pick([90, 100]));
    scattered(dice, side, pieces, 5, blue)
}

/// Chance all but never ends a game at the limit. These were found by changing one cell or piece at
/// a time, and keeping the changes that brought the last turn nearer. Each line is the turn in
/// which four would stack up, a colon, and the game.
const AT_THE_LIMIT: &str = include_str!("cases/at-the-limit.txt");

fn at_the_limit(dice: &mut Dice, turn: u32) -> Game {
    let label = format!("{turn}:");
    one_turned(dice, AT_THE_LIMIT.lines().filter_map(|line| line.strip_prefix(&label)))
}

/// A blocked piece's facing matters only if it is carried off before it turns again. At an edge or
/// on red, the answer depends on that in about one random game of a thousand. These are such games,
/// one to a line.
const CARRIED_OFF: &str = include_str!("cases/carried-off.txt");

fn carried_off(dice: &mut Dice) -> Game {
    one_turned(dice, CARRIED_OFF.lines())
}

fn one_turned(dice: &mut Dice, listed: impl Iterator<Item = &'static str>) -> Game {
    let games = listed.collect_vec();
    let game = games[dice.index(games.len())].parse().expect("the listed games are valid");
    neighbors::turned(game, dice.roll(0..=3))
}
