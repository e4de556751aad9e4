//! The tuned step loop. **Runners are not told apart:** a cell holds only how many face each way.
//! A turn then touches the cells near the seeker and no others, so its cost depends neither on the
//! number of runners nor on the size of the board.
//!
//! Runners never leave their row or column. Those of the columns are on one [`Track`]; those of the
//! rows are on a second, transposed, so that the same few vector operations move both.

mod patrol;
mod track;

use fearless_simd::{Level, Simd, dispatch};
use grid_core::{BitGrid, Dir4, Pos};
use gridsim_puzzle::Simulation;

use self::patrol::Patrol;
use self::track::Track;
use crate::model::SIGHT;
use crate::{Answer, Game, Runner, Seeker};

/// The fast way to play a game of any size. No turn allocates.
#[derive(Clone, Debug)]
pub struct Engine {
    columns: Track,
    rows: Track,
    trees: BitGrid,
    patrol: Patrol,
    turn: u32,
    last_turn: u32,
    score: u64,
    level: Level,
}

fn transposed(pos: Pos) -> Pos {
    Pos::new(pos.col, pos.row)
}

impl Engine {
    /// The seeker.
    pub fn seeker(&self) -> Seeker {
        self.patrol.seeker()
    }

    /// The runners still in the game, in no promised order.
    pub fn runners(&self) -> impl Iterator<Item = Runner> {
        let in_row =
            |Runner { pos, facing }| Runner { pos: transposed(pos), facing: facing.turn_left() };
        self.columns.runners().chain(self.rows.runners().map(in_row))
    }

    #[inline(always)]
    fn play_until(&mut self, simd: impl Simd, last_turn: u32) {
        let mut patrol = self.patrol;
        let mut score = self.score;
        for turn in self.turn + 1..last_turn + 1 {
            let seeker = patrol.seeker().pos;
            self.columns.move_runners(simd, seeker);
            self.rows.move_runners(simd, transposed(seeker));
            patrol.advance();
            score += u64::from(turn) * u64::from(self.look(patrol.seeker()));
        }
        self.patrol = patrol;
        self.score = score;
        self.turn = last_turn;
    }

    /// Returns how many are caught. Cells past the edge are in the tracks' empty borders.
    #[inline(always)]
    fn look(&mut self, Seeker { pos, facing }: Seeker) -> u32 {
        let mut caught = 0;
        for distance in 0..SIGHT as i32 {
            let cell = pos + facing.offset() * distance;
            let is_open = !self.trees.contains(cell);
            caught +=
                self.columns.catch(cell, is_open) + self.rows.catch(transposed(cell), is_open);
        }
        caught
    }
}

impl Simulation for Engine {
    type Game = Game;

    fn new(game: &Game) -> Self {
        let mut tracks = [Track::new(game.bounds()), Track::new(game.bounds())];
        for Runner { pos, facing } in game.runners() {
            let is_in_row = facing == Dir4::Right;
            let pos = std::hint::select_unpredictable(is_in_row, transposed(pos), pos);
            tracks[usize::from(is_in_row)].add_runner(pos);
        }
        let [columns, rows] = tracks;
        let trees = game.wooded().clone();
        let patrol = Patrol::new(game.bounds());
        Self {
            columns,
            rows,
            trees,
            patrol,
            turn: 0,
            last_turn: game.turns(),
            score: 0,
            level: Level::new(),
        }
    }

    fn step(&mut self) -> bool {
        let is_playing = self.turn < self.last_turn;
        if is_playing {
            dispatch!(self.level, simd => self.play_until(simd, self.turn + 1));
        }
        is_playing
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn answer(&self) -> Answer {
        Answer { score: self.score }
    }

    fn finish(&mut self) {
        dispatch!(self.level, simd => self.play_until(simd, self.last_turn));
    }
}
