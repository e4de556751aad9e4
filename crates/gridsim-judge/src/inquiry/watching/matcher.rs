//! Finds the variables that hold a game's state: of all guesses, the best for each fact.

use std::cmp::Reverse;

use gridsim_puzzle::story::Actor;
use itertools::{Itertools, chain};

use super::aspect::Aspect;
use super::census::Census;
use super::film::{Film, Moment};
use super::gauge::{Gauge, Slot};
use super::layout::Content;
use super::matches::{self, Holder, Match};
use super::shape::{self, Route};
use super::value::Value;

/// Guesses are made from early turns, which a slip has had least time to spoil.
const FILMS_SEEN: usize = 24;
const TURNS_SEEN: usize = 8;
/// A variable keeps up with the best if it is right for this share of the turns that that one is.
const KEEPS_UP: f64 = 0.98;

#[derive(Debug)]
pub(super) struct Found {
    /// Where each kind of actor stands, by the variables that know best, and the scores.
    pub(super) leads: Vec<Match>,
    /// All else, which may differ from the game without harm.
    pub(super) others: Vec<Match>,
}

pub(super) fn find(films: &[Film]) -> Found {
    let routes = shape::routes(films);
    let moments = early_moments(films);
    let actors = moments.iter().take(1).flat_map(|moment| moment.actors);
    let kinds = actors.unique_by(|actor| actor.kind.id);
    let kinds = kinds.map(|example| guesses(example, &routes, &moments, films)).collect_vec();

    let leads = kinds.iter().map(|guesses| leads(guesses, films)).collect_vec();
    let falls = matches::falls(leads.iter().flatten().copied(), films);
    let others = kinds.iter().zip(&leads).flat_map(|(guesses, leads)| {
        let credible = guesses.iter().filter(|it| it.is_credible(films, &falls)).collect_vec();
        others(&credible, leads)
    });
    Found {
        others: others.cloned().collect(),
        leads: leads.into_iter().flatten().cloned().collect(),
    }
}

fn early_moments(films: &[Film]) -> Vec<Moment<'_>> {
    let seen = |turn: usize| {
        let films = films.iter().sorted_by_key(|film| film.outcome.failed());
        let films = films.filter(move |film| film.turns().contains(&turn));
        films.take(FILMS_SEEN).map(move |film| film.after(turn))
    };
    seen(0).interleave(seen(1)).chain((2..TURNS_SEEN).flat_map(seen)).collect()
}

/// For one kind of actor, the best first.
fn guesses(example: &Actor, routes: &[Route], moments: &[Moment], films: &[Film]) -> Vec<Match> {
    let gauges = Gauge::candidates(example, routes, moments).into_iter();
    let gauges = gauges.filter(|gauge| !shifts(&gauge.slot, films)).map(Holder::Gauge);
    let mut frames = films.iter().flat_map(|film| &film.history.frames);
    let may_share = frames.any(|all| {
        !all.iter().filter(|it| it.kind.id == example.kind.id).filter_map(|it| it.pos).all_unique()
    });
    // Such a board tells something else, such as who is on top.
    let is_too_narrow =
        |it: &Census| may_share && matches!(it.content(), Some(Content::One { .. }));
    let censuses = Census::candidates(example, routes, moments).into_iter();
    let censuses = censuses.filter(|it| !is_too_narrow(it)).map(Holder::Census);
    let tried = chain(gauges, censuses).map(|holder| Match::tried(holder, films));
    tried
        .sorted_by_cached_key(|it| {
            Reverse((is_printed(it, films), it.knows_the_start, it.followed, it.agreed))
        })
        .collect()
}

fn leads<'a>(guesses: &'a [Match], films: &[Film]) -> Vec<&'a Match> {
    let no_falls = vec![None; films.len()];
    let is_credible = |it: &&Match| it.is_credible(films, &no_falls) || is_printed(it, films);
    let credible = guesses.iter().filter(is_credible).collect_vec();
    let censuses = placements(&credible).map(|it| vec![it]);
    let placements =
        chain([positions(&credible)], censuses).filter(|it| !it.is_empty()).collect_vec();

    let placement = first_that_keeps_up(placements, films);
    let score = credible.into_iter().find(|it| it.holder.aspect() == Aspect::Score);
    chain(placement.unwrap_or_default(), score).collect()
}

/// The earlier placements tell more, and so break a little sooner. One keeps up if it is right for
/// nearly as long as the best, or at least in every game that the best shows to go well.
fn first_that_keeps_up<'a>(
    placements: Vec<Vec<&'a Match>>,
    films: &[Film],
) -> Option<Vec<&'a Match>> {
    // Some are excused the game's last turn, so it counts for none.
    let falls_of = |placement: &Vec<&Match>| {
        let falls = matches::falls(placement.iter().copied(), films).into_iter().zip(films);
        falls.map(|(fall, film)| fall.filter(|&turn| !film.game_ends_in(turn))).collect_vec()
    };
    let falls = placements.iter().map(falls_of).collect_vec();
    let agreed = |falls: &[Option<usize>]| -> usize {
        falls.iter().zip(films).map(|(fall, film)| fall.unwrap_or(film.turns().end)).sum()
    };
    let best = falls.iter().max_by_key(|it| agreed(it))?;
    let goes_well = |&place: &usize| best[place].is_none() && !films[place].outcome.failed();
    let well = (0..films.len()).filter(goes_well).collect_vec();
    let keeps_up = |falls: &Vec<Option<usize>>| {
        agreed(falls) as f64 >= KEEPS_UP * agreed(best) as f64
            || (4 * well.len() >= films.len() && well.iter().all(|&place| falls[place].is_none()))
    };
    placements.into_iter().nth(falls.iter().position(keeps_up)?)
}

/// The best for each further thing that can be told, and for each board.
fn others<'a>(credible: &[&'a Match], leads: &[&'a Match]) -> Vec<&'a Match> {
    // A list is either in the order of the actors' numbers, or it is not.
    let is_roster = |it: &&Match| it.holder.census().is_some_and(|it| it.content().is_none());
    let by_number = if leads.iter().any(is_roster) { None } else { Some(positions(credible)) };
    let is_free = |it: &&Match| {
        let is_taken = |position: &&Match| match (&it.holder, &position.holder) {
            (Holder::Gauge(one), Holder::Gauge(other)) => {
                one.slot == other.slot && one.aspect != Aspect::Out
            }
            _ => is_roster(it) || it.holder.start() == position.holder.start(),
        };
        !by_number.iter().flatten().any(is_taken)
    };
    let is_detail = |it: &&Match| {
        let aspect = it.holder.aspect();
        by_number.is_some()
            && it.holder.census().is_none()
            && !aspect.is_position()
            && aspect != Aspect::Score
    };
    let details = credible
        .iter()
        .copied()
        .filter(is_detail)
        .filter(is_free)
        .unique_by(|it| it.holder.aspect());
    let censuses = chain![leads.iter().copied(), placements(credible), credible.iter().copied()];
    let censuses = censuses.filter(|it| it.holder.census().is_some()).filter(is_free);
    let censuses = censuses.unique_by(|it| (it.holder.start(), it.holder.aspect()));
    let all = chain![by_number.iter().flatten().copied(), details, censuses];
    all.filter(|it| leads.iter().all(|lead| lead.holder != it.holder)).collect()
}

/// The censuses that tell only who stands where, those that know the actors' numbers first.
fn placements<'a>(guesses: &[&'a Match]) -> impl Iterator<Item = &'a Match> {
    let censuses = guesses.iter().filter(|it| it.holder.aspect().is_position());
    let censuses = censuses.filter_map(|&it| Some((it.holder.census()?.tag.is_none(), it)));
    censuses.sorted_by_key(|&(is_plain, _)| is_plain).map(|(_, it)| it)
}

/// By each actor's number: a row and a column, or else a cell in one number.
fn positions<'a>(guesses: &[&'a Match]) -> Vec<&'a Match> {
    let gauges = || guesses.iter().filter_map(|&it| Some((it, it.holder.gauge()?)));
    let of = |aspect: Aspect| gauges().filter(move |(_, gauge)| gauge.aspect == aspect);
    let pairs = of(Aspect::Row).cartesian_product(of(Aspect::Col));
    let pairs = pairs.filter(|((_, row), (_, col))| row.slot != col.slot && row.code == col.code);
    let pair = pairs.map(|((row, _), (col, _))| vec![row, col]).min_by_key(|pair| {
        let is_one_variable = pair.iter().map(|it| &it.holder.start()[0]).all_equal();
        let sum = |count: fn(&&Match) -> usize| pair.iter().map(count).sum::<usize>();
        Reverse((
            sum(|it| it.knows_the_start.into()),
            sum(|it| it.followed),
            sum(|it| it.agreed),
            is_one_variable,
        ))
    });
    let packed = gauges().filter(|(_, gauge)| matches!(gauge.aspect, Aspect::Cell(_)));
    pair.unwrap_or_else(|| packed.map(|(it, _)| it).take(1).collect())
}

/// Whether items are taken out of its list, so that the others change their places.
fn shifts(slot: &Slot, films: &[Film]) -> bool {
    let Slot::Numbered(column, _) = slot else { return false };
    films.iter().any(|film| {
        let lists =
            film.turns().filter_map(|turn| film.after(turn).variables.at(&column.list).group());
        let lengths = lists.filter(|list| list.keys.is_none()).map(|list| list.items.len());
        let actors = film.history.frames[0].len();
        lengths.tuple_windows().any(|(before, after)| after < before && after < actors)
    })
}

/// Whether it is a score that the program prints. That says what it is, however wrong it is.
fn is_printed(guess: &Match, films: &[Film]) -> bool {
    let Holder::Gauge(gauge @ Gauge { aspect: Aspect::Score, .. }) = &guess.holder else {
        return false;
    };
    let prints_it = |film: &Film| {
        let variables = film.last_variables()?;
        let held = film.after(0).of_kind(gauge.kind).map(|actor| gauge.slot.get(variables, actor));
        let held = held.map(Value::to_string).collect_vec();
        let printed = film.outcome.run.stdout.split_whitespace().collect_vec();
        Some(printed.windows(held.len().max(1)).any(|it| it == held).then_some(held))
    };
    let printed: Option<Vec<_>> = films.iter().filter_map(prints_it).collect();
    printed.is_some_and(|all| all.iter().unique().count() > 2)
}
