//! How long a user waits, beside another build of the command, program by program.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use gridsim_judge::{Options, Progress, Submission};
use gridsim_puzzle::judging::Judgeable;
use gridsim_testkit::programs::{Wrong, read_list};
use itertools::Itertools;

use crate::each_problem;

struct Times {
    ours: Duration,
    theirs: Duration,
    /// From the end of the build to the first failing game.
    first_failure: Duration,
}

#[test]
#[ignore = "a measurement: `just waiting OTHER`"]
fn measure_waiting_for_python() {
    measure_waiting("py", &["classes"]);
}

#[test]
#[ignore = "a measurement: `just waiting OTHER`"]
fn measure_waiting_for_cpp() {
    measure_waiting("cpp", &["classes"]);
}

/// Only five classes are in Java, and three of those are left-over state.
#[test]
#[ignore = "a measurement: `just waiting OTHER`"]
fn measure_waiting_for_java() {
    measure_waiting("java", &["classes", "tuning"]);
}

fn measure_waiting(extension: &str, lists: &[&str]) {
    let times = each_problem!(time_each(extension, lists)).into_iter().flatten().collect_vec();
    let spread = |time: fn(&Times) -> Duration| {
        let sorted = times.iter().map(time).sorted().collect_vec();
        let median = (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2;
        format!("median {median:.2?}, slowest {:.2?}", sorted[sorted.len() - 1])
    };
    println!("{} programs in .{extension}", times.len());
    println!("  this build: {}", spread(|it| it.ours));
    println!("  the other: {}", spread(|it| it.theirs));
    println!("  first failing game: {}", spread(|it| it.first_failure));
}

fn time_each<G: Judgeable>(extension: &str, lists: &[&str]) -> Vec<Times> {
    let other = std::env::var_os("GRIDSIM_OTHER").expect("GRIDSIM_OTHER is a path");
    let scratch = tempfile::tempdir().unwrap();
    let time_one = |wrong: Wrong| {
        let source = wrong.write(scratch.path());
        let ours = whole_judgement::<G>(env!("CARGO_BIN_EXE_gridsim").as_ref(), &source);
        let theirs = whole_judgement::<G>(&other, &source);
        let first_failure = first_failure::<G>(&source);
        println!("{}/{}: {ours:.2?}, {theirs:.2?}, {first_failure:.2?}", G::NAME, wrong.name);
        Times { ours, theirs, first_failure }
    };
    let programs = lists.iter().flat_map(|list| read_list::<G>(list));
    programs.filter(|wrong| wrong.base.ends_with(extension)).map(time_one).collect()
}

fn whole_judgement<G: Judgeable>(gridsim: &OsStr, source: &Path) -> Duration {
    let start = Instant::now();
    let output = Command::new(gridsim).args(["judge", G::NAME]).arg(source).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{source:?}");
    start.elapsed()
}

fn first_failure<G: Judgeable>(source: &Path) -> Duration {
    let options = Options::default();
    let (sender, moments) = std::sync::mpsc::channel();
    let listener = |progress: Progress<'_>| match progress {
        Progress::Stage(..) => sender.send(Instant::now()).unwrap(),
        Progress::Found(_) => {
            sender.send(Instant::now()).unwrap();
            options.interrupt.set();
        }
        _ => {}
    };
    gridsim_judge::judge::<G>(&Submission::Source(source.into()), &options, listener).unwrap();
    // The stages are the build and the testing.
    let (_, built, found) = moments.try_iter().next_tuple().unwrap();
    found - built
}
