//! The one ranking of rules: each gets the weight of the clues that point to it.

use itertools::Itertools;

use crate::games::features::Feature;
use crate::problem::{Mistake, Problem};
use crate::tuning::LIKELY_SHARE;

/// A report names no more rules than this.
const RULES_NAMED: usize = 3;

/// Something that comes up in a game or in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Clue {
    Situation(Feature),
    /// An event of this rule.
    Event(&'static str),
}

impl Clue {
    /// The likeliest first.
    pub(crate) fn rules(&self, problem: &Problem) -> &[&'static str] {
        match self {
            Self::Situation(feature) => feature.situation(problem).rules,
            Self::Event(rule) => std::slice::from_ref(rule),
        }
    }
}

/// Rules with their weights, the heaviest first.
#[derive(Debug, Default)]
pub(crate) struct Ranking(Vec<(&'static str, f64)>);

impl Ranking {
    /// Each clue comes with the log of its weight, the heaviest first. Its first rule gets that weight,
    /// and each next one `odds_of_next_rule` times as much as the one before.
    pub(crate) fn new(problem: &Problem, clues: &[(Clue, f64)], odds_of_next_rule: f64) -> Self {
        let weight_of = |rule| {
            let part = |(clue, log_weight): &(Clue, f64)| {
                let place = clue.rules(problem).iter().position(|&it| it == rule)?;
                Some((log_weight - clues[0].1).exp() * odds_of_next_rule.powi(place as i32))
            };
            (rule, clues.iter().filter_map(part).sum::<f64>())
        };
        let weights = problem.rules.ids().map(weight_of).filter(|&(_, weight)| weight > 0.0);
        Self(weights.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect())
    }

    pub(crate) fn retain(&mut self, is_possible: impl Fn(&'static str) -> bool) {
        self.0.retain(|&(rule, _)| is_possible(rule));
    }

    /// Makes these rules so many times as heavy. Those that no clue points to come last.
    pub(crate) fn favour(&mut self, rules: &[&'static str], odds: f64) {
        self.0
            .iter_mut()
            .filter(|(rule, _)| rules.contains(rule))
            .for_each(|(_, weight)| *weight *= odds);
        self.0.sort_by(|a, b| b.1.total_cmp(&a.1));
        self.add_unranked(rules);
    }

    /// For a rule that was seen to be broken.
    pub(crate) fn put_first(&mut self, rule: &'static str) {
        self.0.insert(0, (rule, f64::INFINITY));
    }

    /// Leaves just these rules, also those that no clue points to.
    pub(crate) fn limit_to(&mut self, rules: &[&'static str]) {
        self.retain(|rule| rules.contains(&rule));
        self.add_unranked(rules);
    }

    fn add_unranked(&mut self, rules: &[&'static str]) {
        let all = self.0.iter().copied().chain(rules.iter().map(|&rule| (rule, 0.0)));
        self.0 = all.unique_by(|&(rule, _)| rule).collect();
    }

    /// The first rule, if it has most of the weight.
    pub(crate) fn clear_leader(&self) -> Option<&'static str> {
        let &(rule, weight) = self.0.first()?;
        let total: f64 = self.0.iter().map(|&(_, weight)| weight).sum();
        (weight >= LIKELY_SHARE * total).then_some(rule)
    }

    /// The rules for a report. A known mistake's comes first, as that is no inference.
    pub(crate) fn suspects(&self, mistake: Option<Mistake>) -> Vec<&'static str> {
        let ranked = self.0.iter().map(|&(rule, _)| rule);
        mistake.map(|it| it.rule).into_iter().chain(ranked).unique().take(RULES_NAMED).collect()
    }
}
