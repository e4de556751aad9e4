//! How a program writes a fact: its own numbering of rows, of directions, or of being out.

use grid_core::{Bounds, Pos};
use itertools::Itertools;

use super::value::Value;

/// What a program may call the first row: boards have walls round them.
pub(super) const ORIGINS: [i64; 3] = [0, 1, 2];

const FIRST_SAMPLES: usize = 15;

/// No game that is watched has more actors.
const MOST_LINKED: i64 = super::camera::MOST_WIDTH as i64;

/// Facts are numbers here, as [`Aspect`](super::aspect::Aspect) makes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Code {
    /// The fact, and this much.
    Plus(i64),
    /// A value for some of the facts. The others may be any other value.
    Table(Vec<(i64, Value)>),
}

impl Code {
    /// By the difference that most of the pairs have.
    pub(super) fn learn_plus(pairs: &[(i64, &Value)]) -> Option<Self> {
        let differences = pairs.iter().filter_map(|(fact, it)| it.number()?.checked_sub(*fact));
        commonest(differences).map(|(_, difference)| Self::Plus(difference))
    }

    /// Each fact gets the value that it mostly has at first, before a slip has spoilt it. There is
    /// no table if two facts have the same, or fewer than `least_facts` have any.
    pub(super) fn learn_table(pairs: &[(i64, &Value)], least_facts: usize) -> Option<Self> {
        let usual = |(fact, values): (i64, Vec<&Value>)| {
            let first = &values[..values.len().min(FIRST_SAMPLES)];
            let (count, &value) = commonest(first.iter())?;
            (2 * count > first.len()).then(|| (fact, value.clone()))
        };
        let groups = pairs.iter().copied().into_group_map();
        let table = groups.into_iter().filter_map(usual).sorted().collect_vec();
        let is_a_code = table.len() >= least_facts && table.iter().map(|it| &it.1).all_unique();
        is_a_code.then_some(Self::Table(table))
    }

    /// One of the four may not come up in the early turns.
    pub(super) fn learn_facings(pairs: &[(i64, &Value)]) -> Option<Self> {
        Self::learn_table(pairs, 3).filter(|table| table.read(&Value::Absent).is_none())
    }

    /// For the numbers of other actors, where 0 is nobody.
    pub(super) fn learn_links(pairs: &[(i64, &Value)]) -> Option<Self> {
        let (nobody, others): (Vec<_>, Vec<_>) = pairs.iter().copied().partition(|it| it.0 == 0);
        let (_, nobody) = commonest(nobody.into_iter().map(|it| it.1))?;
        let numbers = Self::learn_plus(&others).filter(|it| matches!(it, Self::Plus(-1 | 0)))?;
        let others = (1..=MOST_LINKED).filter_map(|number| Some((number, numbers.write(number)?)));
        let table = [(0, nobody.clone())].into_iter().chain(others).collect_vec();
        table.iter().map(|it| &it.1).all_unique().then_some(Self::Table(table))
    }

    pub(super) fn write(&self, fact: i64) -> Option<Value> {
        match self {
            Self::Plus(more) => fact.checked_add(*more).map(Value::Number),
            Self::Table(table) => table.iter().find(|it| it.0 == fact).map(|it| it.1.clone()),
        }
    }

    pub(super) fn read(&self, value: &Value) -> Option<i64> {
        match self {
            Self::Plus(more) => value.number()?.checked_sub(*more),
            Self::Table(table) => table.iter().find(|it| it.1 == *value).map(|it| it.0),
        }
    }

    pub(super) fn fits(&self, fact: i64, value: &Value) -> bool {
        self.write(fact).map_or_else(|| self.read(value).is_none(), |right| right == *value)
    }
}

/// And how often it comes.
pub(super) fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<(usize, T)> {
    items.sorted_unstable().dedup_with_count().max()
}

/// A cell from a program's row and column, which may be far off the board.
pub(super) fn cell(row: i64, col: i64) -> Option<Pos> {
    Some(Pos::new(i16::try_from(row).ok()?.into(), i16::try_from(col).ok()?.into()))
}

/// A cell as one number: the row times a stride, and the column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Packing {
    origin: i64,
    /// The stride is the board's width and this much, or else 100.
    margin: Option<i64>,
}

impl Packing {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let kinds = [(0, Some(0)), (1, Some(1)), (1, Some(2)), (0, None), (1, None)];
        kinds.into_iter().map(|(origin, margin)| Self { origin, margin })
    }

    fn stride(self, bounds: Bounds) -> i64 {
        self.margin.map_or(100, |margin| bounds.cols() as i64 + margin)
    }

    pub(super) fn pack(self, pos: Pos, bounds: Bounds) -> i64 {
        (i64::from(pos.row) + self.origin) * self.stride(bounds) + i64::from(pos.col) + self.origin
    }

    pub(super) fn unpack(self, packed: i64, bounds: Bounds) -> Option<Pos> {
        let stride = self.stride(bounds);
        cell(packed.div_euclid(stride) - self.origin, packed.rem_euclid(stride) - self.origin)
    }
}
