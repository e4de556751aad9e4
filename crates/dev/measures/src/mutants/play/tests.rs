use super::*;

/// Plays Hide and Seek's program with `old` replaced, and past the cache.
fn played(file_name: &str, language: Language, old: &str, new: &str) -> Play {
    let path = gridsim_testkit::programs::folder("hide-and-seek").join(file_name);
    let source = std::fs::read_to_string(path).unwrap();
    assert!(source.contains(old));
    let build = Build::new(&source.replace(old, new), language).unwrap();
    play_anew(&build, &Deck::deal::<hide_and_seek::Game>(0, 50).unwrap()).unwrap()
}

#[test]
#[ignore = "needs Python, g++ and Java"]
fn a_crash_after_the_right_answer_is_found_in_its_game() {
    let games = [
        ("board.py", Language::Python, "print(answer)", "print(answer); assert h != 3"),
        ("solution.cpp", Language::Cpp, "return 0;", "return h == 3;"),
        ("Solution.java", Language::Java, "+ answer);", "+ answer); H /= H - 3;"),
    ]
    .map(|(file_name, language, old, new)| {
        let Failure { game, got, .. } = played(file_name, language, old, new).failure.unwrap();
        assert!(got.starts_with("a crash"), "{file_name}: {got}");
        game
    });
    let deck = Deck::deal::<hide_and_seek::Game>(0, 50).unwrap();
    let first = deck.cards.iter().position(|card| card.input.split(' ').nth(2) == Some("3"));
    assert_eq!(games, [first.unwrap() + 1; 3]);
}

#[test]
#[ignore = "needs Python"]
fn a_hang_is_found() {
    let play =
        played("board.py", Language::Python, "print(answer)", "while h == 3: pass\nprint(answer)");
    assert_eq!(play.failure.unwrap().got, "a hang");
}

#[test]
#[ignore = "needs g++"]
fn a_failure_under_the_driver_alone_does_not_count() {
    let leftover = "static int games; return games++;";
    let play = played("solution.cpp", Language::Cpp, "return 0;", leftover);
    assert!(play.failure.is_none());
    assert_eq!(play.false_alarms, MOST_FALSE_ALARMS);
}
