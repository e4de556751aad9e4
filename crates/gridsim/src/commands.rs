//! Each command, for any problem.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::CommandFactory;
use gridsim_exec::Interrupt;
use gridsim_judge::generate;
use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Games, Input, Puzzle, Text, printable, solve_all};
use gridsim_replay::{Destination, Options, Replay};

use crate::args::{self, Args, Command};
use crate::judge::judge;
use crate::language::{lang, say};
use crate::problems::{self, for_each_problem};
use crate::stop::Stop;
use crate::{output, words};

pub(crate) fn run(command: Command) -> Result<(), Stop> {
    match command {
        Command::Solve { problem, file, threads } => {
            for_each_problem!(solve)[problem](file, threads)
        }
        Command::Validate { problem, file } => for_each_problem!(validate)[problem](file),
        Command::Replay(args) => for_each_problem!(replay)[args.problem](&args),
        Command::Rules { problem, rule } if rule.is_empty() => {
            output::print(problems::all()[problem].rules.page(lang()))
        }
        Command::Rules { problem, rule } => {
            output::print(say(&problems::all()[problem].rules.look_up(&rule.join(" "))?) + "\n")
        }
        Command::Gen { problem, seed, profile, count } => {
            output::print(generate(problems::all()[problem], seed, profile.as_deref(), count)?)
        }
        Command::Judge(args) => for_each_problem!(judge)[args.problem](&args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "gridsim", &mut script);
            output::print(String::from_utf8_lossy(&script))
        }
    }
}

/// Opens the input for `job`. If it is no game of this problem but of another, says so.
fn reading<G: Puzzle, T>(
    file: Option<&Path>,
    job: impl FnOnce(Games<G>) -> Result<T, Stop>,
) -> Result<T, Stop> {
    let mut input = Input::open(file)?;
    let outcome = input.games(lang()).map_err(Stop::from).and_then(job);
    if let Err(Stop::BadInput(report)) = &outcome
        && let Some(name) = problems::of_input(&mut input).filter(|&name| name != G::NAME)
    {
        return Err(Stop::Unable(format!("{report}\n{}", say(&words::other_problem(name)))));
    }
    outcome
}

fn solve<G: Puzzle>(file: Option<PathBuf>, threads: Option<NonZeroUsize>) -> Result<(), Stop> {
    reading::<G, _>(file.as_deref(), |games| {
        // Answers that scroll by are progress enough, and a bar would be drawn among them.
        let wants_bar = io::stderr().is_terminal() && !io::stdout().is_terminal();
        let bar = games.batch_size().filter(|_| wants_bar).map(output::progress_bar);
        let advance = |done: u32| match &bar {
            Some(bar) if bar.elapsed().as_millis() > 300 => bar.set_position(done.into()),
            _ => {}
        };
        Ok(solve_all(games, io::stdout(), threads, advance)?)
    })
}

fn validate<G: Puzzle>(file: Option<PathBuf>) -> Result<(), Stop> {
    reading::<G, _>(file.as_deref(), |games| {
        let mut breaches = games.contest_breaches().peekable();
        if breaches.peek().is_none() {
            return output::print(format_args!("{}\n", say(&words::WITHIN_LIMITS)));
        }
        breaches.try_for_each(|breach| output::print_verdict(say(&breach?) + "\n"))?;
        Err(Stop::Failed)
    })
}

fn replay<G: Judgeable>(args: &args::Replay) -> Result<(), Stop> {
    let path = args.output.as_deref();
    let destination = Destination::new(path, problems::of_file, &[])?;
    let game = reading::<G, _>(args.file.as_deref(), |mut games| {
        Ok(games.pick(args.game)?.ok_or_else(|| words::pick_a_game(games.known_count()))?)
    })?;
    let terminal = terminal_size::terminal_size_of(io::stdout()).filter(|_| path.is_none());
    let file_name = args.file.as_deref().and_then(Path::file_name);
    let options = Options {
        format: args.format.unwrap_or(destination.format()),
        lang: lang(),
        turns: args.turns.unwrap_or_default(),
        width: terminal.map(|(width, _)| width.0.into()),
        title: file_name.map(|name| printable(&name.to_string_lossy())),
        game: args.game,
    };
    let replay = Replay::new(&game, options).map_err(Text::from)?;

    // A file takes a moment, so Ctrl-C can wait for it. A pipe or a terminal may take for ever.
    let interrupt = Interrupt::new();
    if destination.takes_a_draft() {
        interrupt.catch_signals()?;
    }
    destination.write_replay(&replay)?;
    if interrupt.is_set() { Err(Stop::Interrupted) } else { Ok(()) }
}
