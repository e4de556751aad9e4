//! Puts the help of `help.tsv` (key, English, Korean) on the command line, in the user's language.

use clap::{Command, CommandFactory};
use gridsim_puzzle::Text;
use itertools::Itertools;

use crate::args::Args;
use crate::words;

pub(crate) fn command() -> Command {
    described(Args::command()).mut_subcommands(described)
}

fn described(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let example =
        format!("{}\n  {}", words::say(&words::EXAMPLE), help(&format!("{name} example")));
    command.about(help(&name)).after_help(example).mut_args(|arg| {
        let key = format!("<{}>", arg.get_id());
        arg.help(help(&key))
    })
}

fn help(key: &str) -> String {
    let mut rows =
        include_str!("help.tsv").lines().filter_map(|row| row.split('\t').collect_tuple());
    let row = rows.find(|&(other, _, _)| other == key);
    row.map(|(_, en, ko)| words::say(&Text::fixed(en, ko)).replace("\\n", "\n")).unwrap_or_default()
}
