//! The ways in which programs keep who stands where, other than by each actor's number.

use grid_core::Pos;
use itertools::{Either, Itertools, iproduct};

use crate::cell::{Packing, cell_from};
use crate::numbering::ORIGINS;
use crate::shape::{self, Column, Route};
use crate::trace::Moment;
use crate::value::{Path, Value};

/// More than this in one cell is no count of actors.
const MOST_IN_A_CELL: i64 = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    /// A list of actors in any order, from which those that are out may be taken.
    List { row: Column, col: Column, origin: i64, tag: Option<Column>, extent: Extent },
    /// Something for each cell, at `grid[cell]part`.
    Board { grid: Path, keys: Keys, part: Path, content: Content },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keys {
    /// `[row][col]`, and what the program calls the first row.
    Nested(i64),
    /// `[col][row]`.
    ColumnFirst(i64),
    /// `[(row, col)]`.
    Pair(i64),
    Packed(Packing),
    /// `(row, col)` is among its items, or is not.
    Listed(i64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    /// One value, unless it is among these, which stand for nobody or for another kind of actor.
    One {
        blanks: Vec<Value>,
    },
    /// This value stands for an actor that is alone of its kind, and any other for its absence.
    Mark {
        mark: Value,
        blank: Value,
    },
    Count,
    /// A count for each tag.
    Counts,
    /// A string, with a letter for each.
    Letters,
    /// A list, and where each item has its tag.
    Items {
        tag: Path,
        extent: Extent,
    },
}

/// How much of a list is in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    All,
    /// As many as there should be, from this place on: the program keeps their count elsewhere.
    From(usize),
}

/// Someone whom the program has on the board.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) cell: Option<Pos>,
    /// What else it says of them, such as a number or a facing.
    pub(crate) tag: Value,
}

impl Extent {
    const ALL: [Self; 3] = [Self::All, Self::From(0), Self::From(1)];

    fn of<T>(self, items: impl Iterator<Item = T>, right: usize) -> impl Iterator<Item = T> {
        match self {
            Self::All => Either::Left(items),
            Self::From(first) => Either::Right(items.skip(first).take(right)),
        }
    }
}

impl Storage {
    /// All that the routes allow, with no blanks or tags of lists yet.
    pub(crate) fn candidates(routes: &[Route]) -> Vec<Self> {
        let columns = routes.iter().flat_map(|route| Column::along(route)).collect_vec();
        let side_by_side = |(row, col): &(&Column, &Column)| {
            row != col
                && (row.list == col.list
                    || (row.part.is_empty()
                        && col.part.is_empty()
                        && row.list.len() == 1
                        && col.list.len() == 1))
        };
        let pairs = iproduct!(&columns, &columns).filter(side_by_side);
        let lists = iproduct!(pairs, ORIGINS, Extent::ALL).map(|((row, col), origin, extent)| {
            Self::List { row: row.clone(), col: col.clone(), origin, tag: None, extent }
        });
        routes.iter().flat_map(|route| Self::boards(route)).chain(lists).collect()
    }

    fn boards(route: &[Option<Value>]) -> Vec<Self> {
        let Some(first) = route.iter().position(Option::is_none) else { return Vec::new() };
        let grid = route[..first].iter().flatten().cloned().collect_vec();
        let boards = Keys::along(route, first)
            .flat_map(|(keys, rest)| iproduct!([keys], Content::along(&route[rest..])));
        boards
            .map(|(keys, (part, content))| Self::Board { grid: grid.clone(), keys, part, content })
            .collect()
    }

    /// The path as far as it is the same for all.
    pub(crate) fn start(&self) -> &[Value] {
        match self {
            Self::List { row, .. } => &row.list,
            Self::Board { grid, .. } => grid,
        }
    }

    /// `right` has the cell of each actor that should be there.
    pub(crate) fn entries(&self, moment: Moment, right: &[Pos]) -> Vec<Entry> {
        let Moment { variables, bounds, .. } = moment;
        match self {
            Self::List { row, col, origin, tag, extent } => {
                let entry = |(key, _): (Value, &Value)| {
                    let line = |it: &Column| it.get(variables, &key).number()?.checked_sub(*origin);
                    let cell = line(row).zip(line(col)).and_then(|(row, col)| cell_from(row, col));
                    let tag = tag.as_ref().map_or(&Value::Absent, |it| it.get(variables, &key));
                    Entry { cell, tag: tag.clone() }
                };
                extent.of(variables.at(&row.list).entries(), right.len()).map(entry).collect()
            }
            Self::Board { grid, keys, part, content } => {
                let grid = variables.at(grid);
                let mut entries = Vec::new();
                for cell in bounds.positions() {
                    let count = right.iter().filter(|&&it| it == cell).count();
                    let tags = content.tags(keys.get(grid, cell, moment).at(part), count);
                    let entry = |tag| Entry { cell: Some(cell), tag };
                    entries.extend(tags.into_iter().map(entry));
                }
                entries
            }
        }
    }
}

impl Keys {
    /// Those that may begin at the `first` index of a route, each with the place after it.
    pub(crate) fn along(
        route: &[Option<Value>],
        first: usize,
    ) -> impl Iterator<Item = (Self, usize)> {
        let by_one = ORIGINS.map(Self::Pair).into_iter().chain(Packing::all().map(Self::Packed));
        let by_two =
            [Self::Nested, Self::ColumnFirst].into_iter().flat_map(|keys| ORIGINS.map(keys));
        let by_two = by_two.filter(move |_| route.get(first + 1) == Some(&None));
        by_two.map(move |keys| (keys, first + 2)).chain(by_one.map(move |keys| (keys, first + 1)))
    }

    /// These first, and then those that read the same sort of variable otherwise.
    pub(crate) fn kin(self) -> impl Iterator<Item = Self> {
        let others = match self {
            Self::Nested(_) | Self::ColumnFirst(_) => {
                [ORIGINS.map(Self::Nested), ORIGINS.map(Self::ColumnFirst)].concat()
            }
            Self::Pair(_) => ORIGINS.map(Self::Pair).into(),
            Self::Listed(_) => ORIGINS.map(Self::Listed).into(),
            Self::Packed(_) => Packing::all().map(Self::Packed).collect(),
        };
        [self].into_iter().chain(others.into_iter().filter(move |&it| it != self))
    }

    fn lines(cell: Pos, origin: i64) -> [Value; 2] {
        [cell.row, cell.col].map(|line| Value::Number(i64::from(line) + origin))
    }

    pub(crate) fn get<'a>(self, grid: &'a Value, cell: Pos, moment: Moment) -> &'a Value {
        match self {
            Self::Nested(origin) => grid.at(&Self::lines(cell, origin)),
            Self::ColumnFirst(origin) => {
                Self::Nested(origin).get(grid, Pos::new(cell.col, cell.row), moment)
            }
            Self::Listed(origin) => {
                let is_there = |item: &Value| item.items() == Self::lines(cell, origin);
                if grid.items().iter().any(is_there) {
                    &Value::Number(1)
                } else {
                    &Value::Number(0)
                }
            }
            Self::Packed(packing) => grid.get(&Value::Number(packing.pack(cell, moment.bounds))),
            Self::Pair(origin) => {
                let keys = grid.group().and_then(|it| it.keys.as_deref()).unwrap_or_default();
                let place = keys.iter().position(|key| key.items() == Self::lines(cell, origin));
                place.map_or(&Value::Absent, |place| &grid.items()[place])
            }
        }
    }

    pub(crate) fn path(self, grid: &Value, cell: Pos, moment: Moment) -> Path {
        match self {
            Self::Nested(origin) => Self::lines(cell, origin).to_vec(),
            Self::ColumnFirst(origin) => Self::lines(Pos::new(cell.col, cell.row), origin).to_vec(),
            Self::Listed(_) => Vec::new(),
            Self::Packed(packing) => vec![Value::Number(packing.pack(cell, moment.bounds))],
            Self::Pair(origin) => {
                let lines = Self::lines(cell, origin);
                let key = grid.entries().map(|(key, _)| key).find(|key| key.items() == lines);
                vec![key.unwrap_or_else(|| Value::list(lines.to_vec()))]
            }
        }
    }
}

impl Content {
    /// What a cell may be, each with the path to it from the cell.
    fn along(route: &[Option<Value>]) -> Vec<(Path, Self)> {
        let singles = [Self::One { blanks: Vec::new() }, Self::Count, Self::Letters];
        let mut contents = iproduct!(shape::paths(route, 1), singles).collect_vec();
        if let Some(index) = route.iter().position(Option::is_none) {
            let part = route[..index].iter().flatten().cloned().collect_vec();
            // An item may tell its facing as a whole, as `(dr, dc)` does.
            let whole = (route[index + 1..] == [None]).then(Vec::new);
            let tags = shape::paths(&route[index + 1..], 1).into_iter().chain(whole);
            let items = iproduct!(tags, Extent::ALL);
            let items = items.map(|(tag, extent)| Self::Items { tag, extent });
            let counts = (index + 1 == route.len()).then_some(Self::Counts);
            contents.extend(iproduct!([part], items.chain(counts).collect_vec()));
        }
        contents
    }

    /// One for each actor in a cell that holds `value`, and should hold `right` actors.
    fn tags(&self, value: &Value, right: usize) -> Vec<Value> {
        let count = |it: &Value| match it {
            Value::Absent => 0,
            _ => {
                it.number().filter(|it| (0..MOST_IN_A_CELL).contains(it)).unwrap_or(MOST_IN_A_CELL)
                    as usize
            }
        };
        match self {
            Self::One { blanks } if blanks.contains(value) => Vec::new(),
            Self::One { .. } => vec![value.clone()],
            Self::Mark { mark, .. } => vec![Value::Absent; usize::from(mark == value)],
            Self::Count => vec![Value::Absent; count(value)],
            Self::Counts => value.entries().flat_map(|(tag, it)| vec![tag; count(it)]).collect(),
            Self::Letters => {
                value.letters().map(|it| Value::Number(u32::from(it).into())).collect()
            }
            Self::Items { tag, extent } => {
                extent.of(value.items().iter(), right).map(|item| item.at(tag).clone()).collect()
            }
        }
    }
}
