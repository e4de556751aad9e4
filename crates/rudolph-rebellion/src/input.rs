//! The validated game: read it, check the contest's limits, write it back as text.

use std::fmt;
use std::str::FromStr;

use grid_core::{BitGrid, Bounds, Pos};
use gridsim_puzzle::{GameError, InputError, Puzzle, Reader, Rulebook, Simulation, Text};

use crate::{Answer, Engine, words};

const MOST_SANTAS: u32 = 300;

/// A valid game, before its first turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    bounds: Bounds,
    turns: u32,
    powers: Powers,
    rudolph: Pos,
    santas: Vec<(u32, Pos)>,
}

/// What a santa scores in a collision, which is also how far it flies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Powers {
    /// When Rudolph steps onto it: C.
    pub rudolph: u32,
    /// When it steps onto Rudolph: D.
    pub santa: u32,
}

impl Game {
    /// A game of at most `turns` turns on a square board, with each santa's id and start.
    ///
    /// The side is from 2 to 500, the powers from 1 to 500, and there are 1 to 100,000 turns and 1
    /// to 300 santas. The ids count from 1, in any order, and no two start on one cell.
    pub fn new(
        side: u32,
        turns: u32,
        powers: Powers,
        rudolph: Pos,
        santas: impl IntoIterator<Item = (u32, Pos)>,
    ) -> Result<Self, GameError> {
        let santas: Vec<_> = santas.into_iter().take(MOST_SANTAS as usize + 1).collect();
        let header = [side, turns, santas.len() as u32, powers.rudolph, powers.santa];
        let mut draft = Draft::new(header.map(i64::from))?;
        draft.place_rudolph(rudolph)?;
        santas.into_iter().try_for_each(|(id, pos)| draft.add_santa(id.into(), pos))?;
        Ok(draft.game)
    }

    /// The board.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// How many turns are played at most: M.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// C and D.
    pub fn powers(&self) -> Powers {
        self.powers
    }

    /// Where Rudolph starts.
    pub fn rudolph(&self) -> Pos {
        self.rudolph
    }

    /// Each santa's id and start, in the order given.
    pub fn santas(&self) -> impl ExactSizeIterator<Item = (u32, Pos)> + Clone {
        self.santas.iter().copied()
    }
}

/// A game being filled in. Typed values and text pass the same checks here.
struct Draft {
    game: Game,
    taken: BitGrid,
    id_is_used: Vec<bool>,
}

impl Draft {
    fn new([side, turns, santas, c, d]: [i64; 5]) -> Result<Self, GameError> {
        let bounds = Bounds::square(words::SIDE.check(side, 2..=500)? as u16);
        let turns = words::TURNS.check(turns, 1..=100_000)?;
        let count = words::SANTAS.check(santas, 1..=MOST_SANTAS)? as usize;
        let powers = Powers {
            rudolph: words::RUDOLPH_POWER.check(c, 1..=500)?,
            santa: words::SANTA_POWER.check(d, 1..=500)?,
        };
        let santas = Vec::with_capacity(count);
        let game = Game { bounds, turns, powers, rudolph: Pos::ORIGIN, santas };
        Ok(Self { game, taken: BitGrid::new(bounds), id_is_used: vec![false; count] })
    }

    fn place_rudolph(&mut self, pos: Pos) -> Result<(), GameError> {
        GameError::check_cell(self.game.bounds, pos, 0)?;
        self.game.rudolph = pos;
        Ok(())
    }

    #[inline]
    fn add_santa(&mut self, id: i64, pos: Pos) -> Result<(), GameError> {
        let count = self.id_is_used.len();
        let id = words::ID.check(id, 1..=count as u32)?;
        if self.id_is_used[id as usize - 1] {
            return Err(GameError::new(0, words::repeated_id(id, count)));
        }
        GameError::check_cell(self.game.bounds, pos, 1)?;
        if pos == self.game.rudolph {
            return Err(GameError::new(1, words::starts_on_rudolph(pos)));
        }
        if !self.taken.insert(pos) {
            return Err(GameError::new(1, words::start_is_taken(pos)));
        }
        self.id_is_used[id as usize - 1] = true;
        self.game.santas.push((id, pos));
        Ok(())
    }
}

impl Puzzle for Game {
    const NAME: &str = "rudolph-rebellion";
    const ALIASES: &[&str] = &["루돌프의 반란", "Rudolph's rebellion"];
    const RULES: Rulebook =
        Rulebook::new(include_str!("../RULES.md"), include_str!("../RULES.ko.md"));

    type Answer = Answer;

    fn read(reader: &mut Reader<'_>) -> Result<Self, InputError> {
        let mut draft =
            reader.header(&words::HEADER, |header| Draft::new(header.map(i64::from)))?;
        reader.records(1, &words::RUDOLPH, |[row, col]| {
            draft.place_rudolph(Pos::from_one_based(row, col))
        })?;
        reader.records(draft.id_is_used.len(), &words::SANTA, |[id, row, col]| {
            draft.add_santa(id.into(), Pos::from_one_based(row, col))
        })?;
        Ok(draft.game)
    }

    fn solve(&self) -> Answer {
        let mut engine = Engine::new(self);
        engine.finish_skipping_cycles();
        engine.answer()
    }

    fn contest_breaches(&self) -> Vec<Text> {
        let side = self.bounds.rows() as u32;
        let breaches = [
            words::SIDE.breach(side, 3..=50),
            words::TURNS.breach(self.turns, 1..=1000),
            words::SANTAS.breach(self.santas.len() as u32, 1..=30),
            words::RUDOLPH_POWER.breach(self.powers.rudolph, 1..=side),
            words::SANTA_POWER.breach(self.powers.santa, 1..=side),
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
        let side = self.bounds.rows();
        let count = self.santas.len();
        let Powers { rudolph, santa } = self.powers;
        writeln!(f, "{side} {} {count} {rudolph} {santa}", self.turns)?;
        let (row, col) = self.rudolph.to_one_based();
        writeln!(f, "{row} {col}")?;
        self.santas().try_for_each(|(id, pos)| {
            let (row, col) = pos.to_one_based();
            writeln!(f, "{id} {row} {col}")
        })
    }
}
