//! Threads cut a long batch's text where they guess that games start. No answer or error shows it.

use std::io::{self, Read};

use gridsim_puzzle::Puzzle;
use gridsim_testkit::fixtures::{Fixture, fixtures};
use gridsim_testkit::for_all;
use gridsim_testkit::reading::{batch, solve};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};

for_each_problem! {
    any_layout_gives_the_answers,
    any_damage_is_told_as_one_thread_tells_it,
    a_failed_read_is_told_as_one_thread_tells_it,
    a_wrong_count_is_told_as_one_thread_tells_it,
}

const COUNT: usize = 300;

fn games<G: Puzzle>() -> Vec<Fixture> {
    let small = || fixtures::<G>().into_iter().sorted_by_key(|game| game.input.len()).take(15);
    std::iter::repeat_with(small).flatten().take(COUNT).collect()
}

fn text<G: Puzzle>() -> String {
    batch(games::<G>().iter().map(|game| &game.input))
}

#[track_caller]
fn assert_threads_agree<G: Puzzle, R: Read + Send>(stream: impl Fn() -> R) {
    let told = |threads| {
        let (output, error) = solve::<G>(stream(), threads);
        (output, error.map(|error| error.to_string()))
    };
    let alone = told(1);
    for threads in [2, 5] {
        assert_eq!(told(threads), alone, "{threads} threads");
    }
}

fn any_layout_gives_the_answers<G: Puzzle>() {
    let games = games::<G>();
    let answers: String =
        (1..).zip(&games).map(|(t, game)| format!("#{t} {}", game.output)).collect();
    let layouts: [fn(&str) -> String; 6] = [
        |game| game.replace('\n', "\r\n"),
        |game| game.replace('\n', " \n"),
        |game| game.replace('\n', "\n\n"),
        |game| game.replace(' ', "\t"),
        |game| game.replace(' ', "  "),
        |game| game.replace('\n', " ") + "\n",
    ];
    for (layout, every) in layouts.into_iter().cartesian_product([1, 2, 97]) {
        let laid_out = games.iter().enumerate().map(|(nth, game)| match nth % every {
            0 => layout(&game.input),
            _ => game.input.clone(),
        });
        let input = batch(laid_out);
        for threads in [2, 5] {
            assert_eq!(solve::<G>(input.as_bytes(), threads), (answers.clone(), None));
        }
    }
}

fn any_damage_is_told_as_one_thread_tells_it<G: Puzzle>() {
    let text = text::<G>();
    let header = text.lines().nth(1).unwrap();
    let strays = ["", "\n", "x\n", "1 1\n", "1 1 1\n", "7 ", "\r", "\u{FEFF}", "```\n", "\u{1A}"];
    let strays = strays.map(str::to_owned).into_iter().chain([format!("{header}\n")]).collect_vec();
    let lines = text.split_inclusive('\n').collect_vec();
    let headers =
        lines.iter().positions(|line| line.split(' ').count() == header.split(' ').count());
    let place = prop_oneof![1..lines.len(), select(headers.collect_vec())];
    for_all(150, (place, 0..=1_usize, select(strays)), |(place, lost, stray)| {
        let input = lines[..place].concat() + &stray + &lines[place + lost..].concat();
        assert_threads_agree::<G, _>(|| input.as_bytes());
    });
}

fn a_failed_read_is_told_as_one_thread_tells_it<G: Puzzle>() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let text = text::<G>();
    for_all(30, any::<Index>(), |cut| {
        let before = &text.as_bytes()[..cut.index(text.len() + 1)];
        assert_threads_agree::<G, _>(|| before.chain(Broken));
        assert_threads_agree::<G, _>(|| before);
    });
}

fn a_wrong_count_is_told_as_one_thread_tells_it<G: Puzzle>() {
    let text = text::<G>();
    let (_, games) = text.split_once('\n').unwrap();
    for promised in (60..=110).chain(COUNT - 2..=COUNT + 2).chain([999_999_999]) {
        let input = format!("{promised}\n{games}");
        assert_threads_agree::<G, _>(|| input.as_bytes());
    }
}
