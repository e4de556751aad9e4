//! For each problem: a right program is accepted, and each known mistake is named as itself.

use gridsim_exec::Options;
use gridsim_puzzle::judging::{Judgeable, Mistake};
use gridsim_puzzle::{Lang, parse};
use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::screen::assert_fits_the_last_screen;
use crate::{judge, trial};

pub(crate) fn trials<G: Judgeable>() -> impl Iterator<Item = Trial> {
    let named = |mistake: &'static Mistake<G>| {
        trial(format!("{}::{}", G::NAME, mistake.id), || is_named_as_itself(mistake))
    };
    G::MISTAKES.iter().map(named).chain([trial(format!("{}::right", G::NAME), is_accepted::<G>)])
}

fn is_accepted<G: Judgeable>() {
    let (report, mut json) = judge::<G>("sloppy", &Options::default());
    let peak = json["peak"].take();
    assert!(peak["seconds"].as_f64().is_some_and(|seconds| seconds > 0.0), "{peak}");
    let expected = json!({
        "verdict": "accepted", "games_run": 200, "input": null, "expected": null, "got": null,
        "first_wrong_turn": null, "rules": [], "mistake": null, "stderr": null,
        "finding": null, "divergence": null, "moves": [], "excerpt": [], "notes": [], "peak": null,
    });
    assert_eq!(json, expected);
    let text = report.to_text(Lang::En, None);
    assert!(G::RULES.ids().all(|rule| text.contains(rule)) && !text.contains("Not covered"));
    assert!(text.contains(&format!("{0} of {0} known situations", G::SITUATIONS.len())), "{text}");
}

fn is_named_as_itself<G: Judgeable>(mistake: &Mistake<G>) {
    let (report, json) = judge::<G>(mistake.id, &Options::default());
    assert_eq!(json["mistake"]["id"], mistake.id);
    assert_eq!((&json["finding"], &json["rules"][0]), (&json!("mistake"), &json!(mistake.rule)));
    assert_fits_the_last_screen(&report);
    assert!(report.explanation(Lang::Ko).contains(mistake.explanation.get(Lang::Ko)));

    let input = json["input"].as_str().unwrap();
    let game: G = parse(input).unwrap();
    assert!(game.contest_breaches().is_empty() && input.lines().count() <= 15, "{input}");
    assert_eq!(json["got"], format!("{}\n", (mistake.answer)(&game)));
    assert_eq!(json["expected"], format!("{}\n", game.solve()));

    let goes_wrong_by = |turns: &u32| {
        game.with_turn_count(*turns).is_some_and(|cut| (mistake.answer)(&cut) != cut.solve())
    };
    let first_wrong_turn = (1..=game.turn_count().unwrap_or(0)).find(goes_wrong_by);
    assert_eq!(json["first_wrong_turn"], Value::from(first_wrong_turn));
}
