//! Answers on their way out.

use std::io::{self, Write};

use crate::{BatchSolver, Puzzle, write_decimal};

/// Whole lines are written once there are this many bytes of them.
const BUFFER_BYTES: usize = 32 << 10;

/// Numbers the answers of a batch, and counts them.
pub(super) struct Answers<W, F> {
    out: W,
    lines: Vec<u8>,
    pub(super) is_numbered: bool,
    written: u32,
    on_progress: F,
}

impl<W: Write, F: FnMut(u32)> Answers<W, F> {
    pub(super) fn new(out: W, on_progress: F) -> Self {
        Self { out, lines: Vec::new(), is_numbered: false, written: 0, on_progress }
    }

    #[inline(always)]
    pub(super) fn write<G: Puzzle>(&mut self, answer: &G::Answer) -> io::Result<()> {
        self.write_line(|line| G::write_answer(answer, line))
    }

    pub(super) fn write_all(&mut self, texts: &Texts) -> io::Result<()> {
        let starts = [&0].into_iter().chain(&texts.ends);
        starts.zip(&texts.ends).try_for_each(|(&start, &end)| {
            self.write_line(|line| line.extend_from_slice(&texts.all[start..end]))
        })
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.hand_over().and_then(|()| self.out.flush())
    }

    #[inline(always)]
    fn write_line(&mut self, add_answer: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
        self.written += 1;
        (self.on_progress)(self.written);
        if self.is_numbered {
            self.lines.push(b'#');
            write_decimal(self.written.into(), &mut self.lines);
            self.lines.push(b' ');
        }
        add_answer(&mut self.lines);
        self.lines.push(b'\n');
        if self.lines.len() < BUFFER_BYTES { Ok(()) } else { self.hand_over() }
    }

    fn hand_over(&mut self) -> io::Result<()> {
        let outcome = self.out.write_all(&self.lines);
        self.lines.clear();
        outcome
    }
}

/// Answers that a thread has put into words, before their numbers are known.
#[derive(Default)]
pub(super) struct Texts {
    all: Vec<u8>,
    ends: Vec<usize>,
}

impl Texts {
    /// Gives `batch` a game, and keeps the next answer if that is known.
    #[inline]
    pub(super) fn add<G: Puzzle>(&mut self, batch: &mut G::Batch, game: &G) {
        if let Some(answer) = batch.add(game) {
            self.keep::<G>(&answer);
        }
    }

    /// Has `batch` solve its games to the last.
    pub(super) fn finish<G: Puzzle>(mut self, batch: &mut G::Batch) -> Self {
        while let Some(answer) = batch.next_answer() {
            self.keep::<G>(&answer);
        }
        self
    }

    #[inline]
    fn keep<G: Puzzle>(&mut self, answer: &G::Answer) {
        G::write_answer(answer, &mut self.all);
        self.ends.push(self.all.len());
    }
}
