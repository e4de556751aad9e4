//! A problem's rules, kept as the Markdown pages that people also read in the repository.

use itertools::Itertools;

use crate::{Lang, Text};

/// A problem's rule page in both languages: an introduction, then a `## id` section for each rule.
#[derive(Clone, Copy, Debug)]
pub struct Rulebook {
    en: &'static str,
    ko: &'static str,
}

const RULE_HEADING: &str = "\n## ";

impl Rulebook {
    /// Takes the English and the Korean page.
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en, ko }
    }

    /// The rules' ids, in the order of the page.
    pub fn ids(self) -> impl Iterator<Item = &'static str> {
        self.sections(Lang::En).map(|(id, _)| id)
    }

    /// One rule's text on one line, if both pages have that id.
    pub fn rule(self, id: &str) -> Option<Text> {
        let body = |lang| {
            let (_, body) = self.sections(lang).find(|&(heading, _)| heading == id)?;
            Some(body.split_whitespace().join(" "))
        };
        Some(Text::new(body(Lang::En)?, body(Lang::Ko)?))
    }

    /// The whole page, as Markdown.
    pub fn page(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::Ko => self.ko,
        }
    }

    fn sections(self, lang: Lang) -> impl Iterator<Item = (&'static str, &'static str)> {
        let sections = self.page(lang).split(RULE_HEADING).skip(1);
        sections.filter_map(|section| section.split_once('\n')).map(|(id, body)| (id.trim(), body))
    }
}
