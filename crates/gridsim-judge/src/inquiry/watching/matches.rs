//! A guess at what a variable stands for, and how it fares in the watched games.

use grid_core::Pos;
use gridsim_puzzle::story::{Actor, Symbol};
use itertools::Itertools;

use super::aspect::Aspect;
use super::census::{Census, Stacking};
use super::film::{Film, Moment};
use super::gauge::Gauge;
use super::value::{Path, Value};

/// A variable that is right at the start of nine games in ten is meant to be.
const NEARLY_ALL: f64 = 0.9;
/// Without that, it must follow this many changes, and this many for each game that it breaks in.
const LEAST_FOLLOWED: usize = 4;
const FOLLOWED_PER_BREAK: usize = 2;
/// In one game. A few long ones must not outweigh the rest.
const MOST_FOLLOWED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Holder {
    Gauge(Gauge),
    Census(Census),
}

/// A place in the program's variables that is not as it should be.
#[derive(Clone, Debug)]
pub(super) struct Difference {
    pub(super) path: Path,
    /// Whom it should tell of, if anyone, and where they should be.
    pub(super) actor: Option<Actor>,
    pub(super) cell: Option<Pos>,
}

impl Holder {
    pub(super) fn kind(&self) -> &'static Symbol {
        match self {
            Self::Gauge(gauge) => gauge.kind,
            Self::Census(census) => census.kind,
        }
    }

    pub(super) fn gauge(&self) -> Option<&Gauge> {
        if let Self::Gauge(gauge) = self { Some(gauge) } else { None }
    }

    pub(super) fn census(&self) -> Option<&Census> {
        if let Self::Census(census) = self { Some(census) } else { None }
    }

    /// The finest thing that it tells.
    pub(super) fn aspect(&self) -> Aspect {
        match self {
            Self::Gauge(gauge) => gauge.aspect,
            Self::Census(census) if census.stacking != Stacking::Unknown => Aspect::Level,
            Self::Census(Census { tag: Some((Aspect::Facing, _)), .. }) => Aspect::Facing,
            Self::Census(_) => Aspect::Row,
        }
    }

    pub(super) fn start(&self) -> &[Value] {
        match self {
            Self::Gauge(gauge) => gauge.slot.start(),
            Self::Census(census) => census.layout.start(),
        }
    }

    fn is_in_scope(&self, moment: Moment) -> bool {
        *moment.variables.at(&self.start()[..1]) != Value::Absent
    }

    fn differences(&self, moment: Moment) -> Vec<Difference> {
        match self {
            _ if !self.is_in_scope(moment) => Vec::new(),
            Self::Gauge(gauge) => gauge.differences(moment),
            Self::Census(census) => census.differences(moment),
        }
    }

    fn agrees(&self, moment: Moment) -> bool {
        match self {
            Self::Census(census) if self.is_in_scope(moment) => {
                census.wrong_cells(moment).is_empty()
            }
            _ => self.differences(moment).is_empty(),
        }
    }

    /// What it should tell.
    fn facts(&self, moment: Moment) -> Vec<Option<i64>> {
        let aspects = match self {
            Self::Gauge(gauge) => vec![gauge.aspect],
            Self::Census(_) => vec![Aspect::Row, Aspect::Col],
        };
        let all = moment.of_kind(self.kind()).cartesian_product(aspects);
        all.map(|(actor, aspect)| aspect.of(actor, moment)).collect()
    }

    /// What it does tell.
    fn values(&self, moment: Moment) -> Vec<Value> {
        match self {
            Self::Gauge(gauge) => {
                let actors = moment.of_kind(gauge.kind);
                actors.map(|actor| gauge.slot.get(moment.variables, actor).clone()).collect()
            }
            Self::Census(_) => vec![moment.variables.at(self.start()).clone()],
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Match {
    pub(super) holder: Holder,
    /// Some variables are first set in the first turn.
    starts_right: bool,
    /// Whether it is right at the start of nearly all games, though they start differently.
    pub(super) knows_the_start: bool,
    /// Some are left half done as the game ends, or are cleared for the next one.
    ends_right: bool,
    /// For each film that it was tried on, the first turn after which it is wrong.
    pub(super) breaks: Vec<Option<usize>>,
    /// The turns before those, and the ones among them in which its facts changed.
    pub(super) agreed: usize,
    pub(super) followed: usize,
}

impl Match {
    pub(super) fn tried(holder: Holder, films: &[Film]) -> Self {
        let starts = films.iter().filter(|film| !film.turns().is_empty()).map(|film| film.after(0));
        let all = starts.clone().count();
        let right = starts.filter(|&it| holder.is_in_scope(it) && holder.agrees(it)).collect_vec();
        let are_alike = right.iter().flat_map(|&it| holder.facts(it)).flatten().all_equal();
        let mut tried = Self {
            holder,
            starts_right: 2 * right.len() > all,
            knows_the_start: right.len() as f64 >= NEARLY_ALL * all as f64 && !are_alike,
            ends_right: true,
            breaks: Vec::new(),
            agreed: 0,
            followed: 0,
        };
        tried.breaks = films.iter().map(|film| tried.first_break(film)).collect();
        if tried.breaks_mostly_at_the_end(films) {
            tried.ends_right = false;
            for (film, turn) in films.iter().zip(&mut tried.breaks) {
                *turn = turn.filter(|&turn| !film.game_ends_in(turn));
            }
        }
        for (film, first_break) in films.iter().zip(&tried.breaks) {
            let turns = tried.first_turn()..first_break.unwrap_or(film.turns().end);
            let turns =
                turns.filter(|&turn| tried.holder.is_in_scope(film.after(turn))).collect_vec();
            let follows = |&(before, after): &(Moment, Moment)| {
                tried.holder.facts(before) != tried.holder.facts(after)
                    && tried.holder.values(before) != tried.holder.values(after)
            };
            let steps = turns.iter().filter(|&&turn| turn > 0);
            tried.followed += steps
                .map(|&it| (film.after(it - 1), film.after(it)))
                .filter(follows)
                .take(MOST_FOLLOWED)
                .count();
            tried.agreed += turns.len();
        }
        tried
    }

    /// In games that pass.
    fn breaks_mostly_at_the_end(&self, films: &[Film]) -> bool {
        // By whether a turn is the last: how many were met, and in how many it broke.
        let mut counts = [[0_usize; 2]; 2];
        for (film, first_break) in
            films.iter().zip(&self.breaks).filter(|it| !it.0.outcome.failed())
        {
            for turn in film.turns().skip(1).take(first_break.unwrap_or(usize::MAX)) {
                let [met, broke] = &mut counts[usize::from(film.game_ends_in(turn))];
                *met += 1;
                *broke += usize::from(*first_break == Some(turn));
            }
        }
        let [[others, broke_in_others], [last, broke_in_last]] = counts;
        broke_in_last > 1 && broke_in_last * others > 3 * (broke_in_others + 1) * last
    }

    fn first_turn(&self) -> usize {
        usize::from(!self.starts_right)
    }

    pub(super) fn broken(&self) -> usize {
        self.breaks.iter().flatten().count()
    }

    /// Whether it is more than chance, and more than a copy of the input. From its film's turn in
    /// `falls` on, a break is not held against it.
    pub(super) fn is_credible(&self, films: &[Film], falls: &[Option<usize>]) -> bool {
        let is_first = |(turn, fall): &(&Option<usize>, &Option<usize>)| {
            turn.is_some_and(|turn| fall.is_none_or(|fall| turn < fall))
        };
        let broken = self.breaks.iter().zip(falls).filter(is_first).count();
        let changes = |film: &Film| {
            let moments = film.turns().map(|turn| film.after(turn));
            !moments
                .filter(|&it| self.holder.is_in_scope(it))
                .map(|it| self.holder.values(it))
                .all_equal()
        };
        let follows = self.followed >= LEAST_FOLLOWED.max(FOLLOWED_PER_BREAK * broken);
        follows || (self.knows_the_start && films.iter().any(changes))
    }

    pub(super) fn first_break(&self, film: &Film) -> Option<usize> {
        film.turns().find(|&turn| self.is_wrong(film, turn))
    }

    pub(super) fn is_wrong(&self, film: &Film, turn: usize) -> bool {
        let moment = film.after(turn);
        let is_midway = || {
            let agrees = |(_, actors): (_, Vec<Actor>)| {
                self.holder.agrees(Moment { actors: &actors, ..moment })
            };
            film.stops_early_in(turn) && film.events(turn).any(agrees)
        };
        turn >= self.first_turn()
            && (self.ends_right || !film.game_ends_in(turn))
            && !self.holder.agrees(moment)
            && !is_midway()
    }

    pub(super) fn differences(&self, film: &Film, turn: usize) -> Vec<Difference> {
        if self.is_wrong(film, turn) {
            self.holder.differences(film.after(turn))
        } else {
            Vec::new()
        }
    }

    /// Whether it was seen to be right as the game ended.
    pub(super) fn sees_the_end(&self, film: &Film) -> bool {
        let last = film.turns().next_back();
        last.is_some_and(|turn| {
            self.holder.is_in_scope(film.after(turn))
                && (film.stops_early_in(turn) || self.holder.agrees(film.after(turn)))
        })
    }
}

/// For each of the `films` that they were tried on, the first turn after which any is wrong.
pub(super) fn falls<'a>(
    matches: impl Iterator<Item = &'a Match> + Clone,
    films: &[Film],
) -> Vec<Option<usize>> {
    (0..films.len()).map(|place| matches.clone().filter_map(|it| it.breaks[place]).min()).collect()
}
