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
    /// Has `batch` solve `games` to the last.
    pub(super) fn of<G: Puzzle>(batch: &mut G::Batch, games: impl IntoIterator<Item = G>) -> Self {
        let (mut texts, mut games) = (Self::default(), games.into_iter().fuse());
        while let Some(answer) = batch.answer_from(&mut games) {
            G::write_answer(&answer, &mut texts.all);
            texts.ends.push(texts.all.len());
        }
        texts
    }
}
