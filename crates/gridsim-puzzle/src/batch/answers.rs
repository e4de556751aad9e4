//! Answers on their way out.

use std::fmt::{Display, Write as _};
use std::io::{self, BufWriter, Write};

/// Numbers the answers of a batch, and counts them.
pub(super) struct Answers<W: Write, F> {
    out: BufWriter<W>,
    pub(super) is_numbered: bool,
    written: u32,
    on_progress: F,
}

impl<W: Write, F: FnMut(u32)> Answers<W, F> {
    pub(super) fn new(out: W, on_progress: F) -> Self {
        Self { out: BufWriter::new(out), is_numbered: false, written: 0, on_progress }
    }

    pub(super) fn write(&mut self, answer: impl Display) -> io::Result<()> {
        self.written += 1;
        (self.on_progress)(self.written);
        if self.is_numbered {
            writeln!(self.out, "#{} {answer}", self.written)
        } else {
            writeln!(self.out, "{answer}")
        }
    }

    pub(super) fn write_all(&mut self, texts: &Texts) -> io::Result<()> {
        let starts = [&0].into_iter().chain(&texts.ends);
        starts.zip(&texts.ends).try_for_each(|(&start, &end)| self.write(&texts.all[start..end]))
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Answers that a thread has put into words, before their numbers are known.
#[derive(Default)]
pub(super) struct Texts {
    all: String,
    ends: Vec<usize>,
}

impl<A: Display> FromIterator<A> for Texts {
    fn from_iter<I: IntoIterator<Item = A>>(answers: I) -> Self {
        let mut texts = Self::default();
        for answer in answers {
            _ = write!(texts.all, "{answer}");
            texts.ends.push(texts.all.len());
        }
        texts
    }
}
