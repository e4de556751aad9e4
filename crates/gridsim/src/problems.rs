//! The one list of problems, and how the command line names them.

use std::ffi::OsStr;
use std::path::Path;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Command, Error};
use gridsim_puzzle::Input;

use crate::language::say;

/// A generic function for the games of each problem, as an array.
macro_rules! for_each_problem {
    ($($function:ident)::+) => {
        [
            $($function)::+::<hide_and_seek::Game>,
            $($function)::+::<rudolph_rebellion::Game>,
            $($function)::+::<new_game_2::Game>,
        ]
    };
}
pub(crate) use for_each_problem;

/// A place in that array.
pub(crate) type Problem = usize;

pub(crate) fn all() -> Vec<&'static gridsim_judge::Problem> {
    for_each_problem!(gridsim_judge::Problem::of).map(|of| of()).into()
}

/// The name of the problem whose games `input` holds.
pub(crate) fn of_input(input: &mut Input) -> Option<&'static str> {
    let place = for_each_problem!(Input::is_valid_as).iter().position(|is_valid| is_valid(input));
    Some(all()[place?].name)
}

pub(crate) fn of_file(path: &Path) -> Option<&'static str> {
    of_input(&mut Input::open(Some(path)).ok()?)
}

/// Finds a problem by any of its names, and offers the main ones to help and completions.
#[derive(Clone)]
pub(crate) struct ByName;

impl TypedValueParser for ByName {
    type Value = Problem;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, Error> {
        let find = |name: String| gridsim_judge::find_problem(&name, &all()).map_err(|it| say(&it));
        StringValueParser::new().try_map(find).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(all().into_iter().map(|problem| PossibleValue::new(problem.name))))
    }
}
