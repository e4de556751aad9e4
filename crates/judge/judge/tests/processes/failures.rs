//! Each way to fail that is no known mistake, on Rudolph's rebellion.

use std::num::NonZeroUsize;
use std::time::Duration;

use gridsim_exec::Options;
use gridsim_puzzle::{Games, Lang};
use rudolph_rebellion::Game;
use serde_json::json;

use crate::contestant::shows;
use crate::judge;

pub(crate) const TESTS: &[(&str, fn())] = &[
    ("a_slip_is_traced_to_its_rule", || is_traced("wrong", "wrong-answer")),
    ("a_crash_is_traced_to_its_rule", || is_traced("crashes", "runtime-error")),
    ("a_hang_is_traced_to_its_rule", || is_traced("hangs", "time-limit")),
    ("a_flood_is_traced_to_its_rule", || is_traced("floods", "output-limit")),
    ("a_hog_is_traced_to_its_rule", || is_traced("hogs", "memory-limit")),
    ("failures_without_a_pattern_name_no_rule", failures_without_a_pattern_name_no_rule),
    ("a_crash_shows_standard_error_as_text", a_crash_shows_standard_error_as_text),
    ("debug_prints_are_pointed_out", debug_prints_are_pointed_out),
    ("a_slip_of_layout_blames_no_rule", a_slip_of_layout_blames_no_rule),
    ("failing_only_when_largest_points_to_arrays", failing_only_when_largest_points_to_arrays),
    ("the_form_is_found_though_no_game_passes", the_form_is_found_though_no_game_passes),
    ("the_batch_form_is_found", the_batch_form_is_found),
    ("left_over_state_shrinks_to_two_games", left_over_state_shrinks_to_two_games),
    ("threads_do_not_change_a_report", threads_do_not_change_a_report),
];

fn is_traced(habit: &str, verdict: &str) {
    let options = Options {
        memory_limit: Some(64 << 20),
        output_limit: Some(64 << 10),
        time_limit: (habit == "hangs").then_some(Duration::from_secs(2)),
        ..Options::default()
    };
    let (report, json) = judge::<Game>(&format!("{habit}@chain"), &options);
    assert_eq!((&json["verdict"], &json["mistake"]), (&json!(verdict), &json!(null)));
    assert!(report.explanation(Lang::En).starts_with("Likely rule: chain."), "{json}");
    let game = report.game().unwrap().as_type::<Game>().unwrap();
    assert!(shows(game, "chain") && game.santas().len() <= 3, "{game}");
}

fn failures_without_a_pattern_name_no_rule() {
    let (report, json) = judge::<Game>("whimsical", &Options::default());
    assert!(report.explanation(Lang::En).starts_with("No single rule stands out."), "{json}");
    assert_eq!(json["rules"], json!([]));
}

fn a_crash_shows_standard_error_as_text() {
    let (report, _) = judge::<Game>("crashes@chain", &Options::default());
    let text = report.to_text(Lang::En, None);
    assert!(text.contains("lost \u{FFFD}[31min the snow"), "{text}");
}

fn debug_prints_are_pointed_out() {
    let (report, json) = judge::<Game>("debugs", &Options::default());
    assert_eq!((&json["verdict"], &json["rules"]), (&json!("wrong-answer"), &json!([])));
    assert!(report.explanation(Lang::En).contains("debug prints"));
}

fn a_slip_of_layout_blames_no_rule() {
    for habit in ["crams", "batch-crams"] {
        let (report, json) = judge::<Game>(habit, &Options::default());
        assert_eq!(json["rules"], json!([]), "{habit}");
        assert!(report.explanation(Lang::En).starts_with("The numbers are right"));
    }
}

/// The last situation of `off-board` is that N is 50.
fn failing_only_when_largest_points_to_arrays() {
    let (report, json) = judge::<Game>("wrong@off-board", &Options::default());
    assert_eq!((&json["finding"], &json["rules"]), (&json!("too-large"), &json!([])));
    assert!(report.explanation(Lang::En).contains("too small for N = 50"));
}

fn the_form_is_found_though_no_game_passes() {
    for habit in ["crashes", "batch-crashes"] {
        let (_, json) = judge::<Game>(habit, &Options::default());
        assert!(json["stderr"].as_str().unwrap().contains("in the snow"), "{json}");
    }
}

fn the_batch_form_is_found() {
    assert_eq!(judge::<Game>("batch-right", &Options::default()).1["verdict"], "accepted");
    let (_, json) = judge::<Game>("batch-pushed-score", &Options::default());
    assert_eq!(json["mistake"]["id"], "pushed-score");
    assert!(json["expected"].as_str().unwrap().starts_with("#1 "));
}

fn left_over_state_shrinks_to_two_games() {
    let (report, json) = judge::<Game>("batch-forgets", &Options::default());
    let games = Games::<Game>::new(json["input"].as_str().unwrap().as_bytes(), "").unwrap();
    assert_eq!(games.map(|game| game.unwrap().santas().len()).collect::<Vec<_>>(), [1, 1]);
    assert!(report.explanation(Lang::En).contains("state is left over"));
}

fn threads_do_not_change_a_report() {
    let [one, five] = [1, 5].map(|threads| {
        let options = Options { threads: NonZeroUsize::new(threads), ..Options::default() };
        judge::<Game>("wrong@stun", &options).0.to_text(Lang::En, None)
    });
    assert!(one.contains("Wrong answer"));
    assert_eq!(one, five);
}
