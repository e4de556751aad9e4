//! A pipe or a terminal, whose text may be slow to come.
//!
//! The standard library has no read that gives up, so a thread does the waiting. It starts when it
//! is first needed, which for one game in a pipe is never.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::source::read_some;

/// Longer than a gap within a paste, and too short for a typist to notice.
pub(super) const PAUSE: Duration = Duration::from_millis(100);
/// What a pipe holds on Linux.
const CHUNK_BYTES: usize = 64 << 10;
const CHUNKS_AHEAD: usize = 4;

/// A stream that can tell whether a read would wait. Clones share it.
#[derive(Clone)]
pub(super) struct Feed(Arc<Mutex<State>>);

struct State {
    stream: Arc<Mutex<dyn Read + Send>>,
    /// From the thread, once that reads the stream.
    chunks: Option<Receiver<io::Result<Vec<u8>>>>,
    /// Received, and not yet read to its end.
    chunk: Option<io::Result<Cursor<Vec<u8>>>>,
}

impl Feed {
    pub(super) fn new(stream: impl Read + Send + 'static) -> Self {
        let stream = Arc::new(Mutex::new(stream));
        Self(Arc::new(Mutex::new(State { stream, chunks: None, chunk: None })))
    }

    /// Whether text, or its end, comes within `patience`. The time waited is taken off that.
    pub(super) fn is_ready(&self, patience: &mut Duration) -> bool {
        let state = &mut *locked(&self.0);
        if state.chunks.is_none() {
            state.chunks = read_on_a_thread(Arc::clone(&state.stream));
        }
        let (Some(chunks), None) = (&state.chunks, &state.chunk) else { return true };
        let start = Instant::now();
        let received = chunks.recv_timeout(*patience);
        *patience = patience.saturating_sub(start.elapsed());
        let is_ready = !matches!(received, Err(RecvTimeoutError::Timeout));
        state.chunk = received.ok().map(|chunk| chunk.map(Cursor::new));
        is_ready
    }
}

impl Read for Feed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let state = &mut *locked(&self.0);
        let Some(chunks) = &state.chunks else { return locked(&state.stream).read(buffer) };
        let next_chunk = || Some(chunks.recv().ok()?.map(Cursor::new));
        let Some(mut chunk) = state.chunk.take().or_else(next_chunk).transpose()? else {
            return Ok(0);
        };
        let length = chunk.read(buffer)?;
        if chunk.position() < chunk.get_ref().len() as u64 {
            state.chunk = Some(Ok(chunk));
        }
        Ok(length)
    }
}

/// `None` if no thread can be started.
fn read_on_a_thread(stream: Arc<Mutex<dyn Read + Send>>) -> Option<Receiver<io::Result<Vec<u8>>>> {
    let (started, start) = sync_channel(1);
    let (sender, chunks) = sync_channel(CHUNKS_AHEAD);
    let read_all = move || {
        let mut buffer = vec![0; CHUNK_BYTES];
        _ = started.send(());
        loop {
            let length = read_some(&mut *locked(&stream), &mut buffer);
            let is_last = !matches!(length, Ok(1..));
            if sender.send(length.map(|length| buffer[..length].to_vec())).is_err() || is_last {
                return;
            }
        }
    };
    thread::Builder::new().spawn(read_all).ok()?;
    // A busy machine may take longer than the pause to start a thread.
    start.recv().ok().map(|()| chunks)
}

fn locked<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
