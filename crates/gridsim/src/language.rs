//! The user's language. Help needs it before the arguments are parsed.

use std::sync::LazyLock;

use gridsim_puzzle::{Lang, Text};

pub(crate) fn lang() -> Lang {
    static LANG: LazyLock<Lang> = LazyLock::new(Lang::from_command_line);
    *LANG
}

pub(crate) fn say(text: &Text) -> String {
    text.get(lang()).to_owned()
}
