//! Which differences matter.
//!
//! A right program may differ from the game without harm: it may work a facing out again in place of
//! storing it, or leave on its board those that are out. So a position or a score counts only if its
//! differences go with wrong answers, and any other variable only if its differences come before a
//! wrong position or score, or never without one.

use itertools::Itertools;

use super::film::Film;
use super::matcher::Found;
use super::matches::{self, Difference, Match};

/// What luck would bring about less often than this is taken for no luck.
const UNLIKELY: f64 = 0.02;

#[derive(Debug)]
pub(super) struct Trusted {
    pub(super) leads: Vec<Match>,
    pub(super) others: Vec<Match>,
}

impl Trusted {
    /// `found` was found in these `films`.
    pub(super) fn among(found: Found, films: &[Film]) -> Self {
        let Found { leads, mut others } = found;
        // A row may be wrong without harm more often than its column, and the two stand together.
        let is_trusted = |lead: &&Match| {
            let is_its_part = |it: &&Match| {
                it.knows_the_start
                    && it.holder.aspect().is_position()
                    && it.holder.kind().id == lead.holder.kind().id
            };
            let whole = matches::falls(leads.iter().filter(is_its_part), films);
            goes_with_wrong_answers(&lead.breaks, films)
                || (is_its_part(lead) && goes_with_wrong_answers(&whole, films))
        };
        let leads = leads.iter().filter(is_trusted).cloned().collect_vec();
        let falls = matches::falls(leads.iter(), films);
        others.retain(|other| !leads.is_empty() && goes_with_falls(other, films, &falls));
        Self { leads, others }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Match> + Clone {
        self.leads.iter().chain(&self.others)
    }

    fn fall(&self, film: &Film) -> Option<usize> {
        self.leads.iter().filter_map(|lead| lead.first_break(film)).min()
    }

    /// The first turn after which any variable is wrong.
    pub(super) fn first_wrong_turn(&self, film: &Film) -> Option<usize> {
        self.all().filter_map(|it| it.first_break(film)).min()
    }

    /// The turn since which some variable has been wrong when a position or a score goes wrong, or
    /// else when the game ends.
    pub(super) fn turn_that_matters(&self, film: &Film) -> Option<usize> {
        let fall = self.fall(film);
        let end = fall.unwrap_or(film.turns().next_back()?);
        let since = |it: &Match| (0..end).rev().take_while(|&turn| it.is_wrong(film, turn)).last();
        self.others.iter().filter_map(since).min().or(fall)
    }

    pub(super) fn differences(&self, film: &Film, turn: usize) -> Vec<(&Match, Difference)> {
        let of_match =
            |it| Match::differences(it, film, turn).into_iter().map(move |one| (it, one));
        self.all().flat_map(of_match).collect()
    }
}

fn goes_with_wrong_answers(breaks: &[Option<usize>], films: &[Film]) -> bool {
    let (failing, passing): (Vec<_>, Vec<_>) =
        films.iter().zip(breaks).partition(|it| it.0.outcome.failed());
    // What goes wrong in the last turn has had no time to reach the answer.
    let could_tell = |&(film, turn): &(&Film, &Option<usize>)| {
        film.occurrences.output_tells() && !turn.is_some_and(|turn| film.game_ends_in(turn))
    };
    let passing = passing.into_iter().filter(could_tell).collect_vec();
    let [harmful, harmless] =
        [&failing, &passing].map(|all| all.iter().filter(|it| it.1.is_some()).count());
    harmless == 0 || is_unlikely(harmful, failing.len(), rate(harmless, passing.len()))
}

/// `falls` has, for each film, the first turn after which a position or a score is wrong.
fn goes_with_falls(other: &Match, films: &[Film], falls: &[Option<usize>]) -> bool {
    let mut calm = Vec::new();
    let mut before_falls = Vec::new();
    for (film, &fall) in films.iter().zip(falls) {
        let end = fall.unwrap_or(film.turns().end);
        let mut wrong = (0..end).map(|turn| other.is_wrong(film, turn)).collect_vec();
        if let Some(fall) = fall {
            let was_wrong = wrong.pop() == Some(true);
            before_falls.push((was_wrong, was_wrong || other.is_wrong(film, fall)));
        }
        calm.extend(wrong);
    }
    let in_calm = calm.iter().filter(|&&it| it).count();
    let before = before_falls.iter().filter(|it| it.0).count();
    let by_then = before_falls.iter().filter(|it| it.1).count();
    let falls = before_falls.len();
    let is_cause = 10 * by_then >= 9 * falls
        && 4 * other.followed >= other.broken()
        && 2 * in_calm <= calm.len()
        && is_unlikely(before, falls, rate(in_calm, calm.len()));
    in_calm + before == 0 || is_cause
}

/// With one more of each outcome, so that a few games prove nothing.
fn rate(hits: usize, tries: usize) -> f64 {
    (hits + 1) as f64 / (tries + 2) as f64
}

/// Whether so many `hits` or more are unlikely in so many `tries` at this `rate`.
fn is_unlikely(hits: usize, tries: usize, rate: f64) -> bool {
    let exactly = |count: usize| {
        let orders: f64 =
            (1..=count).map(|nth| (tries - count + nth) as f64 / nth as f64).product();
        orders * rate.powi(count as i32) * (1.0 - rate).powi((tries - count) as i32)
    };
    (hits..=tries).map(exactly).sum::<f64>() < UNLIKELY
}
