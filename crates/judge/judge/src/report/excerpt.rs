//! The lines of the program that led to what is wrong, for a terminal.

use gridsim_puzzle::{Lang, Text};
use gridsim_trace::{Excerpt, ExcerptLine, Subject};
use itertools::Itertools;
use textwrap::core::display_width;

use crate::report::terminal::{BOLD, DIM, WIDTH, harmless, wrapped};

/// It says what the lines are, and so calls none of them the fault.
pub(crate) fn title(subject: Subject) -> Text {
    match subject {
        Subject::Move => Text::fixed(
            "The lines that decided this move, with what they read:",
            "이 동작을 결정한 코드와 그때 읽은 값:",
        ),
        Subject::Start => Text::fixed(
            "The lines that set it up, with what they read:",
            "이 값을 초기화한 코드와 그때 읽은 값:",
        ),
        Subject::Variable => Text::fixed(
            "The lines that set this variable, with what they read:",
            "이 변수의 값을 바꾼 코드와 그때 읽은 값:",
        ),
        Subject::Ending => Text::fixed(
            "The lines that decided when it stops and what it prints:",
            "종료 시점과 출력을 결정한 코드:",
        ),
        Subject::Crash => Text::fixed(
            "The lines that led to the error, with what they read:",
            "에러가 나기까지 실행된 코드와 그때 읽은 값:",
        ),
        Subject::Output => Text::fixed(
            "The lines that last decided what it prints:",
            "출력 값을 마지막으로 결정한 코드:",
        ),
        Subject::SharedList => Text::fixed(
            "The lines that made that list and changed it:",
            "그 리스트를 만들고 바꾼 코드:",
        ),
    }
}

pub(crate) fn values_of(values: &[(String, String)]) -> String {
    harmless(&values.iter().map(|(expression, value)| format!("{expression}={value}")).join(", "))
}

/// A line's values stand beside it if they fit, and else below it if there `is_room`.
pub(crate) fn to_text(excerpt: &Excerpt, is_room: bool, lang: Lang) -> String {
    let texts =
        excerpt.lines.iter().map(|it| harmless(&it.text.replace('\t', "    "))).collect_vec();
    let indent = |text: &String| text.len() - text.trim_start_matches(' ').len();
    // Only the order of the indents matters, and each takes room.
    let indents = texts.iter().map(indent).sorted().dedup().collect_vec();
    let digits = excerpt.lines.last().map_or(0, |it| it.line.to_string().len());
    let row = |(line, text): (&ExcerptLine, &String)| {
        let depth = indents.partition_point(|&it| it < indent(text));
        let code = format!("{:>digits$} | {:depth$}{}", line.line, "", text.trim_start());
        let values = values_of(&line.values);
        if values.is_empty() {
            code
        } else if display_width(&code) + 3 + display_width(&values) <= WIDTH {
            format!("{code}   {DIM}{values}{DIM:#}")
        } else if is_room {
            let start = format!("{:digits$} : {:depth$}  ", "", "");
            let fitting = (1..=line.values.len()).map(|count| values_of(&line.values[..count]));
            let fitting = fitting.take_while(|it| start.len() + display_width(it) <= WIDTH).last();
            format!("{code}\n{DIM}{start}{}{DIM:#}", fitting.unwrap_or(values))
        } else {
            code
        }
    };
    let title = wrapped(title(excerpt.subject).get(lang));
    format!("{BOLD}{title}{BOLD:#}\n{}", excerpt.lines.iter().zip(&texts).map(row).join("\n"))
}
