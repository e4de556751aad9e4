//! Every sentence for a user exists in Korean and in English.

use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Lang, Puzzle, Text};
use itertools::Itertools;

use crate::Problem;

/// Whether any Korean is in `text`.
pub fn has_hangul(text: &str) -> bool {
    text.contains(|character| ('가'..='힣').contains(&character))
}

/// The Korean has Hangul, and the English has words but no Hangul.
#[track_caller]
pub fn assert_bilingual(text: &Text) {
    let (en, ko) = (text.get(Lang::En), text.get(Lang::Ko));
    assert!(en.contains(char::is_alphabetic) && !has_hangul(en), "not English: {en:?}");
    assert!(has_hangul(ko), "not Korean: {ko:?}");
}

/// Each language has its phrase.
#[track_caller]
pub fn assert_says(text: &Text, en: &str, ko: &str) {
    assert_bilingual(text);
    for (sentence, phrase) in [(text.get(Lang::En), en), (text.get(Lang::Ko), ko)] {
        assert!(sentence.contains(phrase), "{phrase:?} is not in {sentence:?}");
    }
}

/// In the same order, each once, and each with a Korean name of its own.
pub fn both_rule_pages_have_the_same_rules<P: Problem>() {
    let rules = P::Game::RULES;
    for lang in [Lang::En, Lang::Ko] {
        let headings = rules.page(lang).lines().filter_map(|line| line.strip_prefix("## "));
        let ids = headings.filter_map(|heading| heading.split(' ').next());
        assert_eq!(ids.collect_vec(), rules.ids().collect_vec(), "{lang:?}");
    }
    assert!(rules.ids().all_unique());
    assert!(rules.ids().map(|id| rules.name(id).unwrap().get(Lang::Ko).to_owned()).all_unique());
    for id in rules.ids() {
        assert_bilingual(&rules.name(id).unwrap());
        assert_bilingual(&rules.rule(id).unwrap());
    }
    // The English title gives the Korean name too.
    assert_bilingual(&Text::each(|lang| {
        rules.page(lang).lines().skip(1).take_while(|line| !line.starts_with("## ")).join("\n")
    }));
}

/// Profiles, situations and mistakes, no two of a kind in the same words.
pub fn judging_speaks_both_languages<P: Problem>() {
    let profiles = P::Game::PROFILES.iter().map(|profile| profile.about);
    let situations = P::Game::SITUATIONS.iter().map(|situation| &situation.clause);
    let mistakes = P::Game::MISTAKES.iter().map(|mistake| mistake.explanation);
    for sentences in [profiles.collect_vec(), situations.collect(), mistakes.collect()] {
        sentences.iter().copied().for_each(assert_bilingual);
        for lang in [Lang::En, Lang::Ko] {
            assert_eq!(sentences.iter().map(|text| text.get(lang)).duplicates().next(), None);
        }
    }
}
