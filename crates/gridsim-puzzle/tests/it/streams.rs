//! Streams that never end, or fail: the reader stops soon, in little memory, and says why.

use std::io::{self, Read};
use std::num::NonZeroUsize;

use allocation_counter::measure;
use gridsim_puzzle::{Games, InputError, Puzzle, SolveError, solve_all};
use gridsim_testkit::fixtures::sample;
use gridsim_testkit::reading::{FILE, batch, message, read, solve};
use gridsim_testkit::words::assert_says;

for_each_problem! {
    endless_numbers_with_no_line_end,
    endless_filler_inside_or_after_a_game,
    memory_does_not_grow_with_a_batch,
    an_endless_batch_is_answered_as_it_comes,
    a_failed_read_is_never_taken_for_the_end,
    an_interrupted_read_is_tried_again,
}

const KIB: u64 = 1 << 10;
const MIB: u64 = 1 << 20;

/// Repeats a text, and fails the test once more than `budget` bytes are asked of it.
struct Endless {
    block: io::Cursor<String>,
    budget: u64,
}

fn endless(start: &str, repeated: &str, budget: u64) -> impl Read + Send {
    let block = io::Cursor::new(repeated.repeat(1 + 4096 / repeated.len()));
    start.as_bytes().chain(Endless { block, budget })
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.block.set_position(self.block.position() % self.block.get_ref().len() as u64);
        let length = self.block.read(buffer)?;
        self.budget = self.budget.checked_sub(length as u64).expect("the reader should stop");
        Ok(length)
    }
}

/// Fails once, and then has nothing more.
struct Fault(Option<io::ErrorKind>);

impl Read for Fault {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
    }
}

#[track_caller]
fn refusal<G: Puzzle>(stream: impl Read + Send, most_memory: u64) -> InputError {
    let mut outcome = None;
    let memory = measure(|| outcome = Some(read::<G>(stream))).bytes_max;
    assert!((1..=most_memory).contains(&memory), "it took {memory} bytes");
    let (games, error) = outcome.unwrap();
    assert_eq!(games, []);
    error.unwrap()
}

#[test]
fn a_huge_header_is_refused_before_anything_is_allocated_for_it() {
    #[track_caller]
    fn refused<G: Puzzle>(header: &str, column: u64) {
        let error = refusal::<G>(endless(header, "1 1 1\n", 256 * KIB), 256 * KIB);
        assert_eq!(error.location(), Some((1, column)));
        assert_says(&message(&error), "must be from", "이하여야 하는데");
    }
    refused::<hide_and_seek::Game>("99 999999999 1 1\n", 4);
    refused::<hide_and_seek::Game>("99 1 999999999 1\n", 6);
    refused::<hide_and_seek::Game>("65535 1 1 1\n", 1);
    refused::<hide_and_seek::Game>("999999999 1 1 1\n", 1);
    refused::<rudolph_rebellion::Game>("50 1 999999999 1 1\n", 6);
    refused::<rudolph_rebellion::Game>("65535 1 1 1 1\n", 1);
    refused::<new_game_2::Game>("12 999999999\n", 4);
    refused::<new_game_2::Game>("65535 4\n", 1);
}

#[track_caller]
fn assert_gives_up<G: Puzzle>(start: &str, repeated: &str) {
    let error = refusal::<G>(endless(start, repeated, 4 * MIB), 16 * MIB);
    assert_says(&message(&error), "this is not a game", "게임 입력이 아닙니다");
    assert!(error.to_string().len() < 500, "a report of {} bytes", error.to_string().len());
}

/// These never get as far as a problem's records.
#[test]
fn endless_filler_in_place_of_a_game() {
    for repeated in ["7", "\0", " ", "\n", "y\n", "word ", "```\n", "가"] {
        assert_gives_up::<hide_and_seek::Game>("", repeated);
    }
}

fn endless_numbers_with_no_line_end<G: Puzzle>() {
    let header = sample::<G>().input.lines().next().unwrap().to_owned();
    for (gap, line) in [(" ", 1), ("\n", 2)] {
        let error = refusal::<G>(endless(&format!("{header}{gap}"), "1 ", 256 * KIB), 256 * KIB);
        assert_eq!(error.location().unwrap().0, line, "{error}");
    }
}

fn endless_filler_inside_or_after_a_game<G: Puzzle>() {
    let game = sample::<G>().input;
    assert_gives_up::<G>(game.split_inclusive('\n').next().unwrap(), "1");
    assert_gives_up::<G>(game.trim_end(), " ");
    assert_gives_up::<G>(&game, "\n");
}

fn memory_does_not_grow_with_a_batch<G: Puzzle>() {
    let game = sample::<G>().input;
    let count = (3 * MIB) as usize / game.len();
    let input = batch(vec![game; count]);
    let marked = format!("\u{FEFF}{input}");
    let in_utf_16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [input.into_bytes(), in_utf_16] {
        let games = || Games::<G>::new(&*saved, FILE).unwrap();
        let memory = measure(|| assert_eq!(games().flatten().count(), count)).bytes_max;
        assert!((1..=512 * KIB).contains(&memory), "it took {memory} bytes");
    }
}

/// The output has room for a few answers, so the job ends only if they are written early.
fn an_endless_batch_is_answered_as_it_comes<G: Puzzle>() {
    let game = sample::<G>();
    for threads in [1, 2] {
        let games = Games::<G>::new(endless("999999999\n", &game.input, 4 * MIB), FILE).unwrap();
        let mut room = [0; 1000];
        let outcome = solve_all(games, &mut room[..], NonZeroUsize::new(threads), |_| {});
        assert!(matches!(outcome, Err(SolveError::Output(_))), "{outcome:?}");
        assert!(room.starts_with(format!("#1 {0}#2 {0}", game.output).as_bytes()));
    }
}

/// Cut within its last number, a game would otherwise look whole.
fn a_failed_read_is_never_taken_for_the_end<G: Puzzle>() {
    let game = sample::<G>().input;
    for cut in 0..=game.len() {
        let stream = game.as_bytes()[..cut].chain(Fault(Some(io::ErrorKind::TimedOut)));
        let (output, error) = solve::<G>(stream, 1);
        assert_eq!(output, "", "cut at {cut}");
        assert_says(&message(&error.unwrap()), "cannot read the input", "읽을 수 없습니다");
    }
}

fn an_interrupted_read_is_tried_again<G: Puzzle>() {
    let game = sample::<G>();
    for cut in 0..=game.input.len() {
        let (before, after) = game.input.as_bytes().split_at(cut);
        let stream = before.chain(Fault(Some(io::ErrorKind::Interrupted))).chain(after);
        assert_eq!(solve::<G>(stream, 1), (game.output.clone(), None), "cut at {cut}");
    }
}
