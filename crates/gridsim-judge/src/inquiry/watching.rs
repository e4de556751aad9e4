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
mod scene;
mod shape;
mod sites;
mod trust;
mod value;
mod view;
mod words;

use gridsim_puzzle::Text;
use gridsim_puzzle::judging::{Dice, Judgeable};
use itertools::Itertools;

use self::aspect::Aspect;
use self::camera::{ALL_TURNS, Blind, Camera, Subject, TURNS_LEARNT_FROM};
use self::divergence::{Divergence, Location};
use self::film::Film;
use self::scene::Bearing;
use self::trust::Trusted;
use super::features::Case;
use super::harness::Harness;
use super::lab::{Budget, Lab};
use super::outcome::Outcome;
use super::plan;
use crate::{Error, Verdict};

/// The games that are watched: failing ones, changed copies of those, and tiny ones of all sorts.
const FAILURES: usize = 20;
const VARIATIONS: usize = 30;
const SURVEY: usize = 40;
/// Each costs the whole of a run's time.
const RUNAWAYS: usize = 3;
const GAMES_AT_ONCE: usize = 18;
const SITES_TRIED: usize = 3;
/// A probe slows a program down by about this much.
const SLOWDOWN: u32 = 4;

/// What the variables show of the game in a report, short of a [`Divergence`].
#[derive(Clone, Debug)]
pub(super) enum Remark {
    /// They are right for as long as the program plays: so many turns, of so many.
    Right {
        variables: Vec<String>,
        played: usize,
        turns: Option<usize>,
    },
    /// Those that were matched are right, but they are not the whole state.
    RightInPart {
        variables: Vec<String>,
    },
    Unwatched(Text),
}

pub(super) enum Sight {
    Diverges(Box<Divergence>, Vec<&'static str>),
    Remark(Remark),
}

pub(super) struct Watcher<G>(Result<Knowledge<G>, Text>);

struct Knowledge<G> {
    camera: Camera,
    trusted: Trusted,
    games: Vec<G>,
    films: Vec<Film>,
}

impl<G: Judgeable> Watcher<G> {
    pub(super) fn new(lab: &mut Lab<G>, pool: &[Case<G>], dice: &mut Dice) -> Result<Self, Error> {
        let subjects = subjects(lab, pool, dice);
        lab.harness.begin(&words::WATCHING, sites::GAMES_COUNTED + subjects.len());
        explained(Knowledge::learn(lab, &subjects)).map(Self)
    }

    /// The smallest game that fails, watched or not, and in which a variable goes wrong.
    pub(super) fn best_game(&self, lab: &Lab<G>) -> Option<G> {
        let Knowledge { trusted, games, films, .. } = self.0.as_ref().ok()?;
        let shows = |(game, film): &(&G, &Film)| {
            let fails = |it: &Outcome| {
                it.verdict.is_like(lab.verdict) && is_alike(lab.harness, it, &film.outcome)
            };
            lab.trial_of(game).is_some_and(|it| fails(&it.outcome))
                && trusted.turn_that_matters(film).is_some()
        };
        games
            .iter()
            .zip(films)
            .filter(shows)
            .map(|(game, _)| game)
            .min_by_key(|it| it.size())
            .cloned()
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

fn subjects<G: Judgeable>(lab: &Lab<G>, pool: &[Case<G>], dice: &mut Dice) -> Vec<Subject<G>> {
    let is_runaway = lab.verdict.is_runaway();
    let failures = lab.failures().into_iter().map(|trial| &trial.case).unique_by(|it| &it.features);
    let failures = failures.map(|case| case.game.clone());
    let failures = failures.take(if is_runaway { RUNAWAYS } else { FAILURES }).collect_vec();
    let parents = failures.iter().take(FAILURES / 2).cycle().take(2 * VARIATIONS);
    let variations = parents.filter_map(|game| game.tweaked(dice)).take(VARIATIONS).collect_vec();
    let passes = lab.trials().filter(|it| !it.outcome.failed()).map(|it| &it.case.game);
    let others = match is_runaway {
        true => passes
            .sorted_by_cached_key(|it| it.size())
            .take(SURVEY + VARIATIONS)
            .cloned()
            .collect_vec(),
        false => plan::survey(pool, SURVEY).interleave(variations).collect_vec(),
    };
    // A game with no set length is the same all along, while one with a length may have seasons.
    let turns = |game: &G| {
        if game.turn_count().is_some() { TURNS_LEARNT_FROM } else { TURNS_LEARNT_FROM / 4 }
    };
    let games = failures.into_iter().interleave(others).unique_by(G::to_string);
    games.filter_map(|game| Subject::new(&game, turns(&game))).collect()
}

impl<G: Judgeable> Knowledge<G> {
    fn learn(lab: &mut Lab<G>, subjects: &[Subject<G>]) -> Result<Self, Blind> {
        let time =
            if lab.verdict.is_runaway() { lab.time } else { lab.time.saturating_mul(SLOWDOWN) };
        let sites = sites::once_a_turn(Camera { site: None, time }, lab)?;

        // A function that sets the board up may run as often as the turn loop does, and sooner.
        let mut best: Option<Self> = None;
        for site in sites.into_iter().take(SITES_TRIED) {
            let new = Self::learn_at(Camera { site: Some(site), time }, lab.harness, subjects)?;
            if new.followed() > best.as_ref().map_or(0, Self::followed) {
                best = Some(new);
            }
            if best.as_ref().is_some_and(Self::follows_well) {
                break;
            }
        }
        // Snapshots that are out of step with the turns are right at the start, and at no other time.
        best.filter(|it| 4 * it.followed() >= it.films.len()).ok_or(Blind::Because(words::NO_MATCH))
    }

    fn followed(&self) -> usize {
        self.trusted.leads.iter().map(|lead| lead.followed).sum()
    }

    fn follows_well(&self) -> bool {
        let mut positions = self.trusted.leads.iter().filter(|it| it.holder.aspect().is_position());
        positions.any(|lead| lead.followed >= lead.broken())
    }

    fn learn_at(
        camera: Camera,
        harness: &mut Harness,
        subjects: &[Subject<G>],
    ) -> Result<Self, Blind> {
        let mut budget = Budget::new(2 * subjects.len());
        let mut films = Vec::new();
        for some in subjects.chunks(GAMES_AT_ONCE) {
            if !budget.is_spent() {
                let new = camera.film(harness, some)?;
                new.iter().for_each(|film| budget.charge(&film.outcome));
                films.extend(new);
            }
        }
        let games = subjects[..films.len()].iter().map(|it| it.game.clone()).collect();
        let found = matcher::find(&films);
        if std::env::var("DUMP").is_ok() {
            for (l, m) in found
                .leads
                .iter()
                .map(|m| ("lead", m))
                .chain(found.others.iter().map(|m| ("other", m)))
            {
                eprintln!(
                    "FOUND {l} {} {:?} {} agreed {} followed {} broken {}/{}",
                    m.holder.kind().id,
                    m.holder.aspect(),
                    m.holder.start().iter().join("/"),
                    m.agreed,
                    m.followed,
                    m.broken(),
                    films.len()
                );
            }
        }
        let trusted = Trusted::among(found, &films);
        if std::env::var("DUMP").is_ok() {
            eprintln!(
                "TRUSTED {}",
                trusted
                    .all()
                    .map(|m| format!(
                        "{}:{:?}",
                        m.holder.start().iter().join("/"),
                        m.holder.aspect()
                    ))
                    .join(" ")
            );
        }
        Ok(Self { camera, trusted, games, films })
    }

    fn inspect(
        &self,
        harness: &mut Harness,
        game: &G,
        outcome: &Outcome,
        known_rule: Option<&'static str>,
    ) -> Result<Sight, Blind> {
        let Self { camera, trusted, games, films } = self;
        let mut subject = Subject::new(game, ALL_TURNS).ok_or(Blind::Because(words::TOO_LARGE))?;
        let time = if outcome.verdict.is_runaway() { camera.time } else { harness.limits.time };
        let camera = Camera { time, ..*camera };
        let film = camera.film(harness, std::slice::from_ref(&subject))?.remove(0);
        if !is_alike(harness, outcome, &film.outcome) {
            return Err(Blind::Because(words::BEHAVES_OTHERWISE));
        }
        let Some(turn) = trusted.turn_that_matters(&film) else {
            return Ok(Sight::Remark(self.remark(&film)));
        };

        let inferred = blame::rules(trusted, games, films, (game, &film, turn));
        let rules = known_rule.into_iter().chain(inferred).unique().take(3).collect_vec();
        let lapses = scene::lapses(trusted, &film, turn);
        let has_the_rule = |lapse: &&scene::Lapse| {
            let mut events = film.tale.events[turn].iter().zip(&lapse.bearings);
            events.any(|(event, &bearing)| {
                Some(&event.rule) == rules.first() && bearing != Bearing::None
            })
        };
        let lapse = lapses
            .iter()
            .find(has_the_rule)
            .or(lapses.first())
            .ok_or(Blind::Because(words::NO_MATCH))?;
        let (mut divergence, path) =
            Divergence::of(lapse, rules.first().copied(), trusted, &film, turn);

        if let Some((name, inner)) = path.split_first().filter(|_| turn > 0) {
            subject.followed = Some((turn, name.to_string()));
            let steps = camera.film(harness, &[subject])?.remove(0).steps;
            let before = film.after(turn - 1).variables.at(&path);
            let values = [before].into_iter().chain(steps.iter().map(|(_, it)| it.at(inner)));
            let changes = values.tuple_windows().zip(&steps).filter(|((old, new), _)| old != new);
            divergence.written =
                changes.last().map(|(_, (line, _))| camera::locate(harness, line.clone()));
        }
        Ok(Sight::Diverges(Box::new(divergence), rules))
    }

    fn remark(&self, film: &Film) -> Remark {
        let leads = &self.trusted.leads;
        let names = self.trusted.all().map(|it| it.holder.start()[0].to_string());
        let variables = names.unique().collect_vec();
        let is_known = |actor: &gridsim_puzzle::story::Actor| {
            let has = |wanted: fn(Aspect) -> bool| {
                leads
                    .iter()
                    .any(|it| it.holder.kind().id == actor.kind.id && wanted(it.holder.aspect()))
            };
            has(Aspect::is_position) && (actor.score.is_none() || has(|it| it == Aspect::Score))
        };
        let is_whole = film.tale.frames[0].iter().all(is_known)
            && film.outcome.verdict == Verdict::WrongAnswer
            && (film.has_end || film.turns().end == film.tale.frames.len())
            && leads.iter().all(|lead| lead.sees_the_end(film));
        if !is_whole {
            return Remark::RightInPart { variables };
        }
        let turns = film.tale.is_over.then(|| film.tale.frames.len() - 1);
        Remark::Right { variables, played: film.turns_begun(), turns }
    }
}
