//! Ranks situations, and by them rules, by how well each tells failing games from passing ones.
//!
//! A slip often needs two things at once, such as a hit and a second santa. Then the rarer one
//! scores better alone, though the outcomes say nothing for one against the other. So pairs are
//! scored too, and the two of a pair share its blame.

use std::marker::PhantomData;

use gridsim_puzzle::judging::{Judgeable, Sighting};
use itertools::Itertools;

use super::split::{Games, Split};
use crate::Contrast;
use crate::inquiry::features::Feature;
use crate::inquiry::lab::Lab;

/// Prior odds of a slip in one direction only; in a feature that comes up in the first wrong turn or
/// the turn before; in one that the shown game lacks; in one that only sets the scene; and in a given
/// pair of features.
const ODDS_OF_ONE_WAY: f64 = 0.2;
const ODDS_IF_JUST_BEFORE: f64 = 2.0;
const ODDS_IF_NOT_SHOWN: f64 = 0.1;
const ODDS_OF_SCENERY: f64 = 0.05;
const ODDS_OF_A_PAIR: f64 = 0.01;
const SUSPECTS_PAIRED: usize = 12;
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
    pub(super) sighting: Option<Sighting>,
    pub(super) split: Split,
    odds: f64,
    odds_of_kind: f64,
}

impl Suspect {
    pub(super) fn score(&self) -> f64 {
        self.split.score + (self.odds * self.odds_of_kind).ln()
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
        let sightings = shown.sightings();
        let is_just_before =
            |it: Sighting| shown.turn_count().is_some() && it.last_turn + 1 >= sightings.turn();
        let suspect = |feature: Feature| {
            let sighting = sightings.iter().find(|&it| Feature::of(it) == feature);
            let odds_of_place = match sighting {
                None => ODDS_IF_NOT_SHOWN,
                Some(it) if is_just_before(it) => ODDS_IF_JUST_BEFORE,
                Some(_) => 1.0,
            };
            let odds_of_way = if feature.way().is_some() { ODDS_OF_ONE_WAY } else { 1.0 };
            Suspect {
                feature,
                sighting,
                split: games.split(&games.having(|case| case.has(feature))),
                odds: odds_of_place * odds_of_way,
                odds_of_kind: if feature.is_among(G::SCENERY) { ODDS_OF_SCENERY } else { 1.0 },
            }
        };
        let features = games.features_of_failures().filter(|it| !it.is_among(G::SIZE_SITUATIONS));
        let suspects =
            features.map(suspect).filter(|it| it.split.with.rate() > it.split.without.rate());
        let suspects = suspects.sorted_by(|a, b| b.score().total_cmp(&a.score())).collect_vec();

        let all = games.split(&games.having(|_| true));
        let has_evidence = suspects.iter().any(|suspect| suspect.is_evidence(all));
        let mut rules =
            if has_evidence { weigh_rules::<G>(&blame(&games, &suspects)) } else { Vec::new() };
        rules.retain(|(rule, _)| {
            sightings.iter().any(|it| G::SITUATIONS[it.situation].rules.contains(rule))
        });
        Self { suspects, rules, problem: PhantomData }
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
        let mut shown = self.suspects().filter(|it| it.sighting.is_some());
        let suspect = shown.find(|it| it.feature.situation::<G>().rules.first() == Some(&rule))?;
        let Split { with, without, .. } = suspect.split;
        let is_plain =
            with.failed >= 3 && without.games() >= 5 && with.rate() >= 4.0 * without.rate();
        // Many other failures mean a second bug, or a feature that only makes the real one show.
        let explains_enough = with.passed == 0 || with.failed >= 8 * without.failed;
        (weight >= CLEAR_SHARE * total && is_plain && explains_enough).then_some(suspect)
    }
}

/// Each suspect with its own score, and with its share of the score of each pair that it is in.
fn blame<G: Judgeable>(games: &Games<G>, suspects: &[Suspect]) -> Vec<(Feature, f64)> {
    let mut blame = suspects.iter().map(|it| (it.feature, it.score())).collect_vec();
    let leading = suspects.iter().take(SUSPECTS_PAIRED);
    let leading = leading.map(|it| (it, games.having(|case| case.has(it.feature)))).collect_vec();
    for [(one, with_one), (other, with_other)] in leading.iter().array_combinations() {
        if with_one.is_subset(with_other) || with_other.is_subset(with_one) {
            continue;
        }
        let odds = ODDS_OF_A_PAIR * one.odds * other.odds;
        let score = games.split(&(with_one & with_other)).score + odds.ln();
        let share = |it: &Suspect| it.odds_of_kind / (one.odds_of_kind + other.odds_of_kind);
        blame.extend([one, other].map(|it| (it.feature, score + share(it).ln())));
    }
    blame
}

fn weigh_rules<G: Judgeable>(blame: &[(Feature, f64)]) -> Vec<(&'static str, f64)> {
    let best = blame.iter().map(|&(_, score)| score).fold(f64::MIN, f64::max);
    let weight_of = |rule| {
        let part = |&(feature, score): &(Feature, f64)| {
            let place = feature.situation::<G>().rules.iter().position(|&it| it == rule)?;
            Some((score - best).exp() * NEXT_RULE.powi(place as i32))
        };
        (rule, blame.iter().filter_map(part).sum::<f64>())
    };
    let weights = G::RULES.ids().map(weight_of).filter(|&(_, weight)| weight > 0.0);
    weights.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect()
}
