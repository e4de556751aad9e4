//! Reading a grid from text, with the place of the first fault in the error.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use crate::{Bounds, Grid};

/// Where and why a text is not a grid, or not a position.
///
/// ```
/// use grid_core::Grid;
///
/// let error = Grid::parse("12\n3x", |cell| cell.to_digit(10)).unwrap_err();
/// assert_eq!((error.line, error.column), (2, 2));
/// assert_eq!(error.to_string(), r#"line 2, column 2: "x" is not a valid cell"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseError {
    /// The line of the text, counted from 1.
    pub line: usize,
    /// The character in that line, counted from 1.
    pub column: usize,
    /// What is wrong there.
    pub kind: ParseErrorKind,
}

/// What a [`ParseError`] found.
///
/// ```
/// use grid_core::{Grid, ParseErrorKind};
///
/// let error = "abc\nd".parse::<Grid<char>>().unwrap_err();
/// assert_eq!(error.kind, ParseErrorKind::RaggedRow { expected: 3, found: 1 });
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The caller's function refused this text, or it is not a position.
    InvalidCell(String),
    /// The row is not as long as the first.
    RaggedRow {
        /// The number of cells in the first row.
        expected: usize,
        /// The number of cells in this row.
        found: usize,
    },
    /// The grid breaks the limits given at [`Bounds`].
    TooLarge,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: ", self.line, self.column)?;
        match &self.kind {
            ParseErrorKind::InvalidCell(text) => write!(f, "{text:?} is not a valid cell"),
            ParseErrorKind::RaggedRow { expected, found } => {
                write!(f, "expected {expected} cells as in the first row, found {found}")
            }
            ParseErrorKind::TooLarge => f.write_str("the grid is too large"),
        }
    }
}

impl core::error::Error for ParseError {}

impl<T> Grid<T> {
    /// Reads a row from each line and a cell from each character, spaces included.
    ///
    /// Lines end in `\n` or `\r\n`. A byte-order mark, and lines with no cell above and below the
    /// grid, are skipped; a text with no cell at all is the empty grid.
    ///
    /// # Errors
    /// At the first character for which `cell` gives `None`, or the first row of another length.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let heights = Grid::parse("12\n34\n", |cell| cell.to_digit(10))?;
    /// assert_eq!(heights.cells(), [1, 2, 3, 4]);
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    pub fn parse(text: &str, mut cell: impl FnMut(char) -> Option<T>) -> Result<Self, ParseError> {
        Self::parse_tokens(text, |line| line.matches(|_| true), |token| cell(token.chars().next()?))
    }

    /// Like [`parse`](Self::parse), for cells with white space between them.
    ///
    /// # Errors
    /// At the first word for which `cell` gives `None`, or the first row of another length.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let heights = Grid::<i32>::parse_words("10 -2\n 3  4", |word| word.parse().ok())?;
    /// assert_eq!(heights.cells(), [10, -2, 3, 4]);
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    pub fn parse_words(
        text: &str,
        cell: impl FnMut(&str) -> Option<T>,
    ) -> Result<Self, ParseError> {
        Self::parse_tokens(text, str::split_whitespace, cell)
    }

    /// `split` gives slices of the line, so a token's address tells its column.
    fn parse_tokens<'t, Tokens: Iterator<Item = &'t str>>(
        text: &'t str,
        split: impl Fn(&'t str) -> Tokens,
        mut cell: impl FnMut(&str) -> Option<T>,
    ) -> Result<Self, ParseError> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let is_blank = |line: &'t str| split(line).next().is_none();
        let end = text.lines().count() - text.lines().rev().take_while(|l| is_blank(l)).count();
        let lines = text.lines().enumerate().take(end).skip_while(|(_, line)| is_blank(line));

        let mut grid = Self::default();
        for (row, (index, line)) in lines.enumerate() {
            // With no token to blame, the fault is at the end of the line.
            let fault = |token: Option<&str>, kind| {
                let start =
                    token.map_or(line.len(), |at| at.as_ptr().addr() - line.as_ptr().addr());
                ParseError { line: index + 1, column: line[..start].chars().count() + 1, kind }
            };
            let found = split(line).count();
            let expected = if row == 0 { found } else { grid.bounds.cols() };
            for token in split(line).take(expected) {
                let invalid = || fault(Some(token), ParseErrorKind::InvalidCell(token.into()));
                grid.cells.push(cell(token).ok_or_else(invalid)?);
            }
            if found != expected {
                let kind = ParseErrorKind::RaggedRow { expected, found };
                return Err(fault(split(line).nth(expected), kind));
            }
            grid.bounds = Bounds::try_new(row + 1, expected)
                .map_err(|_| fault(None, ParseErrorKind::TooLarge))?;
        }
        Ok(grid)
    }
}

/// [`Grid::parse`], keeping every character as it is.
impl FromStr for Grid<char> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, Some)
    }
}
