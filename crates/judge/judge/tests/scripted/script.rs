//! A runner whose program is a closure, for games of hide-and-seek.

use std::time::Duration;

use gridsim_judge::{Finding, Options, Problem, Report, judge};
use gridsim_puzzle::judging::{Form, Judgeable};
use gridsim_puzzle::{Games, Puzzle, Text};
use gridsim_runner::{Ending, Error, Job, Limits, Run, Runner, ShouldStop, Start};
use hide_and_seek::Game;

/// What a program sees: its games, how it was started, and how many runs came before.
pub(crate) struct Call<'a> {
    pub(crate) games: &'a [Game],
    pub(crate) start: Start,
    pub(crate) number: usize,
}

pub(crate) struct Script<F> {
    form: Form,
    program: F,
    runs: usize,
    /// It is then interrupted.
    pub(crate) most_runs: usize,
    /// Without this, it crashes on what is no game of its problem.
    pub(crate) prints_on_bad_input: Option<i32>,
    pub(crate) time_for_tries: Duration,
}

const TIME_LIMIT: Duration = Duration::from_secs(2);

impl<F: FnMut(Call) -> Run> Script<F> {
    pub(crate) fn new(form: Form, program: F) -> Self {
        Self {
            form,
            program,
            runs: 0,
            most_runs: usize::MAX,
            prints_on_bad_input: None,
            time_for_tries: TIME_LIMIT,
        }
    }

    pub(crate) fn judge(self, options: &Options) -> Report {
        judge(Problem::of::<Game>(), || Ok(self), options, |_| {}).unwrap()
    }

    fn run_one(&mut self, job: &Job, start: Start) -> Run {
        let games = Games::<Game>::new(job.input.as_bytes(), "").ok();
        let games = games.filter(|it| it.batch_size().is_some() == (self.form == Form::Batch));
        let Some(games) = games.and_then(|it| it.collect::<Result<Vec<_>, _>>().ok()) else {
            return self.prints_on_bad_input.map_or_else(crash, printing);
        };
        let run = (self.program)(Call { games: &games, start, number: self.runs });
        if run.elapsed > job.time {
            return Run { elapsed: job.time, ..Run::new(Ending::TimeLimit, String::new()) };
        }
        run
    }
}

impl<F: FnMut(Call) -> Run> Runner for Script<F> {
    fn limits(&self) -> Limits {
        Limits { time: TIME_LIMIT, memory: 1 << 30, output: 1 << 20 }
    }

    fn time_for_tries(&self) -> Duration {
        self.time_for_tries
    }

    fn run(&mut self, jobs: &[Job], start: Start, stop: ShouldStop) -> Result<Vec<Run>, Error> {
        let mut runs = Vec::new();
        for (place, job) in jobs.iter().enumerate() {
            if self.runs == self.most_runs {
                return Err(Error::Interrupted);
            }
            runs.push(self.run_one(job, start));
            self.runs += 1;
            if stop(place, &runs[place]) {
                break;
            }
        }
        Ok(runs)
    }
}

/// With the default options, a program that takes one game.
pub(crate) fn judged(program: impl FnMut(Call) -> Run) -> Report {
    Script::new(Form::Single, program).judge(&Options::default())
}

/// The finding's id, and the rules.
pub(crate) fn found(report: &Report) -> (&'static str, &[&'static str]) {
    (report.finding().map_or("none", Finding::id), report.rules())
}

pub(crate) fn own(text: &str) -> gridsim_judge::Game {
    gridsim_judge::Game::new(text.parse::<Game>().unwrap())
}

pub(crate) fn printing(output: impl ToString) -> Run {
    Run::new(Ending::Finished, output.to_string() + "\n")
}

pub(crate) fn taking(seconds: f64, run: Run) -> Run {
    Run { elapsed: Duration::from_secs_f64(seconds), ..run }
}

pub(crate) fn crash() -> Run {
    Run::new(Ending::Crashed(Text::fixed("exit code 1", "종료 코드 1")), String::new())
}

pub(crate) fn right(call: &Call) -> Run {
    printing(call.games[0].solve())
}

/// The score if trees block the seeker's sight.
pub(crate) fn mistaken(game: &Game) -> u64 {
    let mistake = Game::MISTAKES.iter().find(|mistake| mistake.id == "tree-blocks-sight");
    (mistake.unwrap().answer)(game).score
}
