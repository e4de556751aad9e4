//! Records: a game has one a line, or stands whole on a single line. A short or long line is an
//! error at that line, so that numbers never slide from one record into the next.

use grid_core::Grid;

use super::InputError;
use super::clean::CleanLines;
use super::scan::Token;
use super::source::{Source, Span};
use crate::{GameError, Puzzle, Text, words};

/// Where the fast path has declined a line, it is not asked again for so many.
const SCANNED_IN_A_ROW: usize = 16;

/// Hands a problem the records of one game, and puts its refusals at their place in the text.
///
/// Each method takes the record's name for errors, such as "a runner (row col d)", and a function
/// that accepts or refuses its numbers. Every number has at most nine digits. A record that is
/// refused may be offered once more, so a refusal must change nothing.
pub struct Reader<'a> {
    pub(super) source: Source<'a>,
    file: String,
    layout: Layout,
    pub(super) clean: CleanLines,
    values: Vec<i32>,
    spans: Vec<Span>,
    /// How many numbers the first and the latest record of this game have.
    widths: (usize, usize),
}

enum Layout {
    RecordPerLine,
    /// More follows the header on its line: the whole game, or one number too many.
    LongHeader(Text, Span),
    OneLine,
}

impl<'a> Reader<'a> {
    pub(super) fn new(source: Source<'a>, file: &str) -> Self {
        let values = Vec::new();
        let spans = Vec::new();
        Self {
            source,
            file: file.to_owned(),
            layout: Layout::RecordPerLine,
            clean: CleanLines::new(),
            values,
            spans,
            widths: (0, 0),
        }
    }

    /// Reads a game's first record.
    #[inline(always)]
    pub fn header<const WIDTH: usize, T>(
        &mut self,
        name: &Text,
        accept: impl Fn([i32; WIDTH]) -> Result<T, GameError>,
    ) -> Result<T, InputError> {
        self.widths = (WIDTH, WIDTH);
        let mut accepted = [None];
        // The layout is still the last game's. After a game on one line the next is likely to be
        // too, and reading ahead would be wasted.
        self.clean_records(
            &mut accepted,
            #[inline(always)]
            |values| accept(values).map(Some),
        );
        if let [Some(accepted)] = accepted {
            return Ok(accepted);
        }
        self.scan_header(name, WIDTH)?;
        let outcome = accept(self.scanned());
        self.finish_record(outcome)
    }

    /// Reads `count` records of `WIDTH` numbers.
    #[inline(always)]
    pub fn records<const WIDTH: usize>(
        &mut self,
        count: usize,
        name: &Text,
        accept: impl FnMut([i32; WIDTH]) -> Result<(), GameError>,
    ) -> Result<(), InputError> {
        self.records_into(&mut vec![(); count], name, accept)
    }

    /// Fills `records` with what `accept` makes of so many records of `WIDTH` numbers.
    #[inline(always)]
    pub fn records_into<const WIDTH: usize, T>(
        &mut self,
        mut records: &mut [T],
        name: &Text,
        mut accept: impl FnMut([i32; WIDTH]) -> Result<T, GameError>,
    ) -> Result<(), InputError> {
        while !records.is_empty() {
            let mut done = self.clean_records(records, &mut accept);
            if done == 0 {
                done = records.len().min(SCANNED_IN_A_ROW);
                for record in &mut records[..done] {
                    self.scan_record(name, WIDTH)?;
                    let outcome = accept(self.scanned());
                    *record = self.finish_record(outcome)?;
                }
            }
            records = &mut records[done..];
            self.widths.1 = WIDTH;
        }
        Ok(())
    }

    /// Reads a board, a record for each row. `refuse` says why `decode` does not know a number.
    #[inline(always)]
    pub fn board<T: Copy>(
        &mut self,
        board: &mut Grid<T>,
        name: &Text,
        decode: impl Fn(i32) -> Option<T>,
        refuse: fn(i32) -> Text,
    ) -> Result<(), InputError> {
        let width = board.bounds().cols();
        let mut cells = board.cells_mut();
        while !cells.is_empty() {
            let mut rows = 0;
            if let Layout::RecordPerLine = self.layout {
                rows = self.clean.take_rows(&mut self.source, cells, width, &decode);
            }
            if rows == 0 {
                self.scan_record(name, width)?;
                let mut row = cells.iter_mut().zip(&self.values).enumerate();
                let outcome = row.try_for_each(|(col, (cell, &code))| {
                    *cell = decode(code).ok_or_else(|| GameError::new(col, refuse(code)))?;
                    Ok(())
                });
                self.finish_record(outcome)?;
                rows = 1;
            }
            cells = &mut cells[rows * width..];
            self.widths.1 = width;
        }
        Ok(())
    }

    /// Fills the first of `records` by the fast path, and says how many.
    #[inline(always)]
    fn clean_records<const WIDTH: usize, T>(
        &mut self,
        records: &mut [T],
        mut accept: impl FnMut([i32; WIDTH]) -> Result<T, GameError>,
    ) -> usize {
        let Layout::RecordPerLine = self.layout else { return 0 };
        self.clean.take_records(
            &mut self.source,
            records,
            #[inline(always)]
            |values| accept(values).ok(),
        )
    }

    fn scanned<const WIDTH: usize>(&self) -> [i32; WIDTH] {
        std::array::from_fn(|field| self.values[field])
    }

    fn scan_header(&mut self, name: &Text, width: usize) -> Result<(), InputError> {
        self.layout = Layout::RecordPerLine;
        self.scan_numbers(name, width)?;
        if let (Token::Number(_) | Token::TooLarge | Token::Word, extra) = self.source.token() {
            self.source.rewind(extra.start);
            self.layout = Layout::LongHeader(name.clone(), extra);
        }
        Ok(())
    }

    fn scan_record(&mut self, name: &Text, width: usize) -> Result<(), InputError> {
        self.scan_numbers(name, width)?;
        if let Layout::RecordPerLine = self.layout {
            self.expect_line_end(|| words::line_too_long(name, width))
        } else {
            self.layout = Layout::OneLine;
            Ok(())
        }
    }

    fn scan_numbers(&mut self, name: &Text, width: usize) -> Result<(), InputError> {
        self.source.begin_record();
        self.values.clear();
        self.spans.clear();
        self.widths.1 = width;
        if let Layout::RecordPerLine = self.layout {
            self.source.skip_empty_lines();
        }
        while self.values.len() < width {
            let (token, span) = self.source.token();
            let Token::Number(value) = token else {
                return Err(self.not_a_number(token, &span, name, width));
            };
            self.values.push(value);
            self.spans.push(span);
        }
        Ok(())
    }

    #[cold]
    fn not_a_number(&mut self, token: Token, span: &Span, name: &Text, width: usize) -> InputError {
        let found = self.values.len();
        let message = match (token, &self.layout) {
            (Token::Word, _) => words::not_a_number(&self.source.place(span).culprit, name),
            (Token::TooLarge, _) => words::too_large(name),
            (_, Layout::LongHeader(header, extra)) => {
                let (extra, message) = (extra.clone(), words::line_too_long(header, self.widths.0));
                return self.error(&extra, message);
            }
            (_, Layout::OneLine) => words::line_ends_early(name),
            _ if found == 0 => words::input_ends_early(name),
            _ => words::wrong_width(name, width, found),
        };
        self.error(span, message)
    }

    /// Moves past the record just scanned, unless the problem has refused it.
    #[inline(always)]
    fn finish_record<T>(&mut self, outcome: Result<T, GameError>) -> Result<T, InputError> {
        match outcome {
            Ok(accepted) => self.pass_record().map(|()| accepted),
            Err(refusal) => Err(self.refuse_record(refusal)),
        }
    }

    fn pass_record(&mut self) -> Result<(), InputError> {
        self.check_source()?;
        if let Layout::RecordPerLine = self.layout {
            self.source.next_line();
        }
        Ok(())
    }

    #[cold]
    fn refuse_record(&mut self, refusal: GameError) -> InputError {
        self.check_source().err().unwrap_or_else(|| {
            let (field, message) = refusal.into_parts();
            let here = self.source.offset()..self.source.offset();
            self.error(&self.spans.get(field).cloned().unwrap_or(here), message)
        })
    }

    pub(super) fn read_game<G: Puzzle>(&mut self) -> Result<G, InputError> {
        let game = G::read(self)?;
        self.end_game().map(|()| game)
    }

    #[inline(always)]
    pub(super) fn read_game_over<G: Puzzle>(&mut self, game: &mut G) -> Result<(), InputError> {
        game.read_over(self)?;
        self.end_game()
    }

    /// Nothing more may stand on the line of a game's last record.
    #[inline(always)]
    fn end_game(&mut self) -> Result<(), InputError> {
        if !matches!(self.layout, Layout::RecordPerLine) {
            self.expect_line_end(|| words::GAME_IS_COMPLETE)?;
            self.source.next_line();
        }
        Ok(())
    }

    /// Whether the latest game stood whole on one line.
    pub(super) fn was_on_one_line(&self) -> bool {
        matches!(self.layout, Layout::OneLine)
    }

    /// How many numbers the latest game's first record has.
    pub(super) fn header_width(&self) -> usize {
        self.widths.0
    }

    /// Whether the fast path has seen the next line, and it is no further record of this game.
    #[inline]
    pub(super) fn is_clean_after_game(&mut self) -> bool {
        self.source.begin_record();
        self.clean.has_other_width_next(&self.source, self.widths.1)
    }

    /// Refuses a next line that looks like one more of this game's last records, not like a header.
    /// Otherwise says whether it begins with a number.
    pub(super) fn expect_no_further_record(&mut self) -> Result<bool, InputError> {
        if self.is_clean_after_game() {
            return Ok(true);
        }
        self.source.skip_empty_lines();
        let start = self.source.offset();
        let (header_width, last_width) = self.widths;
        let mut width = 0;
        let ends_there = loop {
            match self.source.token().0 {
                Token::Number(_) if width < last_width => width += 1,
                token => break matches!(token, Token::LineEnd | Token::InputEnd),
            }
        };
        let span = start..self.source.offset();
        self.source.rewind(start);
        if ends_there && width == last_width && width != header_width {
            return Err(self.error(&span, words::GAME_IS_COMPLETE));
        }
        Ok(width > 0)
    }

    /// Whether this line can be meant as a header: it is long enough, and mostly numbers.
    pub(super) fn at_header(&mut self) -> bool {
        let start = self.source.offset();
        let mut numbers = 0;
        let is_long_enough = (0..self.widths.0).all(|_| {
            let token = self.source.token().0;
            numbers += usize::from(matches!(token, Token::Number(_)));
            !matches!(token, Token::LineEnd | Token::InputEnd)
        });
        self.source.rewind(start);
        is_long_enough && 2 * numbers >= self.widths.0
    }

    pub(super) fn expect_line_end(&mut self, message: impl Fn() -> Text) -> Result<(), InputError> {
        match self.source.token() {
            (Token::LineEnd | Token::InputEnd, _) => self.check_source(),
            (_, span) => Err(self.error(&span, message())),
        }
    }

    /// A source that fails looks as if it had ended, perhaps in the middle of a number.
    fn check_source(&mut self) -> Result<(), InputError> {
        match self.source.failure.clone() {
            Some(failure) => {
                Err(self.error(&(self.source.offset()..self.source.offset()), failure))
            }
            None => Ok(()),
        }
    }

    #[cold]
    pub(super) fn error(&mut self, span: &Span, message: Text) -> InputError {
        let message = self.source.explain(span, message);
        InputError::new(&self.file, message, Some(self.source.place(span)))
    }
}
