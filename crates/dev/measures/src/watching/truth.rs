//! What is really wrong in a slip's variables, by running it beside the right program that it was made
//! from.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use gridsim_exec::{Options, ProcessRunner};
use gridsim_runner::{Job, Runner, Start, Watched};
use gridsim_testkit::programs::Wrong;
use gridsim_trace::{Divergence, Log};
use itertools::Itertools;

use crate::programs::SourceFile;
use crate::watching::spy::WatchedRun;

/// With room for debug prints and logs.
fn build(source: &SourceFile) -> Result<ProcessRunner> {
    let options = Options {
        memory_limit: Some(1 << 30),
        output_limit: Some(1 << 26),
        threads: Some(NonZeroUsize::MIN),
        ..Options::default()
    };
    source.build(options).map_err(|error| anyhow!("{:?} does not build: {error:?}", source.path))
}

/// Whether the two programs differ after some turn that both play, by their own debug prints.
pub(super) fn changes_state<'a>(
    slip: &Wrong,
    inputs: impl Iterator<Item = &'a String>,
) -> Result<bool> {
    let [right, wrong] = slip.showing_state().map(|text| SourceFile::new(&slip.base, &text));
    let sources = [right?, wrong?];
    let mut runners = [build(&sources[0])?, build(&sources[1])?];
    for input in inputs {
        let job = [Job { input: input.clone(), time: Duration::from_secs(5) }];
        let [right, wrong] = runners.each_mut().map(|it| it.run(&job, Start::Quick, &|_, _| false));
        let (right, wrong) = (right?.remove(0).stderr, wrong?.remove(0).stderr);
        let wrong = states(&wrong);
        if states(&right).iter().any(|(turn, right)| wrong.get(turn).is_some_and(|it| it != right))
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// By turn. A long standard error has lost its middle, and the lines round that are not whole.
fn states(stderr: &str) -> HashMap<&str, &str> {
    let (head, tail) = stderr.split_once("\n...\n").unwrap_or((stderr, ""));
    let head = head.rsplit_once('\n').map_or("", |(whole, _)| whole);
    let lines = head.lines().chain(tail.lines().skip(1));
    lines.filter_map(|line| line.strip_prefix("STATE ")?.split_once(' ')).collect()
}

/// Whether the right program has something else in that variable after that turn.
pub(super) fn is_wrong(divergence: &Divergence, run: &WatchedRun, slip: &Wrong) -> Result<bool> {
    let Divergence { turn, variable, got, expected, .. } = divergence;
    let value = |log: &str, turn: u32| logged(log, turn as usize, variable);
    ensure!(value(&run.log, *turn).as_ref() == Some(got), "{variable} is not as the report says");
    let log = log_of_the_right_program(run, slip)?;
    let last = (0..=*turn).rev().find_map(|turn| Some((turn, value(&log, turn)?)));
    let (last_turn, right) = last.context("the right program logs no turn")?;
    // A right program that has stopped sooner tells only if it ends with what the report expects.
    Ok(right != *got && (last_turn == *turn || right.as_ref() == Some(expected)))
}

/// A slip may add or drop a loop, and so renumber the others. The logs begin alike at the same one.
fn log_of_the_right_program(run: &WatchedRun, slip: &Wrong) -> Result<String> {
    let (site, rest) = run.order.split_once(' ').context("an order begins with its site")?;
    let site: u32 = site.parse()?;
    let sites = [0, 1, -1, 2, -2].into_iter().filter_map(|shift| site.checked_add_signed(shift));
    let job = Job { input: run.input.clone(), time: Duration::from_secs(60) };
    let jobs = sites.map(|site| (job.clone(), format!("{site} {rest}"))).collect_vec();
    let source = SourceFile::new(&slip.base, &slip.right_text)?;
    let Watched::Runs(runs) = build(&source)?.watch(&jobs, Start::Quick, &|_, _| false)? else {
        bail!("{} cannot be watched", slip.base);
    };

    let start = |log: &str| {
        log.lines().skip(1).take_while(|it| it.starts_with("var ")).map(str::to_owned).collect_vec()
    };
    let slips_start = start(&run.log);
    let likeness = |log: &String| start(log).iter().filter(|it| slips_start.contains(it)).count();
    let logs = runs.into_iter().map(|run| run.log);
    logs.min_by_key(|log| Reverse(likeness(log))).context("there was no run")
}

/// What a log shows after a turn in a variable, which is spelt as a report would. The outer `None`
/// is for a turn that it does not reach.
fn logged(log: &str, turn: usize, variable: &str) -> Option<Option<String>> {
    let Log { turns, end, .. } = Log::parse(log);
    let variables = turns.into_iter().chain(end).nth(turn)?;
    let mut paths = vec![Vec::new()];
    while let Some(path) = paths.pop() {
        let (spelt, depth) = variables.spell(&path);
        if spelt == variable {
            return Some(Some(variables.at(&path).to_string()));
        }
        if depth == path.len() && variable.starts_with(&spelt) {
            let keys = variables.at(&path).entries().map(|(key, _)| key);
            paths.extend(keys.map(|key| [&path[..], &[key]].concat()));
        }
    }
    Some(None)
}
