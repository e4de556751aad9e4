//! When each runner is first in sight on each cell of its row or column, for one size of board.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};
use grid_core::{Bounds, Dir4, Pos};

use crate::model::Event;
#[cfg(doc)]
use crate::start::Start;
use crate::{Answer, Game, Model, Runner};

/// The contest's limit. By then the seeker is at most 5 cells from the centre and sees 2 further,
/// so all that it sees of a row or column fits a vector.
pub(super) const MOST_TURNS: u32 = 100;
const RADIUS: i32 = 7;
/// The last place of a line stands for all cells beyond the radius.
const LINE: usize = 16;
/// Later than any turn, even with any bits added.
const NEVER: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
struct Sightings {
    /// The turn of the first on each cell of its line.
    turns: [u8; LINE],
    /// Which line it runs on: the rows come first, then the columns.
    line: u8,
}

#[derive(Debug)]
pub(super) struct Table {
    board: Bounds,
    /// In the order of [`Start::index`].
    by_start: Vec<Sightings>,
}

/// The places of a cell's row and column among those round the centre.
#[inline(always)]
fn near_centre(board: Bounds, pos: Pos) -> (usize, usize) {
    let first = board.rows() as i32 / 2 - RADIUS;
    let place = |line: i32| ((line - first) as usize).min(LINE - 1);
    (place(pos.row), place(pos.col))
}

impl Table {
    /// Lets the model play with every runner that there can be, and a tree on every cell. No one is
    /// caught, and it reports each that hides.
    #[cold]
    pub(super) fn new(board: Bounds) -> Self {
        let both_ways = |pos| [Dir4::Right, Dir4::Down].map(|facing| Runner { pos, facing });
        let runners = board.positions().flat_map(both_ways);
        let unseen = |Runner { pos, facing }| {
            let (row, col) = near_centre(board, pos);
            let line = if facing == Dir4::Right { row } else { LINE + col };
            Sightings { turns: [NEVER; LINE], line: line as u8 }
        };
        let mut by_start = Vec::from_iter(runners.clone().map(unseen));

        let mut model = Model::start(board, MOST_TURNS, runners, board.positions());
        while model.begin_turn() {
            model.play_turn(&mut |model, event| {
                if let Event::Hid { runner } = event
                    && let Some(Runner { pos, facing }) = model.runners[runner]
                {
                    let (row, col) = near_centre(board, pos);
                    let place = if matches!(facing, Dir4::Right | Dir4::Left) { col } else { row };
                    let first = &mut by_start[runner].turns[place];
                    *first = (*first).min(model.turn as u8);
                }
            });
        }
        Self { board, by_start }
    }

    /// `game` has this table's size, and at most [`MOST_TURNS`].
    #[inline]
    pub(super) fn look_up(&self, level: Level, game: &Game) -> Answer {
        dispatch!(level, simd => Answer { score: self.score(simd, game).into() })
    }

    #[inline(always)]
    fn score<S: Simd>(&self, simd: S, game: &Game) -> u32 {
        let mut trees = [[0; LINE]; 2 * LINE];
        for tree in game.trees() {
            let (row, col) = near_centre(self.board, tree);
            trees[row][col] = NEVER;
            trees[LINE + col][row] = NEVER;
        }
        let mut score = 0;
        for start in game.starts().runners() {
            let Sightings { turns, line } = &self.by_start[start.index(self.board)];
            let trees = u8x16::load_array_ref(simd, &trees[usize::from(*line) % trees.len()]);
            let caught_in = u32::from((u8x16::load_array_ref(simd, turns) | trees).reduce_min());
            score += std::hint::select_unpredictable(caught_in <= game.turns(), caught_in, 0);
        }
        score
    }
}
