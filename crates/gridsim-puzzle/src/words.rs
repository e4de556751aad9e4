//! Every sentence that this crate says.

use std::io;
use std::ops::RangeInclusive;

use grid_core::{Bounds, Pos};

use crate::{Text, text};

pub(crate) const ERROR: Text = Text::fixed("error", "오류");
pub(crate) const NOTE: Text = Text::fixed("note", "참고");
pub(crate) const NO_GAME: Text = Text::fixed(
    "there is no game here: no line begins with a number",
    "게임이 없습니다. 숫자로 시작하는 줄이 없습니다",
);
pub(crate) const ONE_GAME_ONLY: Text = Text::fixed(
    "expected one game, but this is a batch of several",
    "게임 하나가 필요한데 여러 게임이 들어 있습니다",
);
pub(crate) const BAD_GAME_COUNT: Text = Text::fixed(
    "a first line with one number is the count of games, T, which must be 1 or more",
    "숫자 하나뿐인 첫 줄은 게임 수 T이며, 1 이상이어야 합니다",
);
pub(crate) const GAME_IS_COMPLETE: Text = Text::fixed(
    "the game is already complete, but more follows that does not begin another. Remove that, \
     or check the counts in the game's first line",
    "게임 하나를 다 읽었는데 다음 게임의 첫 줄이 아닌 내용이 더 있습니다. 남은 내용을 지우거나 \
     첫 줄의 개수를 확인하세요",
);
pub(crate) const NOT_UTF_8: Text = Text::fixed(
    "This text is not UTF-8; it may be ANSI (CP949). Save the file as UTF-8",
    "UTF-8이 아닌 글자가 있습니다. ANSI(CP949)일 수 있으니 파일을 UTF-8로 저장하세요",
);
pub(crate) const ZERO_BYTES: Text = Text::fixed(
    "This text has zero bytes, as UTF-16 without a byte-order mark does. Save the file as UTF-8",
    "값이 0인 바이트가 있습니다. BOM 없는 UTF-16일 수 있으니 파일을 UTF-8로 저장하세요",
);

pub(crate) fn with_cause(message: &Text, cause: &Text) -> Text {
    text!("{message}. {cause}", "{message}. {cause}", message, cause)
}

pub(crate) fn batch_is_complete(count: u32) -> Text {
    text!(
        "the batch is already complete (T = {count}), but more follows. \
         Check T, and the counts in this game's first line",
        "게임 {count}개를 다 읽었는데 내용이 더 있습니다. T와 이 게임 첫 줄의 개수를 확인하세요"
    )
}

pub(crate) fn outside(name: &Text, value: i64, range: &RangeInclusive<u32>) -> Text {
    let (low, high) = (range.start(), range.end());
    text!(
        "{name} must be from {low} to {high}, but is {value}",
        "{name}: {low} 이상 {high} 이하여야 하는데 {value}입니다",
        name
    )
}

pub(crate) fn outside_contest(name: &Text, value: u32, range: &RangeInclusive<u32>) -> Text {
    let (low, high) = (range.start(), range.end());
    text!(
        "{name} is {value}; the contest allows {low} to {high}",
        "{name}: {value}입니다. 대회에서는 {low} 이상 {high} 이하입니다",
        name
    )
}

pub(crate) fn off_board(bounds: Bounds, cell: Pos) -> Text {
    let side = bounds.rows();
    let row = i64::from(cell.row) + 1;
    let col = i64::from(cell.col) + 1;
    let hint = if row == 0 || col == 0 {
        Text::fixed(
            ". The cells look counted from 0: add 1 to each",
            ". 0부터 센 좌표 같습니다. 1씩 더하세요",
        )
    } else {
        Text::fixed("", "")
    };
    text!(
        "cell ({row}, {col}) is off the board: rows and columns go from 1 to {side}{hint}",
        "({row}, {col}) 칸은 격자 밖입니다. 행과 열은 1부터 {side}까지입니다{hint}",
        hint
    )
}

pub(crate) fn wrong_width(record: &Text, width: usize, found: usize) -> Text {
    let numbers = if width == 1 { "number" } else { "numbers" };
    text!(
        "expected {width} {numbers} for {record}, but this line has {found}",
        "{record}: 숫자 {width}개가 필요한데 이 줄에는 {found}개가 있습니다",
        record
    )
}

pub(crate) fn line_too_long(record: &Text, width: usize) -> Text {
    let numbers = if width == 1 { "number" } else { "numbers" };
    text!(
        "expected {width} {numbers} for {record}, but this line has more",
        "{record}: 숫자 {width}개가 필요한데 이 줄에는 더 많습니다",
        record
    )
}

pub(crate) fn line_ends_early(record: &Text) -> Text {
    text!(
        "this line holds more than a first line, but less than a whole game: expected {record}",
        "첫 줄치고는 길고 게임 전체라기에는 짧은 줄입니다. 더 필요한 것: {record}",
        record
    )
}

pub(crate) fn input_ends_early(record: &Text) -> Text {
    text!(
        "the input ends too soon: expected a line with {record}",
        "입력이 너무 일찍 끝났습니다. 더 필요한 줄: {record}",
        record
    )
}

pub(crate) fn not_a_number(found: &str, record: &Text) -> Text {
    text!(
        "expected a whole number for {record}, but found `{found}`",
        "{record}: 정수가 필요한데 정수가 아닌 값(`{found}`)이 있습니다",
        record
    )
}

pub(crate) fn too_large(record: &Text) -> Text {
    text!("this number is far too large for {record}", "{record}: 숫자가 너무 큽니다", record)
}

pub(crate) fn no_record_within(mebibytes: usize) -> Text {
    text!(
        "this is not a game: {mebibytes} MiB went by with no whole line of numbers",
        "게임 입력이 아닙니다. {mebibytes} MiB를 읽는 동안 온전한 숫자 줄이 없었습니다"
    )
}

pub(crate) fn in_game(number: u32, message: &Text) -> Text {
    text!("game {number}: {message}", "{number}번째 게임: {message}", message)
}

pub(crate) fn skipped(count: usize, first: &str) -> Text {
    let lines = if count == 1 { "line" } else { "lines" };
    text!(
        "skipped {count} {lines} of text above the numbers: `{first}`",
        "숫자 위에 있는 글 {count}줄을 건너뛰었습니다: `{first}`"
    )
}

pub(crate) fn skipped_below(line: u64, heading: &str) -> Text {
    text!(
        "skipped the headings and any answer below a game, first at line {line}: `{heading}`",
        "게임 아래에 있는 제목과 답은 건너뛰었습니다. 처음 건너뛴 곳은 {line}번째 줄입니다: `{heading}`"
    )
}

pub(crate) fn cannot_read(error: &io::Error) -> Text {
    match error.kind() {
        io::ErrorKind::NotFound => Text::fixed("there is no such file", "그런 파일이 없습니다"),
        io::ErrorKind::IsADirectory => {
            Text::fixed("this is a folder, not a file", "파일이 아니라 폴더입니다")
        }
        _ => text!("cannot read the input: {error}", "입력을 읽을 수 없습니다: {error}"),
    }
}

pub(crate) fn cannot_write(error: &io::Error) -> Text {
    text!("cannot write the answers: {error}", "답을 출력할 수 없습니다: {error}")
}

pub(crate) fn prompt(name: &str) -> Text {
    text!(
        "Type or paste a game of {name} in the contest's format.\nThe result follows its last line.",
        "{name} 게임을 대회 입력 형식대로 입력하거나 붙여 넣으세요.\n마지막 줄을 넣으면 바로 결과가 나옵니다."
    )
}

pub(crate) fn usage(name: &str) -> Text {
    text!(
        "Prints the answer to a game of {name}, or `#t answer` for each game of a batch.\n\n\
         Usage: {name} [FILE]\n\n\
         With no FILE, or with -, the game is read from standard input.\n\n\
         Example:\n  cargo run -p {name} -- fixtures/{name}/dense-1.in",
        "{name} 게임의 답을 출력합니다. 게임이 여러 개면 각각 `#t 답` 형식으로 출력합니다.\n\n\
         사용법: {name} [FILE]\n\n\
         FILE이 없거나 -이면 표준 입력에서 읽습니다.\n\n\
         예:\n  cargo run -p {name} -- fixtures/{name}/dense-1.in"
    )
}

pub(crate) fn unexpected_argument(argument: &str) -> Text {
    text!(
        "unexpected argument `{argument}`: give one FILE at most, or try --help",
        "알 수 없는 인자입니다: `{argument}`. FILE은 하나만 줄 수 있습니다. --help를 참고하세요"
    )
}

pub(crate) fn unknown_rule(id: &str, all: &Text) -> Text {
    text!(
        "there is no rule {id:?}. There are: {all}",
        "{id:?} 규칙은 없습니다. 규칙 목록: {all}",
        all
    )
}
