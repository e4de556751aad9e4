//! The whole of a problem's own binary.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::{Input, Lang, Puzzle, SolveError, printable, solve_all, words};

/// Prints the answer to the game in the file that the command line names, or on standard input.
///
/// Exits with 0, or with 2 after saying what went wrong in the locale's language.
pub fn main<G: Puzzle>() -> ExitCode {
    let lang = Lang::from_locale();
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let is_flag = |argument: &OsStr| matches!(argument.as_encoded_bytes(), [b'-', _, ..]);
    let outcome = match arguments.as_slice() {
        all if all.iter().any(|argument| argument == "--help" || argument == "-h") => {
            writeln!(io::stdout(), "{}", words::usage(G::NAME).get(lang)).map_err(SolveError::from)
        }
        [] => solve::<G>(None, lang),
        [file] if !is_flag(file) => solve::<G>(Some(Path::new(file)), lang),
        [.., last] => {
            let culprit = arguments.iter().find(|argument| is_flag(argument)).unwrap_or(last);
            let message = words::unexpected_argument(&printable(&culprit.to_string_lossy()));
            return fail(message.get(lang), lang);
        }
    };
    match outcome.err().and_then(|error| error.report(lang)) {
        Some(report) => fail(&report, lang),
        None => ExitCode::SUCCESS,
    }
}

fn solve<G: Puzzle>(file: Option<&Path>, lang: Lang) -> Result<(), SolveError> {
    solve_all(Input::open(file)?.games::<G>(lang)?, io::stdout(), None, |_| {})
}

fn fail(report: &str, lang: Lang) -> ExitCode {
    // If standard error is gone too, the exit code is all that is left to say.
    _ = writeln!(io::stderr(), "{}: {report}", words::ERROR.get(lang));
    ExitCode::from(2)
}
