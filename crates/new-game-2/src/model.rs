//! The rules, plainly, in the words of `RULES.md`.

use grid_core::{Grid, Pos, Stacks};
use gridsim_puzzle::Simulation;
use smallvec::SmallVec;

use crate::{Answer, Color, Game, Piece};

/// A game that has not ended after this turn never does.
pub(crate) const TURN_LIMIT: u32 = 1000;
/// A stack this high ends the game.
pub(crate) const ENDING_HEIGHT: usize = 4;
/// Three pieces landing on three.
const MOST_HEIGHT: usize = 2 * (ENDING_HEIGHT - 1);

/// The game as its rules tell it. [`Engine`](crate::Engine) is the fast one.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) colors: Grid<Color>,
    pub(crate) pieces: Vec<Piece>,
    /// The pieces on each cell, bottom first.
    pub(crate) stacks: Stacks<usize>,
    pub(crate) turn: u32,
    pub(crate) has_ended: bool,
}

/// Something that has just happened. A piece is named by its place in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Bounced {
        piece: usize,
    },
    Blocked {
        piece: usize,
    },
    /// `count` pieces, the mover among them, are now on top of the stack that it came to.
    Moved {
        piece: usize,
        from: Pos,
        count: usize,
    },
    Ended {
        piece: usize,
    },
}

/// Hears each event, and sees the game just after it.
pub(crate) type Report<'a> = &'a mut dyn FnMut(&Model, Event);

impl Model {
    /// The pieces, in the order in which they move.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Piece> {
        self.pieces.iter().copied()
    }

    /// The pieces on a cell, bottom first, each by its place in [`Self::pieces`].
    pub fn stack(&self, pos: Pos) -> Vec<usize> {
        self.stacks.at(pos).to_vec()
    }

    pub(crate) fn begin_turn(&mut self) -> bool {
        let is_playing = !self.has_ended && self.turn < TURN_LIMIT;
        self.turn += u32::from(is_playing);
        is_playing
    }

    pub(crate) fn play_turn(&mut self, report: Report) {
        for piece in 0..self.pieces.len() {
            self.bounce(piece, report);
            self.advance(piece, report);
            if self.check_end(piece, report) {
                break;
            }
        }
    }

    /// Off the board counts as blue.
    pub(crate) fn color_ahead(&self, piece: usize) -> Color {
        let Piece { pos, facing } = self.pieces[piece];
        self.colors.get(pos + facing).copied().unwrap_or(Color::Blue)
    }

    pub(crate) fn bounce(&mut self, piece: usize, report: Report) {
        if self.color_ahead(piece) == Color::Blue {
            self.pieces[piece].facing = self.pieces[piece].facing.opposite();
            report(self, Event::Bounced { piece });
        }
    }

    pub(crate) fn advance(&mut self, piece: usize, report: Report) {
        let (Piece { pos: from, facing }, color) = (self.pieces[piece], self.color_ahead(piece));
        if color == Color::Blue {
            return report(self, Event::Blocked { piece });
        }
        let mut moved = self.lift(piece);
        if color == Color::Red {
            moved.reverse();
        }
        self.put_down(&moved, from + facing);
        report(self, Event::Moved { piece, from, count: moved.len() });
    }

    /// How many pieces are below this one.
    pub(crate) fn level(&self, piece: usize) -> usize {
        self.stacks.at(self.pieces[piece].pos).iter().take_while(|&&below| below != piece).count()
    }

    /// Takes a piece off its stack, with all above it.
    pub(crate) fn lift(&mut self, piece: usize) -> SmallVec<[usize; MOST_HEIGHT]> {
        self.stacks.lift(self.pieces[piece].pos, self.level(piece)).collect()
    }

    pub(crate) fn put_down(&mut self, moved: &[usize], to: Pos) {
        for &piece in moved {
            self.pieces[piece].pos = to;
            self.stacks.push(to, piece);
        }
    }

    /// How high the stack is that this piece is in.
    pub(crate) fn height(&self, piece: usize) -> usize {
        self.stacks.at(self.pieces[piece].pos).len()
    }

    pub(crate) fn check_end(&mut self, piece: usize, report: Report) -> bool {
        if self.height(piece) >= ENDING_HEIGHT {
            self.has_ended = true;
            report(self, Event::Ended { piece });
        }
        self.has_ended
    }
}

impl Simulation for Model {
    type Game = Game;

    fn new(game: &Game) -> Self {
        let mut stacks = Stacks::with_capacity(game.bounds(), MOST_HEIGHT);
        for (piece, Piece { pos, .. }) in game.pieces().enumerate() {
            stacks.push(pos, piece);
        }
        let (colors, pieces) = (game.colors().clone(), game.pieces().collect());
        Self { colors, pieces, stacks, turn: 0, has_ended: false }
    }

    fn step(&mut self) -> bool {
        let is_playing = self.begin_turn();
        if is_playing {
            self.play_turn(&mut |_, _| {});
        }
        is_playing
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn answer(&self) -> Answer {
        Answer { ending_turn: self.has_ended.then_some(self.turn) }
    }
}
