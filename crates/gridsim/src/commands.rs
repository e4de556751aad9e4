//! Each command, for any problem.

use std::io::{self, IsTerminal};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use gridsim_judge::Interrupt;
use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Games, Input, Lang, Puzzle, Rulebook, solve_all};
use gridsim_replay::{Format, Options, Replay, Replayable};
use itertools::Itertools;

use crate::args::{self, Job};
use crate::problems::{Problem, Task};
use crate::stop::Stop;
use crate::words::{self, lang, plain, say};
use crate::{destination, judge, output, signals};

impl Task for &Job {
    type Outcome = Result<ExitCode, Stop>;

    fn perform<G: Judgeable + Replayable>(self) -> Self::Outcome {
        run::<G>(self)
    }
}

fn run<G: Judgeable + Replayable>(job: &Job) -> Result<ExitCode, Stop> {
    match job {
        Job::Solve { file, threads, .. } => {
            reading::<G, _>(file.as_deref(), |games| solve(games, *threads))
        }
        Job::Validate { file, .. } => return reading::<G, _>(file.as_deref(), validate),
        Job::Replay(args) => reading::<G, _>(args.file.as_deref(), |games| replay(games, args)),
        Job::Rules { rule, .. } if rule.is_empty() => output::print(G::RULES.page(lang())),
        Job::Rules { rule, .. } => print_rule(G::RULES, &rule.join(" ")),
        Job::Gen { seed, profile, count, .. } => {
            let games = gridsim_judge::generate::<G>(*seed, profile.as_deref())?
                .take(count.unwrap_or(1) as usize);
            output::print(format_args!(
                "{}{}",
                count.map(|it| format!("{it}\n")).unwrap_or_default(),
                games.format("")
            ))
        }
        Job::Judge(args) => return judge::run::<G>(args),
    }
    .map(|()| ExitCode::SUCCESS)
}

/// Opens the input for `job`. If it is no game of this problem but of another, says so.
fn reading<G: Puzzle, T>(
    file: Option<&Path>,
    job: impl FnOnce(Games<'_, G>) -> Result<T, Stop>,
) -> Result<T, Stop> {
    let mut input = Input::open(file)?;
    let outcome = input.games(lang()).map_err(Stop::from).and_then(job);
    if let Err(Stop::BadInput(report)) = &outcome
        && let Some(other) =
            Problem::all().find(|other| other.name() != G::NAME && other.reads(&mut input))
    {
        return Err(Stop::Unable(format!(
            "{report}\n{}: {}",
            say(&words::NOTE),
            say(&words::other_problem(other.name()))
        )));
    }
    outcome
}

/// `given` is a rule's id or its Korean name.
fn print_rule(rules: Rulebook, given: &str) -> Result<(), Stop> {
    let name = |id, lang| rules.name(id).map_or_else(String::new, |name| name.get(lang).to_owned());
    let label = |id: &'static str| match name(id, lang()) {
        name if name == id => name,
        name => format!("{id} ({name})"),
    };
    let is_meant =
        |&id: &&'static str| [id, &name(id, Lang::Ko)].map(plain).contains(&plain(given));
    let (id, rule) = (rules.ids().find(is_meant))
        .and_then(|id| Some((id, rules.rule(id)?)))
        .ok_or_else(|| words::unknown_rule(given, &rules.ids().map(label).join(", ")))?;
    output::print(format_args!("{}: {}\n", label(id), say(&rule)))
}

fn solve<G: Puzzle>(games: Games<'_, G>, threads: Option<NonZeroUsize>) -> Result<(), Stop> {
    // Answers that scroll by are progress enough, and a bar would be drawn among them.
    let wants_bar = io::stderr().is_terminal() && !io::stdout().is_terminal();
    let bar =
        games.batch_size().filter(|_| wants_bar).map(|count| output::progress_bar(count.into()));
    let shows_from = Instant::now() + Duration::from_millis(300);
    let advance = |done: u32| {
        bar.iter()
            .filter(|_| Instant::now() > shows_from)
            .for_each(|bar| bar.set_position(done.into()));
    };
    Ok(solve_all(games, io::stdout(), threads, advance)?)
}

fn validate<G: Puzzle>(games: Games<'_, G>) -> Result<ExitCode, Stop> {
    let is_batch = games.batch_size().is_some();
    let mut code = ExitCode::SUCCESS;
    for (number, game) in (1..).zip(games) {
        for breach in game?.contest_breaches() {
            code = ExitCode::FAILURE;
            let label = if is_batch { format!("#{number} ") } else { String::new() };
            output::print_verdict(format_args!("{label}{}\n", say(&breach)))?;
        }
    }
    if code == ExitCode::SUCCESS {
        output::print(format_args!("{}\n", say(&words::WITHIN_LIMITS)))?;
    }
    Ok(code)
}

fn replay<G: Replayable>(mut games: Games<'_, G>, args: &args::Replay) -> Result<(), Stop> {
    let path = args.output.as_deref();
    destination::check(path, &[])?;
    let count = games.batch_size().unwrap_or(1);
    let number = args
        .game
        .map(NonZeroU32::get)
        .or((count == 1).then_some(1))
        .filter(|&number| number <= count);
    let picked = number
        .map(|number| games.by_ref().process_results(|mut games| games.nth(number as usize - 1)));
    let game = picked.transpose()?.flatten().ok_or_else(|| words::pick_a_game(count))?;

    let mut options = Options::default();
    options.format = args.format.or_else(|| format_by_ending(path?)).unwrap_or_default();
    options.lang = lang();
    options.turns = args.turns.unwrap_or_default();
    let terminal = terminal_size::terminal_size_of(io::stdout()).filter(|_| path.is_none());
    let file_name = args.file.as_deref().and_then(Path::file_name);
    options.width = terminal.map(|(width, _)| width.0.into());
    options.title = file_name.map(|name| output::printable(&name.to_string_lossy()));
    let replay = Replay::new(&game, options)?;

    // A file takes a moment, so Ctrl-C can wait for it. A pipe or a terminal may take for ever.
    let interrupt = Interrupt::new();
    if destination::takes_a_draft(path) {
        signals::catch(interrupt.clone())?;
    }
    destination::write(&replay, path)?;
    if interrupt.is_set() { Err(Stop::Interrupted) } else { Ok(()) }
}

fn format_by_ending(path: &Path) -> Option<Format> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "html" | "htm" => Some(Format::Html),
        "json" | "jsonl" | "ndjson" => Some(Format::Json),
        _ => None,
    }
}
