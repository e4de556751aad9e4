//! Games that differ from a given one in one thing.

use grid_core::{Bounds, Dir4, Dir8, Pos};
use gridsim_puzzle::Puzzle;
use gridsim_puzzle::judging::{Dice, without_chunks};

use crate::{Game, Runner};

/// A game taken apart, so that one part can be changed.
#[derive(Clone)]
struct Parts {
    side: u32,
    turns: u32,
    runners: Vec<Runner>,
    trees: Vec<Pos>,
}

impl Parts {
    fn of(game: &Game) -> Self {
        let (runners, trees) = (game.runners().collect(), game.trees().collect());
        Self { side: game.bounds().rows() as u32, turns: game.turns(), runners, trees }
    }

    fn bounds(&self) -> Bounds {
        Bounds::square(self.side as u16)
    }

    /// Keeps everything in its place around the centre, and drops what no longer fits.
    fn resized(&self, side: u32) -> Self {
        let bounds = Bounds::square(side as u16);
        let moved = |pos: Pos| bounds.checked_step(pos, bounds.center() - self.bounds().center());
        let runners =
            self.runners.iter().filter_map(|it| Some(Runner { pos: moved(it.pos)?, ..*it }));
        let trees = self.trees.iter().filter_map(|&tree| moved(tree));
        Self { side, turns: self.turns, runners: runners.collect(), trees: trees.collect() }
    }

    fn assemble(mut self) -> Option<Game> {
        // The contest wants a tree, so "none" is one in the corner that matters least.
        if self.trees.is_empty() {
            self.trees.push(self.bounds().bottom_right());
        }
        let game = Game::new(self.side, self.turns, self.runners, self.trees).ok();
        game.filter(|game| game.contest_breaches().is_empty())
    }
}

/// Chunks of a long list are coarse, and would step over the very size at which an array ends.
fn without_last<T: Clone>(items: &[T]) -> Vec<T> {
    items[..items.len().saturating_sub(1)].to_vec()
}

pub(super) fn smaller(game: &Game) -> Vec<Game> {
    let parts = Parts::of(game);
    let Parts { side, turns, .. } = parts;
    let fewer_turns = [turns / 8, turns / 2, turns * 3 / 4, turns * 7 / 8, turns - 1];
    let candidates = itertools::chain![
        [5, 9, side / 4 * 2 + 1, side - 2]
            .into_iter()
            .filter(|&to| to < side)
            .map(|to| parts.resized(to)),
        fewer_turns.map(|turns| Parts { turns, ..parts.clone() }),
        without_chunks(&parts.runners).map(|runners| Parts { runners, ..parts.clone() }),
        [
            Parts { runners: without_last(&parts.runners), ..parts.clone() },
            Parts { trees: Vec::new(), ..parts.clone() },
        ],
        without_chunks(&parts.trees).map(|trees| Parts { trees, ..parts.clone() }),
        [Parts { trees: without_last(&parts.trees), ..parts.clone() }],
    ];
    candidates.filter_map(Parts::assemble).collect()
}

pub(super) fn tweaked(game: &Game, dice: &mut Dice) -> Option<Game> {
    let mut parts = Parts::of(game);
    let (runner, tree) = (dice.index(parts.runners.len()), dice.index(parts.trees.len()));
    let anyone =
        Runner { pos: dice.cell(parts.bounds()), facing: dice.pick([Dir4::Right, Dir4::Down]) };
    match dice.roll(0..=11) {
        0..=2 => *parts.runners.get_mut(runner)? = anyone,
        3 | 4 => parts.runners.get_mut(runner).map(|it| it.pos += dice.pick(Dir8::ALL))?,
        5 => parts.runners.push(anyone),
        6 if parts.runners.len() > 1 => _ = parts.runners.remove(runner),
        6 | 7 => *parts.trees.get_mut(tree)? = anyone.pos,
        8 => parts.trees.push(anyone.pos),
        9 => parts = parts.resized(dice.pick([parts.side - 2, parts.side + 2])),
        _ => parts.turns = (parts.turns + dice.pick([0, 2, 3, 5, 6])).saturating_sub(4),
    }
    parts.assemble()
}
