//! The one list of problems, and how the command line names them.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser, ValueParserFactory};
use gridsim_judge::OtherProblem;
use gridsim_puzzle::Input;
use gridsim_puzzle::judging::Judgeable;
use gridsim_replay::Replayable;
use itertools::Itertools;

use crate::words::{self, plain};

/// `T`, for each problem.
fn list<T: Task>() -> Vec<fn(T) -> T::Outcome> {
    vec![
        T::perform::<hide_and_seek::Game>,
        T::perform::<rudolph_rebellion::Game>,
        T::perform::<new_game_2::Game>,
    ]
}

/// Work that needs a problem's type: a closure cannot be generic.
pub(crate) trait Task {
    type Outcome;

    fn perform<G: Judgeable + Replayable>(self) -> Self::Outcome;
}

/// A place in the list.
#[derive(Clone, Copy)]
pub(crate) struct Problem(usize);

impl Problem {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..list::<GetFacts>().len()).map(Self)
    }

    pub(crate) fn perform<T: Task>(self, task: T) -> T::Outcome {
        list::<T>()[self.0](task)
    }

    pub(crate) fn name(self) -> &'static str {
        self.perform(GetFacts).name
    }

    /// Whether all of `input` is games of this problem.
    pub(crate) fn reads(self, input: &mut Input) -> bool {
        (self.perform(GetFacts).reads)(input)
    }

    pub(crate) fn for_the_judge(self) -> OtherProblem {
        self.perform(GetFacts).for_the_judge
    }

    fn aliases(self) -> &'static [&'static str] {
        self.perform(GetFacts).aliases
    }
}

struct GetFacts;

struct Facts {
    name: &'static str,
    aliases: &'static [&'static str],
    reads: fn(&mut Input) -> bool,
    for_the_judge: OtherProblem,
}

impl Task for GetFacts {
    type Outcome = Facts;

    fn perform<G: Judgeable + Replayable>(self) -> Facts {
        Facts {
            name: G::NAME,
            aliases: G::ALIASES,
            reads: Input::is_valid_as::<G>,
            for_the_judge: OtherProblem::of::<G>(),
        }
    }
}

/// A name or an alias, or the start of just one.
fn find(given: String) -> Result<Problem, String> {
    let begins = |name: &&str| plain(name).starts_with(&plain(&given));
    let found = Problem::all().filter(|it| begins(&it.name()) || it.aliases().iter().any(begins));
    let mut all = Problem::all().map(|it| format!("{} ({})", it.name(), it.aliases().join(", ")));
    found.exactly_one().map_err(|_| words::say(&words::unknown_problem(&all.join(", "))))
}

/// [`find`], with the names offered to help and completions.
#[derive(Clone)]
pub(crate) struct ProblemParser;

impl ValueParserFactory for Problem {
    type Parser = ProblemParser;

    fn value_parser() -> ProblemParser {
        ProblemParser
    }
}

impl TypedValueParser for ProblemParser {
    type Value = Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        StringValueParser::new().try_map(find).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Problem::all().map(|problem| PossibleValue::new(problem.name()))))
    }
}
