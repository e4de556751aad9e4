//! The validated game: read it, check the contest's limits, write it back as text.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use grid_core::{BitGrid, Bounds, Dir4, Grid, Pos};
use gridsim_puzzle::{GameError, InputError, Puzzle, Reader, Rulebook, Simulation, Text};

use crate::start::Start;
use crate::{Answer, Engine, Runner, words};

/// A valid game, before its first turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    bounds: Bounds,
    turns: u32,
    /// Shared with each engine, which leaves those out of its reach where they are.
    runners: Arc<Vec<Start>>,
    /// As given: in order, and perhaps repeated.
    trees: Vec<Cell>,
    wooded: BitGrid,
}

/// A position in half the room: reading is most of a game's cost, and much of that is memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cell(u16, u16);

impl Cell {
    fn of(pos: Pos) -> Self {
        Self(pos.row as u16, pos.col as u16)
    }

    fn pos(self) -> Pos {
        Pos::new(self.0, self.1)
    }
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
        let mut draft = Draft::new(side.into(), turns.into())?;
        let runners = runners.into_iter().map(|runner| draft.place_runner(runner));
        let runners = runners.collect::<Result<_, _>>()?;
        let trees = (1_u32..).zip(trees).map(|(count, tree)| {
            words::TREES.check(count, 0..=side * side)?;
            draft.plant_tree(tree)
        });
        let trees = trees.collect::<Result<_, _>>()?;
        Ok(draft.finish(runners, trees))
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
        self.runners.iter().map(|start| start.runner())
    }

    /// The trees, in the order given.
    pub fn trees(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.trees.iter().map(|cell| cell.pos())
    }

    pub(crate) fn starts(&self) -> &Arc<Vec<Start>> {
        &self.runners
    }

    pub(crate) fn wooded(&self) -> &BitGrid {
        &self.wooded
    }
}

/// A board being filled in. Typed values and text pass the same checks here.
struct Draft {
    turns: u32,
    /// The cells on which no further runner may start.
    taken: Grid<bool>,
    wooded: BitGrid,
}

impl Draft {
    fn new(side: i64, turns: i64) -> Result<Self, GameError> {
        let side = words::SIDE.check(side, 3..=999)?;
        if side % 2 == 0 {
            return Err(GameError::new(0, words::even_side(side)));
        }
        let turns = words::TURNS.check(turns, 1..=100_000)?;
        let bounds = Bounds::square(side as u16);
        let mut taken = Grid::filled(bounds, false);
        taken[bounds.center()] = true;
        Ok(Self { turns, taken, wooded: BitGrid::new(bounds) })
    }

    #[inline(always)]
    fn place_runner(&mut self, Runner { pos, facing }: Runner) -> Result<Start, GameError> {
        match (self.taken.get_mut(pos), facing) {
            (Some(taken @ false), Dir4::Right | Dir4::Down) => *taken = true,
            _ => return Err(refuse_start(self.taken.bounds(), pos, facing)),
        }
        Ok(Start::new(pos, facing))
    }

    #[inline(always)]
    fn plant_tree(&mut self, pos: Pos) -> Result<Cell, GameError> {
        if !self.wooded.insert(pos) {
            GameError::check_cell(self.wooded.bounds(), pos, 0)?;
        }
        Ok(Cell::of(pos))
    }

    #[inline(always)]
    fn finish(self, runners: Vec<Start>, trees: Vec<Cell>) -> Game {
        let Self { turns, wooded, .. } = self;
        Game { bounds: wooded.bounds(), turns, runners: Arc::new(runners), trees, wooded }
    }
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

    fn read(reader: &mut Reader<'_>) -> Result<Self, InputError> {
        let (mut draft, runner_count, tree_count) =
            reader.header(&words::HEADER, |[n, m, h, k]| {
                let draft = Draft::new(n.into(), k.into())?;
                let cells = n.unsigned_abs().pow(2);
                let runners = words::RUNNERS.check(m, 0..=cells - 1)?;
                Ok((draft, runners as usize, words::TREES.check(h, 0..=cells)? as usize))
            })?;
        let mut runners = Vec::with_capacity(runner_count);
        reader.records(
            runner_count,
            &words::RUNNER,
            #[inline(always)]
            |[row, col, code]| {
                if !(1..=2).contains(&code) {
                    return Err(GameError::new(2, words::unknown_direction(code)));
                }
                let facing = if code == 1 { Dir4::Right } else { Dir4::Down };
                let pos = Pos::from_one_based(row, col);
                runners.push(draft.place_runner(Runner { pos, facing })?);
                Ok(())
            },
        )?;
        let mut trees = Vec::with_capacity(tree_count);
        reader.records(
            tree_count,
            &words::TREE,
            #[inline(always)]
            |[row, col]| {
                trees.push(draft.plant_tree(Pos::from_one_based(row, col))?);
                Ok(())
            },
        )?;
        Ok(draft.finish(runners, trees))
    }

    fn solve(&self) -> Answer {
        Engine::play(self)
    }

    fn contest_breaches(&self) -> Vec<Text> {
        let cells = self.bounds.area() as u32;
        let mut planted = BitGrid::new(self.bounds);
        let breaches = [
            words::SIDE.breach(self.bounds.rows() as u32, 5..=99),
            words::RUNNERS.breach(self.runners.len() as u32, 1..=cells),
            words::TREES.breach(self.trees.len() as u32, 1..=cells),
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
        let (runners, trees) = (self.runners.len(), self.trees.len());
        writeln!(f, "{} {runners} {trees} {}", self.bounds.rows(), self.turns)?;
        for Runner { pos, facing } in self.runners() {
            let (row, col) = pos.to_one_based();
            writeln!(f, "{row} {col} {}", if facing == Dir4::Right { 1 } else { 2 })?;
        }
        self.trees().map(Pos::to_one_based).try_for_each(|(row, col)| writeln!(f, "{row} {col}"))
    }
}
