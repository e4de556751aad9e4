//! Commands for the user to paste, written so that their shell reads each word back as it is.

use std::ffi::OsString;

use gridsim_puzzle::printable;

/// How the judge was started, for the commands that a report offers.
#[derive(Clone, Debug)]
pub struct Invocation {
    /// What the user types to start `gridsim`.
    pub program: OsString,
    /// The arguments that judge the program again.
    pub arguments: Vec<OsString>,
    /// Where the failing game was saved, if it was.
    pub saved_game: Option<OsString>,
}

impl Invocation {
    pub(crate) fn names_a_language(&self) -> bool {
        let mut own =
            self.arguments.iter().map(|it| it.to_string_lossy()).take_while(|it| it != "--");
        own.any(|it| it.starts_with("--lang"))
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Shell {
    Posix,
    /// cmd.exe and PowerShell at once, as we cannot tell which.
    Windows,
}

impl Shell {
    pub(crate) const USERS: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    /// `None` if a word cannot be written.
    pub(crate) fn line(self, command: &[OsString]) -> Option<String> {
        let words = command.iter().map(|word| self.word(&word.to_string_lossy()));
        Some(words.collect::<Option<Vec<_>>>()?.join(" "))
    }

    /// To follow a command. The two shells of Windows have no sign for a comment in common.
    pub(crate) fn remark(self, text: &str) -> String {
        match self {
            Self::Posix => format!("  # {text}"),
            Self::Windows => format!("\n({text})"),
        }
    }

    fn word(self, word: &str) -> Option<String> {
        let is_made_of = |signs: &str| {
            !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || signs.contains(it))
        };
        match self {
            // Raw it would drive the terminal, and altered it would not work.
            _ if word.contains(char::is_control) || printable(word) != word => None,
            Self::Posix if is_made_of("-_./:=") => Some(word.to_owned()),
            Self::Posix => shlex::try_quote(word).ok().map(Into::into),
            // PowerShell splits a word such as `-Dname=1.5` at its dot.
            Self::Windows if is_made_of(if word.starts_with('-') { "-_=" } else { "-_./:=\\" }) => {
                Some(word.to_owned())
            }
            // One or the other acts on these even between quotes.
            Self::Windows
                if word.is_empty() || word.contains(['"', '%', '$', '`', '“', '”', '„']) =>
            {
                None
            }
            Self::Windows => {
                let last_backslashes = &word[word.trim_end_matches('\\').len()..];
                Some(format!("\"{word}{last_backslashes}\""))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_double_quotes_or_no_command() {
        let line = |word: &str| Shell::Windows.line(&["gridsim".into(), word.into()]);
        for (word, written) in [
            (r"C:\풀이\a.py", r"C:\풀이\a.py"),
            ("--games=5", "--games=5"),
            ("--save=a.b", r#""--save=a.b""#),
            ("it's a&b.py", r#""it's a&b.py""#),
            (r"내 폴더\", r#""내 폴더\\""#),
        ] {
            assert_eq!(line(word), Some(format!("gridsim {written}")));
        }
        for word in ["%PATH%.py", "$home.py", "a\"b", ""] {
            assert_eq!(line(word), None, "{word}");
        }
    }
}
