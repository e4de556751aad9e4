//! The `gridsim` command: arguments in, a library call, an exit code out.

mod args;
mod commands;
mod help;
mod judge;
mod language;
mod output;
mod problems;
mod stop;
mod usage;
mod words;

use std::process::ExitCode;

use clap::Parser;

use crate::args::Args;
use crate::stop::Stop;

fn main() -> ExitCode {
    let outcome = match Args::try_parse() {
        Ok(args) => commands::run(args.command),
        Err(error) => usage::answer(&error),
    };
    match outcome {
        Ok(()) | Err(Stop::ClosedPipe) => ExitCode::SUCCESS,
        Err(Stop::Failed) => ExitCode::FAILURE,
        Err(Stop::Unable(report) | Stop::BadInput(report)) => {
            output::tell_plainly(&format!("{}: {report}", language::say(&words::ERROR)));
            ExitCode::from(2)
        }
        Err(Stop::NoCommand(help)) => {
            output::tell_plainly(help.trim_end());
            ExitCode::from(2)
        }
        Err(Stop::Interrupted) => ExitCode::from(130),
    }
}
