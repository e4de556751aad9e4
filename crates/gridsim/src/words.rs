//! The user's language, and what the command itself says in it.

use std::io;
use std::path::Path;
use std::sync::LazyLock;

use gridsim_puzzle::{Lang, Text, text};
use itertools::Itertools;

pub(crate) fn lang() -> Lang {
    static LANG: LazyLock<Lang> = LazyLock::new(|| {
        let ours = std::env::args_os()
            .map(|arg| arg.to_string_lossy().into_owned())
            .take_while(|arg| arg != "--");
        let chosen = ours.tuple_windows().filter_map(|(flag, arg)| match (&*flag, &*arg) {
            ("--lang", "ko") | (_, "--lang=ko") => Some(Lang::Ko),
            ("--lang", "en") | (_, "--lang=en") => Some(Lang::En),
            _ => None,
        });
        chosen.last().unwrap_or_else(Lang::from_locale)
    });
    *LANG
}

pub(crate) fn say(text: &Text) -> String {
    text.get(lang()).to_owned()
}

/// A name as it is compared: spaces, dashes and case do not count.
pub(crate) fn plain(name: &str) -> String {
    name.replace([' ', '-', '_'], "").to_lowercase()
}

pub(crate) const ERROR: Text = Text::fixed("error", "오류");
pub(crate) const NOTE: Text = Text::fixed("note", "참고");
pub(crate) const WITHIN_LIMITS: Text =
    Text::fixed("within the contest's limits", "대회 제한에 맞습니다");
pub(crate) const NO_PAGE: Text =
    Text::fixed("no game failed, so no page was written", "반례가 없어 페이지를 만들지 않았습니다");
pub(crate) const BAD_COUNT: Text = Text::fixed(
    "expected a whole number from 1 to 999999999",
    "1 이상 999999999 이하의 정수여야 합니다",
);
pub(crate) const BAD_TIME: Text = Text::fixed(
    "expected a time such as 2, 1.5s or 500ms",
    "2, 1.5s, 500ms 같은 시간이어야 합니다",
);
pub(crate) const BAD_SIZE: Text = Text::fixed(
    "expected MiB, or a size such as 64K or 1G",
    "MiB 단위 숫자나 64K, 1G 같은 크기여야 합니다",
);

pub(crate) fn unknown_problem(all: &str) -> Text {
    text!("the problems are {all}", "문제는 다음 중 하나입니다: {all}")
}

pub(crate) fn unknown_rule(id: &str, all: &str) -> Text {
    text!("there is no rule {id:?}. There are: {all}", "{id:?} 규칙은 없습니다. 규칙 목록: {all}")
}

pub(crate) fn other_problem(name: &str) -> Text {
    text!(
        "this is a valid game of {name}. Did you mean that problem?",
        "{name} 문제의 입력 형식과 맞습니다. 문제 이름을 확인하세요"
    )
}

pub(crate) fn pick_a_game(count: u32) -> Text {
    text!(
        "pick a game with --game, from 1 to {count}",
        "--game으로 게임을 고르세요(1부터 {count}까지)"
    )
}

pub(crate) fn cannot_write(path: Option<&Path>, error: &io::Error) -> Text {
    let path = path.unwrap_or("<stdout>".as_ref());
    text!("cannot write {path:?}: {error}", "{path:?}: 쓸 수 없습니다: {error}")
}

pub(crate) fn would_overwrite(path: &Path) -> Text {
    text!(
        "{path:?} is the input, a game or a program, so it is kept: write to another file",
        "{path:?}: 입력이나 프로그램 파일이라 덮어쓰지 않습니다. 다른 이름을 쓰세요"
    )
}

pub(crate) fn cannot_catch_signals(error: &io::Error) -> Text {
    text!("cannot prepare for Ctrl-C: {error}", "Ctrl-C 처리를 준비할 수 없습니다: {error}")
}
