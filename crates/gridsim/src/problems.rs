//! The one list of problems, and how the command line names them.

use std::ffi::OsStr;
use std::process::ExitCode;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser, ValueParserFactory};
use gridsim_puzzle::Input;
use gridsim_puzzle::judging::Judgeable;
use gridsim_replay::Replayable;
use itertools::Itertools;

use crate::args::Job;
use crate::stop::Stop;
use crate::words::plain;
use crate::{commands, words};

pub(crate) static PROBLEMS: &[Problem] = &[
    Problem::of::<hide_and_seek::Game>(),
    Problem::of::<rudolph_rebellion::Game>(),
    Problem::of::<new_game_2::Game>(),
];

pub(crate) struct Problem {
    pub(crate) name: &'static str,
    aliases: &'static [&'static str],
    pub(crate) run: fn(&Job) -> Result<ExitCode, Stop>,
    pub(crate) reads: fn(&mut Input) -> bool,
}

impl Problem {
    const fn of<G: Judgeable + Replayable>() -> Self {
        Self {
            name: G::NAME,
            aliases: G::ALIASES,
            run: commands::run::<G>,
            reads: Input::is_valid_as::<G>,
        }
    }
}

/// A name or an alias, or the start of just one; spaces, dashes and case do not count.
fn find(given: String) -> Result<&'static Problem, String> {
    let begins = |name: &&str| plain(name).starts_with(&plain(&given));
    let found = PROBLEMS
        .iter()
        .filter(|it| begins(&it.name) || it.aliases.iter().any(begins))
        .exactly_one();
    let mut all = PROBLEMS.iter().map(|it| format!("{} ({})", it.name, it.aliases.join(", ")));
    found.map_err(|_| words::say(&words::unknown_problem(&all.join(", "))))
}

/// [`find`], with the names offered to help and completions.
#[derive(Clone)]
pub(crate) struct ProblemParser;

impl ValueParserFactory for &'static Problem {
    type Parser = ProblemParser;

    fn value_parser() -> ProblemParser {
        ProblemParser
    }
}

impl TypedValueParser for ProblemParser {
    type Value = &'static Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        StringValueParser::new().try_map(find).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(PROBLEMS.iter().map(|problem| PossibleValue::new(problem.name))))
    }
}
