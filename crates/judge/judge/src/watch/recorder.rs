//! Runs the program with its probe, and reads the logs.

use std::ops::RangeInclusive;
use std::time::Duration;

use gridsim_puzzle::Text;
use gridsim_puzzle::judging::Occurrence;
use gridsim_puzzle::story::History;
use gridsim_runner::{Error, Job, Run, Start, Watched};
use gridsim_trace::{Line, Location, Log, Order, Pace, RunResult, RunSummary, Site, Steps, Trace};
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
}

impl GameToWatch {
    /// `None` if its lists would have to be logged further than `most_width`.
    pub(crate) fn new(game: &Game, turns: usize, most_width: usize) -> Option<Self> {
        if Order::width_for(&game.history(0)) > most_width {
            return None;
        }
        Some(Self { game: game.clone(), history: game.history(turns) })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Recorder {
    /// Where turns begin. With `None`, laps are counted.
    pub(crate) site: Option<Site>,
    pub(crate) pace: Pace,
    /// For one run.
    pub(crate) time: Duration,
}

impl Recorder {
    pub(crate) fn without_turns(time: Duration) -> Self {
        Self { site: None, pace: Pace::OnceATurn, time }
    }

    /// The site of each lap in each game, for up to so many laps of each.
    pub(crate) fn laps(
        self,
        harness: &mut Harness,
        games: &[(&Game, usize)],
    ) -> Result<Vec<(Vec<Site>, Outcome)>, NotWatched> {
        let orders = games.iter().map(|&(game, laps)| (game, self.order(laps))).collect_vec();
        let runs = run(harness, &orders)?.into_iter();
        Ok(runs.map(|(log, outcome)| (Log::parse(&log).laps, outcome)).collect())
    }

    pub(crate) fn record(
        self,
        harness: &mut Harness,
        games: &[GameToWatch],
    ) -> Result<Vec<(Trace, Outcome)>, NotWatched> {
        let orders = games.iter().map(|it| (&it.game, self.order_for(&it.history))).collect_vec();
        let with_trace = |((log, outcome), watched): ((String, Outcome), &GameToWatch)| {
            let summary = summary(&watched.game, &outcome);
            (
                Trace::new(
                    watched.history.clone(),
                    Log::parse(&log),
                    summary,
                    self.pace.turns_before(),
                ),
                outcome,
            )
        };
        Ok(run(harness, &orders)?.into_iter().zip(games).map(with_trace).collect())
    }

    /// The steps of the set-up and of these `turns`, with every change of the `followed` in the last.
    pub(crate) fn steps(
        self,
        harness: &mut Harness,
        game: &Game,
        turns: RangeInclusive<usize>,
        followed: Vec<String>,
    ) -> Result<(Steps, Outcome), NotWatched> {
        let before = self.pace.turns_before();
        let (first, last) =
            (turns.start().saturating_sub(before).max(1), turns.end().saturating_sub(before));
        let order = Order {
            // The log goes on to the next turn, to show that this one is whole.
            most_laps: if self.site.is_some() { last + 1 } else { 0 },
            steps: Some(first..=last),
            followed,
            ..self.order_for(&game.history(0))
        };
        let (log, outcome) = run(harness, &[(game, order)])?.remove(0);
        Ok((Steps::parse(&log, before), outcome))
    }

    fn order_for(self, history: &History) -> Order {
        Order {
            laps_in_a_turn: self.pace.laps_in_a_turn(history.frames[0].len()),
            width: Order::width_for(history),
            ..self.order(history.frames.len() + 1)
        }
    }

    fn order(self, most_laps: usize) -> Order {
        let Self { site, time, .. } = self;
        Order {
            site,
            laps_in_a_turn: 1,
            most_laps,
            width: 0,
            time,
            steps: None,
            followed: Vec::new(),
        }
    }
}

/// Each game's log, and what else came of it.
fn run(
    harness: &mut Harness,
    games: &[(&Game, Order)],
) -> Result<Vec<(String, Outcome)>, NotWatched> {
    let job = |&(game, ref order): &(&Game, Order)| {
        let time = order.time.saturating_mul(2).saturating_add(TIME_TO_STOP);
        (Job { input: harness.form.input(std::slice::from_ref(game)), time }, order.to_string())
    };
    let jobs = games.iter().map(job).collect_vec();
    let listener = harness.listener;
    let start = if harness.trusts_quick_runs { Start::Quick } else { Start::Fresh };
    let watched = harness.runner.watch(&jobs, start, &|_, _| {
        listener(Progress::Ran);
        false
    });
    let runs = match watched? {
        Watched::Runs(runs) if runs.len() == jobs.len() => runs,
        Watched::Runs(_) => return Err(Error::Interrupted.into()),
        Watched::Unable(reason) => return Err(NotWatched::Because(reason)),
    };
    let result = |(mut run, (game, _)): (Run, &(&Game, Order))| {
        let log = std::mem::take(&mut run.log);
        let mut outcome =
            Outcome::of(run, &harness.form.output([game.answer()]), harness.comparison);
        if Log::loop_at_the_end(&log).is_some() {
            outcome.verdict = Verdict::TimeLimit;
        }
        (log, outcome)
    };
    Ok(runs.into_iter().zip(games).map(result).collect())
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

/// A stray access to memory, for one, does something else in a program that has a probe.
pub(crate) fn is_alike(harness: &Harness, unwatched: &Outcome, watched: &Outcome) -> bool {
    unwatched.verdict.is_like(watched.verdict)
        && (unwatched.verdict.met_a_limit() || !unwatched.differs_from(watched, harness.comparison))
}

/// The loop that a program which does not end is in.
pub(crate) fn endless_loop(harness: &mut Harness, game: &Game) -> Result<Option<Location>, Error> {
    let recorder = Recorder::without_turns(harness.limits.time / STUCK_TIME_DIVISOR);
    match run(harness, &[(game, recorder.order(0))]) {
        Ok(runs) => Ok(Log::loop_at_the_end(&runs[0].0).map(|line| locate(harness, line))),
        Err(why) => why.into_reason().map(|_| None),
    }
}

pub(crate) fn locate(harness: &Harness, (line, function): Line) -> Location {
    let text = harness.runner.listing().map(|it| it.line(line).to_owned()).unwrap_or_default();
    Location { line, function, text }
}
