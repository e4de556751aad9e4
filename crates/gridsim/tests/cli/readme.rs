//! Runs the `console` blocks of the README and the manual, and compares their output.

use std::fs;

use crate::{gridsim, root, stdout};

const PAGES: [&str; 4] = ["README.md", "README.ko.md", "docs/commands.md", "docs/replay.md"];

#[test]
fn the_examples_print_what_they_show() {
    assert!(run_examples(|command| !command.contains(".py")) >= 5);
}

#[test]
#[ignore = "needs Python"]
fn the_examples_that_judge_print_what_they_show() {
    assert_eq!(run_examples(|command| command.contains(".py")), 2);
}

/// Returns how many it ran. A first or last line of `...` stands for the rest of the output.
fn run_examples(wanted: impl Fn(&str) -> bool) -> usize {
    let pages = PAGES.map(|page| fs::read_to_string(root().join(page)).unwrap()).concat();
    let blocks = pages.split("```console").skip(1).filter_map(|rest| rest.split("\n```").next());
    let examples = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    let check = |(command, shown): (&str, &str)| {
        let printed = stdout(&gridsim(&arguments(command)).assert());
        let is_as_shown = match (shown.strip_suffix("..."), shown.strip_prefix("...")) {
            (Some(start), _) => printed.starts_with(start),
            (_, Some(end)) => printed.trim_end().ends_with(end),
            _ => printed.trim_end() == shown,
        };
        assert!(is_as_shown, "{command} printed\n{printed}");
    };
    let examples = examples.map(|example| example.split_once('\n').unwrap());
    examples.filter(|(command, _)| wanted(command)).map(check).count()
}

/// Cargo cannot run inside its own test, so `gridsim solve` stands in for a problem's binary.
fn arguments(command: &str) -> String {
    match command.strip_prefix("cargo run -p ") {
        Some(rest) => format!("solve {}", rest.replace(" -- ", " ")),
        None => command.strip_prefix("gridsim ").unwrap().to_owned(),
    }
}
