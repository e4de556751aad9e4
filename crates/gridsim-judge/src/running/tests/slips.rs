//! What the judge says of a slip's variables, set against the right program that it was made from.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use gridsim_puzzle::judging::Judgeable;
use gridsim_testkit::programs::{Wrong, read_list};
use itertools::Itertools;

use super::{Home, build, roomy, worker};
use crate::inquiry::watching::logged;
use crate::inquiry::{Brief, Job, Limits, Run, Runner, Start, Stop, Watched, inquire};
use crate::running::pool::Pool;
use crate::running::probe::ProbeBuild;
use crate::running::program::Program;
use crate::source::Language;
use crate::{Divergence, Error, Options, Submission, Verdict};

/// Besides the shown game, a slip's state is compared on this many of the last that were run.
const GAMES_COMPARED: usize = 30;

#[test]
#[ignore = "a measurement: `just watching`"]
fn measure_watching_held_out() {
    measure("watch-held-out/slips");
}

#[test]
#[ignore = "a measurement: `just watching tuning`"]
fn measure_watching_tuning() {
    measure("watch-tuning/slips");
}

#[test]
#[ignore = "needs Python, g++ and Java"]
fn each_style_of_program_is_watched_and_rightly_told() {
    fn check<G: Judgeable>() {
        let slips = read_list::<G>("watch-tuning/slips");
        for slips in slips.chunk_by(|a, b| a.base == b.base) {
            let named = slips.iter().find_map(|slip| examine::<G>(slip).names_a_wrong_variable);
            assert_eq!(named, Some(true), "{}/{}", G::NAME, slips[0].base);
        }
    }
    check::<hide_and_seek::Game>();
    check::<rudolph_rebellion::Game>();
    check::<new_game_2::Game>();
}

struct Case {
    language: &'static str,
    /// Only a wrong answer is looked at for this.
    changes_state: bool,
    /// `None` if there is no divergence.
    names_a_wrong_variable: Option<bool>,
    rule_is_first: bool,
    rule_is_among_three: bool,
}

/// It prints the figures and asserts none, so that nothing is tuned to pass.
fn measure(list: &str) {
    fn each<G: Judgeable>(list: &str) -> Vec<Case> {
        read_list::<G>(list).iter().map(examine::<G>).collect()
    }
    let problems =
        [each::<hide_and_seek::Game>, each::<rudolph_rebellion::Game>, each::<new_game_2::Game>];
    let cases = problems.into_iter().flat_map(|each| each(list)).collect_vec();
    for language in cases.iter().map(|it| Some(it.language)).unique().chain([None]) {
        let those = cases.iter().filter(|it| language.is_none_or(|name| name == it.language));
        let count = |holds: fn(&Case) -> bool| those.clone().filter(|it| holds(it)).count();
        println!(
            "{}: {} slips; {} of {} that change the state get a divergence; {} of {} divergences name \
             a right variable; the rule is first for {}, among three for {}",
            language.unwrap_or("All"),
            count(|_| true),
            count(|it| it.changes_state && it.names_a_wrong_variable.is_some()),
            count(|it| it.changes_state),
            count(|it| it.names_a_wrong_variable == Some(false)),
            count(|it| it.names_a_wrong_variable.is_some()),
            count(|it| it.rule_is_first),
            count(|it| it.rule_is_among_three),
        );
    }
}

fn examine<G: Judgeable>(slip: &Wrong) -> Case {
    let home = Home::new();
    let path = slip.write(home.0.path());
    let language = match Language::of(&path) {
        Some(Language::Python) => "Python",
        Some(Language::Java) => "Java",
        _ => "C and C++",
    };
    let (submission, options) = (Submission::Source(path), Options::default());
    let program = Program::prepare(&submission, &options).unwrap();
    let probe = ProbeBuild::new(&submission, &options);
    let pool = Pool::new(program, probe, &submission, &options).unwrap();
    let mut runner = Recorder { pool, inputs: Vec::new(), last_watched: None };
    let report = inquire::<G>(&mut runner, &Brief::default(), |_| {}).unwrap();

    let shown = report.counterexample().map(|it| &it.input);
    let inputs = shown.into_iter().chain(runner.inputs.iter().rev().take(GAMES_COMPARED));
    let divergence = report.failure().and_then(|it| it.divergence());
    let case = Case {
        language,
        changes_state: report.verdict() == Verdict::WrongAnswer && changes_state(slip, inputs),
        names_a_wrong_variable: divergence
            .zip(runner.last_watched)
            .map(|(it, film)| is_wrong(it, &film, slip)),
        rule_is_first: slip.breaks_any(report.rules().iter().take(1)),
        rule_is_among_three: slip.breaks_any(report.rules().iter()),
    };
    println!(
        "{}/{}: {}, changes the state: {}, names a wrong variable: {:?}, {:?}, labelled {:?}",
        G::NAME,
        slip.name,
        report.verdict().id(),
        case.changes_state,
        case.names_a_wrong_variable,
        report.rules(),
        slip.rules
    );
    case
}

/// Whether the two programs differ after some turn that both play, by their own debug prints.
fn changes_state<'a>(slip: &Wrong, mut inputs: impl Iterator<Item = &'a String>) -> bool {
    let mut workers = slip.showing_state().map(|text| worker(&build(&slip.base, text)));
    let limits = Limits { time: Duration::from_secs(5), memory: 1 << 30, output: 1 << 26 };
    inputs.any(|input| {
        let [right, wrong] =
            workers.each_mut().map(|it| it.run(input, &limits, Start::Quick).unwrap().stderr);
        let wrong = states(&wrong);
        states(&right).iter().any(|(turn, right)| wrong.get(turn).is_some_and(|it| it != right))
    })
}

/// By turn. A long standard error has lost its middle, and the lines round that are not whole.
fn states(stderr: &str) -> HashMap<&str, &str> {
    let (head, tail) = stderr.split_once("\n...\n").unwrap_or((stderr, ""));
    let head = head.rsplit_once('\n').map_or("", |(whole, _)| whole);
    let lines = head.lines().chain(tail.lines().skip(1));
    lines.filter_map(|line| line.strip_prefix("STATE ")?.split_once(' ')).collect()
}

/// Whether the right program has something else in that variable after that turn.
fn is_wrong(divergence: &Divergence, film: &Film, slip: &Wrong) -> bool {
    let home = Home::new();
    let right = Submission::Source(home.write(&slip.base, &slip.right_text));
    let right = Program::prepare_with_probe(&right, &Options::default()).unwrap();
    let mut worker = worker(&right.into());
    // A slip may add or drop a loop, and so renumber the others. The logs begin alike at the same one.
    let (site, rest) = film.order.split_once(' ').unwrap();
    let site: u32 = site.parse().unwrap();
    let sites = [0, 1, -1, 2, -2].into_iter().filter_map(|shift| site.checked_add_signed(shift));
    let limits = Limits { memory: 1 << 30, output: 1 << 26, ..roomy() };
    let logs = sites.map(|site| worker.run_probed(&format!("{site} {rest}"), &film.input, &limits));
    let start = |log: &str| {
        log.lines().skip(1).take_while(|it| it.starts_with("var ")).map(str::to_owned).collect_vec()
    };
    let slips_start = start(&film.log);
    let logs = logs.map(|run| run.unwrap().log);
    let log = logs
        .min_by_key(|log| Reverse(start(log).iter().filter(|it| slips_start.contains(it)).count()));

    let Divergence { turn, variable, got, expected, .. } = divergence;
    let value = |log: &str, turn: u32| logged(log, turn as usize, variable);
    assert_eq!(value(&film.log, *turn).as_ref(), Some(got), "{variable}");
    let log = log.unwrap();
    let (last_turn, right) = (0..=*turn).rev().find_map(|it| Some((it, value(&log, it)?))).unwrap();
    // A right program that has stopped sooner tells only if it ends with what the report expects.
    right != *got && (last_turn == *turn || right.as_ref() == Some(expected))
}

struct Film {
    input: String,
    order: String,
    log: String,
}

/// Keeps what the inquiry has asked of the pool.
struct Recorder<'a> {
    pool: Pool<'a>,
    inputs: Vec<String>,
    /// The last that had snapshots, which is of the shown game.
    last_watched: Option<Film>,
}

impl Runner for Recorder<'_> {
    fn limits(&self) -> Limits {
        self.pool.limits()
    }

    fn run(&mut self, jobs: &[Job], start: Start, stop: Stop) -> Result<Vec<Run>, Error> {
        self.inputs.extend(jobs.iter().map(|job| job.input.clone()));
        self.pool.run(jobs, start, stop)
    }

    fn watch(&mut self, jobs: &[(Job, String)], stop: Stop) -> Result<Watched, Error> {
        let watched = self.pool.watch(jobs, stop)?;
        if let (Watched::Runs(runs), [(job, order)]) = (&watched, jobs)
            && runs[0].log.starts_with("turn")
        {
            let log = runs[0].log.clone();
            self.last_watched = Some(Film { input: job.input.clone(), order: order.clone(), log });
        }
        Ok(watched)
    }
}
