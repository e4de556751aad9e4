//! How a program writes a fact: its own numbering of rows, of directions, or of being out.

use itertools::Itertools;

use crate::tuning::{MOST_WIDTH, SAMPLES_OF_A_FACT};
use crate::value::Value;

/// What a program may call the first row: boards have walls round them.
pub(crate) const ORIGINS: [i64; 3] = [0, 1, 2];

/// Facts are numbers here, as a `Property` makes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Numbering {
    /// The fact, and this much.
    Plus(i64),
    /// A value for some of the facts. The others may be any other value.
    Table(Vec<(i64, Value)>),
}

impl Numbering {
    /// By the difference that most of the pairs have.
    pub(crate) fn learn_plus(pairs: &[(i64, &Value)]) -> Option<Self> {
        let differences = pairs.iter().filter_map(|(fact, it)| it.number()?.checked_sub(*fact));
        commonest(differences).map(|(_, difference)| Self::Plus(difference))
    }

    /// Each fact gets the value that it mostly has at first, before a slip has spoilt it. There is
    /// no table if two facts have the same, or fewer than `least_facts` have any.
    pub(crate) fn learn_table(pairs: &[(i64, &Value)], least_facts: usize) -> Option<Self> {
        let usual = |(fact, values): (i64, Vec<&Value>)| {
            let first = &values[..values.len().min(SAMPLES_OF_A_FACT)];
            let (count, &value) = commonest(first.iter())?;
            (2 * count > first.len()).then(|| (fact, value.clone()))
        };
        let groups = pairs.iter().copied().into_group_map();
        let table = groups.into_iter().filter_map(usual).sorted().collect_vec();
        let is_a_numbering =
            table.len() >= least_facts && table.iter().map(|it| &it.1).all_unique();
        is_a_numbering.then_some(Self::Table(table))
    }

    /// One of the four may not come up in the early turns.
    pub(crate) fn learn_facings(pairs: &[(i64, &Value)]) -> Option<Self> {
        Self::learn_table(pairs, 3).filter(|table| table.read(&Value::Absent).is_none())
    }

    /// For the numbers of other actors, where 0 is nobody.
    pub(crate) fn learn_links(pairs: &[(i64, &Value)]) -> Option<Self> {
        let (nobody, others): (Vec<_>, Vec<_>) = pairs.iter().copied().partition(|it| it.0 == 0);
        let (_, nobody) = commonest(nobody.into_iter().map(|it| it.1))?;
        let numbers = Self::learn_plus(&others).filter(|it| matches!(it, Self::Plus(-1 | 0)))?;
        let others =
            (1..=MOST_WIDTH as i64).filter_map(|number| Some((number, numbers.write(number)?)));
        let table = [(0, nobody.clone())].into_iter().chain(others).collect_vec();
        table.iter().map(|it| &it.1).all_unique().then_some(Self::Table(table))
    }

    pub(crate) fn write(&self, fact: i64) -> Option<Value> {
        match self {
            Self::Plus(more) => fact.checked_add(*more).map(Value::Number),
            Self::Table(table) => table.iter().find(|it| it.0 == fact).map(|it| it.1.clone()),
        }
    }

    pub(crate) fn read(&self, value: &Value) -> Option<i64> {
        match self {
            Self::Plus(more) => value.number()?.checked_sub(*more),
            Self::Table(table) => table.iter().find(|it| it.1 == *value).map(|it| it.0),
        }
    }

    pub(crate) fn fits(&self, fact: i64, value: &Value) -> bool {
        self.write(fact).map_or_else(|| self.read(value).is_none(), |right| right == *value)
    }
}

/// And how often it comes.
pub(crate) fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<(usize, T)> {
    items.sorted_unstable().dedup_with_count().max()
}
