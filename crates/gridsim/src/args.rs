//! The command line. Its help is in `help.tsv`.

use std::ffi::OsString;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use gridsim_replay::{Format, Turns};

use crate::problems::Problem;
use crate::words;

const FORMATS: [(&str, Format); 3] =
    [("text", Format::Text), ("json", Format::Json), ("html", Format::Html)];

#[derive(Parser)]
#[command(name = "gridsim", version)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Command,
    // Help needs the language before parsing, so `words::lang` reads it; this checks and lists it.
    #[arg(long, global = true, value_parser = ["ko", "en"])]
    lang: Option<String>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(flatten)]
    OnProblem(Box<Job>),
    Completions {
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
pub(crate) enum Job {
    Solve {
        problem: &'static Problem,
        file: Option<PathBuf>,
        #[arg(long, value_name = "N")]
        threads: Option<NonZeroUsize>,
    },
    Validate {
        problem: &'static Problem,
        file: Option<PathBuf>,
    },
    Replay(Replay),
    Rules {
        problem: &'static Problem,
        // A name with spaces needs no quotes.
        #[arg(value_name = "RULE")]
        rule: Vec<String>,
    },
    Gen {
        problem: &'static Problem,
        #[arg(long, value_name = "S", default_value_t = 0)]
        seed: u64,
        #[arg(long, value_name = "NAME")]
        profile: Option<String>,
        // T must fit the nine digits that the reader takes.
        #[arg(long, value_name = "T", value_parser = clap::value_parser!(u32).range(1..1_000_000_000))]
        count: Option<u32>,
    },
    Judge(Judge),
}

#[derive(clap::Args)]
pub(crate) struct Replay {
    problem: &'static Problem,
    pub(crate) file: Option<PathBuf>,
    #[arg(long, value_parser = formats())]
    pub(crate) format: Option<Format>,
    #[arg(long, value_name = "A..B", value_parser = turns)]
    pub(crate) turns: Option<Turns>,
    #[arg(long, value_name = "T")]
    pub(crate) game: Option<NonZeroU32>,
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(override_usage = "gridsim judge [OPTIONS] <PROBLEM> (<SOURCE> | -- <COMMAND>...)")]
pub(crate) struct Judge {
    problem: &'static Problem,
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub(crate) source: Option<PathBuf>,
    #[arg(last = true)]
    pub(crate) command: Vec<OsString>,
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub(crate) seed: u64,
    #[arg(long, value_name = "N", default_value_t = gridsim_judge::Options::default().games)]
    pub(crate) games: usize,
    #[arg(long, value_name = "DIR")]
    pub(crate) cases: Option<PathBuf>,
    #[arg(long, value_name = "TIME", value_parser = time)]
    pub(crate) time_limit: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = size)]
    pub(crate) memory_limit: Option<u64>,
    #[arg(long, value_name = "SIZE", value_parser = size)]
    pub(crate) output_limit: Option<u64>,
    #[arg(long)]
    pub(crate) sanitize: bool,
    #[arg(long, value_name = "N")]
    pub(crate) threads: Option<NonZeroUsize>,
    #[arg(long, value_name = "DIR")]
    pub(crate) save: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub(crate) html: Option<PathBuf>,
    #[arg(long)]
    pub(crate) json: bool,
}

impl Job {
    pub(crate) fn problem(&self) -> &'static Problem {
        match self {
            Self::Solve { problem, .. }
            | Self::Validate { problem, .. }
            | Self::Replay(Replay { problem, .. })
            | Self::Rules { problem, .. }
            | Self::Gen { problem, .. }
            | Self::Judge(Judge { problem, .. }) => problem,
        }
    }
}

fn turns(text: &str) -> Result<Turns, String> {
    text.parse()
        .map_err(|error: gridsim_replay::ReplayError| error.message(words::lang()).to_owned())
}

fn time(text: &str) -> Result<Duration, String> {
    let units = [("", 1.0), ("s", 1.0), ("ms", 1e-3)];
    let read = |(unit, worth)| Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * worth);
    let seconds = units.into_iter().find_map(read).filter(|it| (1e-3..=1e6).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| words::say(&words::BAD_TIME))
}

fn size(text: &str) -> Result<u64, String> {
    let bytes =
        parse_size::Config::new().with_binary().with_default_factor(1 << 20).parse_size(text);
    bytes.ok().filter(|it| (1..1 << 50).contains(it)).ok_or_else(|| words::say(&words::BAD_SIZE))
}

pub(crate) fn format_named(name: &str) -> Option<Format> {
    FORMATS.iter().find(|(it, _)| it.eq_ignore_ascii_case(name)).map(|&(_, format)| format)
}

fn formats() -> impl TypedValueParser<Value = Format> {
    let names = PossibleValuesParser::new(FORMATS.map(|(name, _)| name));
    names.map(|name| format_named(&name).unwrap_or_default())
}
