//! The validated game: read it, check the contest's limits, write it back as text.

use std::fmt;
use std::str::FromStr;

use grid_core::{BitGrid, Bounds, Dir4, Pos};
use gridsim_puzzle::{
    GameError, InputError, Puzzle, Reader, Rulebook, Simulation, Taken, TakenRoom, Text,
    write_decimal,
};

use crate::start::{Start, Starts};
use crate::{Answer, Batch, Engine, Runner, words};

/// So few trees are marked on a board only when an engine asks, as a batch's table never does.
const FEW_TREES: usize = 32;

/// A valid game, before its first turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    bounds: Bounds,
    turns: u32,
    starts: Starts,
    /// `None` for [`FEW_TREES`].
    wooded: Option<BitGrid>,
}

impl Game {
    /// A game of `turns` turns on a square board.
    ///
    /// The side is odd, from 3 to 999, and there are 1 to 100,000 turns. Runners start on distinct
    /// cells other than the centre, facing right or down.
    pub fn new(
        side: u32,
        turns: u32,
        runners: impl IntoIterator<Item = Runner>,
        trees: impl IntoIterator<Item = Pos>,
    ) -> Result<Self, GameError> {
        let (bounds, turns) = check_header(side.into(), turns.into())?;
        let mut room = TakenRoom::default();
        let mut taken = centre_taken(bounds, &mut room);
        let runners = runners.into_iter().map(|runner| place_runner(bounds, &mut taken, runner));
        let runners: Vec<_> = runners.collect::<Result<_, _>>()?;
        let trees = (1_u32..).zip(trees).map(|(count, tree)| {
            words::TREES.check(count, 0..=side * side)?;
            plant_tree(bounds, tree)
        });
        let trees: Vec<_> = trees.collect::<Result<_, _>>()?;
        let mut starts = Starts::default();
        let (for_runners, for_trees) = starts.resize(runners.len(), trees.len());
        for_runners.copy_from_slice(&runners);
        for_trees.copy_from_slice(&trees);
        Ok(Self { bounds, turns, wooded: marked_if_many(bounds, &starts), starts })
    }

    /// The board.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// How many turns are played: k.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The runners as they start, in the order given.
    pub fn runners(&self) -> impl ExactSizeIterator<Item = Runner> + Clone {
        self.starts.runners().iter().map(|start| start.runner())
    }

    /// The trees, in the order given.
    #[inline]
    pub fn trees(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.starts.trees()
    }

    pub(crate) fn starts(&self) -> &Starts {
        &self.starts
    }

    pub(crate) fn wooded(&self) -> BitGrid {
        self.wooded.clone().unwrap_or_else(|| marked(self.bounds, self.trees()))
    }
}

#[inline(always)]
fn marked_if_many(bounds: Bounds, starts: &Starts) -> Option<BitGrid> {
    (starts.trees().len() > FEW_TREES).then(|| marked(bounds, starts.trees()))
}

pub(crate) fn marked(bounds: Bounds, trees: impl Iterator<Item = Pos>) -> BitGrid {
    let mut wooded = BitGrid::new(bounds);
    trees.for_each(|tree| _ = wooded.insert(tree));
    wooded
}

// Typed values and text pass the same checks, which follow.

#[inline(always)]
fn check_header(side: i64, turns: i64) -> Result<(Bounds, u32), GameError> {
    let side = words::SIDE.check(side, 3..=999)?;
    if side % 2 == 0 {
        return Err(GameError::new(0, words::even_side(side)));
    }
    Ok((Bounds::square(side as u16), words::TURNS.check(turns, 1..=100_000)?))
}

#[inline(always)]
fn centre_taken(bounds: Bounds, room: &mut TakenRoom) -> Taken<'_> {
    let mut taken = Taken::new(bounds, room);
    taken.insert(bounds.center());
    taken
}

#[inline(always)]
fn place_runner(bounds: Bounds, taken: &mut Taken, runner: Runner) -> Result<Start, GameError> {
    let Runner { pos, facing } = runner;
    if matches!(facing, Dir4::Right | Dir4::Down) && taken.insert(pos) {
        Ok(Start::new(pos, facing))
    } else {
        Err(refuse_start(bounds, pos, facing))
    }
}

#[inline(always)]
fn plant_tree(bounds: Bounds, pos: Pos) -> Result<Start, GameError> {
    // The board starts there anyway, but now the compiler knows it.
    GameError::check_cell(bounds.at_origin(), pos, 0).map(|()| Start::new(pos, Dir4::Right))
}

#[cold]
fn refuse_start(bounds: Bounds, pos: Pos, facing: Dir4) -> GameError {
    if let Err(off_board) = GameError::check_cell(bounds, pos, 0) {
        return off_board;
    }
    if !matches!(facing, Dir4::Right | Dir4::Down) {
        return GameError::new(2, words::starts_backwards(facing));
    }
    let words =
        if pos == bounds.center() { words::starts_at_centre } else { words::start_is_taken };
    GameError::new(0, words(pos))
}

impl Puzzle for Game {
    const NAME: &str = "hide-and-seek";
    const ALIASES: &[&str] = &["술래잡기"];
    const RULES: Rulebook =
        Rulebook::new(include_str!("../RULES.md"), include_str!("../RULES.ko.md"));

    type Answer = Answer;
    type Batch = Batch;

    fn read(reader: &mut Reader<'_>) -> Result<Self, InputError> {
        let (bounds, starts) = (Bounds::square(0), Starts::default());
        let mut game = Self { bounds, turns: 0, starts, wooded: None };
        game.read_over(reader).map(|()| game)
    }

    fn read_over(&mut self, reader: &mut Reader<'_>) -> Result<(), InputError> {
        let (bounds, turns, runners, trees) = reader.header(
            &words::HEADER,
            #[inline(always)]
            |[n, m, h, k]| {
                let (bounds, turns) = check_header(n.into(), k.into())?;
                let cells = bounds.area() as u32;
                let runners = words::RUNNERS.check(m, 0..=cells - 1)?;
                Ok((bounds, turns, runners as usize, words::TREES.check(h, 0..=cells)? as usize))
            },
        )?;
        (self.bounds, self.turns) = (bounds, turns);
        let (runners, trees) = self.starts.resize(runners, trees);
        let mut room = TakenRoom::default();
        let mut taken = centre_taken(bounds, &mut room);
        reader.records_into(
            runners,
            &words::RUNNER,
            #[inline(always)]
            |[row, col, code]| {
                if !(1..=2).contains(&code) {
                    return Err(GameError::new(2, words::unknown_direction(code)));
                }
                let facing = if code == 1 { Dir4::Right } else { Dir4::Down };
                let pos = Pos::from_one_based(row, col);
                place_runner(bounds, &mut taken, Runner { pos, facing })
            },
        )?;
        reader.records_into(
            trees,
            &words::TREE,
            #[inline(always)]
            |[row, col]| plant_tree(bounds, Pos::from_one_based(row, col)),
        )?;
        self.wooded = marked_if_many(bounds, &self.starts);
        Ok(())
    }

    fn solve(&self) -> Answer {
        Engine::play(self)
    }

    #[inline]
    fn write_answer(answer: &Answer, text: &mut Vec<u8>) {
        write_decimal(answer.score, text);
    }

    fn contest_breaches(&self) -> Vec<Text> {
        let cells = self.bounds.area() as u32;
        let mut planted = BitGrid::new(self.bounds);
        let breaches = [
            words::SIDE.breach(self.bounds.rows() as u32, 5..=99),
            words::RUNNERS.breach(self.runners().len() as u32, 1..=cells),
            words::TREES.breach(self.trees().len() as u32, 1..=cells),
            words::TURNS.breach(self.turns, 1..=100),
            self.trees().find(|&tree| !planted.insert(tree)).map(words::repeated_tree),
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
        let (runners, trees) = (self.runners().len(), self.trees().len());
        writeln!(f, "{} {runners} {trees} {}", self.bounds.rows(), self.turns)?;
        for Runner { pos, facing } in self.runners() {
            let (row, col) = pos.to_one_based();
            writeln!(f, "{row} {col} {}", if facing == Dir4::Right { 1 } else { 2 })?;
        }
        self.trees().map(Pos::to_one_based).try_for_each(|(row, col)| writeln!(f, "{row} {col}"))
    }
}
