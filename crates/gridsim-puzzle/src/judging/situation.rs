//! Situations: finer than rules, such as "a chain of two or more". A bug shows only in games that
//! bring its situation into play, which is how the judge orders games and finds the broken rule.

use grid_core::{Bounds, Dir4, Dir8, Pos};

use crate::Text;

/// Something that can happen in a game, and that a program can get wrong.
#[derive(Debug)]
#[non_exhaustive]
pub struct Situation {
    /// The rules to suspect when a program fails on it, the likeliest first.
    pub rules: &'static [&'static str],
    /// Completes "games in which …" and "… 게임".
    pub clause: Text,
}

impl Situation {
    /// Takes the fields in their order.
    pub const fn new(rules: &'static [&'static str], clause: Text) -> Self {
        Self { rules, clause }
    }
}

/// Declares a problem's situations: an enum `Seen` to note them by, and the list `SITUATIONS`.
///
/// ```
/// gridsim_puzzle::situations! {
///     LongChain ["chain"] "a chain pushes two santas or more", "산타가 둘 이상 연쇄로 밀리는";
/// }
/// assert_eq!(SITUATIONS[usize::from(Seen::LongChain)].rules, ["chain"]);
/// ```
#[macro_export]
macro_rules! situations {
    ($($name:ident [$($rule:literal),+] $en:literal, $ko:literal;)+) => {
        #[derive(Clone, Copy)]
        pub(crate) enum Seen {
            $($name),+
        }

        impl From<Seen> for usize {
            fn from(situation: Seen) -> usize {
                situation as usize
            }
        }

        pub(crate) const SITUATIONS: &[$crate::judging::Situation] = &[$(
            $crate::judging::Situation::new(&[$($rule),+], $crate::Text::fixed($en, $ko))
        ),+];
    };
}

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Counted from 1.
    pub turn: u32,
    /// Whose move of that turn it is, as the problem numbers them.
    pub mover: usize,
}

/// A situation that came up in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Occurrence {
    /// Its place in the problem's list.
    pub situation: usize,
    /// The direction in which it came up; `None` stands for any.
    pub way: Option<Dir8>,
    /// The first turn in which it came up.
    pub first_turn: u32,
    /// The last such turn.
    pub last_turn: u32,
    first_mover: Option<usize>,
    last_mover: Option<usize>,
    /// A bit for each turn in which it came up.
    turns: u128,
}

impl Occurrence {
    /// The last turn that [`Self::came_up_in`] knows of.
    pub const TURNS_KEPT: u32 = u128::BITS - 1;

    /// Whether it came up in that very turn.
    pub fn came_up_in(self, turn: u32) -> bool {
        self.turns.unbounded_shr(turn) & 1 == 1
    }

    /// The first and the last move in which it came up; none, if it is about the whole game.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        let first = self.first_mover.map(|mover| Move { turn: self.first_turn, mover });
        let last = self.last_mover.map(|mover| Move { turn: self.last_turn, mover });
        first.into_iter().chain(last.filter(|_| last != first))
    }
}

/// The situations that came up in one game.
#[derive(Clone, Debug, Default)]
pub struct Occurrences {
    turn: u32,
    mover: Option<usize>,
    output_tells: bool,
    found: Vec<Occurrence>,
    /// For each situation, its places among those: in any direction, then in each of the eight.
    places: Vec<[Option<u32>; 9]>,
}

impl Occurrences {
    /// Sets the turn of the notes that follow.
    pub fn begin_turn(&mut self, turn: u32) {
        self.turn = turn;
        self.mover = None;
    }

    /// Sets whose [`Move`] the notes that follow are about; with `None`, they are about the game.
    pub fn begin_move(&mut self, mover: impl Into<Option<usize>>) {
        self.mover = mover.into();
    }

    /// The last turn that was begun.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// Notes a situation if it `holds`.
    pub fn note(&mut self, situation: impl Into<usize>, holds: bool) {
        if holds {
            self.record(situation.into(), None);
        }
    }

    /// Notes a situation if it `holds`, and the direction in which it does.
    pub fn note_way(&mut self, situation: impl Into<usize>, way: impl Into<Dir8>, holds: bool) {
        if holds {
            let situation = situation.into();
            self.record(situation, None);
            self.record(situation, Some(way.into()));
        }
    }

    /// Notes a situation for each edge of `bounds` that `cell` lies on.
    pub fn note_edges(&mut self, situation: impl Into<usize>, bounds: Bounds, cell: Pos) {
        let situation = situation.into();
        for edge in Dir4::ALL {
            self.note_way(situation, edge, bounds.contains(cell) && !bounds.contains(cell + edge));
        }
    }

    /// Notes something that makes the output depend on the play, such as a score.
    ///
    /// Any bug shows more often in such games, so the judge compares them only with each other.
    pub fn note_output_tells(&mut self) {
        self.output_tells = true;
    }

    /// Whether [`Self::note_output_tells`] was called.
    pub fn output_tells(&self) -> bool {
        self.output_tells
    }

    /// Each situation and direction that came up, once.
    pub fn iter(&self) -> impl Iterator<Item = Occurrence> {
        self.places.iter().flatten().flatten().map(|&place| self.found[place as usize])
    }

    fn record(&mut self, situation: usize, way: Option<Dir8>) {
        if self.places.len() <= situation {
            self.places.resize(situation + 1, [None; 9]);
        }
        let slot = &mut self.places[situation][way.map_or(0, |way| way.index() + 1)];
        let place = *slot.get_or_insert_with(|| {
            self.found.push(Occurrence {
                situation,
                way,
                first_turn: self.turn,
                last_turn: self.turn,
                first_mover: self.mover,
                last_mover: self.mover,
                turns: 0,
            });
            self.found.len() as u32 - 1
        });
        let occurrence = &mut self.found[place as usize];
        occurrence.last_turn = self.turn;
        occurrence.last_mover = self.mover;
        occurrence.turns |= 1_u128.unbounded_shl(self.turn);
    }
}
