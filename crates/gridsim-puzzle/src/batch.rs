//! Solves a stream of games and writes the answers in order.
//!
//! A batch goes in chunks, so memory does not grow with it. While the pool solves one chunk, one of
//! its threads writes the chunk before and reads the chunk after.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{Games, InputError, Lang, Puzzle, words};

/// A chunk ends after this many games or this much text: a few milliseconds of work.
const CHUNK_GAMES: usize = 1024;
const CHUNK_BYTES: u64 = 512 << 10;

/// Why [`solve_all`] stopped early.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// A game could not be read. The answers before it have been written.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The answers could not be written.
    #[error("{}", words::cannot_write(.0))]
    Output(#[from] io::Error),
}

impl SolveError {
    /// What to tell the user; nothing, if the answers' reader has only stopped listening.
    pub fn report(&self, lang: Lang) -> Option<String> {
        match self {
            Self::Input(error) => Some(error.report(lang)),
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => None,
            Self::Output(error) => Some(words::cannot_write(error).get(lang).to_owned()),
        }
    }
}

/// Writes each game's answer as the contest wants it: alone, or as `#t answer` in a batch.
///
/// A batch takes `threads` threads, or one for each core; one game starts none. `on_progress`
/// hears how many games are done.
pub fn solve_all<G: Puzzle>(
    games: Games<'_, G>,
    out: impl Write + Send,
    threads: Option<NonZeroUsize>,
    on_progress: impl FnMut(u32) + Send,
) -> Result<(), SolveError> {
    let numbered = games.batch_size().is_some();
    let mut answers = Answers { out: BufWriter::new(out), numbered, written: 0, on_progress };
    let outcome = match pool_for(&games, threads) {
        Some(pool) => pool.install(|| solve_in_chunks(games, &mut answers)),
        None => solve_one_by_one(games, &mut answers),
    };
    answers.out.flush()?;
    outcome
}

fn pool_for<G: Puzzle>(games: &Games<'_, G>, threads: Option<NonZeroUsize>) -> Option<ThreadPool> {
    let count = games.batch_size().filter(|&count| count > 1 && !games.is_typed())?;
    let threads = threads.or_else(|| std::thread::available_parallelism().ok())?;
    let useful = threads.get().min(count as usize).min(CHUNK_GAMES);
    // Where no thread can be started, the caller's own still does the job.
    (useful > 1).then(|| ThreadPoolBuilder::new().num_threads(useful).build().ok())?
}

struct Answers<W: Write, F> {
    out: BufWriter<W>,
    numbered: bool,
    written: u32,
    on_progress: F,
}

impl<W: Write, F: FnMut(u32)> Answers<W, F> {
    fn write(&mut self, answer: impl std::fmt::Display) -> io::Result<()> {
        self.written += 1;
        (self.on_progress)(self.written);
        if self.numbered {
            write!(self.out, "#{} ", self.written)?;
        }
        writeln!(self.out, "{answer}")
    }
}

fn solve_one_by_one<G: Puzzle>(
    games: Games<'_, G>,
    answers: &mut Answers<impl Write, impl FnMut(u32)>,
) -> Result<(), SolveError> {
    let is_typed = games.is_typed();
    for game in games {
        answers.write(game?.solve())?;
        if is_typed {
            answers.out.flush()?;
        }
    }
    Ok(())
}

fn solve_in_chunks<G: Puzzle>(
    mut games: Games<'_, G>,
    answers: &mut Answers<impl Write + Send, impl FnMut(u32) + Send>,
) -> Result<(), SolveError> {
    let mut unsolved = Vec::<G>::new();
    let mut unwritten = Vec::<String>::new();
    let mut bad_game = None;
    loop {
        let write_and_read = || -> io::Result<Vec<G>> {
            unwritten.iter().try_for_each(|answer| answers.write(answer))?;
            Ok(read_chunk(&mut games, &mut bad_game))
        };
        let solve = || unsolved.par_iter().map(|game| game.solve().to_string()).collect();
        let (read, solved) = rayon::join(write_and_read, solve);
        unsolved = read?;
        unwritten = solved;
        if unsolved.is_empty() && unwritten.is_empty() {
            return bad_game.map_or(Ok(()), |error| Err(SolveError::Input(error)));
        }
    }
}

fn read_chunk<G: Puzzle>(games: &mut Games<'_, G>, bad_game: &mut Option<InputError>) -> Vec<G> {
    let mut chunk = Vec::new();
    let start = games.bytes_read();
    while chunk.len() < CHUNK_GAMES && games.bytes_read() - start < CHUNK_BYTES {
        match games.next() {
            Some(Ok(game)) => chunk.push(game),
            Some(Err(error)) => *bad_game = Some(error),
            None => break,
        }
    }
    chunk
}
