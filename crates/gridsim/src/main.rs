//! The `gridsim` command: arguments in, one library call, exit code out.

mod args;
mod commands;
mod destination;
mod help;
mod judge;
mod output;
mod problems;
mod signals;
mod stop;
mod usage;
mod words;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::args::{Args, Command};
use crate::stop::Stop;

fn main() -> ExitCode {
    run().unwrap_or_else(explain)
}

fn run() -> Result<ExitCode, Stop> {
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(error) => return usage::answer(&error),
    };
    match args.command {
        Command::OnProblem(job) => job.problem().perform(&*job),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "gridsim", &mut script);
            output::print(String::from_utf8_lossy(&script)).map(|()| ExitCode::SUCCESS)
        }
    }
}

fn explain(stop: Stop) -> ExitCode {
    ExitCode::from(match stop {
        Stop::Unable(report) | Stop::BadInput(report) => {
            output::tell(&words::ERROR, &report);
            2
        }
        Stop::NoCommand(help) => {
            output::tell_plainly(help.trim_end());
            2
        }
        Stop::ClosedPipe => 0,
        Stop::Interrupted => 130,
    })
}
