//! Watching, on a program that is a closure: it keeps Rudolph's game in variables of its own, and
//! its probe is imagined.

use std::time::Duration;

use gridsim_judge::{Options, Problem, Report, judge};
use gridsim_puzzle::story::{Actor, History};
use gridsim_puzzle::{Lang, Text, parse};
use gridsim_runner::{Ending, Error, Job, Limits, Run, Runner, ShouldStop, Start, Watched};
use itertools::Itertools;
use rudolph_rebellion::Game;
use serde_json::{Value, json};

use crate::screen::assert_fits_the_last_screen;

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    /// A santa that is pushed stays where it was, and from then on has a point too many.
    NoPush,
    /// The first score is printed too high.
    Printing,
}

struct Program {
    bug: Bug,
    /// What becomes of a watched run.
    probe: fn(Run) -> Option<Run>,
}

impl Program {
    /// The actors after each turn, and whether the output is spoilt.
    fn play(&self, game: &Game) -> (Vec<Vec<Actor>>, bool) {
        let History { mut frames, events, .. } = History::of(game, usize::MAX);
        let Some((turn, santa)) = first_push(&frames, &events).filter(|_| self.bug == Bug::NoPush)
        else {
            return (frames, self.bug == Bug::Printing);
        };
        frames[turn][santa].pos = frames[turn - 1][santa].pos;
        (frames, true)
    }

    fn run(&self, input: &str, order: Option<&str>) -> Run {
        let Ok(game) = parse::<Game>(input) else {
            return Run::new(Ending::Finished, String::new());
        };
        let (frames, is_spoilt) = self.play(&game);
        let mut scores = frames[frames.len() - 1].iter().filter_map(|it| it.score).collect_vec();
        scores[0] += u64::from(is_spoilt) * 1000;
        let mut run = Run::new(Ending::Finished, scores.iter().join(" ") + "\n");
        run.log = order.map(|order| log(order, &frames)).unwrap_or_default();
        run
    }
}

/// The first turn in which a santa is pushed to another cell of the board, and that santa's place.
fn first_push(
    frames: &[Vec<Actor>],
    events: &[Vec<gridsim_puzzle::story::Event>],
) -> Option<(usize, usize)> {
    events.iter().enumerate().find_map(|(turn, events)| {
        let pushed = events.iter().filter(|it| it.rule == "chain").flat_map(|it| &it.changes);
        let mut places = pushed.filter_map(|it| Some(it.number? as usize));
        let place = places.find(|&it| {
            frames[turn][it].pos.is_some_and(|pos| Some(pos) != frames[turn - 1][it].pos)
        })?;
        Some((turn, place))
    })
}

/// Cells count from 0 and santas from 1, and one that is out is parked at `[-1, -1]`.
fn log(order: &str, frames: &[Vec<Actor>]) -> String {
    let order = order.split(' ').collect_vec();
    if order[0] == "0" {
        return "lap 1\nlap 2\n".to_owned() + &"lap 2\n".repeat(frames.len() - 2);
    }
    let cell = |it: &Actor| {
        it.pos.map_or("( [#] -1 -1 )".into(), |it| format!("( [#] {} {} )", it.row, it.col))
    };
    let mut log = String::new();
    for (turn, actors) in frames.iter().enumerate() {
        let santas = format!("( [#] \"None {} )", actors[1..].iter().map(cell).join(" "));
        let scores = actors.iter().filter_map(|it| it.score).join(" ");
        log += if turn + 1 == frames.len() { "end" } else { "turn" };
        log += &format!(
            "\nvar t {turn}\nvar deer {}\nvar santa {santas}\nvar score ( [#] {scores} )\n",
            cell(&actors[0])
        );
    }
    log
}

impl Runner for Program {
    fn limits(&self) -> Limits {
        Limits { time: Duration::from_secs(2), memory: 1 << 30, output: 1 << 20 }
    }

    fn run(&mut self, jobs: &[Job], _: Start, _: ShouldStop) -> Result<Vec<Run>, Error> {
        Ok(jobs.iter().map(|job| Self::run(self, &job.input, None)).collect())
    }

    fn watch(&mut self, jobs: &[(Job, String)], _: Start, _: ShouldStop) -> Result<Watched, Error> {
        let runs =
            jobs.iter().map(|(job, order)| (self.probe)(Self::run(self, &job.input, Some(order))));
        let unable = Watched::Unable(Text::fixed("it does not build", "빌드되지 않습니다"));
        Ok(runs.collect::<Option<_>>().map_or(unable, Watched::Runs))
    }
}

/// With the JSON report, and the English one on one line.
fn judged(bug: Bug, probe: fn(Run) -> Option<Run>) -> (Report, Value, String) {
    let report =
        judge(Problem::of::<Game>(), || Ok(Program { bug, probe }), &Options::default(), |_| {})
            .unwrap();
    let json = serde_json::from_str(&report.to_json(Lang::En)).unwrap();
    let text = report.to_text(Lang::En, None).split_whitespace().join(" ");
    (report, json, text)
}

#[test]
fn a_wrong_variable_is_told_in_both_terms() {
    let (report, json, text) = judged(Bug::NoPush, Some);
    let History { frames, events, .. } = report.game().unwrap().history(usize::MAX);
    let (turn, santa) = first_push(&frames, &events).unwrap();
    let [got, right] = [turn - 1, turn].map(|turn| frames[turn][santa].pos.unwrap());
    let expected = json!({
        "turn": turn, "variable": format!("santa[{santa}]"), "line": null, "function": null,
        "got": format!("[{}, {}]", got.row, got.col),
        "expected": format!("[{}, {}]", right.row, right.col),
    });
    assert_eq!((&json["finding"], &json["divergence"]), (&json!("divergence"), &expected));
    assert_eq!(report.rules()[0], "chain");
    let (row, col) = right.to_one_based();
    for part in [&format!("Santa {santa} should be at ({row}, {col})"), "(chain)"] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
    assert_eq!((&json["moves"], &json["excerpt"]), (&json!([]), &json!([])), "it logs no step");
    let cells = &report.finding().unwrap().divergence().unwrap().cells;
    assert_eq!(*cells, [got, right].into_iter().sorted().collect_vec());
    assert_fits_the_last_screen(&report);
}

#[test]
fn right_variables_point_to_the_output() {
    let (report, json, text) = judged(Bug::Printing, Some);
    assert_eq!((&json["divergence"], report.rules()), (&Value::Null, &["game-end"][..]));
    assert!(text.contains("(deer, santa, score) is right to the end"), "{text}");
}

#[track_caller]
fn assert_falls_back(probe: fn(Run) -> Option<Run>, reason: &str) {
    let (report, json, text) = judged(Bug::NoPush, probe);
    assert_eq!((&json["divergence"], report.rules()[0]), (&Value::Null, "chain"));
    assert!(text.contains("rests on outputs alone") && text.contains(reason), "{text}");
}

#[test]
fn with_no_probe_the_report_says_so() {
    assert_falls_back(|_| None, "it does not build");
}

#[test]
fn a_probe_that_changes_the_output_is_not_believed() {
    let noisy = |mut run: Run| {
        run.stdout.insert(0, '9');
        Some(run)
    };
    assert_falls_back(noisy, "does not do the same when it is watched");
}

#[test]
fn a_log_of_nonsense_is_no_evidence() {
    let garbled = |mut run: Run| {
        run.log = run.log.replace("[#] ", "( { 99999999999999999999 ").replace(" 1", " \u{1b}");
        Some(run)
    };
    assert_falls_back(garbled, "none of them was seen");
}
