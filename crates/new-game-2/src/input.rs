//! The validated game: read it, check the contest's limits, write it back as text.

use std::str::FromStr;
use std::{fmt, mem};

use grid_core::{Bounds, Dir4, Grid, Pos};
use gridsim_puzzle::{
    GameError, InputError, Puzzle, Reader, Rulebook, Simulation, Taken, TakenRoom, Text,
    write_decimal,
};

use crate::{Answer, Batch, Engine, Piece, words};

/// What the input's codes 1 to 4 stand for.
const FACING_CODES: [Dir4; 4] = [Dir4::Right, Dir4::Left, Dir4::Up, Dir4::Down];

/// A valid game, before its first turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    colors: Grid<Color>,
    pieces: Vec<Piece>,
}

/// The colour of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// Pieces arrive in their order.
    White,
    /// Pieces arrive reversed.
    Red,
    /// Turns a piece round, as the edge does.
    Blue,
}

impl Game {
    /// A game on a square board with a side of 1 to 120, and 1 to 100 pieces on distinct cells.
    pub fn new(
        colors: Grid<Color>,
        pieces: impl IntoIterator<Item = Piece>,
    ) -> Result<Self, GameError> {
        let side = check_side(colors.bounds().rows() as i64)?;
        if colors.bounds() != Bounds::square(side) {
            return Err(GameError::new(0, words::NOT_SQUARE));
        }
        let mut room = TakenRoom::default();
        let mut taken = Taken::new(colors.bounds(), &mut room);
        let mut game = Self { colors, pieces: Vec::new() };
        for piece in pieces {
            check_count(game.pieces.len() as i64 + 1)?;
            game.pieces.push(place(game.bounds(), &mut taken, piece)?);
        }
        check_count(game.pieces.len() as i64).map(|_| game)
    }

    /// The board.
    pub fn bounds(&self) -> Bounds {
        self.colors.bounds()
    }

    /// Each cell's colour.
    pub fn colors(&self) -> &Grid<Color> {
        &self.colors
    }

    /// The pieces as they start, in the order in which they move.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Piece> + Clone {
        self.pieces.iter().copied()
    }
}

#[inline(always)]
fn place(bounds: Bounds, taken: &mut Taken, piece: Piece) -> Result<Piece, GameError> {
    if !taken.insert(piece.pos) {
        GameError::check_cell(bounds, piece.pos, 0)?;
        return Err(GameError::new(0, words::start_is_taken(piece.pos)));
    }
    Ok(piece)
}

#[inline(always)]
fn check_side(side: i64) -> Result<u16, GameError> {
    words::SIDE.check(side, 1..=120).map(|side| side as u16)
}

#[inline(always)]
fn check_count(pieces: i64) -> Result<usize, GameError> {
    words::PIECES.check(pieces, 1..=100).map(|count| count as usize)
}

#[inline(always)]
fn color_of(code: i32) -> Option<Color> {
    match code {
        0 => Some(Color::White),
        1 => Some(Color::Red),
        2 => Some(Color::Blue),
        _ => None,
    }
}

impl Puzzle for Game {
    const NAME: &str = "new-game-2";
    const ALIASES: &[&str] =
        &["새로운 게임 2", "이상한 윷놀이", "17837", "BOJ 17837", "백준 17837"];
    const RULES: Rulebook =
        Rulebook::new(include_str!("../RULES.md"), include_str!("../RULES.ko.md"));

    type Answer = Answer;
    type Batch = Batch;

    fn read(reader: &mut Reader<'_>) -> Result<Self, InputError> {
        let mut game = Self { colors: Grid::default(), pieces: Vec::new() };
        game.read_over(reader).map(|()| game)
    }

    fn read_over(&mut self, reader: &mut Reader<'_>) -> Result<(), InputError> {
        let (side, count) = reader
            .header(&words::HEADER, |[n, k]| Ok((check_side(n.into())?, check_count(k.into())?)))?;
        let bounds = Bounds::square(side);
        if bounds != self.bounds() {
            let mut cells = mem::take(&mut self.colors).into_vec();
            cells.resize(bounds.area(), Color::White);
            self.colors = Grid::from_vec(bounds, cells).unwrap_or_default();
        }
        reader.board(&mut self.colors, &words::COLORS, color_of, words::unknown_color)?;
        let mut room = TakenRoom::default();
        let mut taken = Taken::new(bounds, &mut room);
        self.pieces.resize(count, Piece { pos: Pos::ORIGIN, facing: Dir4::Right });
        reader.records_into(
            &mut self.pieces,
            &words::PIECE,
            #[inline(always)]
            |[row, col, code]| {
                let facing = FACING_CODES.get((code - 1) as usize);
                let &facing =
                    facing.ok_or_else(|| GameError::new(2, words::unknown_direction(code)))?;
                place(bounds, &mut taken, Piece { pos: Pos::from_one_based(row, col), facing })
            },
        )
    }

    fn solve(&self) -> Answer {
        let mut engine = Engine::new(self);
        engine.finish_skipping_cycles();
        engine.answer()
    }

    #[inline]
    fn write_answer(answer: &Answer, text: &mut Vec<u8>) {
        match answer.ending_turn {
            Some(turn) => write_decimal(turn.into(), text),
            None => text.extend_from_slice(b"-1"),
        }
    }

    fn contest_breaches(&self) -> Vec<Text> {
        let breaches = [
            words::SIDE.breach(self.bounds().rows() as u32, 4..=12),
            words::PIECES.breach(self.pieces.len() as u32, 4..=10),
        ];
        breaches.into_iter().flatten().collect()
    }
}

impl FromStr for Game {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        gridsim_puzzle::parse(text)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.bounds().rows(), self.pieces.len())?;
        for row in self.colors.rows() {
            for (col, &color) in row.iter().enumerate() {
                let gap = if col + 1 == row.len() { '\n' } else { ' ' };
                write!(f, "{}{gap}", color as u8)?;
            }
        }
        self.pieces().try_for_each(|Piece { pos, facing }| {
            let (row, col) = pos.to_one_based();
            let code = 1 + FACING_CODES.iter().take_while(|&&other| other != facing).count();
            writeln!(f, "{row} {col} {code}")
        })
    }
}
