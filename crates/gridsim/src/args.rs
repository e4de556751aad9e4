//! The command line. Its sentences are in `help.rs`.

use std::ffi::OsString;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use gridsim_judge::Form;
use gridsim_replay::{Format, Turns};

use crate::help::{self, example};
use crate::problems::Problem;
use crate::words::{self, say};

const FORMATS: [(&str, Format); 3] =
    [("text", Format::Text), ("json", Format::Json), ("html", Format::Html)];

#[derive(Parser)]
#[command(name = "gridsim", bin_name = "gridsim", version)]
#[command(about = say(&help::GRIDSIM), after_help = example(&help::GRIDSIM_EXAMPLE))]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Command,
    // Help needs the language before parsing, so `words::lang` reads it; this checks and lists it.
    #[arg(long, global = true, value_parser = ["ko", "en"], help = say(&help::LANG))]
    lang: Option<String>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(flatten)]
    OnProblem(Box<Job>),
    #[command(about = say(&help::COMPLETIONS), after_help = example(&help::COMPLETIONS_EXAMPLE))]
    Completions {
        #[arg(help = say(&help::SHELL))]
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
pub(crate) enum Job {
    #[command(about = say(&help::SOLVE), after_help = example(&help::SOLVE_EXAMPLE))]
    Solve {
        #[arg(help = say(&help::PROBLEM))]
        problem: Problem,
        #[arg(help = say(&help::FILE))]
        file: Option<PathBuf>,
        #[arg(long, value_name = "N", help = say(&help::THREADS))]
        threads: Option<NonZeroUsize>,
    },
    #[command(about = say(&help::VALIDATE), after_help = example(&help::VALIDATE_EXAMPLE))]
    Validate {
        #[arg(help = say(&help::PROBLEM))]
        problem: Problem,
        #[arg(help = say(&help::FILE))]
        file: Option<PathBuf>,
    },
    #[command(about = say(&help::REPLAY), after_help = example(&help::REPLAY_EXAMPLE))]
    Replay(Replay),
    #[command(about = say(&help::RULES), after_help = example(&help::RULES_EXAMPLE))]
    Rules {
        #[arg(help = say(&help::PROBLEM))]
        problem: Problem,
        // A name with spaces needs no quotes.
        #[arg(value_name = "RULE", help = say(&help::RULE))]
        rule: Vec<String>,
    },
    #[command(about = say(&help::GEN), after_help = example(&help::GEN_EXAMPLE))]
    Gen {
        #[arg(help = say(&help::PROBLEM))]
        problem: Problem,
        #[arg(long, value_name = "S", default_value_t = 0, help = say(&help::SEED))]
        seed: u64,
        #[arg(long, value_name = "NAME", help = say(&help::PROFILE))]
        profile: Option<String>,
        #[arg(long, value_name = "T", value_parser = count, help = say(&help::COUNT))]
        count: Option<u32>,
    },
    #[command(about = say(&help::JUDGE), after_help = example(&help::JUDGE_EXAMPLE))]
    Judge(Judge),
}

#[derive(clap::Args)]
pub(crate) struct Replay {
    #[arg(help = say(&help::PROBLEM))]
    problem: Problem,
    #[arg(help = say(&help::FILE))]
    pub(crate) file: Option<PathBuf>,
    #[arg(long, value_parser = formats(), help = say(&help::FORMAT))]
    pub(crate) format: Option<Format>,
    #[arg(long, value_name = "A..B", value_parser = turns, help = say(&help::TURNS))]
    pub(crate) turns: Option<Turns>,
    #[arg(long, value_name = "T", help = say(&help::GAME))]
    pub(crate) game: Option<NonZeroU32>,
    #[arg(short, long, value_name = "FILE", help = say(&help::OUTPUT))]
    pub(crate) output: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(override_usage = "gridsim judge [OPTIONS] <PROBLEM> (<SOURCE> | -- <COMMAND>...)")]
pub(crate) struct Judge {
    #[arg(help = say(&help::PROBLEM))]
    problem: Problem,
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    #[arg(help = say(&help::SOURCE))]
    pub(crate) source: Option<PathBuf>,
    #[arg(last = true, help = say(&help::COMMAND))]
    pub(crate) command: Vec<OsString>,
    #[arg(long, value_name = "S", default_value_t = 0, help = say(&help::SEED))]
    pub(crate) seed: u64,
    #[arg(long, value_name = "N", default_value_t = gridsim_judge::Options::default().games)]
    #[arg(help = say(&help::GAMES))]
    pub(crate) games: usize,
    #[arg(long, value_name = "PATH", help = say(&help::CASES))]
    pub(crate) cases: Option<PathBuf>,
    #[arg(long, value_parser = forms(), help = say(&help::FORM))]
    pub(crate) form: Option<Form>,
    #[arg(long, value_name = "PATH", help = say(&help::INPUT_FILE))]
    pub(crate) input_file: Option<PathBuf>,
    #[arg(long, value_name = "TIME", value_parser = time, help = say(&help::TIME_LIMIT))]
    pub(crate) time_limit: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = size, help = say(&help::MEMORY_LIMIT))]
    pub(crate) memory_limit: Option<u64>,
    #[arg(long, value_name = "SIZE", value_parser = size, help = say(&help::OUTPUT_LIMIT))]
    pub(crate) output_limit: Option<u64>,
    #[arg(long, help = say(&help::SANITIZE))]
    pub(crate) sanitize: bool,
    #[arg(long, value_name = "N", help = say(&help::THREADS))]
    pub(crate) threads: Option<NonZeroUsize>,
    #[arg(long, value_name = "DIR", help = say(&help::SAVE))]
    pub(crate) save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say(&help::HTML))]
    pub(crate) html: Option<PathBuf>,
    #[arg(long, help = say(&help::JSON))]
    pub(crate) json: bool,
}

impl Job {
    pub(crate) fn problem(&self) -> Problem {
        match self {
            Self::Solve { problem, .. }
            | Self::Validate { problem, .. }
            | Self::Replay(Replay { problem, .. })
            | Self::Rules { problem, .. }
            | Self::Gen { problem, .. }
            | Self::Judge(Judge { problem, .. }) => *problem,
        }
    }
}

fn turns(text: &str) -> Result<Turns, String> {
    text.parse()
        .map_err(|error: gridsim_replay::ReplayError| error.message(words::lang()).to_owned())
}

/// T must fit the nine digits that the reader takes.
fn count(text: &str) -> Result<u32, String> {
    let count = text.parse().ok().filter(|count| (1..1_000_000_000).contains(count));
    count.ok_or_else(|| say(&words::BAD_COUNT))
}

fn time(text: &str) -> Result<Duration, String> {
    let units = [("", 1.0), ("s", 1.0), ("ms", 1e-3)];
    let read = |(unit, worth)| Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * worth);
    let seconds = units.into_iter().find_map(read).filter(|it| (1e-3..=1e6).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| say(&words::BAD_TIME))
}

fn size(text: &str) -> Result<u64, String> {
    let bytes =
        parse_size::Config::new().with_binary().with_default_factor(1 << 20).parse_size(text);
    bytes.ok().filter(|it| (1..1 << 50).contains(it)).ok_or_else(|| say(&words::BAD_SIZE))
}

fn forms() -> impl TypedValueParser<Value = Form> {
    let names = PossibleValuesParser::new(["single", "batch"]);
    names.map(|name| if name == "batch" { Form::Batch } else { Form::Single })
}

fn format_named(name: &str) -> Option<Format> {
    FORMATS.iter().find(|(it, _)| *it == name).map(|&(_, format)| format)
}

fn formats() -> impl TypedValueParser<Value = Format> {
    let names = PossibleValuesParser::new(FORMATS.map(|(name, _)| name));
    names.map(|name| format_named(&name).unwrap_or_default())
}
