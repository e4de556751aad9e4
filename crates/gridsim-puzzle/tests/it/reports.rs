//! How an error shows its line, and the hint that the text is another problem's game.

use gridsim_puzzle::{Input, InputError, Lang, Puzzle};
use gridsim_testkit::fixtures::{sample, workloads};
use gridsim_testkit::reading::{Trickle, message, read};
use gridsim_testkit::words::assert_says;
use hide_and_seek::Game;
use itertools::Itertools;

for_each_problem!(input_can_be_read_again_as_another_problem);

fn error_in(input: impl AsRef<[u8]>) -> InputError {
    read::<Game>(input.as_ref()).1.unwrap()
}

/// The line and its underline.
fn excerpt(error: &InputError) -> [String; 2] {
    error.to_string().lines().skip(2).map(str::to_owned).collect_array().unwrap()
}

#[test]
fn the_whole_report() {
    let error = error_in("5 1 1 1\n1 two 1\n1 1\n");
    let place = " --> game.in:2:3\n2 | 1 two 1\n  |   ^^^";
    let en = "expected a whole number for a runner (row col d), but found `two`";
    let ko = "도망자(행 열 d): 정수가 필요한데 정수가 아닌 값(`two`)이 있습니다";
    assert_eq!(error.report(Lang::En), format!("{en}\n{place}"));
    assert_eq!(error.report(Lang::Ko), format!("{ko}\n{place}"));
    assert_eq!(error.to_string(), error.report(Lang::En));
}

#[test]
fn a_missing_number_is_marked_after_the_line() {
    assert_eq!(excerpt(&error_in("5 1 1 1\r\n1 1\r\n")), ["2 | 1 1", "  |    ^"]);
}

#[test]
fn only_a_zero_brings_the_hint_about_counting() {
    assert!(error_in("5 1 0 1\n0 1 1\n").to_string().contains("from 0"));
    assert!(!error_in("5 1 0 1\n6 1 1\n").to_string().contains("from 0"));
}

#[test]
fn columns_count_characters_and_the_underline_counts_their_width() {
    let error = error_in("5\u{3000}1\t하나 1\n");
    assert_eq!(error.location(), Some((1, 5)));
    assert_eq!(excerpt(&error), ["1 | 5\u{3000}1 하나 1", "  |      ^^^^"]);
}

#[test]
fn a_word_in_cp949_is_marked_and_its_encoding_named() {
    let error = error_in(encoding_rs::EUC_KR.encode("5 1 둘 1\n").0);
    assert_eq!(excerpt(&error), ["1 | 5 1 \u{FFFD}\u{FFFD} 1", "  |     ^^"]);
    assert_says(&message(&error), "not UTF-8; it may be ANSI (CP949)", "UTF-8이 아닌");
}

#[test]
fn skipped_lines_count_whatever_their_ends() {
    for end in ["\n", "\r\n", "\r"] {
        let input = "Input:\n\n```\n5 1 1 1\n\n1 1 1\n1 x\n".replace('\n', end);
        for piece in [1, 2, 1000] {
            let error = read::<Game>(Trickle(input.as_bytes(), piece)).1.unwrap();
            assert_eq!(error.location(), Some((7, 3)), "{end:?} in pieces of {piece}");
        }
    }
}

#[test]
fn the_line_is_right_far_into_a_file() {
    let error = error_in(format!("199 0 30000 1\n{}1 200\n", "12 34\n".repeat(29_999)));
    assert_eq!(error.location(), Some((30_001, 3)));
    assert_eq!(excerpt(&error), ["30001 | 1 200", "      |   ^^^"]);
}

#[test]
fn a_long_line_is_cut_to_the_part_round_the_fault() {
    let trees = "1\u{A0}1 ".repeat(19_000);
    let error = error_in(format!("199 0 39000 1 {trees}oops {trees}\n"));
    assert_eq!(error.location(), Some((1, 15 + 4 * 19_000)));
    let [line, underline] = excerpt(&error);
    assert!(line.starts_with("1 | ...") && line.ends_with("...") && line.len() < 120, "{line}");
    let marked = line.chars().zip(underline.chars()).filter(|&(_, mark)| mark == '^');
    assert_eq!(marked.map(|(character, _)| character).collect::<String>(), "oops");
}

/// The rest of the line may not have been read yet, and a short line would mislead.
#[test]
fn a_line_is_shown_whole_wherever_a_read_ends() {
    let input = "5 1 1 1\n1 x 1 and so on\n";
    for blank_lines in 0..4200 {
        let [line, _] = excerpt(&error_in("\n".repeat(blank_lines) + input));
        assert!(line.ends_with("| 1 x 1 and so on"), "{line}");
    }
    let trickled = read::<Game>(Trickle(input.as_bytes(), 1)).1.unwrap();
    assert_eq!(excerpt(&trickled)[0], "2 | 1 x 1 and so on");
}

#[test]
fn an_invisible_character_is_shown_as_an_escape_and_the_underline_keeps_step() {
    let error = error_in("5 \u{202E}1 \u{3164} 1\n");
    assert_eq!(excerpt(&error), [r"1 | 5 \u{202e}1 \u{3164} 1", "  |             ^^^^^^^^"]);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let report = error_in("5 1 \x1B[2J\x07 \u{9B}1m\n").to_string();
    assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
    assert!(report.contains("[2J"), "{report:?}");
}

fn input_can_be_read_again_as_another_problem<G: Puzzle>() {
    let mut input = Input::open(Some(&sample::<G>().path)).unwrap();
    let valid_as = [
        (Game::NAME, input.is_valid_as::<Game>()),
        (rudolph_rebellion::Game::NAME, input.is_valid_as::<rudolph_rebellion::Game>()),
        (new_game_2::Game::NAME, input.is_valid_as::<new_game_2::Game>()),
    ];
    for (name, is_valid) in valid_as {
        assert_eq!(is_valid, name == G::NAME, "as {name}");
    }
}

/// Its start is gone, so nothing can be said of it.
#[test]
fn a_long_input_is_not_read_again() {
    let longest = workloads::<Game>().into_iter().max_by_key(|batch| batch.input.len()).unwrap();
    let mut input = Input::open(Some(&longest.path)).unwrap();
    let games = input.games::<Game>(Lang::En).unwrap();
    assert_eq!(games.flatten().count(), longest.output.lines().count());
    assert!(!input.is_valid_as::<Game>());
}
