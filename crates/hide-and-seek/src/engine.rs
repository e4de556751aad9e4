//! The tuned step loop. **Runners are not told apart:** a cell holds only how many face each way.
//! A turn then touches the cells near the seeker and no others, so its cost depends neither on the
//! number of runners nor on the size of the board.
//!
//! Runners never leave their row or column. Those of the columns are on one [`Track`]; those of the
//! rows are on a second, transposed, so that the same few vector operations move both. The tracks
//! cover only what the seeker can reach in the game's turns, so set-up passes over most runners of
//! a large board, a vector at a time (`reach`).

mod patrol;
mod reach;
mod track;

use fearless_simd::{Level, Simd, dispatch};
use grid_core::{BitGrid, Bounds, Dir4, Pos};
use gridsim_puzzle::Simulation;

use self::patrol::Patrol;
use self::reach::{reach_of, sift};
use self::track::Track;
use crate::model::SIGHT;
use crate::start::{Start, Starts};
use crate::{Answer, Game, Runner, Seeker};

/// The fast way to play a game of any size. No turn allocates.
#[derive(Clone, Debug)]
pub struct Engine {
    columns: Track,
    rows: Track,
    /// Those beyond `reach` are on no track, and never move.
    starts: Starts,
    reach: Bounds,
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

/// The columns' and the rows'.
#[inline(always)]
fn tracks(simd: impl Simd, starts: &[Start], reach: Bounds) -> [Track; 2] {
    let mut tracks = [Track::new(reach), Track::new(reach)];
    sift(
        simd,
        starts,
        reach,
        #[inline(always)]
        |start| {
            let Runner { pos, facing } = start.runner();
            let is_in_row = facing == Dir4::Right;
            let pos = std::hint::select_unpredictable(is_in_row, transposed(pos), pos);
            tracks[usize::from(is_in_row)].add_runner(pos);
        },
    );
    tracks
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
        let starts = self.starts.runners().iter().map(|start| start.runner());
        let far = starts.filter(|runner| !self.reach.contains(runner.pos));
        self.columns.runners().chain(self.rows.runners().map(in_row)).chain(far)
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
        let (reach, level) = (reach_of(game), Level::new());
        let [columns, rows] =
            dispatch!(level, simd => tracks(simd, game.starts().runners(), reach));
        let trees = game.wooded();
        let patrol = Patrol::new(game.bounds());
        Self {
            columns,
            rows,
            starts: game.starts().clone(),
            reach,
            trees,
            patrol,
            turn: 0,
            last_turn: game.turns(),
            score: 0,
            level,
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
