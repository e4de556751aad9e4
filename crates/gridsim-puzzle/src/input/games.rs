//! One game, or several: the exam's batch of T games, or games with no count above them.

use std::io::Read;
use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::time::Duration;

use super::decode::decoded;
use super::feed::{Feed, PAUSE};
use super::pieces::{Cutter, Extent, Piece};
use super::scan::Token;
use super::source::Source;
use super::{InputError, Reader, example};
use crate::{Puzzle, Text, words};

/// The games in a stream, read as they are needed. After an error there are no more.
///
/// A first line with a single number is the exam's form: that many games follow. Without it, games
/// are read up to the end.
pub struct Games<'a, G> {
    reader: Reader<'a>,
    batch_size: Option<u32>,
    is_batch: bool,
    games_read: u32,
    ahead: Ahead,
    /// A typist should not have to close the input to get an answer.
    is_typed: bool,
    /// How much longer a feed may hold up the answers to the games read.
    patience: Duration,
    notes: Vec<Text>,
    has_titles: bool,
    has_noted_a_heading: bool,
    on_note: Box<dyn Fn(&Text) + Send + 'a>,
    game: PhantomData<fn() -> G>,
}

/// What follows the games read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ahead {
    Game,
    /// The feed paused before that could be seen.
    Unknown,
    Nothing,
}

impl<'a, G: Puzzle> Games<'a, G> {
    /// Reads up to the first game. Errors call the stream `name`.
    pub fn new(stream: impl Read + Send + 'a, name: &str) -> Result<Self, InputError> {
        Self::start(stream, name, None, false, Box::new(|_| {}))
    }

    /// `feed` is what `stream` reads, if that may keep us waiting.
    pub(super) fn start(
        stream: impl Read + Send + 'a,
        name: &str,
        feed: Option<Feed>,
        is_typed: bool,
        on_note: Box<dyn Fn(&Text) + Send + 'a>,
    ) -> Result<Self, InputError> {
        let mut source = Source::new(Box::new(decoded(stream)), feed);
        let notes = Vec::from_iter(example::skip_titles(&mut source));
        if source.peek(0).is_none() {
            let message = source.explain(&(0..source.offset()), words::NO_GAME);
            return Err(InputError::new(name, message, None));
        }
        let mut reader = Reader::new(source, name);
        let batch_size = read_batch_size(&mut reader)?;
        notes.iter().for_each(&on_note);
        Ok(Self {
            reader,
            batch_size,
            is_batch: batch_size.is_some(),
            games_read: 0,
            ahead: Ahead::Game,
            is_typed,
            patience: PAUSE,
            has_titles: !notes.is_empty(),
            notes,
            has_noted_a_heading: false,
            on_note,
            game: PhantomData,
        })
    }

    /// T, if the first line gives it.
    pub fn batch_size(&self) -> Option<u32> {
        self.batch_size
    }

    /// Whether answers are numbered: there is a T, or a second game. That is known once the first
    /// game has been read.
    pub fn is_batch(&self) -> bool {
        self.is_batch
    }

    /// T, or else how many games have been read.
    pub fn known_count(&self) -> u32 {
        self.batch_size.unwrap_or(self.games_read)
    }

    /// Says what text has been skipped so far: titles, and an example's answer.
    pub fn notes(&self) -> &[Text] {
        &self.notes
    }

    /// Reads up to the game of that `number`, counted from 1, or else takes the only game. `None` if
    /// there is no such game; [`Self::known_count`] then says how many there are.
    pub fn pick(&mut self, number: Option<NonZeroU32>) -> Result<Option<G>, InputError> {
        let is_meant = |games: &Self| match number {
            Some(number) => games.games_read == number.get(),
            None => !games.is_batch || games.batch_size == Some(1),
        };
        if self.batch_size.is_some_and(|count| number.map_or(count > 1, |it| it.get() > count)) {
            return Ok(None);
        }
        while let Some(game) = self.next().transpose()? {
            if is_meant(self) {
                return Ok(Some(game));
            }
        }
        Ok(None)
    }

    /// A sentence for each limit of the contest that a game breaks; in a batch, after `#t`.
    pub fn contest_breaches(mut self) -> impl Iterator<Item = Result<Text, InputError>> {
        let of_next_game = move || {
            let game = self.next()?;
            let label =
                if self.is_batch { format!("#{} ", self.games_read) } else { String::new() };
            let labelled =
                |breach: Text| Ok(Text::each(|lang| format!("{label}{}", breach.get(lang))));
            Some(match game {
                Ok(game) => game.contest_breaches().into_iter().map(labelled).collect(),
                Err(error) => vec![Err(error)],
            })
        };
        std::iter::from_fn(of_next_game).flatten()
    }

    /// Waits for the next game, but only a moment for what follows it. It begins a run of
    /// [`Self::next_if_ready`].
    pub(crate) fn await_next(&mut self) -> Option<Result<G, InputError>> {
        self.patience = PAUSE;
        self.next_game(true)
    }

    /// The next game, unless the answers to those before it have waited long enough.
    pub(crate) fn next_if_ready(&mut self) -> Option<Result<G, InputError>> {
        self.read_if_ready(Reader::read_game)
    }

    /// The same, in place of `game`.
    #[inline(always)]
    pub(crate) fn next_over_if_ready(&mut self, game: &mut G) -> Option<Result<(), InputError>> {
        self.read_if_ready(|reader| reader.read_game_over(game))
    }

    #[inline(always)]
    fn read_if_ready<T>(
        &mut self,
        read: impl FnOnce(&mut Reader<'a>) -> Result<T, InputError>,
    ) -> Option<Result<T, InputError>> {
        if self.ahead != Ahead::Game || self.patience.is_zero() {
            return None;
        }
        let game = self.attempt(
            self.patience,
            #[inline(always)]
            |games| read(&mut games.reader),
        )?;
        Some(self.finish_game(game, true))
    }

    pub(crate) fn bytes_read(&self) -> u64 {
        self.reader.source.offset()
    }

    /// Hands over the text after the games read, of which there must be one, until
    /// [`Self::resume`]. `None` if the stream has ended or paused.
    pub(crate) fn cutter(&mut self) -> Option<Cutter<'a>> {
        let header_width = self.reader.header_width();
        let source = &mut self.reader.source;
        if source.has_ended() || self.ahead != Ahead::Game {
            return None;
        }
        let (stream, rest) = source.take_rest();
        let (feed, patience) = (source.feed.clone(), self.patience);
        Some(Cutter { stream, rest, failure: None, header_width, feed, patience })
    }

    /// Goes on after the `proved` part of what `cutter` has cut, with the `unproved` pieces.
    pub(crate) fn resume(&mut self, cutter: Cutter<'a>, proved: Extent, unproved: Vec<Piece>) {
        self.patience = cutter.patience;
        let (text, stream) = cutter.into_rest(unproved);
        self.reader.source.resume(proved.lines, text, stream);
        self.reader.clean.forget();
        self.games_read += proved.games;
    }

    /// At most.
    pub(crate) fn games_left(&self) -> u32 {
        match self.ahead {
            Ahead::Nothing => 0,
            _ => self.batch_size.unwrap_or(u32::MAX) - self.games_read,
        }
    }

    fn next_game(&mut self, is_hurried: bool) -> Option<Result<G, InputError>> {
        if self.ahead == Ahead::Unknown {
            match self.look_ahead() {
                Ok(ahead) => self.ahead = ahead,
                Err(error) => return Some(Err(self.fail(error))),
            }
        }
        if self.ahead == Ahead::Nothing {
            return None;
        }
        let game = self.reader.read_game();
        Some(self.finish_game(game, is_hurried))
    }

    /// Counts a game, and checks what follows it. If `is_hurried`, a pause puts that check off.
    #[inline(always)]
    fn finish_game<T>(
        &mut self,
        game: Result<T, InputError>,
        is_hurried: bool,
    ) -> Result<T, InputError> {
        self.games_read += 1;
        if game.is_ok() && self.game_is_promised() && self.reader.is_clean_after_game() {
            return game;
        }
        let game = game.map_err(|error| self.fail(error))?;
        self.check_what_follows(is_hurried).map(|()| game)
    }

    fn check_what_follows(&mut self, is_hurried: bool) -> Result<(), InputError> {
        // A first game with no count is numbered only if a second follows, so its answer must wait.
        let ahead = if self.is_typed || (is_hurried && self.is_batch) {
            self.attempt(PAUSE, Self::look_ahead).unwrap_or_else(|| Ok(self.after_a_pause()))
        } else {
            self.look_ahead()
        };
        self.ahead = ahead.map_err(|error| self.fail(error))?;
        self.is_batch |= self.ahead == Ahead::Game;
        Ok(())
    }

    fn after_a_pause(&self) -> Ahead {
        if self.is_typed && !self.game_is_promised() { Ahead::Nothing } else { Ahead::Unknown }
    }

    fn game_is_promised(&self) -> bool {
        self.batch_size.is_some_and(|count| self.games_read < count)
    }

    /// Passes what stands between a game and the next, and refuses what can be neither.
    fn look_ahead(&mut self) -> Result<Ahead, InputError> {
        let at_number = self.reader.expect_no_further_record()?;
        let is_announced = !at_number && self.skip_headings();
        let may_go_on = self.batch_size.is_none() && self.games_read < u32::MAX;
        if self.game_is_promised() || (may_go_on && (is_announced || self.at_next_game())) {
            return Ok(Ahead::Game);
        }
        let message = || self.batch_size.map_or(words::GAME_IS_COMPLETE, words::batch_is_complete);
        self.reader.expect_line_end(message).map(|()| Ahead::Nothing)
    }

    /// With no count and no heading to say so.
    fn at_next_game(&mut self) -> bool {
        // A mistyped header passes for a title, and a board's row below it for a game on one line.
        let may_be_a_row = !self.is_batch && self.has_titles && self.reader.was_on_one_line();
        !may_be_a_row && self.reader.at_header()
    }

    /// Says whether they announce a game.
    fn skip_headings(&mut self) -> bool {
        let source = &mut self.reader.source;
        let Some(note) = example::note_on_heading(source) else { return false };
        if !self.has_noted_a_heading && !source.has_given_up() {
            (self.on_note)(&note);
            self.notes.push(note);
            self.has_noted_a_heading = true;
        }
        example::skip_to_next_game(source)
    }

    /// Does a `step` of reading; or undoes it, if the feed takes longer than `patience`.
    #[inline(always)]
    fn attempt<T>(&mut self, patience: Duration, step: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.reader.source.feed.is_none() {
            return Some(step(self));
        }
        self.reader.source.begin_attempt(patience);
        let outcome = step(self);
        let left = self.reader.source.end_attempt();
        self.patience = self.patience.saturating_sub(patience - left.unwrap_or_default());
        left.map(|_| outcome)
    }

    #[cold]
    fn fail(&mut self, error: InputError) -> InputError {
        self.ahead = Ahead::Nothing;
        if self.is_batch { error.in_game(self.games_read) } else { error }
    }
}

impl<G: Puzzle> Iterator for Games<'_, G> {
    type Item = Result<G, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_game(false)
    }
}

/// Reads the one game in `text`: what a problem's `FromStr` calls.
pub fn parse<G: Puzzle>(text: &str) -> Result<G, InputError> {
    const NAME: &str = "<text>";
    let only_game = Games::new(text.as_bytes(), NAME)?.pick(None)?;
    only_game.ok_or_else(|| InputError::new(NAME, words::ONE_GAME_ONLY, None))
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
