//! Watches a program's own variables, to find the moment at which they part from the right game.
//!
//! A probe logs all variables once a turn, in many tiny games. Those that follow the actors of the
//! replay are its state, and the first turn in which one of them stops doing so is where it goes
//! wrong. `docs/watching.md` has more.

mod aspect;
mod blame;
mod camera;
mod census;
mod code;
pub(crate) mod divergence;
mod film;
mod gauge;
mod layout;
mod log;
mod matcher;
mod matches;
mod remark;
mod scene;
mod shape;
mod sites;
mod study;
mod subjects;
mod trust;
mod value;
mod view;
mod words;

use gridsim_puzzle::Text;
use gridsim_puzzle::judging::{Dice, Judgeable};
use itertools::Itertools;

use self::aspect::Aspect;
use self::blame::Blame;
use self::camera::{ALL_TURNS, Blind, Camera, Subject};
use self::divergence::{Divergence, Location};
use self::film::Film;
#[cfg(test)]
pub(crate) use self::log::logged;
pub(super) use self::remark::Remark;
use self::study::Study;
use super::features::Case;
use super::harness::Harness;
use super::lab::Lab;
use super::outcome::Outcome;
use crate::Error;

pub(super) enum Sight {
    /// With the rules to suspect.
    Diverges(Box<Divergence>, Vec<&'static str>),
    Remark(Remark),
}

/// What was learnt, or why nothing was.
pub(super) struct Watcher<G>(Result<Knowledge<G>, Text>);

struct Knowledge<G> {
    /// In the order of the study's films.
    games: Vec<G>,
    study: Study,
    blame: Blame,
}

impl<G: Judgeable> Watcher<G> {
    pub(super) fn new(lab: &mut Lab<G>, pool: &[Case<G>], dice: &mut Dice) -> Result<Self, Error> {
        let subjects = subjects::choose(lab, pool, dice);
        lab.harness.begin(&words::WATCHING, sites::GAMES_COUNTED + subjects.len());
        let study = explained(Study::of(lab, &subjects))?;
        Ok(Self(study.map(|study| Knowledge {
            games: subjects.into_iter().map(|subject| subject.game).collect(),
            blame: Blame::of::<G>(&study.trusted, &study.films),
            study,
        })))
    }

    /// A game that fails, watched or not, and in which a variable goes wrong. Best is one that shows
    /// the likeliest cause, then one where more than a score is wrong, and then the smallest.
    pub(super) fn best_game(&self, lab: &Lab<G>) -> Option<G> {
        let Knowledge { games, study: Study { trusted, films, .. }, blame } =
            self.0.as_ref().ok()?;
        let rank = |(game, film): (&G, &Film)| {
            let unwatched = &lab.trial_of(game)?.outcome;
            let fails = unwatched.verdict.is_like(lab.verdict)
                && is_alike(lab.harness, unwatched, &film.outcome);
            let turn = trusted.turn_that_matters(film).filter(|_| fails)?;
            let differences = trusted.differences(film, turn);
            let is_only_a_score =
                differences.iter().all(|it| it.0.holder.aspect() == Aspect::Score);
            Some((
                (!blame.is_shown_by::<G>(film, turn), is_only_a_score, game.size()),
                game.clone(),
            ))
        };
        let ranked = games.iter().zip(films).filter_map(rank);
        ranked.min_by(|a, b| a.0.cmp(&b.0)).map(|(_, game)| game)
    }

    /// Of the watched games that came to an end.
    pub(super) fn outcomes(&self) -> impl Iterator<Item = (&G, &Outcome)> {
        let all = self.0.iter().flat_map(|it| it.games.iter().zip(&it.study.films));
        all.map(|(game, film)| (game, &film.outcome)).filter(|(_, it)| !it.verdict.is_runaway())
    }

    /// `outcome` is that of the unwatched program. `known_rule` is the one that it is known to break.
    pub(super) fn inspect(
        &self,
        harness: &mut Harness,
        game: &G,
        outcome: &Outcome,
        known_rule: Option<&'static str>,
    ) -> Result<Sight, Error> {
        let sight = match &self.0 {
            Ok(knowledge) => explained(knowledge.inspect(harness, game, outcome, known_rule))?,
            Err(reason) => Err(reason.clone()),
        };
        Ok(sight.unwrap_or_else(|reason| Sight::Remark(Remark::Unwatched(reason))))
    }
}

impl<G: Judgeable> Knowledge<G> {
    fn inspect(
        &self,
        harness: &mut Harness,
        game: &G,
        outcome: &Outcome,
        known_rule: Option<&'static str>,
    ) -> Result<Sight, Blind> {
        let Study { camera, trusted, .. } = &self.study;
        let subject = Subject::new(game, ALL_TURNS).ok_or(Blind::Because(words::TOO_LARGE))?;
        let time = if outcome.verdict.is_runaway() { camera.time } else { harness.limits.time };
        let camera = Camera { time, ..*camera };
        let film = camera.film(harness, std::slice::from_ref(&subject))?.remove(0);
        if !is_alike(harness, outcome, &film.outcome) {
            return Err(Blind::Because(words::BEHAVES_OTHERWISE));
        }
        let Some(turn) = trusted.turn_that_matters(&film) else {
            return Ok(Sight::Remark(Remark::on(&film, trusted)));
        };

        let inferred = self.blame.rules::<G>(&film, turn);
        let rules = known_rule.into_iter().chain(inferred).unique().take(3).collect_vec();
        let lapses = scene::lapses(trusted, &film, turn);
        let rule = rules.first().copied();
        let mut told =
            lapses.iter().filter_map(|it| Divergence::of(it, rule, trusted, &film, turn));
        let (mut divergence, path) = told.next().ok_or(Blind::Because(words::NO_MATCH))?;
        if turn > 0 {
            let before = film.after(turn - 1).variables.at(&path);
            divergence.written = camera.last_write(harness, subject, turn, &path, before)?;
        }
        Ok(Sight::Diverges(Box::new(divergence), rules))
    }
}

/// The loop that a program which does not end is in.
pub(super) fn stuck<G: Judgeable>(
    harness: &mut Harness,
    game: &G,
) -> Result<Option<Location>, Error> {
    let camera = Camera { site: None, time: harness.limits.time / 8 };
    Ok(explained(camera.stuck(harness, game))?.unwrap_or_default())
}

fn explained<T>(result: Result<T, Blind>) -> Result<Result<T, Text>, Error> {
    match result {
        Ok(it) => Ok(Ok(it)),
        Err(Blind::Because(reason)) => Ok(Err(reason)),
        Err(Blind::Error(error)) => Err(error),
    }
}

/// A stray access to memory, for one, does something else in a program that has a probe.
fn is_alike(harness: &Harness, unwatched: &Outcome, watched: &Outcome) -> bool {
    unwatched.verdict.is_like(watched.verdict)
        && (unwatched.verdict.is_runaway() || !unwatched.differs_from(watched, harness.reading))
}
