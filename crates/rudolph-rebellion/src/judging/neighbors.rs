//! Games that differ from a given one in one thing.

use grid_core::{Dir8, Offset, Pos};
use gridsim_puzzle::judging::{Dice, without_chunks};
use gridsim_puzzle::{Puzzle, Simulation};
use itertools::Itertools;

use crate::{Game, Model, Powers};

/// A game taken apart, so that one part can be changed.
#[derive(Clone)]
struct Parts {
    side: u32,
    turns: u32,
    powers: Powers,
    rudolph: Pos,
    /// Only the order of the ids counts: gaps are closed when the game is put together.
    santas: Vec<(u32, Pos)>,
}

impl Parts {
    fn of(game: &Game) -> Self {
        let (side, santas) = (game.bounds().rows() as u32, game.santas().collect());
        Self { side, turns: game.turns(), powers: game.powers(), rudolph: game.rudolph(), santas }
    }

    fn moved(&self, side: u32, place: impl Fn(Pos) -> Pos) -> Self {
        let santas = self.santas.iter().map(|&(id, pos)| (id, place(pos))).collect();
        let powers =
            Powers { rudolph: self.powers.rudolph.min(side), santa: self.powers.santa.min(side) };
        Self { side, turns: self.turns, powers, rudolph: place(self.rudolph), santas }
    }

    /// Starts from where everyone stands after some turns.
    fn advanced(&self, game: &Game, turns: u32) -> Self {
        let mut model = Model::new(game);
        while model.turn < turns && model.step() {}
        let santas = self
            .santas
            .iter()
            .filter_map(|&(id, _)| Some((id, model.santas[id as usize - 1].pos?)));
        Self {
            turns: self.turns - turns,
            rudolph: model.rudolph,
            santas: santas.collect(),
            ..*self
        }
    }

    fn assemble(self) -> Option<Game> {
        let rank = |id| self.santas.iter().filter(|&&(other, _)| other <= id).count() as u32;
        let santas = self.santas.iter().map(|&(id, pos)| (rank(id), pos));
        let game = Game::new(self.side, self.turns, self.powers, self.rudolph, santas).ok();
        game.filter(|game| game.contest_breaches().is_empty())
    }
}

pub(super) fn smaller(game: &Game) -> Vec<Game> {
    let parts = &Parts::of(game);
    let Parts { side, turns, powers: Powers { rudolph: c, santa: d }, .. } = *parts;
    let fewer_turns = [1, turns / 8, turns / 2, turns * 3 / 4, turns - 1];
    let skipped_turns = [turns.saturating_sub(1), turns.saturating_sub(3), turns / 2, 1];
    let crops =
        [side / 2, side / 4, 2, 1].into_iter().cartesian_product([(0, 0), (1, 1), (0, 1), (1, 0)]);
    let lower_powers = [(1, 1), (1, d), (c, 1), (c / 2, d), (c, d / 2), (c - 1, d), (c, d - 1)];
    let candidates = itertools::chain![
        fewer_turns.map(|turns| Parts { turns, ..parts.clone() }),
        skipped_turns.map(|turns| parts.advanced(game, turns)),
        without_chunks(&parts.santas).map(|santas| Parts { santas, ..parts.clone() }),
        crops.map(|(by, (rows, cols))| parts
            .moved(side - by, |pos| pos - Offset::new(rows, cols) * by as i32)),
        [2, 3].map(|part| {
            let scaled = |line: i32| line - line / part;
            let last = scaled(side as i32 - 1);
            parts.moved(last as u32 + 1, |pos| Pos::new(scaled(pos.row), scaled(pos.col)))
        }),
        [Parts { santas: parts.santas.iter().copied().sorted().collect(), ..*parts }],
        lower_powers
            .map(|(rudolph, santa)| Parts { powers: Powers { rudolph, santa }, ..parts.clone() }),
    ];
    candidates.filter_map(Parts::assemble).collect()
}

pub(super) fn tweaked(game: &Game, dice: &mut Dice) -> Option<Game> {
    let mut parts = Parts::of(game);
    let (santa, other) = (dice.index(parts.santas.len()), dice.index(parts.santas.len()));
    let (way, last) = (dice.pick(Dir8::ALL), parts.side as i32 - 1);
    let nudged = |value: u32, dice: &mut Dice| dice.pick([value - 1, value + 1]);
    match dice.roll(0..=14) {
        0 | 1 => parts.santas[santa].1 += way,
        2 => parts.santas[santa].1 = dice.cell(game.bounds()),
        3 => parts.rudolph += way,
        4 => _ = parts.santas.remove(santa),
        5 => parts.santas.push((u32::MAX, dice.cell(game.bounds()))),
        6 => parts.santas.swap(santa, other),
        7 => {
            (parts.santas[santa].1, parts.santas[other].1) =
                (parts.santas[other].1, parts.santas[santa].1);
        }
        8 => parts.powers.rudolph = nudged(parts.powers.rudolph, dice),
        9 => parts.powers.santa = nudged(parts.powers.santa, dice),
        10 | 11 => parts.turns = nudged(parts.turns, dice),
        12 => parts = parts.moved(parts.side + 2, |pos| pos + Offset::new(1, 1) + way),
        13 => parts = parts.moved(parts.side, |pos| pos + way),
        _ => parts = parts.moved(parts.side, |pos| Pos::new(pos.col, last - pos.row)),
    }
    parts.assemble()
}
