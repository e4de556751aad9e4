//! The picture of one turn: what it marks, and what it keeps when not everything fits.

use grid_core::Pos;
use gridsim_puzzle::Lang;
use gridsim_puzzle::story::{History, Mark};
use gridsim_replay::{ProgramBoard, Replayable, comparison_picture, turn_picture};
use itertools::Itertools;

fn picture(game: &impl Replayable, rule: &str, lang: Lang) -> String {
    anstream::adapter::strip_str(&turn_picture(game, 1, Some(rule), lang).unwrap()).to_string()
}

/// Rudolph in one corner, and the santas along the far edge.
fn far_apart(santas: u32) -> rudolph_rebellion::Game {
    let lines = (1..=santas).map(|id| format!("{id} 50 {}", 51 - id)).join("\n");
    format!("50 1 {santas} 1 1\n1 1\n{lines}").parse().unwrap()
}

#[test]
fn a_lead_that_is_cropped_away_is_placed_in_words() {
    let [en, ko] = [Lang::En, Lang::Ko].map(|lang| picture(&far_apart(1), "santa-move", lang));
    assert!(en.contains("Rudolph, at (1, 1) before the turn and (2, 2) after it"), "{en}");
    assert!(ko.contains("루돌프 위치: 턴 시작 전 (1, 1), 종료 후 (2, 2)"), "{ko}");

    let in_view = picture(&far_apart(1), "rudolph-move", Lang::En);
    assert!(in_view.contains("Cropped") && !in_view.contains("Out of view"), "{in_view}");
}

#[test]
fn no_unmarked_event_takes_the_place_of_a_marked_one() {
    for santas in 1..=30 {
        let picture = picture(&far_apart(santas), "santa-move", Lang::En);
        let count = |bullet| picture.lines().filter(|line| line.starts_with(bullet)).count();
        let missing = santas as usize - count("> ");
        let says_so = picture.contains(&format!("with {missing} more of this rule"));
        assert!(missing == 0 || (count("- ") == 0 && says_so), "{picture}");
        assert!(picture.lines().count() <= 24, "{picture}");
    }
}

#[test]
fn korean_headings_cannot_be_read_as_turns_ago_or_from_now() {
    let picture = picture(&far_apart(1), "target", Lang::Ko);
    assert!(picture.starts_with("1턴 시작 전") && picture.contains("1턴 종료 후"), "{picture}");
}

/// The program has santa 1 in `got`, with no points, where the rules put it in `right`.
fn comparison(game: &rudolph_rebellion::Game, right: Pos, got: Pos) -> String {
    let mut actors = History::of(game, 1).frames.remove(1);
    let santa = actors.iter_mut().find(|it| it.pos == Some(right)).unwrap();
    santa.pos = Some(got);
    santa.score = Some(0);
    beside(game, &ProgramBoard { actors, cells: vec![right, got], ..ProgramBoard::default() }, 1)
}

fn beside(game: &impl Replayable, board: &ProgramBoard, turn: u32) -> String {
    let picture = comparison_picture(game, turn, board, None, Lang::En);
    anstream::adapter::strip_str(&picture.unwrap()).to_string()
}

#[test]
fn a_programs_board_stands_beside_the_right_one_with_the_differences_marked() {
    let game = "5 1 1 1 1\n1 1\n1 5 5".parse().unwrap();
    let picture = comparison(&game, Pos::new(3, 4), Pos::new(4, 3));
    let row = |number| picture.lines().find(|it| it.trim_start().starts_with(number)).unwrap();
    let marks = |number| row(number).split('[').skip(1).map(|it| it.contains('1')).collect_vec();
    assert_eq!([marks("4 "), marks("5 ")], [[true, false], [false, true]], "{picture}");
    assert!(picture.contains("Your program: 0"), "{picture}");
}

#[test]
fn a_comparison_on_a_large_board_is_cropped_to_the_differences() {
    let picture = comparison(&far_apart(1), Pos::new(48, 49), Pos::new(49, 48));
    let board = picture.lines().filter(|it| it.trim_start().starts_with(char::is_numeric));
    assert_eq!(board.flat_map(|row| row.matches('[')).count(), 4, "{picture}");
    assert!(picture.lines().all(|line| line.chars().count() <= 80), "{picture}");
}

/// The cells of a row of the last board, which is the program's.
fn its_row(picture: &str, row: usize, columns: usize) -> Vec<&str> {
    let cells = picture.lines().nth(row + 1).unwrap().split_whitespace().collect_vec();
    cells[cells.len() - columns..].to_vec()
}

#[test]
fn a_programs_board_has_its_own_trees_or_none() {
    let game: hide_and_seek::Game = "5 1 1 1\n5 5 1\n1 2".parse().unwrap();
    let tree = game.stage().scenery.pop().unwrap().symbol;
    let scenery = vec![Mark::new(tree, [Pos::new(1, 0)])];
    let own = beside(&game, &ProgramBoard { scenery, ..ProgramBoard::default() }, 0);
    assert_eq!(its_row(&own, 1, 5), ["."; 5], "{own}");
    assert_eq!(its_row(&own, 2, 5), [tree.glyph, ".", ".", ".", "."], "{own}");
    assert!(!own.contains("Not read"), "{own}");

    let none = beside(&game, &ProgramBoard::default(), 0);
    assert!((1..=5).all(|row| its_row(&none, row, 5) == ["."; 5]), "{none}");
    assert!(none.contains("Not read: tree."), "{none}");
}

#[test]
fn colours_facings_and_an_order_that_were_not_read_are_named_and_not_drawn() {
    let colours = "0 0 1 2\n0 0 0 0\n0 0 0 0\n0 0 0 0";
    let game: new_game_2::Game =
        format!("4 4\n{colours}\n1 1 1\n1 2 1\n3 1 1\n4 1 1").parse().unwrap();
    let mut actors = History::of(&game, 1).frames.remove(0);
    actors[1].pos = actors[0].pos;
    for actor in &mut actors {
        (actor.facing, actor.level) = (None, None);
    }
    let picture = beside(&game, &ProgramBoard { actors, ..ProgramBoard::default() }, 0);
    assert_eq!(its_row(&picture, 1, 4), ["1,2", ".", ".", "."], "{picture}");
    let note = "Not read: red, blue, piece's facing, the order in a stack.";
    assert!(picture.contains(note), "{picture}");
}

#[test]
fn a_stun_or_a_score_that_was_not_read_is_not_made_up() {
    // Rudolph hits santa 1, who gains 1 and is stunned.
    let game: rudolph_rebellion::Game = "5 1 2 1 1\n1 1\n1 1 2\n2 5 5".parse().unwrap();
    let mut actors = History::of(&game, 1).frames.remove(1);
    (actors[1].status, actors[1].score, actors[2].score) = (None, None, Some(7));
    let picture = beside(&game, &ProgramBoard { actors, ..ProgramBoard::default() }, 1);
    assert!(picture.contains("Your program: ? 7"), "{picture}");
    assert!(picture.contains("Not read: stunned"), "{picture}");
}
