//! Cutting a batch's text into pieces, so that several threads can read it.
//!
//! A cut is a guess: it falls before a line that looks like a game's header. A piece that starts
//! where a game does and holds only whole games proves its own end, and so the next piece's start.
//! Whatever is not proved goes back to the one reader, which alone reports errors.

use std::io::{self, Read};
use std::mem;
use std::time::Duration;

use super::feed::Feed;
use super::source::{Source, read_some};
use super::{InputError, Reader};
use crate::Puzzle;

/// So much text without a cut is one huge game, or games in another layout.
const LONGEST_PIECE: usize = 2 << 20;
/// The text is searched in blocks that are short enough to be counted in a byte.
const BLOCK: usize = u8::MAX as usize;

/// The rest of a batch, in pieces.
pub(crate) struct Cutter<'a> {
    pub(super) stream: Box<dyn Read + Send + 'a>,
    /// Read, and in no piece yet.
    pub(super) rest: Vec<u8>,
    pub(super) failure: Option<io::Error>,
    pub(super) header_width: usize,
    pub(super) feed: Option<Feed>,
    /// How much longer the feed may keep us waiting.
    pub(super) patience: Duration,
}

impl<'a> Cutter<'a> {
    /// A piece of about `length` bytes, in the room of `text`. The last game is in none.
    pub(crate) fn cut(&mut self, length: usize, mut text: Vec<u8>) -> Option<Piece> {
        let mut filled = self.rest.len();
        text.resize(text.len().max(filled), 0);
        text[..filled].copy_from_slice(&self.rest);
        let mut wanted = length.max(1);
        let cut = loop {
            text.resize(text.len().max(wanted), 0);
            filled = self.fill(&mut text[..wanted], filled);
            let cut = last_header(&text[..filled.min(wanted)], self.header_width);
            if cut.is_some() || filled < wanted || wanted >= LONGEST_PIECE {
                break cut;
            }
            wanted *= 2;
        };
        self.rest.clear();
        self.rest.extend_from_slice(&text[cut.unwrap_or(0)..filled]);
        cut.map(|length| Piece { text, length })
    }

    /// Reads until `text` is full or the stream stops or pauses, and says how much there is.
    fn fill(&mut self, text: &mut [u8], mut filled: usize) -> usize {
        while filled < text.len()
            && self.failure.is_none()
            && self.feed.as_ref().is_none_or(|feed| feed.is_ready(&mut self.patience))
        {
            match read_some(&mut self.stream, &mut text[filled..]) {
                Ok(0) => break,
                Ok(bytes) => filled += bytes,
                Err(error) => self.failure = Some(error),
            }
        }
        filled
    }

    /// The text from the start of `unproved` on, which must be the last pieces cut, and the stream
    /// after it.
    pub(super) fn into_rest(self, unproved: Vec<Piece>) -> (Vec<u8>, Box<dyn Read + Send + 'a>) {
        let texts = unproved.iter().map(|piece| &piece.text[..piece.length]);
        let text = Vec::from_iter(texts.chain([&self.rest[..]])).concat();
        match self.failure {
            Some(error) => (text, Box::new(Failed(Some(error)))),
            None => (text, self.stream),
        }
    }
}

/// Gives an error that has had to wait for the text before it.
struct Failed(Option<io::Error>);

impl Read for Failed {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

/// Where the last whole line of `width` numbers starts, unless that is the first line.
fn last_header(text: &[u8], width: usize) -> Option<usize> {
    let line_start = |before: usize| Some(text[..before].iter().rposition(|&it| it == b'\n')? + 1);
    let mut end = line_start(text.len())?;
    loop {
        let from = end.saturating_sub(BLOCK);
        let first_break = text[from..end - 1].iter().position(|&byte| byte == b'\n');
        let Some(start) = first_break.map(|at| from + at + 1) else {
            end = line_start(from)?;
            continue;
        };
        if may_hold_header(&text[start..end], width) {
            for line in text[start..end - 1].rsplit(|&byte| byte == b'\n') {
                end -= line.len() + 1;
                if is_header(line, width) {
                    return Some(end);
                }
            }
        }
        end = start;
    }
}

/// Most blocks of a large game are records of one width, which two quick counts show.
fn may_hold_header(lines: &[u8], width: usize) -> bool {
    let count = |wanted| lines.iter().fold(0_u8, |count, &byte| count + u8::from(byte == wanted));
    let (spaces, breaks) = (count(b' '), count(b'\n'));
    spaces % breaks != 0 || usize::from(spaces / breaks) + 1 >= width
}

fn is_header(line: &[u8], width: usize) -> bool {
    let mut numbers = line.trim_ascii_end().split(|&byte| byte == b' ');
    let is_number =
        |word: &[u8]| (1..=9).contains(&word.len()) && word.iter().all(u8::is_ascii_digit);
    (0..width).all(|_| numbers.next().is_some_and(is_number)) && numbers.next().is_none()
}

/// Whole lines of a batch.
pub(crate) struct Piece {
    text: Vec<u8>,
    length: usize,
}

/// How much a piece has been proved to hold.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    pub(crate) games: u32,
    pub(super) lines: u64,
}

impl Extent {
    pub(crate) fn add(&mut self, other: Self) {
        self.games += other.games;
        self.lines += other.lines;
    }
}

impl Piece {
    /// Shows its games to `take`. `None` unless the piece is whole, valid games.
    pub(crate) fn read<G: Puzzle>(&mut self, take: impl FnMut(&G)) -> Option<Extent> {
        let mut reader = Reader::new(Source::whole(mem::take(&mut self.text), self.length), "");
        let games = read_to_the_end(&mut reader, take);
        let lines = reader.source.lines_read();
        self.text = reader.source.into_window();
        Some(Extent { games: games.ok()?, lines })
    }

    /// Its memory, for another piece.
    pub(crate) fn into_room(self) -> Vec<u8> {
        self.text
    }
}

/// Says how many games there were.
fn read_to_the_end<G: Puzzle>(
    reader: &mut Reader<'_>,
    mut take: impl FnMut(&G),
) -> Result<u32, InputError> {
    let (mut game, mut count) = (reader.read_game()?, 1);
    loop {
        reader.expect_no_further_record()?;
        take(&game);
        if reader.source.peek(0).is_none() {
            return Ok(count);
        }
        reader.read_game_over(&mut game)?;
        count += 1;
    }
}
