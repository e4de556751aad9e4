//! Ranks situations, and by them rules, by how well each tells failing games from passing ones.

use std::marker::PhantomData;

use gridsim_puzzle::judging::{Judgeable, Occurrence};
use itertools::Itertools;

use super::split::{Games, Split};
use crate::Contrast;
use crate::inquiry::features::Feature;
use crate::inquiry::lab::Lab;

/// Prior odds of a slip in one direction only; in a feature that the shown game lacks; and in one
/// that only sets the scene.
const ODDS_OF_ONE_WAY: f64 = 0.2;
const ODDS_IF_NOT_SHOWN: f64 = 0.1;
const ODDS_OF_SCENERY: f64 = 0.05;
/// The part of a situation's weight that goes to each next rule on its list.
const NEXT_RULE: f64 = 0.25;
/// A rule stands out with this share of all weight.
const CLEAR_SHARE: f64 = 0.7;
/// Games that all pass are evidence if luck would let them less often than this.
const UNLIKELY: f64 = 0.001;

#[derive(Clone, Copy, Debug)]
pub(super) struct Suspect {
    pub(super) feature: Feature,
    /// Where the shown game has it.
    pub(super) occurrence: Option<Occurrence>,
    pub(super) split: Split,
    odds: f64,
}

impl Suspect {
    pub(super) fn score(&self) -> f64 {
        self.split.score + self.odds.ln()
    }

    pub(super) fn contrast<G: Judgeable>(&self) -> Contrast {
        let Split { with, without, .. } = self.split;
        Contrast {
            situation: self.feature.situation::<G>(),
            way: self.feature.way(),
            with,
            without,
        }
    }

    /// Whether it does better than the hypothesis that `all` games fail alike.
    fn is_evidence(&self, all: Split) -> bool {
        let without = self.split.without;
        let by_luck = (1.0 - all.with.rate()).powi(without.passed as i32);
        without.passed > 0 && (self.split.beats(all) || (without.failed == 0 && by_luck < UNLIKELY))
    }
}

pub(super) struct Ranking<G> {
    /// The likeliest first.
    suspects: Vec<Suspect>,
    /// Each rule's weight, the heaviest first; none if no suspect is evidence.
    rules: Vec<(&'static str, f64)>,
    problem: PhantomData<G>,
}

impl<G: Judgeable> Ranking<G> {
    /// Only the rules that `shown`, a failing game, brings into play are ranked.
    pub(super) fn of(lab: &Lab<G>, shown: &G) -> Self {
        let games = Games::of(lab);
        let occurrences = shown.occurrences();
        let suspect = |feature: Feature| {
            let occurrence = occurrences.iter().find(|&it| Feature::of(it) == feature);
            let all_odds = [
                (occurrence.is_none(), ODDS_IF_NOT_SHOWN),
                (feature.way().is_some(), ODDS_OF_ONE_WAY),
                (feature.is_among(G::BACKGROUND_SITUATIONS), ODDS_OF_SCENERY),
            ];
            let odds = all_odds.iter().filter(|it| it.0).map(|it| it.1).product();
            let split = games.split(&games.having(|case| case.has(feature)));
            Suspect { feature, occurrence, split, odds }
        };
        let features = games.features_of_failures().filter(|it| !it.is_among(G::SIZE_SITUATIONS));
        let suspects =
            features.map(suspect).filter(|it| it.split.with.rate() > it.split.without.rate());
        let suspects = suspects.sorted_by(|a, b| b.score().total_cmp(&a.score())).collect_vec();

        let all = games.split(&games.having(|_| true));
        let has_evidence = suspects.iter().any(|suspect| suspect.is_evidence(all));
        let mut rules = if has_evidence { weigh_rules::<G>(&suspects) } else { Vec::new() };
        rules.retain(|(rule, _)| {
            occurrences.iter().any(|it| G::SITUATIONS[it.situation].rules.contains(rule))
        });
        Self { suspects, rules, problem: PhantomData }
    }

    /// With only these rules, and all of them, unless there are none.
    pub(super) fn among(mut self, rules: &[&'static str]) -> Self {
        if !rules.is_empty() {
            let ranked = self.rules.into_iter().filter(|(rule, _)| rules.contains(rule));
            let all = ranked.chain(rules.iter().map(|&rule| (rule, 0.0)));
            self.rules = all.unique_by(|&(rule, _)| rule).collect();
        }
        self
    }

    pub(super) fn suspects(&self) -> impl Iterator<Item = Suspect> {
        self.suspects.iter().copied()
    }

    pub(super) fn rules(&self) -> impl Iterator<Item = &'static str> {
        self.rules.iter().map(|&(rule, _)| rule)
    }

    /// The shown game's best evidence against the leading rule, if that rule stands out and the
    /// evidence is plain.
    pub(super) fn clear_leader(&self) -> Option<Suspect> {
        let &(rule, weight) = self.rules.first()?;
        let total = self.rules.iter().map(|&(_, it)| it).sum::<f64>();
        let mut shown = self.suspects().filter(|it| it.occurrence.is_some());
        let suspect = shown.find(|it| it.feature.situation::<G>().rules.first() == Some(&rule))?;
        let Split { with, without, .. } = suspect.split;
        let is_plain =
            with.failed >= 3 && without.games() >= 5 && with.rate() >= 4.0 * without.rate();
        // Many other failures mean a second bug, or a feature that only makes the real one show.
        let explains_enough = with.passed == 0 || with.failed >= 8 * without.failed;
        (weight >= CLEAR_SHARE * total && is_plain && explains_enough).then_some(suspect)
    }
}

/// The likeliest suspect comes first.
fn weigh_rules<G: Judgeable>(suspects: &[Suspect]) -> Vec<(&'static str, f64)> {
    let weight_of = |rule| {
        let part = |suspect: &Suspect| {
            let place = suspect.feature.situation::<G>().rules.iter().position(|&it| it == rule)?;
            Some((suspect.score() - suspects[0].score()).exp() * NEXT_RULE.powi(place as i32))
        };
        (rule, suspects.iter().filter_map(part).sum::<f64>())
    };
    let weights = G::RULES.ids().map(weight_of).filter(|&(_, weight)| weight > 0.0);
    weights.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect()
}
