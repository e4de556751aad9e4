//! How long a user waits, beside another build of the command, program by program.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use gridsim_judge::{Options, Progress, Submission};
use gridsim_puzzle::judging::Judgeable;
use itertools::Itertools;

use crate::each_problem;
use crate::programs::{Wrong, read_list};

struct Times {
    extension: String,
    ours: Duration,
    theirs: Duration,
    /// From the end of the build to the first failing game.
    first_failure: Duration,
}

#[test]
#[ignore = "a measurement: `just waiting OTHER`"]
fn measure_waiting() {
    let other = PathBuf::from(std::env::var_os("GRIDSIM_OTHER").expect("GRIDSIM_OTHER is a path"));
    let all = each_problem!(time_each(&other)).into_iter().flatten();
    for (extension, times) in all.into_group_map_by(|it| it.extension.clone()) {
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
}

fn time_each<G: Judgeable>(other: &Path) -> Vec<Times> {
    let scratch = tempfile::tempdir().unwrap();
    let time_one = |wrong: Wrong| {
        let source = wrong.write::<G>(scratch.path());
        let times = Times {
            extension: source.extension().unwrap().display().to_string(),
            ours: whole_judgement::<G>(env!("CARGO_BIN_EXE_gridsim").as_ref(), &source),
            theirs: whole_judgement::<G>(other.as_os_str(), &source),
            first_failure: first_failure::<G>(&source),
        };
        let Times { extension, ours, theirs, first_failure } = &times;
        println!(
            "{}/{}.{extension}: {ours:.2?}, {theirs:.2?}, {first_failure:.2?}",
            G::NAME,
            wrong.name
        );
        times
    };
    read_list::<G>("classes").into_iter().map(time_one).collect()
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
