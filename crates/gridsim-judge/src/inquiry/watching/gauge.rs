//! A variable that holds one thing about each actor of a kind, as `santa[i].row` does.

use gridsim_puzzle::story::{Actor, Symbol};
use itertools::Itertools;

use super::aspect::Aspect;
use super::code::{Code, ORIGINS, Packing};
use super::film::Moment;
use super::matches::Difference;
use super::shape::{self, Column, Route};
use super::value::{Path, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    /// For an actor that is alone of its kind.
    Alone(Path),
    /// By the actor's number, and what the program calls the first.
    Numbered(Column, i64),
}

impl Slot {
    fn key(actor: &Actor, first: i64) -> Value {
        Value::Number(i64::from(actor.number.unwrap_or(1)) - 1 + first)
    }

    pub(super) fn get<'a>(&self, variables: &'a Value, actor: &Actor) -> &'a Value {
        match self {
            Self::Alone(path) => variables.at(path),
            Self::Numbered(column, first) => column.get(variables, &Self::key(actor, *first)),
        }
    }

    pub(super) fn path(&self, actor: &Actor) -> Path {
        match self {
            Self::Alone(path) => path.clone(),
            Self::Numbered(column, first) => column.path(Self::key(actor, *first)),
        }
    }

    /// The path as far as it is the same for all actors.
    pub(super) fn start(&self) -> &[Value] {
        match self {
            Self::Alone(path) => path,
            Self::Numbered(column, _) => &column.list,
        }
    }

    fn along(route: &Route, is_numbered: bool) -> Vec<Self> {
        if !is_numbered {
            return shape::paths(route, 2).into_iter().map(Self::Alone).collect();
        }
        let columns = Column::along(route).into_iter().cartesian_product([0, 1]);
        columns.map(|(column, first)| Self::Numbered(column, first)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Gauge {
    pub(super) kind: &'static Symbol,
    pub(super) aspect: Aspect,
    pub(super) slot: Slot,
    pub(super) code: Code,
}

impl Gauge {
    /// Those that fit most of what is seen of this `kind` of actor in the `moments`.
    pub(super) fn candidates(example: &Actor, routes: &[Route], moments: &[Moment]) -> Vec<Self> {
        use Aspect::*;
        let kind = example.kind;
        let seen = moments.iter().flat_map(|&it| it.of_kind(kind).map(move |actor| (actor, it)));
        let seen = seen.sorted_by_key(|(_, moment)| moment.turn).collect_vec();
        let starts = seen.iter().filter(|(_, moment)| moment.turn == 0).count();
        let aspects = [Row, Col, Out, Facing, Level, Above, Below, Score];
        let aspects = aspects.into_iter().chain(Packing::all().map(Cell));
        let facts =
            |aspect: Aspect| seen.iter().map(|&(actor, it)| aspect.of(actor, it)).collect_vec();
        let aspects = aspects.map(|aspect| (aspect, facts(aspect)));
        let aspects =
            aspects.filter(|(_, facts)| !facts.iter().flatten().all_equal()).collect_vec();

        let mut candidates = Vec::new();
        for slot in routes.iter().flat_map(|route| Slot::along(route, example.number.is_some())) {
            let values = seen.iter().map(|(actor, it)| slot.get(it.variables, actor)).collect_vec();
            if values.iter().all_equal() {
                continue;
            }
            for &(aspect, ref facts) in &aspects {
                let pairs =
                    facts.iter().zip(&values).filter_map(|(fact, &it)| Some(((*fact)?, it)));
                let pairs = pairs.collect_vec();
                // A wrong program spoils the turns after its slip, which may be most.
                let is_likely = |code: &Code| {
                    3 * fitting(code, &pairs) > pairs.len()
                        || (aspect.is_position() && fitting(code, &pairs[..starts]) == starts)
                };
                let code = best_code(aspect, &pairs, starts).filter(is_likely);
                candidates.extend(code.map(|code| Self { kind, aspect, slot: slot.clone(), code }));
            }
        }
        candidates
    }

    pub(super) fn differences(&self, moment: Moment) -> Vec<Difference> {
        let differs = |actor: &&Actor| {
            let fact = self.aspect.of(actor, moment);
            fact.is_some_and(|fact| !self.code.fits(fact, self.slot.get(moment.variables, actor)))
        };
        let difference = |actor: &Actor| Difference {
            path: self.slot.path(actor),
            actor: Some(*actor),
            cell: actor.pos,
        };
        moment.of_kind(self.kind).filter(differs).map(difference).collect()
    }
}

/// Of a position, the first `starts` pairs are from before the first turn.
fn best_code(aspect: Aspect, pairs: &[(i64, &Value)], starts: usize) -> Option<Code> {
    let merit = |it: &Code| (fitting(it, &pairs[..starts.min(pairs.len())]), fitting(it, pairs));
    let best_of = |all: &[i64]| all.iter().copied().map(Code::Plus).max_by_key(merit);
    Some(match aspect {
        Aspect::Row | Aspect::Col => best_of(&ORIGINS)?,
        Aspect::Level => best_of(&[0, 1])?,
        Aspect::Cell(_) | Aspect::Score => Code::Plus(0),
        Aspect::Above | Aspect::Below => Code::learn_links(pairs)?,
        Aspect::Facing => Code::learn_facings(pairs)?,
        Aspect::Out | Aspect::Number => Code::learn_table(pairs, 1)?,
    })
}

fn fitting(code: &Code, pairs: &[(i64, &Value)]) -> usize {
    pairs.iter().filter(|(fact, it)| code.fits(*fact, it)).count()
}
