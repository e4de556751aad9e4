//! The validated game: read it, check the contest's limits, write it back as text.

use std::fmt;
use std::str::FromStr;

use grid_core::{Bounds, Pos};
use gridsim_puzzle::{
    GameError, InputError, Puzzle, Reader, Rulebook, Simulation, Taken, TakenRoom, Text,
    write_decimal,
};

use crate::{Answer, Batch, Engine, words};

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
        let mut room = TakenRoom::default();
        let header = Header::check(header.map(i64::from))?;
        let mut starts = StartCheck::new(header, &mut room);
        starts.place_rudolph(rudolph)?;
        santas.iter().try_for_each(|&(id, pos)| starts.place_santa(id.into(), pos).map(drop))?;
        Ok(Self { bounds: header.bounds, turns, powers, rudolph, santas })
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

/// A game's first line.
#[derive(Clone, Copy)]
struct Header {
    bounds: Bounds,
    turns: u32,
    santas: u32,
    powers: Powers,
}

impl Header {
    #[inline(always)]
    fn check([side, turns, santas, c, d]: [i64; 5]) -> Result<Self, GameError> {
        Ok(Self {
            bounds: Bounds::square(words::SIDE.check(side, 2..=500)? as u16),
            turns: words::TURNS.check(turns, 1..=100_000)?,
            santas: words::SANTAS.check(santas, 1..=MOST_SANTAS)?,
            powers: Powers {
                rudolph: words::RUDOLPH_POWER.check(c, 1..=500)?,
                santa: words::SANTA_POWER.check(d, 1..=500)?,
            },
        })
    }
}

/// The starts so far. Typed values and text pass the same checks here.
struct StartCheck<'a> {
    header: Header,
    rudolph: Pos,
    taken: Taken<'a>,
    /// A bit for each.
    used_ids: [u64; MOST_SANTAS as usize / 64 + 1],
}

impl<'a> StartCheck<'a> {
    #[inline(always)]
    fn new(header: Header, room: &'a mut TakenRoom) -> Self {
        let taken = Taken::new(header.bounds, room);
        Self { header, rudolph: Pos::ORIGIN, taken, used_ids: [0; _] }
    }

    #[inline(always)]
    fn place_rudolph(&mut self, pos: Pos) -> Result<(), GameError> {
        if !self.taken.insert(pos) {
            GameError::check_cell(self.header.bounds, pos, 0)?;
        }
        self.rudolph = pos;
        Ok(())
    }

    #[inline(always)]
    fn place_santa(&mut self, id: i64, pos: Pos) -> Result<(u32, Pos), GameError> {
        let id = words::ID.check(id, 1..=self.header.santas)?;
        let (used_ids, bit) = (&mut self.used_ids[id as usize / 64], 1 << (id % 64));
        if *used_ids & bit != 0 {
            return Err(GameError::new(0, words::repeated_id(id, self.header.santas as usize)));
        }
        if !self.taken.insert(pos) {
            return Err(refuse_start(self.header.bounds, self.rudolph, pos));
        }
        *used_ids |= bit;
        Ok((id, pos))
    }
}

#[cold]
fn refuse_start(bounds: Bounds, rudolph: Pos, pos: Pos) -> GameError {
    if let Err(off_board) = GameError::check_cell(bounds, pos, 1) {
        return off_board;
    }
    let words = if pos == rudolph { words::starts_on_rudolph } else { words::start_is_taken };
    GameError::new(1, words(pos))
}

impl Puzzle for Game {
    const NAME: &str = "rudolph-rebellion";
    const ALIASES: &[&str] = &["루돌프의 반란", "Rudolph's rebellion"];
    const RULES: Rulebook =
        Rulebook::new(include_str!("../RULES.md"), include_str!("../RULES.ko.md"));

    type Answer = Answer;
    type Batch = Batch;

    fn read(reader: &mut Reader<'_>) -> Result<Self, InputError> {
        let (bounds, powers) = (Bounds::square(0), Powers { rudolph: 0, santa: 0 });
        let mut game = Self { bounds, turns: 0, powers, rudolph: Pos::ORIGIN, santas: Vec::new() };
        game.read_over(reader).map(|()| game)
    }

    fn read_over(&mut self, reader: &mut Reader<'_>) -> Result<(), InputError> {
        let header = reader.header(
            &words::HEADER,
            #[inline(always)]
            |header| Header::check(header.map(i64::from)),
        )?;
        (self.bounds, self.turns, self.powers) = (header.bounds, header.turns, header.powers);
        let mut room = TakenRoom::default();
        let mut starts = StartCheck::new(header, &mut room);
        reader.records(
            1,
            &words::RUDOLPH,
            #[inline(always)]
            |[row, col]| starts.place_rudolph(Pos::from_one_based(row, col)),
        )?;
        self.rudolph = starts.rudolph;
        self.santas.resize(header.santas as usize, (0, Pos::ORIGIN));
        reader.records_into(
            &mut self.santas,
            &words::SANTA,
            #[inline(always)]
            |[id, row, col]| starts.place_santa(id.into(), Pos::from_one_based(row, col)),
        )
    }

    fn solve(&self) -> Answer {
        let mut engine = Engine::new(self);
        engine.finish_skipping_cycles();
        engine.answer()
    }

    #[inline]
    fn write_answer(answer: &Answer, text: &mut Vec<u8>) {
        for (nth, &score) in answer.scores.iter().enumerate() {
            if nth > 0 {
                text.push(b' ');
            }
            write_decimal(score.into(), text);
        }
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
