//! An example as it is copied from a problem's page: with its headings and its answer.

use gridsim_puzzle::{Games, Puzzle};
use gridsim_testkit::fixtures::{Fixture, sample};
use gridsim_testkit::reading::{FILE, Trickle, assert_refused, batch, message, on_one_line, solve};
use gridsim_testkit::words::assert_says;

for_each_problem! {
    each_layout_gives_the_answers,
    a_batch_may_come_with_its_answers,
    the_first_heading_is_noted,
    a_bad_second_example_is_an_error_in_game_2,
    a_game_on_its_headings_line_is_never_skipped,
    an_answer_with_no_heading_is_refused,
    a_heading_in_cp949_is_refused_by_name,
}

const LAYOUTS: [&str; 10] = [
    "GAME예제 출력 1\nANSWER",
    "예제 입력 1 복사\nGAME예제 출력 1 복사\nANSWER",
    "예제 입력 1\u{A0}\n복사\nGAME\n예제 출력 1\u{A0}\n복사\nANSWER\n",
    "입출력 예제\n예제1\n입력:\nGAME\n출력:\nANSWER예제 설명\n1번 말이 움직입니다.\n",
    "예제 1\n입력\nGAME복사\n출력\nANSWER복사\n",
    "Sample Input 1 Copy\nGAMESample Output 1 Copy\nANSWER",
    "Example 1\nInput\nGAMEExpected output\nANSWER",
    "### Input\n```\nGAME```\n### Output\n```\nANSWER```\n",
    "GAMEAnswer: ANSWER",
    "[입력]\nGAME[출력]\n",
];

#[track_caller]
fn assert_answers<G: Puzzle>(text: &str, answers: &str) {
    for (piece, threads) in [(1, 1), (text.len(), 1), (text.len(), 3)] {
        let outcome = solve::<G>(Trickle(text.as_bytes(), piece), threads);
        assert_eq!(outcome, (answers.to_owned(), None), "{text}");
    }
}

fn each_layout_gives_the_answers<G: Puzzle>() {
    let Fixture { input, output, .. } = sample::<G>();
    // The pasted answer is never used. The last of these would do for a game's first line.
    for answer in [&output, "-1\n", input.split_inclusive('\n').next().unwrap()] {
        for layout in LAYOUTS {
            let example = layout.replace("GAME", &input).replace("ANSWER", answer);
            assert_answers::<G>(&example, &output);
            assert_answers::<G>(example.replace('\n', "\r\n").trim_end(), &output);
            assert_answers::<G>(&example.repeat(2), &format!("#1 {output}#2 {output}"));
        }
    }
}

fn a_batch_may_come_with_its_answers<G: Puzzle>() {
    let Fixture { input, output, .. } = sample::<G>();
    let answers = format!("#1 {output}#2 {output}");
    assert_answers::<G>(&format!("입력\n{}출력\n{answers}", batch([&input; 2])), &answers);
}

fn the_first_heading_is_noted<G: Puzzle>() {
    let game = sample::<G>().input;
    let text = format!("{game}Output 1\n7\nInput 2\n{game}Output 2\n7\n");
    let mut games = Games::<G>::new(text.as_bytes(), FILE).unwrap();
    assert_eq!(games.by_ref().flatten().count(), 2);
    let [note] = games.notes() else { panic!("{:?}", games.notes()) };
    let line = game.lines().count() + 1;
    assert_says(note, &format!("line {line}: `Output 1`"), &format!("{line}번째 줄"));
}

fn a_bad_second_example_is_an_error_in_game_2<G: Puzzle>() {
    let Fixture { input, output, .. } = sample::<G>();
    let text = format!("{input}예제 출력 1\n{output}예제 입력 2\n5\n");
    let (answers, error) = solve::<G>(text.as_bytes(), 1);
    assert_eq!(answers, format!("#1 {output}"));
    assert_says(&message(&error.unwrap()), "game 2: expected", "2번째 게임");
}

fn a_game_on_its_headings_line_is_never_skipped<G: Puzzle>() {
    let game = sample::<G>().input;
    for between in ["", "Output\n7\n", "Output\n"] {
        let text = format!("{game}{between}Input: {}", on_one_line(&game));
        let line = text.lines().count() as u64;
        assert_eq!(solve::<G>(text.as_bytes(), 1).1.unwrap().location(), Some((line, 1)));
    }
}

/// It cannot be told from a line of the game that its counts leave out.
fn an_answer_with_no_heading_is_refused<G: Puzzle>() {
    let game = sample::<G>().input;
    let place = (game.lines().count() as u64 + 2, 1);
    assert_refused::<G>(&format!("{game}\n7\n"), place, "already complete", "다 읽었는데");
}

fn a_heading_in_cp949_is_refused_by_name<G: Puzzle>() {
    let text = sample::<G>().input + "예제 출력 1\n7\n";
    let (_, error) = solve::<G>(&*encoding_rs::EUC_KR.encode(&text).0, 1);
    assert_says(&message(&error.unwrap()), "not UTF-8", "UTF-8이 아닌");
}
