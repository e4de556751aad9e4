//! The Korean for what clap says in English.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, ErrorKind};
use itertools::Itertools;

/// What clap adds to our help. A phrase stands before any shorter one that it holds.
const PHRASES: [(&str, &str); 9] = [
    ("Usage:", "사용법:"),
    ("Commands:", "명령:"),
    ("Arguments:", "인자:"),
    ("Options:", "옵션:"),
    ("[default: ", "[기본값: "),
    ("[possible values: ", "[가능한 값: "),
    (
        "Print this message or the help of the given subcommand(s)",
        "전체 또는 명령별 도움말을 출력합니다",
    ),
    ("Print help", "도움말을 출력합니다"),
    ("Print version", "버전을 출력합니다"),
];

pub(super) fn help(english: String) -> String {
    PHRASES.iter().fold(english, |help, (en, ko)| help.replace(en, ko))
}

/// The fault, what may have been meant, and the usage, as clap lays them out.
pub(super) fn error(error: &clap::Error) -> String {
    let suggestions =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let similar = suggestions.into_iter().find_map(|kind| detail(error, kind));
    let paragraphs = [
        Some(fault(error)),
        similar.map(|similar| format!("  비슷한 이름: {similar}")),
        detail(error, ContextKind::Usage).map(help),
        Some("자세한 내용은 '--help'를 참고하세요.".to_owned()),
    ];
    paragraphs.into_iter().flatten().join("\n\n")
}

/// Names come last, or before a noun, since a particle would depend on how they are read aloud.
fn fault(error: &clap::Error) -> String {
    let named = |kind| detail(error, kind).unwrap_or_default();
    let argument = named(ContextKind::InvalidArg);
    let value = named(ContextKind::InvalidValue);
    let other = named(ContextKind::PriorArg);
    let choices = detail(error, ContextKind::ValidValue)
        .map_or_else(String::new, |choices| format!("\n  [가능한 값: {choices}]"));
    match error.kind() {
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: '{argument}'"),
        ErrorKind::InvalidSubcommand => {
            format!("알 수 없는 명령입니다: '{}'", named(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => {
            format!("명령이 필요합니다: {}", named(ContextKind::ValidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => format!("필요한 인자가 빠졌습니다: {argument}"),
        ErrorKind::ArgumentConflict if argument == other => {
            format!("'{argument}' 옵션은 한 번만 쓸 수 있습니다")
        }
        ErrorKind::ArgumentConflict => {
            format!("함께 쓸 수 없는 인자입니다: '{argument}', '{other}'")
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            format!("'{argument}'에 값이 필요합니다{choices}")
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            let reason = reason(error).map_or_else(String::new, |reason| format!(". {reason}"));
            format!("'{argument}'에 쓸 수 없는 값입니다: '{value}'{reason}{choices}")
        }
        ErrorKind::InvalidUtf8 => "UTF-8이 아닌 인자가 있습니다".to_owned(),
        _ => format!("인자가 잘못되었습니다: {argument}"),
    }
}

/// Why a value was refused. Our own parsers say it in Korean already.
fn reason(error: &clap::Error) -> Option<String> {
    let source = error.source()?;
    let reason = match source.downcast_ref().map(ParseIntError::kind) {
        None => return Some(source.to_string()),
        Some(IntErrorKind::Zero) => "1 이상이어야 합니다",
        Some(IntErrorKind::PosOverflow) => "너무 큰 수입니다",
        Some(_) => "음수가 아닌 정수여야 합니다",
    };
    Some(reason.to_owned())
}

fn detail(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ToString::to_string).filter(|detail| !detail.is_empty())
}
