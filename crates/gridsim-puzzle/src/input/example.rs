//! What comes along when an example is copied from a problem's page: titles above the game, and
//! below it a heading, the answer and perhaps the next example.

use std::sync::LazyLock;

use super::scan::Token;
use super::source::Source;
use crate::{Text, name_key, words};

type Words = LazyLock<Vec<String>>;

static ANSWER_WORDS: Words = Words::new(|| keys("출력 정답 답 output answer expected"));
static INPUT_WORDS: Words = Words::new(|| keys("입출력 입력 input"));
static OTHER_WORDS: Words =
    Words::new(|| keys("예제 예시 예 테스트 케이스 복사 example sample test case copy"));

fn keys(words: &str) -> Vec<String> {
    words.split(' ').map(name_key).collect()
}

/// A line of nothing but such words, numbers and punctuation: `예제 출력 1 복사`, `Input:`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Heading {
    /// The answer stands below it.
    Answer,
    /// The answer stands in it: `Output: 7`.
    WithAnswer,
    Input,
    /// A game begins in it, and must not be skipped with it: `Input: 5 1 1 1`.
    WithGame,
    Other,
}

impl Heading {
    pub(crate) fn of(line: &str) -> Option<Self> {
        let mut rest = name_key(line).replace(char::is_numeric, "");
        if rest.is_empty() {
            return None;
        }
        let mut remove = |words: &[String]| {
            let before = rest.len();
            words.iter().for_each(|word| rest = rest.replace(word, ""));
            rest.len() < before
        };
        let (names_input, names_answer) = (remove(&INPUT_WORDS), remove(&ANSWER_WORDS));
        remove(&OTHER_WORDS);
        let holds_a_value =
            line.split_once(':').is_some_and(|(_, value)| value.contains(char::is_numeric));
        if !rest.is_empty() {
            None
        } else if names_answer {
            Some(if holds_a_value { Self::WithAnswer } else { Self::Answer })
        } else if holds_a_value {
            Some(Self::WithGame)
        } else {
            Some(if names_input { Self::Input } else { Self::Other })
        }
    }
}

/// Passes the text above the first number, and gives the note that says so.
pub(super) fn skip_titles(source: &mut Source<'_>) -> Option<Text> {
    let mut first_title = None;
    let mut titles = 0;
    loop {
        source.skip_empty_lines();
        if source.at_digit() || source.peek(0).is_none() {
            break;
        }
        first_title.get_or_insert_with(|| quote_line(source));
        titles += 1;
        source.next_line();
    }
    let note = words::skipped(titles, &first_title?);
    match source.encoding_fault(&(0..source.offset())) {
        Some(fault) => Some(words::with_cause(&note, &fault)),
        None => Some(note),
    }
}

/// If a heading is next, gives the note that says that it is skipped.
pub(super) fn note_on_heading(source: &mut Source<'_>) -> Option<Text> {
    peek_heading(source).filter(|&heading| heading != Heading::WithGame)?;
    Some(words::skipped_below(source.lines_read() + 1, &quote_line(source)))
}

/// Passes headings, an answer and other text, up to the next game or the end. Says whether a heading
/// announced that game.
pub(super) fn skip_to_next_game(source: &mut Source<'_>) -> bool {
    let (mut answer_is_due, mut game_is_due) = (false, false);
    while source.peek(0).is_some() {
        match peek_heading(source) {
            Some(Heading::Answer) => (answer_is_due, game_is_due) = (true, false),
            Some(Heading::WithAnswer) => (answer_is_due, game_is_due) = (false, false),
            Some(Heading::Input) => (answer_is_due, game_is_due) = (false, true),
            Some(Heading::WithGame) => return true,
            Some(Heading::Other) => {}
            None if answer_is_due => answer_is_due = !at_answer(source),
            None if game_is_due && source.at_digit() => return true,
            // An explanation may begin with a digit: `1번 산타는`.
            None if at_number(source) => return false,
            None => {}
        }
        source.next_line();
        source.skip_empty_lines();
    }
    false
}

/// Every answer is one line, of numbers or `#t` and numbers.
fn at_answer(source: &mut Source<'_>) -> bool {
    source.at_digit() || source.peek(0) == Some(b'#')
}

fn at_number(source: &mut Source<'_>) -> bool {
    let (token, span) = source.token();
    source.rewind(span.start);
    matches!(token, Token::Number(_) | Token::TooLarge)
}

fn peek_heading(source: &mut Source<'_>) -> Option<Heading> {
    let line = source.peek_line();
    Heading::of(str::from_utf8(source.bytes(&line)).ok()?)
}

/// The rest of this line, as a note quotes it.
fn quote_line(source: &mut Source<'_>) -> String {
    let line = source.peek_line();
    source.place(&line).culprit
}
