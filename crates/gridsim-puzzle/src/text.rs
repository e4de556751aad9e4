//! Sentences for users. A [`Text`] cannot be made without both of its languages.

use std::borrow::Cow;
use std::fmt;

/// A language that every sentence exists in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Korean.
    Ko,
}

impl Lang {
    /// By the last `--lang ko` or `--lang en` before any `--`, and otherwise [`Self::from_locale`].
    pub fn from_command_line() -> Self {
        let ours: Vec<_> = std::env::args_os().take_while(|argument| argument != "--").collect();
        let chosen =
            ours.windows(2).rev().find_map(|pair| match (pair[0].to_str(), pair[1].to_str()?) {
                (Some("--lang"), "ko") | (_, "--lang=ko") => Some(Self::Ko),
                (Some("--lang"), "en") | (_, "--lang=en") => Some(Self::En),
                _ => None,
            });
        chosen.unwrap_or_else(Self::from_locale)
    }

    /// Korean if the user's locale is, and otherwise English. On every system, the variable
    /// `LANGUAGE` goes before the locale.
    pub fn from_locale() -> Self {
        let chosen = std::env::var("LANGUAGE").ok().filter(|it| !it.is_empty());
        match chosen.or_else(sys_locale::get_locale) {
            Some(locale) if locale.split(['-', '_', '.', ':']).next() == Some("ko") => Self::Ko,
            _ => Self::En,
        }
    }
}

/// One sentence, in English and in Korean. `Display` shows the English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Text {
    en: Cow<'static, str>,
    ko: Cow<'static, str>,
}

impl Text {
    /// A sentence with no values in it.
    pub const fn fixed(en: &'static str, ko: &'static str) -> Self {
        Self { en: Cow::Borrowed(en), ko: Cow::Borrowed(ko) }
    }

    /// A sentence put together at run time; [`text!`](crate::text!) is the short way.
    pub fn new(en: String, ko: String) -> Self {
        Self { en: Cow::Owned(en), ko: Cow::Owned(ko) }
    }

    /// A sentence that `build` puts together once for each language.
    pub fn each(build: impl Fn(Lang) -> String) -> Self {
        Self::new(build(Lang::En), build(Lang::Ko))
    }

    /// The sentence in one language.
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Ko => &self.ko,
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.en)
    }
}

/// Formats an English and a Korean sentence into a [`Text`].
///
/// Both may name variables in scope. Other [`Text`]s listed after them are put in, each in the
/// language of the sentence around it.
///
/// ```
/// use gridsim_puzzle::{Lang, Text, text};
///
/// let (id, way) = (3, Text::fixed("up", "위"));
/// let sentence = text!("Santa {id} goes {way}.", "{id}번 산타가 {way}로 갑니다.", way);
/// assert_eq!(sentence.get(Lang::Ko), "3번 산타가 위로 갑니다.");
/// ```
#[macro_export]
macro_rules! text {
    ($en:literal, $ko:literal $(, $part:ident)* $(,)?) => {
        $crate::Text::new(
            format!($en $(, $part = $part.get($crate::Lang::En))*),
            format!($ko $(, $part = $part.get($crate::Lang::Ko))*),
        )
    };
}
