//! Runs the program with its probe, and reads the logs.

use std::time::Duration;

use gridsim_puzzle::Text;
use gridsim_puzzle::judging::Occurrence;
use gridsim_puzzle::story::History;
use gridsim_runner::{Error, Job, Watched};
use gridsim_trace::{Line, Location, Log, MOST_WIDTH, Order, RunResult, RunSummary, Site, Trace};
use itertools::Itertools;

use crate::problem::Game;
use crate::progress::Progress;
use crate::runs::harness::Harness;
use crate::runs::outcome::Outcome;
use crate::tuning::STUCK_TIME_DIVISOR;
use crate::verdict::Verdict;

/// The model does not note in which later turns a situation comes up.
pub(crate) const TURNS_LEARNT_FROM: usize = Occurrence::TURNS_KEPT as usize;
/// More than any contest's game has.
pub(crate) const ALL_TURNS: usize = 1100;
/// The probe ends a run itself, which keeps a warm process alive. This is for when it cannot.
const TIME_TO_STOP: Duration = Duration::from_secs(1);

/// Why a program's variables were not seen.
pub(crate) enum NotWatched {
    /// A reason for the report.
    Because(Text),
    /// The judgement cannot go on.
    Error(Error),
}

impl NotWatched {
    pub(crate) fn into_reason(self) -> Result<Text, Error> {
        match self {
            Self::Because(reason) => Ok(reason),
            Self::Error(error) => Err(error),
        }
    }
}

impl From<Error> for NotWatched {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

/// A game that is small enough to be watched, and its first turns.
pub(crate) struct GameToWatch {
    pub(crate) game: Game,
    history: History,
    /// A turn, and the variable whose every change in it is wanted.
    pub(crate) followed: Option<(usize, String)>,
}

impl GameToWatch {
    pub(crate) fn new(game: &Game, turns: usize) -> Option<Self> {
        if Order::width_for(&game.history(0)) > MOST_WIDTH {
            return None;
        }
        Some(Self { game: game.clone(), history: game.history(turns), followed: None })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Recorder {
    /// Where snapshots are taken. With `None`, laps are counted.
    pub(crate) site: Option<Site>,
    /// For one run.
    pub(crate) time: Duration,
}

impl Recorder {
    /// The site of each lap in each game, for up to so many turns of it.
    pub(crate) fn laps(
        self,
        harness: &mut Harness,
        games: &[(&Game, usize)],
    ) -> Result<Vec<Vec<Site>>, NotWatched> {
        let orders = games.iter().map(|&(game, turns)| (game, self.order(turns + 2))).collect_vec();
        Ok(self.run(harness, &orders)?.into_iter().map(|(log, _)| log.laps).collect())
    }

    pub(crate) fn record(
        self,
        harness: &mut Harness,
        games: &[GameToWatch],
    ) -> Result<Vec<(Trace, Outcome)>, NotWatched> {
        let order = |it: &GameToWatch| Order {
            width: Order::width_for(&it.history),
            followed: it.followed.clone(),
            ..self.order(it.history.frames.len() + 1)
        };
        let runs =
            self.run(harness, &games.iter().map(|it| (&it.game, order(it))).collect_vec())?;
        let with_trace = |((log, outcome), watched): ((Log, Outcome), &GameToWatch)| {
            (Trace::new(watched.history.clone(), log, summary(&watched.game, &outcome)), outcome)
        };
        Ok(runs.into_iter().zip(games).map(with_trace).collect())
    }

    fn order(self, most_laps: usize) -> Order {
        Order { site: self.site, most_laps, width: 0, time: self.time, followed: None }
    }

    fn run(
        self,
        harness: &mut Harness,
        games: &[(&Game, Order)],
    ) -> Result<Vec<(Log, Outcome)>, NotWatched> {
        let time = self.time.saturating_mul(2).saturating_add(TIME_TO_STOP);
        let job = |&(game, ref order): &(&Game, Order)| {
            (Job { input: harness.form.input(std::slice::from_ref(game)), time }, order.to_string())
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
            Watched::Unable(reason) => return Err(NotWatched::Because(reason)),
        };
        let mut results = Vec::new();
        for (mut run, (game, _)) in runs.into_iter().zip(games) {
            let log = Log::parse(&std::mem::take(&mut run.log));
            let mut outcome =
                Outcome::of(run, &harness.form.output([game.answer()]), harness.comparison);
            if log.stuck.is_some() {
                outcome.verdict = Verdict::TimeLimit;
            }
            results.push((log, outcome));
        }
        Ok(results)
    }
}

fn summary(game: &Game, outcome: &Outcome) -> RunSummary {
    let result = match outcome.verdict {
        Verdict::Accepted => RunResult::Passed,
        Verdict::WrongAnswer => RunResult::WrongAnswer,
        _ => RunResult::BrokeDown,
    };
    RunSummary {
        result,
        stdout: outcome.run.stdout.clone(),
        output_tells: game.occurrences().output_tells(),
    }
}

/// The loop that a program which does not end is in.
pub(crate) fn endless_loop(harness: &mut Harness, game: &Game) -> Result<Option<Location>, Error> {
    let recorder = Recorder { site: None, time: harness.limits.time / STUCK_TIME_DIVISOR };
    match recorder.run(harness, &[(game, recorder.order(0))]) {
        Ok(mut runs) => Ok(runs.remove(0).0.stuck.map(|line| locate(harness, line))),
        Err(why) => why.into_reason().map(|_| None),
    }
}

pub(crate) fn locate(harness: &Harness, (line, function): Line) -> Location {
    let text = harness.runner.listing().map(|it| it.line(line).to_owned()).unwrap_or_default();
    Location { line, function, text }
}
