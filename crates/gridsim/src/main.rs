//! The `gridsim` command: arguments in, one library call, exit code out.

mod args;
mod commands;
mod destination;
mod help;
mod judge;
mod output;
mod problems;
mod stop;
mod words;

use std::process::ExitCode;

use clap::FromArgMatches;

use crate::args::{Args, Command};
use crate::stop::Stop;

fn main() -> ExitCode {
    let args =
        Args::from_arg_matches(&help::command().get_matches()).unwrap_or_else(|error| error.exit());
    run(&args.command).unwrap_or_else(Stop::explain)
}

fn run(command: &Command) -> Result<ExitCode, Stop> {
    match command {
        Command::OnProblem(job) => (job.problem().run)(job),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut help::command(), "gridsim", &mut script);
            output::print(String::from_utf8_lossy(&script)).map(|()| ExitCode::SUCCESS)
        }
    }
}
