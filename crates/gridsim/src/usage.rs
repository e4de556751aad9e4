//! Help and usage errors in the user's language. Clap itself speaks only English.

mod korean;

use clap::error::ErrorKind;
use gridsim_puzzle::Lang;

use crate::language::lang;
use crate::output;
use crate::stop::Stop;

/// Answers a command line that names no job: it asks for help, or is at fault.
pub(crate) fn answer(error: &clap::Error) -> Result<(), Stop> {
    let rendered = error.render();
    let is_korean = lang() == Lang::Ko;
    let translated = |help: String| if is_korean { korean::help(help) } else { help };
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            output::print(translated(rendered.ansi().to_string()))
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            Err(Stop::NoCommand(translated(rendered.to_string())))
        }
        _ if is_korean => Err(Stop::Unable(korean::error(error))),
        _ => {
            let report = rendered.to_string();
            Err(Stop::Unable(report.trim_start_matches("error: ").trim_end().to_owned()))
        }
    }
}
