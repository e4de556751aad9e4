//! A game of contest size, and its turn.

use std::mem;

use fearless_simd::{Level, Simd, dispatch};
use grid_core::{Bounds, Grid, Offset, Pos};

use super::lanes::{Cell, LANES, Lanes, SantaSet, WIDTH, cell_of, pos_of, santas_on};
use crate::{Game, Powers, Santa};

const CELLS: usize = (WIDTH * WIDTH) as usize;
/// Where santas wait once they are out. It is off every board that is packed.
const OUT: Cell = CELLS as Cell - 1;

#[derive(Clone, Debug)]
pub(super) struct Packed {
    play: Play,
    is_taken: Grid<bool>,
    level: Level,
}

/// All that decides the turns to come: if it repeats, so do they.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Position {
    rudolph: Pos,
    /// Hit in the latest turn, so they skip the next.
    stunned: SantaSet,
    on_board: SantaSet,
    cells: [Cell; LANES],
}

#[derive(Clone, Copy, Debug)]
struct Play {
    now: Position,
    /// Without the points for survival of those on the board, which are paid when they leave.
    points: [u32; LANES],
    turn: u32,
    last_turn: u32,
    count: usize,
    bounds: Bounds,
    powers: Powers,
}

struct Board<'a>(&'a mut [bool; CELLS]);

impl Board<'_> {
    #[inline(always)]
    fn is_taken(&mut self, cell: Cell) -> &mut bool {
        &mut self.0[cell as usize % CELLS]
    }

    /// Moves a santa to the first free cell of its choices, and says which that was. Every address
    /// is known before any cell is read, so that the processor overlaps many santas.
    #[inline(always)]
    fn claim(&mut self, first: Cell, second: Cell, own: Cell) -> usize {
        let misses_first = mem::replace(self.is_taken(first), true);
        let second_is_taken = *self.is_taken(second);
        *self.is_taken(second) = second_is_taken | misses_first;
        *self.is_taken(own) = second_is_taken & misses_first;
        usize::from(misses_first) + usize::from(second_is_taken & misses_first)
    }
}

impl Packed {
    pub(super) fn new(game: &Game) -> Option<Self> {
        let (count, bounds) = (game.santas().len(), game.bounds());
        if count > LANES || bounds.contains(pos_of(OUT)) {
            return None;
        }
        let (mut cells, mut is_taken) =
            ([OUT; LANES], Grid::filled(Bounds::square(WIDTH as u16), false));
        for (id, pos) in game.santas() {
            (cells[id as usize - 1], is_taken[pos]) = (cell_of(pos), true);
        }
        let on_board = SantaSet::MAX >> (LANES - count);
        let now = Position { rudolph: game.rudolph(), stunned: 0, on_board, cells };
        let (last_turn, powers) = (game.turns(), game.powers());
        let play = Play { now, points: [0; LANES], turn: 0, last_turn, count, bounds, powers };
        Some(Self { play, is_taken, level: Level::new() })
    }

    pub(super) fn turn(&self) -> u32 {
        self.play.turn
    }

    pub(super) fn rudolph(&self) -> Pos {
        self.play.now.rudolph
    }

    pub(super) fn santas(&self) -> impl ExactSizeIterator<Item = Santa> {
        let Play { now, points, turn, count, .. } = &self.play;
        (0..*count).map(move |santa| {
            let is_on_board = now.on_board >> santa & 1 == 1;
            Santa {
                pos: is_on_board.then(|| pos_of(now.cells[santa])),
                score: points[santa] + if is_on_board { *turn } else { 0 },
                is_stunned: is_on_board && now.stunned >> santa & 1 == 1,
            }
        })
    }

    /// Plays up to `turns` turns. Returns whether there was one to play.
    pub(super) fn play(&mut self, turns: u32) -> bool {
        let was_playing = !self.play.is_over();
        self.play_until(self.play.turn.saturating_add(turns), None);
        was_playing
    }

    /// Brent's method: remember a position, and look for it again for twice as long each time.
    pub(super) fn finish_skipping_cycles(&mut self) {
        while !self.play.is_over() {
            let earlier = self.play;
            if self.play_until(2 * earlier.turn + 16, Some(&earlier.now)) {
                self.play.repeat_since(&earlier);
                self.play(u32::MAX);
            }
        }
    }

    /// Returns `true` if it stopped because `watched` came round again.
    fn play_until(&mut self, last_turn: u32, watched: Option<&Position>) -> bool {
        let Some(cells) = self.is_taken.cells_mut().first_chunk_mut() else { return false };
        let (play, board) = (&mut self.play, &mut Board(cells));
        dispatch!(self.level, simd => play.until(simd, board, last_turn, watched))
    }
}

impl Play {
    #[inline(always)]
    fn is_over(&self) -> bool {
        self.turn == self.last_turn || self.now.on_board == 0
    }

    /// Skips as many whole repeats of the turns since `earlier` as fit.
    fn repeat_since(&mut self, earlier: &Self) {
        let period = self.turn - earlier.turn;
        let repeats = (self.last_turn - self.turn) / period;
        self.turn += repeats * period;
        for (points, before) in self.points.iter_mut().zip(earlier.points) {
            *points += repeats * (*points - before);
        }
    }

    #[inline(always)]
    fn until(
        &mut self,
        simd: impl Simd,
        board: &mut Board,
        last_turn: u32,
        watched: Option<&Position>,
    ) -> bool {
        while self.turn < last_turn && !self.is_over() {
            self.turn += 1;
            let resting = mem::take(&mut self.now.stunned);
            self.move_rudolph(simd, board);
            self.move_santas(simd, board, resting);
            if watched
                .is_some_and(|watched| watched.stunned == self.now.stunned && *watched == self.now)
            {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn move_rudolph(&mut self, simd: impl Simd, board: &mut Board) {
        let Position { rudolph, on_board, .. } = self.now;
        let target = Lanes::new(simd, &self.now.cells, rudolph).target(on_board);
        let way = (pos_of(target) - rudolph).signum();
        self.now.rudolph = rudolph + way;
        if cell_of(self.now.rudolph) == target {
            let santa = santas_on(simd, &self.now.cells, target).trailing_zeros() as usize;
            self.collide(simd, board, santa, way, self.powers.rudolph);
        }
    }

    #[inline(always)]
    fn move_santas(&mut self, simd: impl Simd, board: &mut Board, resting: SantaSet) {
        let (rudolph, goal) = (self.now.rudolph, cell_of(self.now.rudolph));
        let awake = !(resting | self.now.stunned);
        let mut choices =
            Lanes::new(simd, &self.now.cells, rudolph).choices(self.now.on_board & awake);
        for santa in 0..self.count.min(LANES) {
            let (first, second, own) = (choices[0][santa], choices[1][santa], choices[2][santa]);
            if first != goal {
                self.now.cells[santa] = choices[board.claim(first, second, own)][santa];
            } else if self.collide(simd, board, santa, pos_of(own) - rudolph, self.powers.santa) {
                choices =
                    Lanes::new(simd, &self.now.cells, rudolph).choices(self.now.on_board & awake);
            }
        }
    }

    /// Throws a santa from Rudolph's cell. Returns whether that pushed any other.
    #[inline(always)]
    fn collide(
        &mut self,
        simd: impl Simd,
        board: &mut Board,
        santa: usize,
        way: Offset,
        power: u32,
    ) -> bool {
        let (mut santa, mut has_pushed) = (santa % LANES, false);
        self.points[santa] += power;
        self.now.stunned |= 1 << santa;
        *board.is_taken(self.now.cells[santa]) = false;
        let mut pos = self.now.rudolph + way * power as i32;
        while self.bounds.contains(pos) {
            if !mem::replace(board.is_taken(cell_of(pos)), true) {
                self.now.cells[santa] = cell_of(pos);
                return has_pushed;
            }
            let pushed = santas_on(simd, &self.now.cells, cell_of(pos)) & !(1 << santa);
            self.now.cells[santa] = cell_of(pos);
            (santa, pos, has_pushed) = (pushed.trailing_zeros() as usize % LANES, pos + way, true);
        }
        self.now.cells[santa] = OUT;
        self.now.on_board &= !(1 << santa);
        self.points[santa] += self.turn - 1;
        has_pushed
    }
}
