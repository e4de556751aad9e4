//! The crate as its callers see it.

use gridsim_runner::{BuildError, Job, Runner, Start, Watched};

use super::helpers::*;
use crate::{Options, ProcessRunner, Submission};

fn runner(name: &str, text: &str) -> Result<ProcessRunner, BuildError> {
    let home = Home::new();
    ProcessRunner::build(&Submission::Source(home.write(name, text)), &Options::default())
}

#[test]
fn jobs_are_answered_in_order_up_to_the_one_that_stops_them() {
    let echo = "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }";
    let mut runner = runner("a.rs", echo).unwrap();
    let jobs = ["1", "2", "3"].map(|input| Job { input: input.to_owned(), time: roomy().time });
    let runs = runner.run(&jobs, Start::Quick, &|_, run| run.stdout == "2").unwrap();
    assert_eq!(runs.iter().map(|run| &run.stdout).collect::<Vec<_>>(), ["1", "2"]);
    assert_eq!(runner.listing().unwrap().text, echo);
    assert!(matches!(runner.watch(&[], Start::Quick, &|_, _| false), Ok(Watched::Unable(_))));
}

#[test]
fn a_compile_error_comes_with_its_source() {
    let Err(BuildError::Compile { listing, .. }) = runner("a.rs", "\noops") else { panic!() };
    assert_eq!((&listing.name[..], listing.line(2)), ("a.rs", "oops"));
}
