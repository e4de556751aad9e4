//! One game, or the exam's batch of T games.

use std::io::Read;
use std::marker::PhantomData;
use std::num::NonZeroU32;

use super::decode::decoded;
use super::pieces::{Cutter, Extent, Piece};
use super::scan::Token;
use super::source::Source;
use super::{InputError, Reader, terminal};
use crate::{Puzzle, Text, words};

/// The games in a stream, read as they are needed. After an error there are no more.
///
/// A first line with a single number is the exam's form: that many games follow.
pub struct Games<'a, G> {
    reader: Reader<'a>,
    batch_size: Option<u32>,
    games_read: u32,
    has_failed: bool,
    /// A typist should not have to close the input to get an answer.
    is_typed: bool,
    note: Option<Text>,
    game: PhantomData<fn() -> G>,
}

impl<'a, G: Puzzle> Games<'a, G> {
    /// Reads up to the first game. Errors call the stream `name`.
    pub fn new(stream: impl Read + Send + 'a, name: &str) -> Result<Self, InputError> {
        Self::start(stream, name, false)
    }

    pub(super) fn start(
        stream: impl Read + Send + 'a,
        name: &str,
        is_typed: bool,
    ) -> Result<Self, InputError> {
        let mut source = Source::at_line(Box::new(decoded(stream)), 1);
        let note = skip_titles(&mut source);
        if source.peek(0).is_none() {
            let message = source.explain(&(0..source.offset()), words::NO_GAME);
            return Err(InputError::new(name, message, None));
        }
        let mut reader = Reader::new(source, name);
        let batch_size = read_batch_size(&mut reader)?;
        let game = PhantomData;
        Ok(Self { reader, batch_size, games_read: 0, has_failed: false, is_typed, note, game })
    }

    /// T, if this is a batch.
    pub fn batch_size(&self) -> Option<u32> {
        self.batch_size
    }

    /// Says which lines above the first number were skipped, if any were.
    pub fn note(&self) -> Option<&Text> {
        self.note.as_ref()
    }

    /// Reads up to the game of that `number`, counted from 1, or else takes the only game. `None` if
    /// there is no such game.
    pub fn pick(self, number: Option<NonZeroU32>) -> Result<Option<G>, InputError> {
        let count = self.batch_size.unwrap_or(1);
        let number = match number {
            Some(number) if number.get() <= count => number.get(),
            None if count == 1 => 1,
            _ => return Ok(None),
        };
        self.take(number as usize).try_fold(None, |_, game| game.map(Some))
    }

    /// A sentence for each limit of the contest that a game breaks; in a batch, after `#t`.
    pub fn contest_breaches(self) -> impl Iterator<Item = Result<Text, InputError>> {
        let is_batch = self.batch_size.is_some();
        (1..).zip(self).flat_map(move |(number, game)| {
            let label = if is_batch { format!("#{number} ") } else { String::new() };
            let labelled =
                |breach: Text| Ok(Text::each(|lang| format!("{label}{}", breach.get(lang))));
            match game {
                Ok(game) => game.contest_breaches().into_iter().map(labelled).collect(),
                Err(error) => vec![Err(error)],
            }
        })
    }

    pub(crate) fn is_typed(&self) -> bool {
        self.is_typed
    }

    pub(crate) fn bytes_read(&self) -> u64 {
        self.reader.source.offset()
    }

    /// Hands over the text after the games read, of which there must be one, until
    /// [`Self::resume`]. `None` if the stream has ended.
    pub(crate) fn cutter(&mut self) -> Option<Cutter<'a>> {
        let source = &mut self.reader.source;
        let (stream, rest) = (!source.has_ended()).then(|| source.take_rest())?;
        Some(Cutter { stream, rest, failure: None, header_width: self.reader.header_width() })
    }

    /// Goes on after the `proved` part of what `cutter` has cut, with the `unproved` pieces.
    pub(crate) fn resume(&mut self, cutter: Cutter<'a>, proved: Extent, unproved: Vec<Piece>) {
        let line = 1 + self.reader.source.lines_read() + proved.lines;
        self.reader.source = Source::at_line(cutter.into_stream(unproved), line);
        self.games_read += proved.games;
    }

    pub(crate) fn games_left(&self) -> u32 {
        if self.has_failed { 0 } else { self.batch_size.unwrap_or(1) - self.games_read }
    }

    fn read_game(&mut self) -> Result<G, InputError> {
        let game = self.reader.read_game()?;
        if self.is_typed && !more_was_pasted(&mut self.reader.source) {
            return Ok(game);
        }
        if self.games_left() > 0 {
            self.reader.expect_no_further_record()?;
        } else {
            self.reader.source.begin_record();
            self.reader.source.skip_empty_lines();
            let message =
                || self.batch_size.map_or(words::GAME_IS_COMPLETE, words::batch_is_complete);
            self.reader.expect_line_end(message)?;
        }
        Ok(game)
    }
}

impl<G: Puzzle> Iterator for Games<'_, G> {
    type Item = Result<G, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.games_left() == 0 {
            return None;
        }
        self.games_read += 1;
        let game = self.read_game();
        self.has_failed = game.is_err();
        Some(match self.batch_size {
            Some(_) => game.map_err(|error| error.in_game(self.games_read)),
            None => game,
        })
    }
}

/// Reads the one game in `text`: what a problem's `FromStr` calls.
pub fn parse<G: Puzzle>(text: &str) -> Result<G, InputError> {
    const NAME: &str = "<text>";
    let mut games = Games::new(text.as_bytes(), NAME)?;
    let only_game = if games.games_left() == 1 { games.next() } else { None };
    only_game.unwrap_or_else(|| Err(InputError::new(NAME, words::ONE_GAME_ONLY, None)))
}

/// Passes the empty lines that are there already, and says whether another line is.
fn more_was_pasted(source: &mut Source<'_>) -> bool {
    while !source.buffered().is_empty() || terminal::has_line_ready() {
        if !source.at_empty_line() {
            return true;
        }
        source.next_line();
    }
    false
}

fn skip_titles(source: &mut Source<'_>) -> Option<Text> {
    let mut first_title = None;
    let mut titles = 0;
    loop {
        source.skip_empty_lines();
        if source.at_digit() || source.peek(0).is_none() {
            break;
        }
        if first_title.is_none() {
            let start = source.offset();
            while !matches!(source.token().0, Token::LineEnd | Token::InputEnd) {}
            first_title = Some(source.place(&(start..source.offset())).culprit);
        }
        titles += 1;
        source.next_line();
    }
    let note = words::skipped(titles, &first_title?);
    match source.encoding_fault(&(0..source.offset())) {
        Some(fault) => Some(words::with_cause(&note, &fault)),
        None => Some(note),
    }
}

fn read_batch_size(reader: &mut Reader<'_>) -> Result<Option<u32>, InputError> {
    let (first, span) = reader.source.token();
    let (Token::Number(count), Token::LineEnd | Token::InputEnd) = (first, reader.source.token().0)
    else {
        reader.source.rewind(span.start);
        return Ok(None);
    };
    if count < 1 {
        return Err(reader.error(&span, words::BAD_GAME_COUNT));
    }
    reader.source.next_line();
    Ok(Some(count.unsigned_abs()))
}
