//! The command line. Its sentences are in `help.rs`.

use std::ffi::OsString;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use gridsim_exec::{parse_size, parse_time};
use gridsim_puzzle::Text;
use gridsim_puzzle::judging::Form;
use gridsim_replay::{Format, Turns};

use crate::help::{self, example};
use crate::language::say;
use crate::problems::{ByName, Problem};

#[derive(Parser)]
#[command(name = "gridsim", bin_name = "gridsim", version)]
#[command(about = say(&help::GRIDSIM), after_help = example(&help::GRIDSIM_EXAMPLE))]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Command,
    // Help needs the language before parsing, so `language::lang` reads it; this checks and lists it.
    #[arg(long, global = true, value_parser = ["ko", "en"], help = say(&help::LANG))]
    lang: Option<String>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(about = say(&help::SOLVE), after_help = example(&help::SOLVE_EXAMPLE))]
    Solve {
        #[arg(value_parser = ByName, help = say(&help::PROBLEM))]
        problem: Problem,
        #[arg(help = say(&help::FILE))]
        file: Option<PathBuf>,
        #[arg(long, value_name = "N", help = say(&help::THREADS))]
        threads: Option<NonZeroUsize>,
    },
    #[command(about = say(&help::VALIDATE), after_help = example(&help::VALIDATE_EXAMPLE))]
    Validate {
        #[arg(value_parser = ByName, help = say(&help::PROBLEM))]
        problem: Problem,
        #[arg(help = say(&help::FILE))]
        file: Option<PathBuf>,
    },
    #[command(about = say(&help::REPLAY), after_help = example(&help::REPLAY_EXAMPLE))]
    Replay(Replay),
    #[command(about = say(&help::RULES), after_help = example(&help::RULES_EXAMPLE))]
    Rules {
        #[arg(value_parser = ByName, help = say(&help::PROBLEM))]
        problem: Problem,
        // A name with spaces needs no quotes.
        #[arg(value_name = "RULE", help = say(&help::RULE))]
        rule: Vec<String>,
    },
    #[command(about = say(&help::GEN), after_help = example(&help::GEN_EXAMPLE))]
    Gen {
        #[arg(value_parser = ByName, help = say(&help::PROBLEM))]
        problem: Problem,
        #[arg(long, value_name = "S", default_value_t = 0, help = say(&help::SEED))]
        seed: u64,
        #[arg(long, value_name = "NAME", help = say(&help::PROFILE))]
        profile: Option<String>,
        #[arg(long, value_name = "T",  help = say(&help::COUNT))]
        count: Option<u32>,
    },
    #[command(about = say(&help::JUDGE), after_help = example(&help::JUDGE_EXAMPLE))]
    Judge(Box<Judge>),
    #[command(about = say(&help::COMPLETIONS), after_help = example(&help::COMPLETIONS_EXAMPLE))]
    Completions {
        #[arg(help = say(&help::SHELL))]
        shell: clap_complete::Shell,
    },
}

#[derive(clap::Args)]
pub(crate) struct Replay {
    #[arg(value_parser = ByName, help = say(&help::PROBLEM))]
    pub(crate) problem: Problem,
    #[arg(help = say(&help::FILE))]
    pub(crate) file: Option<PathBuf>,
    #[arg(long, value_parser = formats(), help = say(&help::FORMAT))]
    pub(crate) format: Option<Format>,
    #[arg(long, value_name = "A..B", value_parser = said(Turns::from_str))]
    #[arg(help = say(&help::TURNS))]
    pub(crate) turns: Option<Turns>,
    #[arg(long, value_name = "T", help = say(&help::GAME))]
    pub(crate) game: Option<NonZeroU32>,
    #[arg(short, long, value_name = "FILE", help = say(&help::OUTPUT))]
    pub(crate) output: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(override_usage = "gridsim judge [OPTIONS] <PROBLEM> (<SOURCE> | -- <COMMAND>...)")]
pub(crate) struct Judge {
    #[arg(value_parser = ByName, help = say(&help::PROBLEM))]
    pub(crate) problem: Problem,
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
    #[arg(long, help = say(&help::NO_SHRINK))]
    pub(crate) no_shrink: bool,
    #[arg(long, value_name = "COMMAND", help = say(&help::PYTHON))]
    pub(crate) python: Option<OsString>,
    #[arg(long, value_parser = forms(), help = say(&help::FORM))]
    pub(crate) form: Option<Form>,
    #[arg(long, value_name = "PATH", help = say(&help::INPUT_FILE))]
    pub(crate) input_file: Option<PathBuf>,
    #[arg(long, value_name = "TIME", value_parser = said(parse_time))]
    #[arg(help = say(&help::TIME_LIMIT))]
    pub(crate) time_limit: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = said(parse_size))]
    #[arg(help = say(&help::MEMORY_LIMIT))]
    pub(crate) memory_limit: Option<u64>,
    #[arg(long, value_name = "SIZE", value_parser = said(parse_size))]
    #[arg(help = say(&help::OUTPUT_LIMIT))]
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

/// `parse`, with its refusals in the user's language.
fn said<T, E: Into<Text>>(
    parse: fn(&str) -> Result<T, E>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| parse(text).map_err(|error| say(&error.into()))
}

fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::NAMES).map(|name| Format::named(&name))
}

fn forms() -> impl TypedValueParser<Value = Form> {
    PossibleValuesParser::new(Form::NAMES).map(|name| Form::named(&name))
}
