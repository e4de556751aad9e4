//! Runs the program with its probe: first to find the loop that plays the turns, then to film games.

use std::time::Duration;

use gridsim_puzzle::Text;
use gridsim_puzzle::judging::{Judgeable, Occurrence};
use gridsim_puzzle::story::History;
use itertools::Itertools;

use super::divergence::Location;
use super::film::Film;
use super::log::{Line, Log, Order, Site};
use super::value::Value;
use crate::inquiry::harness::Harness;
use crate::inquiry::outcome::Outcome;
use crate::inquiry::{Job, Watched};
use crate::{Error, Progress};

/// A list is logged up to the board's side or the number of actors, and this many more, for walls.
const MARGIN: usize = 4;
pub(super) const MOST_WIDTH: usize = 64;
pub(super) const TURNS_LEARNT_FROM: usize = Occurrence::TURNS_KEPT as usize;
/// More than any contest's game has.
pub(super) const ALL_TURNS: usize = 1100;
/// The probe ends a run itself, which keeps a warm host alive. This is for when it cannot.
const TIME_TO_STOP: Duration = Duration::from_secs(1);

/// Why there is nothing to be seen.
pub(super) enum Blind {
    Because(Text),
    Error(Error),
}

impl From<Error> for Blind {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Camera {
    pub(super) site: Option<Site>,
    /// For one run.
    pub(super) time: Duration,
}

/// A game that is small enough to be watched, and its first turns.
pub(super) struct Subject<G> {
    pub(super) game: G,
    history: History,
    followed: Option<(usize, String)>,
}

impl<G: Judgeable> Subject<G> {
    pub(super) fn new(game: &G, turns: usize) -> Option<Self> {
        let is_small = |it: &History| width(it) <= MOST_WIDTH;
        game.history(0).filter(is_small)?;
        Some(Self { game: game.clone(), history: game.history(turns)?, followed: None })
    }

    fn turns(&self) -> usize {
        self.history.frames.len() - 1
    }
}

fn width(history: &History) -> usize {
    let bounds = history.stage.bounds;
    bounds.rows().max(bounds.cols()).max(history.frames[0].len()) + MARGIN
}

impl Camera {
    pub(super) fn run<G: Judgeable>(
        self,
        harness: &mut Harness,
        games: &[(&G, Order)],
    ) -> Result<Vec<Outcome>, Blind> {
        let time = self.time.saturating_mul(2).saturating_add(TIME_TO_STOP);
        let job = |(game, order): &(&G, Order)| {
            (Job { input: harness.form.input(&[game]), time }, order.to_string())
        };
        let jobs = games.iter().map(job).collect_vec();
        let listener = harness.listener;
        let watched = harness.runner.watch(&jobs, &|_, _| {
            listener(Progress::Ran);
            false
        });
        let runs = match watched? {
            Watched::Runs(runs) if runs.len() == jobs.len() => runs,
            Watched::Runs(_) => return Err(Error::Interrupted.into()),
            Watched::Unable(reason) => return Err(Blind::Because(reason)),
        };
        let outcome = |(run, (game, _)): (_, &(&G, _))| {
            Outcome::of(run, &harness.form.output([game.solve()]), harness.reading)
        };
        Ok(runs.into_iter().zip(games).map(outcome).collect())
    }

    pub(super) fn order(self, most_laps: usize, width: usize) -> Order {
        Order { site: self.site, most_laps, width, time: self.time, followed: None }
    }

    pub(super) fn film<G: Judgeable>(
        self,
        harness: &mut Harness,
        subjects: &[Subject<G>],
    ) -> Result<Vec<Film>, Blind> {
        let order = |it: &Subject<G>| Order {
            followed: it.followed.clone(),
            ..self.order(it.turns() + 2, width(&it.history))
        };
        let outcomes =
            self.run(harness, &subjects.iter().map(|it| (&it.game, order(it))).collect_vec())?;
        let film = |(outcome, subject): (Outcome, &Subject<G>)| {
            Film::new(subject.history.clone(), subject.game.occurrences(), outcome)
        };
        Ok(outcomes.into_iter().zip(subjects).map(film).collect())
    }

    /// The line that last changed what is at `path` in this `turn`, at whose start it was `before`.
    pub(super) fn last_write<G: Judgeable>(
        self,
        harness: &mut Harness,
        subject: Subject<G>,
        turn: usize,
        path: &[Value],
        before: &Value,
    ) -> Result<Option<Location>, Blind> {
        let Some((name, inner)) = path.split_first() else { return Ok(None) };
        let subject = Subject { followed: Some((turn, name.to_string())), ..subject };
        let steps = self.film(harness, &[subject])?.remove(0).steps;
        let values = [before].into_iter().chain(steps.iter().map(|(_, it)| it.at(inner)));
        let changes = values.tuple_windows().zip(&steps).filter(|((old, new), _)| old != new);
        Ok(changes.last().map(|(_, (line, _))| locate(harness, line.clone())))
    }

    /// The loop that is still running when the time is up.
    pub(super) fn stuck<G: Judgeable>(
        self,
        harness: &mut Harness,
        game: &G,
    ) -> Result<Option<Location>, Blind> {
        let outcomes = self.run(harness, &[(game, self.order(0, 0))])?;
        let line = outcomes.first().and_then(|it| Log::parse(&it.run.log).stuck);
        Ok(line.map(|line| locate(harness, line)))
    }
}

fn locate(harness: &Harness, (line, function): Line) -> Location {
    let text = harness.runner.listing().map(|it| it.line(line).to_owned()).unwrap_or_default();
    Location { line, function, text }
}
