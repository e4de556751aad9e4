//! Solves a stream of games and writes the answers in order.
//!
//! Memory does not grow with a batch. On several threads, each reads a piece of its text and solves
//! it. What cannot be cut into pieces is read by one thread at a time, and solved by all.

mod answers;
mod error;
mod in_order;

use std::io::{self, Write};
use std::iter;
use std::num::NonZeroUsize;
use std::sync::mpsc;

use self::answers::{Answers, Texts};
pub use self::error::SolveError;
use self::in_order::work_in_order;
use crate::input::{Extent, Piece};
use crate::{BatchSolver, Games, InputError, Puzzle};

/// A thread's job has at most this much text, and this many games if they are read beforehand.
const JOB_BYTES: u64 = 384 << 10;
const JOB_GAMES: u32 = 1024;
/// A short batch is still split into this many jobs for each thread, since its games may be long.
const JOBS_EACH: u32 = 4;
/// Pieces begin after the first game and end before the last, which fewer games would notice.
const FEWEST_TO_CUT: u32 = 64;

/// Writes each game's answer as the contest wants it: alone, or as `#t answer` in a batch.
///
/// A batch takes `threads` threads, or one for each core; one game starts none. `on_progress`
/// hears how many games are done. If the games come from an [`Input`](crate::Input) that is slow, the
/// answers do not wait for the games after them.
pub fn solve_all<G: Puzzle>(
    mut games: Games<'_, G>,
    out: impl Write + Send,
    threads: Option<NonZeroUsize>,
    on_progress: impl FnMut(u32) + Send,
) -> Result<(), SolveError> {
    let mut answers = Answers::new(out, on_progress);
    // One round takes the games that come without a pause, which for a file is all.
    while let Some(first) = games.await_next() {
        answers.is_numbered = games.is_batch();
        let outcome = match useful_threads(&games, threads) {
            1 => solve_on_this_thread(first?, &mut games, &mut answers),
            threads => solve_on_threads(first?, &mut games, &mut answers, threads),
        };
        answers.flush()?;
        outcome?;
    }
    Ok(())
}

/// For the game just read and those after it.
fn useful_threads<G: Puzzle>(games: &Games<'_, G>, wanted: Option<NonZeroUsize>) -> u32 {
    let most = (games.games_left() + 1).min(JOB_GAMES);
    let cores = || (most > 1).then(|| std::thread::available_parallelism().ok())?;
    wanted.or_else(cores).map_or(1, |threads| threads.get().min(most as usize).max(1) as u32)
}

/// Makes a batch for each of `threads`, which expects its share of the games.
fn batches<G: Puzzle>(games: &Games<'_, G>, threads: u32) -> impl Fn() -> G::Batch + use<G> {
    let share = games.batch_size().map(|_| games.games_left().div_ceil(threads));
    move || {
        let mut batch = G::Batch::new();
        if let Some(share) = share {
            batch.expect(share as usize);
        }
        batch
    }
}

fn solve_on_this_thread<G: Puzzle>(
    first: G,
    games: &mut Games<'_, G>,
    answers: &mut Answers<impl Write, impl FnMut(u32)>,
) -> Result<(), SolveError> {
    if games.games_left() == 0 {
        return Ok(answers.write::<G>(&first.solve())?);
    }
    let mut batch = batches(games, 1)();
    // Each game is read over the last: a short one takes no longer to play than to allocate and move.
    let mut game = first;
    let outcome = loop {
        if let Some(answer) = batch.add(&game) {
            answers.write::<G>(&answer)?;
        }
        match games.next_over_if_ready(&mut game) {
            Some(Ok(())) => {}
            Some(Err(error)) => break Err(SolveError::Input(error)),
            None => break Ok(()),
        }
    };
    while let Some(answer) = batch.next_answer() {
        answers.write::<G>(&answer)?;
    }
    outcome
}

fn solve_on_threads<G: Puzzle>(
    first: G,
    games: &mut Games<'_, G>,
    answers: &mut Answers<impl Write, impl FnMut(u32)>,
    threads: u32,
) -> Result<(), SolveError> {
    let games_left = games.games_left() + 1;
    let mut first = Some(first);
    if let Some(first) = first.take_if(|_| games_left >= FEWEST_TO_CUT) {
        answers.write::<G>(&first.solve())?;
        solve_pieces(games, answers, threads)?;
    }

    let share = (games.games_left() + 1).div_ceil(JOBS_EACH * threads).min(JOB_GAMES);
    let batches = batches(games, threads);
    let mut bad_game = None;
    let chunks = iter::from_fn(|| read_chunk(first.take(), games, share, &mut bad_game));
    let solve = |batch: &mut G::Batch, chunk: Vec<G>| {
        let mut texts = Texts::default();
        chunk.into_iter().for_each(|game| texts.add(batch, &game));
        texts.finish::<G>(batch)
    };
    let mut written = Ok(());
    work_in_order(threads as usize, chunks, batches, solve, |texts| {
        if written.is_ok() {
            written = answers.write_all(&texts);
        }
        written.is_ok()
    });
    written?;
    bad_game.map_or(Ok(()), |error| Err(SolveError::Input(error)))
}

/// Solves as much as can be cut into pieces, and leaves the rest in `games`.
fn solve_pieces<G: Puzzle>(
    games: &mut Games<'_, G>,
    answers: &mut Answers<impl Write, impl FnMut(u32)>,
    threads: u32,
) -> io::Result<()> {
    let games_left = games.games_left();
    let share = u64::from(games_left.div_ceil(JOBS_EACH * threads));
    let length = games.bytes_read().saturating_mul(share).min(JOB_BYTES) as usize;
    let batches = batches(games, threads);
    let Some(mut cutter) = games.cutter() else { return Ok(()) };

    let (spare, rooms) = mpsc::channel();
    let cutting = &mut cutter;
    let pieces = iter::from_fn(move || cutting.cut(length, rooms.try_recv().unwrap_or_default()));
    let solve = |batch: &mut G::Batch, mut piece: Piece| {
        let mut texts = Texts::default();
        let extent = piece.read::<G>(|game| texts.add(batch, game));
        (texts.finish::<G>(batch), extent, piece)
    };
    let mut proved = Extent::default();
    let mut unproved = Vec::new();
    let mut written = Ok(());
    work_in_order(threads as usize, pieces, batches, solve, |(texts, extent, piece)| {
        let is_on_course = unproved.is_empty() && written.is_ok();
        // The batch's last game is the one reader's, which checks that nothing follows it.
        match extent.filter(|extent| is_on_course && proved.games + extent.games < games_left) {
            Some(extent) => {
                written = answers.write_all(&texts);
                proved.add(extent);
                _ = spare.send(piece.into_room());
            }
            None => unproved.push(piece),
        }
        unproved.is_empty() && written.is_ok()
    });
    games.resume(cutter, proved, unproved);
    written
}

fn read_chunk<G: Puzzle>(
    first: Option<G>,
    games: &mut Games<'_, G>,
    most: u32,
    bad_game: &mut Option<InputError>,
) -> Option<Vec<G>> {
    let start = if first.is_some() { 0 } else { games.bytes_read() };
    let mut chunk = Vec::from_iter(first);
    while chunk.len() < most as usize
        && games.bytes_read() - start < JOB_BYTES
        && let Some(game) = next_good_game(games, bad_game)
    {
        chunk.push(game);
    }
    (!chunk.is_empty()).then_some(chunk)
}

#[inline]
fn next_good_game<G: Puzzle>(
    games: &mut Games<'_, G>,
    bad_game: &mut Option<InputError>,
) -> Option<G> {
    games.next_if_ready()?.map_err(|error| *bad_game = Some(error)).ok()
}
