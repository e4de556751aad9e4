//! `just race PROBLEM FILE [COMMAND…]`: times gridsim on anyone's games, in turn with the C++ baseline
//! or with that command.
//!
//! Exits with 0, with 1 if the answers differ, or with 2 if there can be no race.

mod answers;
mod report;
mod words;

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use anyhow::Result;
use gridsim_benches::machine::on_one_core;
use gridsim_benches::programs::Programs;
use gridsim_benches::samples::{ROUNDS, Samples};
use gridsim_benches::words::error;
use gridsim_puzzle::{Input, InputError, Lang, Puzzle, Simulation, Text, name_key, printable};
use itertools::Itertools;

use crate::answers::first_difference;
use crate::report::Report;

/// A slow program gets fewer rounds: none begins after this long, once there are enough for a median.
const PATIENCE: Duration = Duration::from_secs(30);
const FEWEST_ROUNDS: usize = 3;

enum Outcome {
    Raced(Report),
    Differ(Text),
}

type Race = fn(&Path, &[OsString]) -> Result<Outcome>;

fn main() -> ExitCode {
    let lang = Lang::from_locale();
    let complain = |message: &str| eprintln!("{}: {}", words::ERROR.get(lang), printable(message));
    match run() {
        Ok(Outcome::Raced(report)) => {
            println!("{}", report.text().get(lang));
            ExitCode::SUCCESS
        }
        Ok(Outcome::Differ(difference)) => {
            complain(difference.get(lang));
            ExitCode::FAILURE
        }
        Err(error) => {
            complain(&format!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<Outcome> {
    let arguments = std::env::args_os().skip(1).collect_vec();
    let [problem, file, command @ ..] = &arguments[..] else { return Err(error(&words::USAGE)) };
    let command = command.strip_prefix(&["--".into()]).unwrap_or(command);
    let problem = name_key(&problem.to_string_lossy());
    let races = [
        if_named::<hide_and_seek::Engine>(&problem),
        if_named::<rudolph_rebellion::Engine>(&problem),
        if_named::<new_game_2::Engine>(&problem),
    ];
    let race = races.into_iter().flatten().exactly_one().map_err(|_| error(&words::USAGE))?;
    race(Path::new(file), command)
}

/// The race of this problem, if `start` begins one of its names.
fn if_named<S: Simulation>(start: &str) -> Option<Race> {
    let mut names = [S::Game::NAME].into_iter().chain(S::Game::ALIASES.iter().copied());
    names.any(|name| name_key(name).starts_with(start)).then_some(race::<S>)
}

/// A file's games, written as a judge would, so that any contest program can read them.
#[derive(Default)]
struct Contents {
    text: String,
    has_count: bool,
    games: usize,
    turns: u64,
    /// The first game that is beyond the contest's limits, counted from 1, and how.
    breach: Option<(usize, Text)>,
}

fn read<S: Simulation>(file: &Path) -> Result<Contents, InputError> {
    let mut input = Input::open(Some(file))?;
    let games = input.games::<S::Game>(Lang::from_locale())?;
    let mut contents = Contents { has_count: games.batch_size().is_some(), ..Contents::default() };
    for game in games {
        let game = game?;
        let mut simulation = S::new(&game);
        simulation.finish();
        contents.text += &game.to_string();
        contents.games += 1;
        contents.turns += u64::from(simulation.turn());
        let breach = || Some((contents.games, game.contest_breaches().into_iter().next()?));
        contents.breach = contents.breach.or_else(breach);
    }
    Ok(contents)
}

fn race<S: Simulation>(file: &Path, command: &[OsString]) -> Result<Outcome> {
    let problem = S::Game::NAME;
    let Contents { text, has_count, games, turns, breach } =
        read::<S>(file).map_err(|it| error(&Text::each(|lang| it.report(lang))))?;
    // The baseline's arrays are sized for the contest, and it always reads a count first.
    if let (Some((game, breach)), []) = (&breach, command) {
        return Err(error(&words::beyond_the_baseline(*game, breach)));
    }
    let count = if has_count || command.is_empty() { format!("{games}\n") } else { String::new() };

    let programs = Programs::build()?;
    let input = programs.save("games", &(count + &text))?;
    let (name, rival): (_, Box<dyn Fn() -> Command + Sync>) = match command {
        [] => (words::BASELINE, Box::new(programs.baseline(problem)?)),
        [program, arguments @ ..] => {
            let start = move || {
                let mut command = Command::new(program);
                command.args(arguments);
                command
            };
            (words::YOUR_PROGRAM, Box::new(start))
        }
    };
    on_one_core(|| {
        let mut seconds = Samples::default();
        let start = Instant::now();
        while seconds.rounds() < if start.elapsed() < PATIENCE { ROUNDS } else { FEWEST_ROUNDS } {
            let theirs = programs.run(rival(), &input)?;
            let ours = programs.run(programs.ours(problem, 1), &input)?;
            if let Some(difference) = first_difference(&ours.answers, &theirs.answers) {
                return Ok(Outcome::Differ(words::answers_differ(&name, &difference)));
            }
            seconds.add(theirs.time.as_secs_f64(), ours.time.as_secs_f64());
        }
        Ok(Outcome::Raced(Report { problem, rival: name, games, turns, seconds }))
    })
}
