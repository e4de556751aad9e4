//! Drains a program's pipes, keeping a bounded part of each.

use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// How much is kept of the start of standard error, and as much of its end.
pub(super) const STDERR_KEPT: usize = 8 << 10;

/// The start and the end of a stream. Clones share them, so what has come so far can be taken
/// even if the stream never closes.
#[derive(Clone)]
pub(super) struct Capture(Arc<Mutex<Kept>>);

#[derive(Default)]
struct Kept {
    head: Vec<u8>,
    tail: Vec<u8>,
    head_room: usize,
    tail_room: usize,
    total: u64,
}

impl Capture {
    pub(super) fn new(head_room: usize, tail_room: usize) -> Self {
        Self(Arc::new(Mutex::new(Kept { head_room, tail_room, ..Kept::default() })))
    }

    /// Reads until the pipe closes; a pipe that fails has ended too.
    pub(super) fn drain(mut self, mut pipe: impl Read) {
        let _ = io::copy(&mut pipe, &mut self);
    }

    /// How many bytes have come, kept or not.
    pub(super) fn total(&self) -> u64 {
        self.kept().total
    }

    /// What was kept, with a line of dots where the middle was dropped.
    pub(super) fn take(&self) -> Vec<u8> {
        let mut kept = self.kept();
        let mut bytes = std::mem::take(&mut kept.head);
        if !kept.tail.is_empty() && kept.total > (bytes.len() + kept.tail.len()) as u64 {
            bytes.extend(b"\n...\n");
        }
        bytes.append(&mut kept.tail);
        bytes
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Capture {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut kept = self.kept();
        kept.total += bytes.len() as u64;
        let (head, tail) = bytes.split_at(bytes.len().min(kept.head_room - kept.head.len()));
        kept.head.extend(head);
        kept.tail.extend(tail);
        let excess = kept.tail.len().saturating_sub(kept.tail_room);
        kept.tail.drain(..excess);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
