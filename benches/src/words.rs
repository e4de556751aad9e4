//! The sentences of both races, in both languages.

use std::io;
use std::process::ExitStatus;

use gridsim_puzzle::{Lang, Text, text};

pub(crate) const CANNOT_PIN: Text = Text::fixed(
    "note: cannot pin a core here, so expect more noise",
    "참고: 여기서는 코어를 고정할 수 없어 측정값이 더 흔들릴 수 있습니다",
);
pub(crate) const DEBUG_BUILD: Text = Text::fixed(
    "a debug build measures nothing: add --release",
    "디버그 빌드로는 측정할 수 없습니다. --release를 붙이세요",
);
pub(crate) const NO_COMPILER: Text = Text::fixed(
    "the baseline needs g++. Install it with `apt install g++` (Debian, Ubuntu), \
     `xcode-select --install` (macOS) or MSYS2 (Windows)",
    "기준 프로그램에는 g++가 필요합니다. `apt install g++`(Debian, Ubuntu), \
     `xcode-select --install`(macOS), MSYS2(Windows)로 설치하세요",
);

pub(crate) fn cannot_start(program: &str, error: &io::Error) -> Text {
    text!("cannot start `{program}`: {error}", "`{program}`을(를) 실행할 수 없습니다: {error}")
}

pub(crate) fn failed(program: &str, status: ExitStatus, notes: &str) -> Text {
    text!(
        "`{program}` failed ({status})\n{notes}",
        "`{program}` 실행이 실패했습니다({status})\n{notes}"
    )
}

/// An error that says `text` in the locale's language.
pub fn error(text: &Text) -> anyhow::Error {
    anyhow::anyhow!("{}", text.get(Lang::from_locale()).trim_end())
}
