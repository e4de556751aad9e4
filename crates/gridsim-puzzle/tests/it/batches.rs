//! The exam's form: T games in, `#t answer` out, on any number of threads.

use std::io;
use std::num::NonZeroUsize;

use gridsim_puzzle::{Games, Lang, Puzzle, SolveError, Text, solve_all};
use gridsim_testkit::fixtures::{Fixture, fixtures, sample};
use gridsim_testkit::reading::{FILE, batch, message, solve};
use gridsim_testkit::words::assert_says;
use itertools::Itertools;

for_each_problem! {
    threads_change_no_byte,
    a_bad_game_is_named_after_the_answers_before_it,
    a_word_in_a_first_line_is_blamed_on_its_own_game,
    games_need_no_count,
    a_bad_game_is_named_with_no_count_too,
    fewer_games_than_promised,
    more_games_than_promised,
    a_record_too_many_is_blamed_on_its_own_game,
}

const THREADS: [usize; 3] = [1, 2, 5];
/// Enough for three of the chunks in which threads take games.
const MANY: usize = 2100;

/// The texts of `count` games, and their numbered answers.
fn games<G: Puzzle>(count: usize) -> (Vec<String>, Vec<String>) {
    let small = fixtures::<G>().into_iter().sorted_by_key(|game| game.input.len()).take(7);
    let small = small.collect_vec();
    let numbered = (1..=count).zip(small.iter().cycle());
    numbered.map(|(t, game)| (game.input.clone(), format!("#{t} {}", game.output))).unzip()
}

fn threads_change_no_byte<G: Puzzle>() {
    for count in [1, 2, 7, MANY] {
        let (games, answers) = games::<G>(count);
        for threads in THREADS {
            let outcome = solve::<G>(batch(&games).as_bytes(), threads);
            assert_eq!(outcome, (answers.concat(), None), "{count} games, {threads} threads");
        }
    }
}

/// Every thread count writes `answers`, and then stops at the start of `line`.
#[track_caller]
fn assert_stops<G: Puzzle>(input: &str, answers: &str, line: usize, en: &str, ko: &str) {
    for threads in THREADS {
        let (output, error) = solve::<G>(input.as_bytes(), threads);
        let error = error.unwrap();
        assert_eq!((&*output, error.location()), (answers, Some((line as u64, 1))), "{error}");
        assert_says(&message(&error), en, ko);
    }
}

fn a_bad_game_is_named_after_the_answers_before_it<G: Puzzle>() {
    for (bad, count) in [(1, 3), (2, 3), (3, 3), (1025, MANY)] {
        let (mut games, answers) = games::<G>(count);
        games[bad - 1].insert(0, '-');
        let line = 2 + games[..bad - 1].concat().lines().count();
        let (en, ko) = (format!("game {bad}: the side"), format!("{bad}번째 게임: 격자 크기"));
        assert_stops::<G>(&batch(&games), &answers[..bad - 1].concat(), line, &en, &ko);
    }
}

/// The numbers before the word may be as many as a record of the game above has: `5 1 l 1`.
fn a_word_in_a_first_line_is_blamed_on_its_own_game<G: Puzzle>() {
    let Fixture { input, output, .. } = sample::<G>();
    let (header, rest) = input.split_once('\n').unwrap();
    for place in 0..header.split(' ').count() {
        let mut numbers = header.split(' ').collect_vec();
        numbers[place] = "l";
        let games = format!("{input}{}\n{rest}", numbers.join(" "));
        for (text, threads) in [format!("2\n{games}"), games].iter().cartesian_product(THREADS) {
            let (answers, error) = solve::<G>(text.as_bytes(), threads);
            assert_eq!(answers, format!("#1 {output}"), "{text}");
            assert_says(&message(&error.unwrap()), "game 2: expected a whole number", "2번째 게임");
        }
    }
}

fn games_need_no_count<G: Puzzle>() {
    for (count, gap) in [2, 7, 3 * MANY].into_iter().cartesian_product(["", "\n", "\r\n\r\n"]) {
        let (games, answers) = games::<G>(count);
        for threads in THREADS {
            let outcome = solve::<G>(games.join(gap).as_bytes(), threads);
            assert_eq!(outcome, (answers.concat(), None), "{count} games, {threads} threads");
        }
    }
}

fn a_bad_game_is_named_with_no_count_too<G: Puzzle>() {
    for (bad, count) in [(2, 3), (3, 3), (1025, MANY)] {
        let (mut games, answers) = games::<G>(count);
        games[bad - 1].insert(0, '-');
        let line = 1 + games[..bad - 1].concat().lines().count();
        let (en, ko) = (format!("game {bad}: the side"), format!("{bad}번째 게임: 격자 크기"));
        assert_stops::<G>(&games.concat(), &answers[..bad - 1].concat(), line, &en, &ko);
    }
}

fn fewer_games_than_promised<G: Puzzle>() {
    let (games, answers) = games::<G>(2);
    for promised in [3, 999_999_999] {
        let input = format!("{promised}\n{}", games.concat());
        let (en, ko) = ("game 3: the input ends too soon", "3번째 게임: 입력이 너무 일찍");
        assert_stops::<G>(&input, &answers.concat(), input.lines().count() + 1, en, ko);
    }
}

/// The last game may be the one with the wrong counts, so it gets no answer.
fn more_games_than_promised<G: Puzzle>() {
    let (games, answers) = games::<G>(3);
    let line = 2 + games[..2].concat().lines().count();
    let (en, ko) = ("game 2: the batch is already complete (T = 2)", "게임 2개를 다 읽었는데");
    assert_stops::<G>(&format!("2\n{}", games.concat()), &answers[0], line, en, ko);
}

fn a_record_too_many_is_blamed_on_its_own_game<G: Puzzle>() {
    let Fixture { input, output, .. } = sample::<G>();
    let (en, ko) = ("game 2: the game is already complete", "2번째 게임: 게임 하나를 다 읽었는데");
    for line_end in ["\n", " \n", "  \n", "\r\n", " \r\n"] {
        let overlong = format!("{input}{}{line_end}", input.lines().last().unwrap());
        let (input, line) = (batch([&input, &overlong, &input]), 2 + 2 * input.lines().count());
        assert_stops::<G>(&input, &format!("#1 {output}"), line, en, ko);
    }
}

/// The first row is a whole game with one cell and one piece.
#[test]
fn a_board_below_a_mistyped_first_line_is_not_taken_for_games() {
    let text = format!("b 1\n{}1 1 1\n", "1 1 1 1 1 1\n".repeat(6));
    let (answers, error) = solve::<new_game_2::Game>(text.as_bytes(), 1);
    assert_eq!((&*answers, error.is_some()), ("", true));
}

#[test]
fn progress_counts_up_to_the_last_game() {
    let input = batch(games::<hide_and_seek::Game>(20).0);
    for threads in THREADS {
        let games = Games::<hide_and_seek::Game>::new(input.as_bytes(), FILE).unwrap();
        assert_eq!(games.batch_size(), Some(20));
        let mut heard = Vec::new();
        solve_all(games, io::sink(), NonZeroUsize::new(threads), |done| heard.push(done)).unwrap();
        assert!(heard.is_sorted() && heard.last() == Some(&20), "{heard:?}");
    }
}

#[test]
fn a_failed_write_is_reported_unless_the_listener_has_left() {
    let full = SolveError::from(io::Error::from(io::ErrorKind::StorageFull));
    assert_says(
        &Text::each(|lang| full.report(lang).unwrap()),
        "cannot write",
        "출력할 수 없습니다",
    );
    let closed = SolveError::from(io::Error::from(io::ErrorKind::BrokenPipe));
    assert_eq!(closed.report(Lang::En), None);
}
