//! A problem's rules, kept as the Markdown pages that people also read in the repository.

use crate::{Lang, Text, name_key, words};

/// A problem's rule page in both languages: an introduction, then a `## id` section for each rule.
/// A Korean heading also gives the rule's name: `## stun (기절)`.
#[derive(Clone, Copy, Debug)]
pub struct Rulebook {
    en: &'static str,
    ko: &'static str,
}

struct Section {
    name: &'static str,
    body: &'static str,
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
            let words: Vec<_> = self.section(id, lang)?.body.split_whitespace().collect();
            Some(words.join(" "))
        };
        Some(Text::new(body(Lang::En)?, body(Lang::Ko)?))
    }

    /// What to call a rule, if both pages have that id: the id in English, and its name in Korean.
    /// A heading that gives no name leaves the id.
    pub fn name(self, id: &str) -> Option<Text> {
        let name = |lang| Some(self.section(id, lang)?.name);
        Some(Text::fixed(name(Lang::En)?, name(Lang::Ko)?))
    }

    /// One rule after its name, on one line. `given` is its id or its Korean name, as people type them.
    /// The error lists the rules.
    pub fn look_up(self, given: &str) -> Result<Text, Text> {
        let is_meant = |&id: &&str| {
            let korean = self.section(id, Lang::Ko).map_or(id, |section| section.name);
            [id, korean].map(name_key).contains(&name_key(given))
        };
        if let Some(id) = self.ids().find(is_meant)
            && let Some(rule) = self.rule(id)
        {
            return Ok(Text::each(|lang| format!("{}: {}", self.label(id, lang), rule.get(lang))));
        }
        let all = |lang| self.ids().map(|id| self.label(id, lang)).collect::<Vec<_>>().join(", ");
        Err(words::unknown_rule(given, &Text::each(all)))
    }

    /// The whole page, as Markdown.
    pub fn page(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::Ko => self.ko,
        }
    }

    fn label(self, id: &str, lang: Lang) -> String {
        match self.section(id, lang) {
            Some(Section { name, .. }) if name != id => format!("{id} ({name})"),
            _ => id.to_owned(),
        }
    }

    fn section(self, id: &str, lang: Lang) -> Option<Section> {
        self.sections(lang).find_map(|(heading, body)| {
            let name = match heading.strip_prefix(id)? {
                "" => heading,
                rest => rest.strip_prefix(" (")?.strip_suffix(')')?,
            };
            Some(Section { name, body })
        })
    }

    /// Each heading, with the text under it.
    fn sections(self, lang: Lang) -> impl Iterator<Item = (&'static str, &'static str)> {
        let sections = self.page(lang).split(RULE_HEADING).skip(1);
        sections.filter_map(|section| section.split_once('\n')).map(|(id, body)| (id.trim(), body))
    }
}
