//! Which rule the program breaks: that of whatever comes up in the turns that go wrong, and seldom
//! in those that go right.
//!
//! Each watched game gives many right turns and at most one wrong one, even if its answer is right.

use std::collections::BTreeMap;

use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::story::Actor;
use itertools::Itertools;

use super::aspect::Aspect;
use super::film::Film;
use super::scene::{self, Bearing, Lapse};
use super::trust::Trusted;
use crate::Tally;
use crate::inquiry::features::Feature;

/// Log odds, fitted to the tuning slips: against each next rule on a situation's list, against a
/// slip in one direction only, and against one that needs no situation but its rule's event.
const NEXT_RULE: f64 = -3.5;
const ONE_WAY: f64 = -3.0;
const BARE_EVENT: f64 = -3.0;
/// The odds grow with this power of the share of wrong turns in which a clue bears on what is wrong.
const POWER_OF_BEARING: f64 = 2.5;

/// Something that comes up in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Clue {
    Situation(Feature),
    Event(&'static str),
}

impl Clue {
    fn all_in<G: Judgeable>(film: &Film, turn: usize) -> Vec<Self> {
        let turn = turn.max(1);
        let occurrences = film.occurrences.iter().filter(|it| it.came_up_in(turn as u32));
        let features = occurrences.map(Feature::of).filter(|it| !it.is_among(G::SIZE_SITUATIONS));
        let events = film.history.events.get(turn).into_iter().flatten();
        let events = events.map(|event| Self::Event(event.rule)).sorted().dedup();
        features.map(Self::Situation).chain(events).collect()
    }

    /// The likeliest first.
    fn rules<G: Judgeable>(self) -> Vec<&'static str> {
        match self {
            Self::Situation(feature) => feature.situation::<G>().rules.to_vec(),
            Self::Event(rule) => vec![rule],
        }
    }

    fn log_odds(self) -> f64 {
        match self {
            Self::Situation(feature) => feature.way().map_or(0.0, |_| ONE_WAY),
            Self::Event(_) => BARE_EVENT,
        }
    }
}

/// The turns that have a clue, and in how many wrong ones it bears on what is wrong.
#[derive(Default)]
struct Record {
    turns: Tally,
    bearings: usize,
}

/// Each clue with its log weight, the heaviest first.
pub(super) struct Blame(Vec<(Clue, f64)>);

impl Blame {
    pub(super) fn of<G: Judgeable>(trusted: &Trusted, films: &[Film]) -> Self {
        let mut records: BTreeMap<Clue, Record> = BTreeMap::new();
        let mut all = Tally::default();
        for film in films {
            let wrong = trusted.first_wrong_turn(film).or(film.last_turn_if_it_ends_wrongly());
            let last = wrong.map_or(film.turns().end.saturating_sub(1), |turn| turn.max(1));
            let scene = wrong.map(|turn| Scene::of::<G>(trusted, film, turn));
            for turn in 1..=last {
                let scene = scene.as_ref().filter(|_| turn == last);
                all.count(scene.is_some());
                for clue in Clue::all_in::<G>(film, turn) {
                    let bears = scene.is_some_and(|it| it.has_any_of(&clue.rules::<G>()));
                    if bears || !scene.is_some_and(|it| it.rules_out_others) {
                        let record = records.entry(clue).or_default();
                        record.turns.count(scene.is_some());
                        record.bearings += usize::from(bears);
                    }
                }
            }
        }
        let weighed = records
            .into_iter()
            .filter_map(|(clue, it)| Some((clue, clue.log_odds() + it.weight(all)?)));
        Self(weighed.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect())
    }

    /// Whether the heaviest clue comes up in this turn.
    pub(super) fn is_shown_by<G: Judgeable>(&self, film: &Film, turn: usize) -> bool {
        self.0.first().is_some_and(|(clue, _)| Clue::all_in::<G>(film, turn).contains(clue))
    }

    /// Those that this turn brings into play, the likeliest first.
    pub(super) fn rules<G: Judgeable>(&self, film: &Film, turn: usize) -> Vec<&'static str> {
        let present = Clue::all_in::<G>(film, turn);
        let clues = self.0.iter().filter(|(clue, _)| present.contains(clue)).collect_vec();
        let weight_of = |rule| {
            let part = |&&(clue, weight): &&(Clue, f64)| {
                let place = clue.rules::<G>().iter().position(|&it| it == rule)?;
                Some((weight - clues[0].1 + NEXT_RULE * place as f64).exp())
            };
            (rule, clues.iter().filter_map(part).sum::<f64>())
        };
        let weights = G::RULES.ids().map(weight_of).filter(|&(_, weight)| weight > 0.0);
        weights.sorted_by(|a, b| b.1.total_cmp(&a.1)).map(|(rule, _)| rule).collect()
    }
}

impl Record {
    /// `None` if turns go wrong more often without the clue.
    fn weight(&self, all: Tally) -> Option<f64> {
        let with = self.turns;
        let without = Tally { failed: all.failed - with.failed, passed: all.passed - with.passed };
        let of_others = if without.failed == 0 { 0.0 } else { without.log_chance() };
        // Many of the games are kin, so the evidence grows more slowly than their number.
        let wrong_turns = all.failed as f64;
        let evidence = (with.log_chance() + of_others) / wrong_turns.sqrt();
        let bearing = POWER_OF_BEARING * ((self.bearings + 1) as f64 / wrong_turns).ln();
        (with.failed > 0 && with.rate() >= without.rate()).then_some(evidence + bearing)
    }
}

/// The rules that bear on a wrong turn.
struct Scene {
    rules: Vec<&'static str>,
    /// Nobody pushes or catches an actor that is alone of its kind: only its own move can be wrong.
    rules_out_others: bool,
}

impl Scene {
    fn of<G: Judgeable>(trusted: &Trusted, film: &Film, turn: usize) -> Self {
        let mut lapses = scene::lapses(trusted, film, turn);
        let is_a_lone_move = |it: &Lapse| {
            it.matched.holder.aspect() != Aspect::Score
                && it.difference.actor.is_some_and(|actor| actor.number.is_none())
        };
        let rules_out_others = turn > 0 && lapses.iter().any(is_a_lone_move);
        lapses.retain(|it| !rules_out_others || is_a_lone_move(it));

        let events =
            lapses.iter().flat_map(|it| film.history.events[turn].iter().zip(&it.bearings));
        let rules = events.filter(|(_, bearing)| **bearing != Bearing::None).map(|(it, _)| it.rule);
        let may_be_the_ending = lapses.is_empty() || film.game_ends_in(turn);
        let endings = G::ENDING_RULES.iter().copied().filter(|_| may_be_the_ending);
        // What goes wrong in its move may have been set up in an earlier one.
        let earlier = film.history.events[..turn].iter().flatten().filter(|_| rules_out_others);
        let earlier = earlier.filter(|it| matches!(it.changes[..], [Actor { number: None, .. }]));
        let rules = rules.chain(endings).chain(earlier.map(|it| it.rule)).unique().collect();
        Self { rules, rules_out_others }
    }

    fn has_any_of(&self, rules: &[&str]) -> bool {
        rules.iter().any(|rule| self.rules.contains(rule))
    }
}
