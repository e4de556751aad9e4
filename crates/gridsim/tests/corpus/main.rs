//! The judge against contest-style programs. These need Python, g++ and Java, and take minutes, so
//! they are ignored by default. Run them one at a time: `-- --ignored --test-threads 1`.

mod causes;
mod edited;
mod programs;
mod speed;
mod variables;
mod verdicts;

use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Games, Puzzle};
use gridsim_testkit::programs::{Wrong, folder};
use itertools::Itertools;

use crate::programs::{Judged, judge_list, judged};

macro_rules! each_problem {
    ($job:ident($($argument:expr),*)) => {
        [
            $job::<hide_and_seek::Game>($($argument),*),
            $job::<rudolph_rebellion::Game>($($argument),*),
            $job::<new_game_2::Game>($($argument),*),
        ]
    };
}

pub(crate) use each_problem;

#[test]
#[ignore = "needs Python, g++ and Java"]
fn right_programs_are_accepted() {
    fn check<G: Judgeable>() {
        for name in ["board.py", "lists.py", "solution.cpp", "Solution.java"] {
            let report = judged::<G>(folder::<G>().join(name));
            println!("{}/{name}: {} in {:.1} s", G::NAME, report.verdict, report.seconds);
            assert_eq!(report.verdict, "accepted");
            assert!(report.finding.is_none() && report.rules.is_empty());
        }
    }
    each_problem!(check());
}

#[test]
#[ignore = "needs Python, g++ and Java"]
fn every_class_of_bug_is_found_soon_and_shrunk() {
    fn games_to_find<G: Judgeable>() -> Vec<usize> {
        let check = |(_, report): (Wrong, Judged)| {
            let input = report.input.expect("a wrong program fails some game");
            for game in Games::<G>::new(input.as_bytes(), "the report").unwrap() {
                let game = game.unwrap();
                assert_eq!(Puzzle::contest_breaches(&game), [], "{game}");
                assert!(game.to_string().lines().count() <= 15, "{game}");
            }
            report.games_run
        };
        judge_list::<G>("classes").into_iter().map(check).collect()
    }
    let games = each_problem!(games_to_find()).concat();
    let soon = games.iter().filter(|&&games| games <= 5).count();
    println!("{soon} of {} within 5 games, all within {:?}", games.len(), games.iter().max());
    assert!(games.iter().all(|&games| games <= 100) && 2 * soon >= games.len());
}

#[test]
#[ignore = "a measurement: `just diagnosis`"]
fn measure_held_out_slips() {
    measure_diagnosis("held-out");
}

#[test]
#[ignore = "a measurement: `just diagnosis tuning`"]
fn measure_tuning_slips() {
    measure_diagnosis("tuning");
}

/// It prints the figures and asserts none, so that nothing is tuned to pass.
fn measure_diagnosis(list: &str) {
    let all = each_problem!(judge_list(list)).into_iter().flatten().collect_vec();
    let right = |among: &[&(Wrong, Judged)], first| {
        among.iter().filter(|(wrong, report)| report.names(wrong, first)).count()
    };
    let slips = all.iter().collect_vec();
    let named = all.iter().filter(|(_, report)| report.names_a_rule).collect_vec();
    let (first, among_three) = (right(&slips, 1), right(&slips, 3));
    println!("of {}, the rule is first for {first}, among three for {among_three}", slips.len());
    println!("a rule or a mistake is named for {}, rightly for {}", named.len(), right(&named, 1));
}
