//! The program's own trees or colours: a variable that is set before the first turn, and says what lies
//! on each cell.

use grid_core::Pos;
use gridsim_puzzle::story::{Mark, Shape, Symbol};
use itertools::{Itertools, iproduct};

use crate::numbering::{Numbering, ORIGINS};
use crate::shape::{self, Route};
use crate::storage::Keys;
use crate::trace::{Moment, Trace};
use crate::tuning::{CELLS_PER_MISREAD_CELL, TRACES_GUESSED_FROM};
use crate::value::{Path, Value};

/// One way to read such a variable.
#[derive(Clone, Debug)]
pub struct Scenery {
    grid: Path,
    keys: Keys,
    part: Path,
    /// Of the places among the [`marks`], from 1; 0 is a bare cell.
    numbering: Numbering,
}

/// A cell that the program has otherwise than the game does.
pub(crate) struct Misread {
    pub(crate) path: Path,
    pub(crate) cell: Pos,
    pub(crate) expected: Value,
    pub(crate) right: Option<&'static Symbol>,
}

/// What lies on cells, and so not a line through them.
fn marks(trace: &Trace) -> impl Iterator<Item = &Mark> {
    trace.history.stage.scenery.iter().filter(|mark| mark.symbol.shape != Shape::Line)
}

fn right_at(trace: &Trace, cell: Pos) -> i64 {
    marks(trace).position(|mark| mark.cells.contains(&cell)).map_or(0, |place| place as i64 + 1)
}

/// The first snapshot that has any variable.
fn start(trace: &Trace) -> Option<Moment<'_>> {
    trace.turns().map(|turn| trace.after(turn)).find(|it| !it.variables.items().is_empty())
}

impl Scenery {
    /// The reading that agrees best with the games' own, if any does.
    pub fn learn(traces: &[Trace]) -> Option<Self> {
        let starts = traces
            .iter()
            .filter_map(|it| Some((it, start(it)?)))
            .take(TRACES_GUESSED_FROM)
            .collect_vec();
        let kinds = 1 + marks(starts.first()?.0).count();
        let cells = starts.iter().flat_map(|&(trace, moment)| {
            moment.bounds.positions().map(move |cell| (right_at(trace, cell), cell, moment))
        });
        let cells = cells.collect_vec();
        let marked = cells.iter().filter(|it| it.0 > 0).count();
        let routes = shape::routes_into(
            starts.iter().map(|(_, moment)| moment.variables).filter(|_| kinds > 1),
        );
        let learnt = |mut reading: Self| {
            let values =
                cells.iter().map(|&(_, cell, moment)| reading.get(cell, moment)).collect_vec();
            let pairs = cells.iter().zip(&values).map(|(it, value)| (it.0, value)).collect_vec();
            reading.numbering = Numbering::learn_table(&pairs, kinds)?;
            let misread =
                pairs.iter().filter(|(fact, value)| !reading.numbering.fits(*fact, value)).count();
            (CELLS_PER_MISREAD_CELL * misread <= marked).then_some((misread, reading))
        };
        let readings = routes.iter().flat_map(Self::along).filter_map(learnt);
        readings.min_by_key(|(misread, _)| *misread).map(|(_, reading)| reading)
    }

    fn along(route: &Route) -> Vec<Self> {
        let Some(first) = route.iter().position(Option::is_none) else { return Vec::new() };
        let grid = route[..first].iter().flatten().cloned().collect_vec();
        let ways = Keys::along(route, first)
            .flat_map(|(keys, rest)| iproduct!([keys], shape::paths(&route[rest..], 0)));
        let listed = ORIGINS.map(|origin| (Keys::Listed(origin), Vec::new()));
        let reading =
            |(keys, part)| Self { grid: grid.clone(), keys, part, numbering: Numbering::Plus(0) };
        ways.chain(listed).map(reading).collect()
    }

    /// This, and the same variable read with rows for columns or from another corner: a slip in the
    /// set-up makes it look as if it were meant so.
    pub fn readings(&self) -> impl Iterator<Item = Self> {
        self.keys.kin().map(|keys| Self { keys, ..self.clone() })
    }

    /// Whether it reads a board column first, which may be a slip as well as a habit.
    pub fn is_column_first(&self) -> bool {
        matches!(self.keys, Keys::ColumnFirst(_))
    }

    fn get(&self, cell: Pos, moment: Moment) -> Value {
        self.keys.get(moment.variables.at(&self.grid), cell, moment).at(&self.part).clone()
    }

    /// As the program has it in this game; `None` if the trace does not show that.
    pub fn marks(&self, trace: &Trace) -> Option<Vec<Mark>> {
        let moment = start(trace).filter(|it| *it.variables.at(&self.grid) != Value::Absent)?;
        let mark = |(fact, mark): (i64, &Mark)| {
            let has_it = |&cell: &Pos| self.numbering.read(&self.get(cell, moment)) == Some(fact);
            Mark::new(mark.symbol, moment.bounds.positions().filter(has_it))
        };
        Some((1..).zip(marks(trace)).map(mark).collect())
    }

    /// Those that should have a mark come first.
    pub(crate) fn misread(&self, trace: &Trace) -> Vec<Misread> {
        let Some(moment) = start(trace) else { return Vec::new() };
        let misread = |cell: Pos| {
            let fact = right_at(trace, cell);
            let read = self.numbering.read(&self.get(cell, moment)).unwrap_or(0);
            let keys = self.keys.path(moment.variables.at(&self.grid), cell, moment);
            (read != fact).then(|| Misread {
                path: [&self.grid[..], &keys, &self.part].concat(),
                cell,
                expected: self.numbering.write(fact).unwrap_or(Value::Absent),
                right: marks(trace).find(|mark| mark.cells.contains(&cell)).map(|mark| mark.symbol),
            })
        };
        moment
            .bounds
            .positions()
            .filter_map(misread)
            .sorted_by_key(|it| it.right.is_none())
            .collect()
    }

    pub(crate) fn is_a_list(&self) -> bool {
        matches!(self.keys, Keys::Listed(_))
    }
}
