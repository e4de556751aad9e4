//! Games aimed at each rule. The profiles make `gen`'s bytes, which never change.

mod words;

use grid_core::{Bounds, Dir4, Dir8, Offset, Pos};
use gridsim_puzzle::Simulation;
use gridsim_puzzle::judging::{Dice, Profile};
use itertools::Itertools;

use crate::{Engine, Game, Powers};

pub(super) const PROFILES: &[Profile<Game>] = &[
    Profile::new("crowded", &words::CROWDED, 15, crowded),
    Profile::new("chains", &words::CHAINS, 12, chains),
    Profile::new("open", &words::OPEN, 10, open),
    Profile::new("far", &words::FAR, 5, far),
    Profile::new("tiny", &words::TINY, 6, tiny),
    Profile::new("largest", &words::LARGEST, 2, largest),
];

pub(super) fn tiny(dice: &mut Dice) -> Game {
    let (side, most_turns) = (dice.roll(3..=7), dice.pick([1, 2, 3, 6]));
    if dice.chance(30) {
        let (turns, chain, others) =
            (dice.roll(1..=2 * most_turns), dice.roll(2..=4), dice.roll(0..=1));
        return lined_up(dice, side + chain, turns, chain, others);
    }
    let (turns, santas) = (dice.roll(1..=most_turns), dice.roll(1..=4));
    scattered(dice, side, turns, santas, side.min(3))
}

fn powers(dice: &mut Dice, most: u32) -> Powers {
    Powers { rudolph: dice.roll(1..=most), santa: dice.roll(1..=most) }
}

/// Puts Rudolph on the first of `cells` and santas on the next free ones, and deals out the ids.
fn dealt(
    dice: &mut Dice,
    side: u32,
    turns: u32,
    powers: Powers,
    santas: u32,
    cells: Vec<Pos>,
) -> Game {
    let bounds = Bounds::square(side as u16);
    let cells = cells.into_iter().filter(|&cell| bounds.contains(cell)).unique();
    let cells = cells.take(santas as usize + 1).collect_vec();
    let mut santas = (1..).zip(dice.shuffled(cells[1..].to_vec())).collect_vec();
    if dice.chance(50) {
        santas = dice.shuffled(santas);
    }
    Game::new(side, turns, powers, cells[0], santas).expect("a profile makes a valid game")
}

fn anywhere(dice: &mut Dice, side: u32) -> Vec<Pos> {
    dice.shuffled(Bounds::square(side as u16).positions())
}

fn scattered(dice: &mut Dice, side: u32, turns: u32, santas: u32, most_power: u32) -> Game {
    let (powers, cells) = (powers(dice, most_power), anywhere(dice, side));
    dealt(dice, side, turns, powers, santas, cells)
}

/// A santa is about to fly, and to land on a line of `chain - 1` others.
fn lined_up(dice: &mut Dice, side: u32, turns: u32, chain: u32, others: u32) -> Game {
    let (bounds, mut powers) = (Bounds::square(side as u16), powers(dice, 3));
    let by_santa = dice.chance(40);
    let way = if by_santa { dice.pick(Dir4::ALL).into() } else { dice.pick(Dir8::ALL) };
    powers.santa += u32::from(by_santa);
    // From the cell before the collision to the landing.
    let flight = 1 + if by_santa { powers.santa } else { powers.rudolph } as usize;
    let edge = bounds.ray(bounds.center(), way).next_back().unwrap_or_default();
    let back = flight + (chain - 2 + dice.roll(0..=2)) as usize;
    let start = bounds.ray(edge, way.opposite()).take(back + 1).next_back().unwrap_or_default();
    let line = bounds.ray(start, way).skip(flight).take(chain as usize - 1);
    // A santa that is to run into Rudolph stands a cell further, and he may come from the side.
    let sideways = Offset::new(way.offset().cols, way.offset().rows) * dice.pick([-1, 0, 1]);
    let pair = if by_santa { [start + sideways, start + way + way] } else { [start, start + way] };
    let cells = itertools::chain![pair, line, anywhere(dice, side)].collect();
    dealt(dice, side, turns, powers, chain + others, cells)
}

fn crowded(dice: &mut Dice) -> Game {
    let (side, turns) = (dice.roll(4..=10), dice.roll(5..=60));
    let santas = dice.roll(side..=(side * side * 2 / 3).min(30));
    scattered(dice, side, turns, santas, side / 2)
}

fn chains(dice: &mut Dice) -> Game {
    let (side, turns) = (dice.roll(7..=14), dice.roll(2..=30));
    let (chain, others) = (dice.roll(3..=side - 3), dice.roll(0..=8));
    lined_up(dice, side, turns, chain, others)
}

pub(super) fn candidate(dice: &mut Dice) -> Game {
    let kinds: [fn(&mut Dice) -> Game; 5] = [crowded, crowded, chains, open, brief];
    dice.pick(kinds)(dice)
}

fn brief(dice: &mut Dice) -> Game {
    let side = dice.roll(3..=12);
    let turns = dice.roll(1..=12);
    let santas = dice.roll(1..=12);
    scattered(dice, side, turns, santas, side)
}

fn open(dice: &mut Dice) -> Game {
    let (side, turns, santas) = (dice.roll(3..=20), dice.roll(1..=150), dice.roll(1..=8));
    let most_power = dice.pick([2, side / 2, side]);
    scattered(dice, side, turns, santas, most_power)
}

/// Rudolph in one corner and all santas near the opposite one.
fn far(dice: &mut Dice) -> Game {
    let (side, way) =
        (dice.pick([50, 50, 49, 12]), dice.pick([(1, 1), (1, -1), (-1, 1), (-1, -1)]));
    let corner = |(rows, cols): (i32, i32)| {
        Pos::ORIGIN + Offset::new(rows.max(0), cols.max(0)) * (side as i32 - 1)
    };
    let cells =
        itertools::chain![[corner((-way.0, -way.1))], dice.shuffled(corner(way).diamond(4))]
            .collect();
    let (turns, powers, santas) =
        (dice.roll(side..=side + 40), powers(dice, side / 3), dice.roll(1..=5));
    dealt(dice, side, turns, powers, santas, cells)
}

/// Most such games end early, so it tries until one lasts all its turns.
fn largest(dice: &mut Dice) -> Game {
    loop {
        // With these powers, santas stay on the board most often.
        let power = dice.pick([12, 14]);
        let (powers, cells) = (Powers { rudolph: power, santa: power + 1 }, anywhere(dice, 50));
        let game = dealt(dice, 50, 1000, powers, 30, cells);
        let mut engine = Engine::new(&game);
        engine.finish_skipping_cycles();
        if engine.turn() == game.turns() {
            return game;
        }
    }
}
