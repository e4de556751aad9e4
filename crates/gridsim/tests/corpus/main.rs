//! The judge against contest-style programs. These need Python, g++ and Java, and take minutes, so
//! they are ignored by default. Run them one at a time: `-- --ignored --test-threads 1`.

mod causes;
mod edited;
mod excerpts;
mod variables;
mod verdicts;

use gridsim_exec::Options;
use gridsim_puzzle::{Games, Puzzle};
use gridsim_testkit::programs::read_list;

use crate::edited::{PROBLEMS, source, with_edits};

#[test]
#[ignore = "needs Python, g++ and Java"]
fn right_programs_are_accepted() {
    for problem in PROBLEMS {
        for name in ["board.py", "lists.py", "solution.cpp", "Solution.java"] {
            let told = with_edits(problem.name, name, &[]);
            assert!(told.is_accepted().finding.is_none() && told.rules.is_empty());
        }
    }
}

#[test]
#[ignore = "needs Python, g++ and Java"]
fn every_class_of_bug_is_found_soon_and_shrunk() {
    fn games_to_find<G: Puzzle>() -> Vec<usize> {
        let mut counts = Vec::new();
        for wrong in read_list(G::NAME, "classes") {
            let told = source(G::NAME, &wrong.base, &wrong.text(), Options::default());
            let input = told.input.unwrap_or_else(|| panic!("{} is accepted", wrong.name));
            for game in Games::<G>::new(input.as_bytes(), "the report").unwrap() {
                let game = game.unwrap();
                assert_eq!(game.contest_breaches(), [], "{}: {game}", wrong.name);
                assert!(game.to_string().lines().count() <= 15, "{}: {game}", wrong.name);
            }
            counts.push(told.games_run);
        }
        counts
    }
    let games = [
        games_to_find::<hide_and_seek::Game>(),
        games_to_find::<rudolph_rebellion::Game>(),
        games_to_find::<new_game_2::Game>(),
    ]
    .concat();
    let soon = games.iter().filter(|&&games| games <= 5).count();
    println!("{soon} of {} within 5 games, all within {:?}", games.len(), games.iter().max());
    assert!(games.iter().all(|&games| games <= 100) && 2 * soon >= games.len());
}
