//! Weighs whatever comes up in the turns that go wrong, and seldom in those that go right.
//!
//! Each watched game gives many right turns and at most one wrong one, even if its answer is right.

use std::collections::BTreeMap;

use gridsim_trace::{Involvement, Trace, Trusted};
use itertools::Itertools;

use crate::games::features::Feature;
use crate::problem::{Game, Problem};
use crate::ranking::rules::{Clue, Ranking};
use crate::tally::Tally;
use crate::tuning::{
    POWER_OF_INVOLVEMENT, TURN_ODDS_OF_AN_EVENT, TURN_ODDS_OF_NEXT_RULE, TURN_ODDS_OF_ONE_WAY,
};

/// What the watched turns say of the rules: each clue with its log weight, the heaviest first.
pub(crate) struct TurnClues(Vec<(Clue, f64)>);

impl TurnClues {
    /// `traces` are of the first `games`.
    pub(crate) fn of(trusted: &Trusted, games: &[Game], traces: &[Trace]) -> Self {
        let mut counts = Counts::default();
        for (game, trace) in games.iter().zip(traces) {
            let clues_in = clues_by_turn(game, trace);
            let wrong = trusted.first_wrong_turn(trace).or(trace.last_turn_if_it_ends_wrongly());
            for turn in 1..wrong.unwrap_or(trace.turns().end) {
                counts.add_right_turn(clues_in(turn));
            }
            if let Some(turn) = wrong {
                let problem = game.problem();
                let involvement = Involvement::of(trusted, trace, turn, problem.ending_rules);
                counts.add_wrong_turn(problem, clues_in(turn), &involvement);
            }
        }
        let weigh = |(clue, count): (Clue, Count)| {
            Some((clue, prior_odds(clue).ln() + count.log_weight(counts.all)?))
        };
        let weighed = counts.by_clue.into_iter().filter_map(weigh);
        Self(weighed.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect())
    }

    /// Whether the heaviest clue comes up in this turn.
    pub(crate) fn is_shown_by(&self, game: &Game, trace: &Trace, turn: usize) -> bool {
        self.0.first().is_some_and(|(clue, _)| clues_by_turn(game, trace)(turn).contains(clue))
    }

    /// Of the rules that this turn brings into play.
    pub(crate) fn ranking(&self, game: &Game, trace: &Trace, turn: usize) -> Ranking {
        let present = clues_by_turn(game, trace)(turn);
        let clues = self.0.iter().copied().filter(|(clue, _)| present.contains(clue));
        Ranking::new(game.problem(), &clues.collect_vec(), TURN_ODDS_OF_NEXT_RULE)
    }
}

/// What is wrong at the start is put down to the first turn.
fn clues_by_turn(game: &Game, trace: &Trace) -> impl Fn(usize) -> Vec<Clue> {
    let occurrences = game.occurrences();
    move |turn| {
        let turn = turn.max(1);
        let features = occurrences.iter().filter(|it| it.came_up_in(turn as u32)).map(Feature::of);
        let features = features.filter(|it| !it.is_among(game.problem().size_situations));
        let events = trace.rules_applied_in(turn).map(Clue::Event).sorted().dedup();
        features.map(Clue::Situation).chain(events).collect()
    }
}

fn prior_odds(clue: Clue) -> f64 {
    match clue {
        Clue::Situation(feature) if feature.way().is_some() => TURN_ODDS_OF_ONE_WAY,
        Clue::Situation(_) => 1.0,
        Clue::Event(_) => TURN_ODDS_OF_AN_EVENT,
    }
}

/// Here a tally is of turns, and those that go wrong count as failed.
#[derive(Default)]
struct Counts {
    all: Tally,
    by_clue: BTreeMap<Clue, Count>,
}

impl Counts {
    fn add_right_turn(&mut self, clues: Vec<Clue>) {
        self.all.passed += 1;
        for clue in clues {
            self.by_clue.entry(clue).or_default().turns.passed += 1;
        }
    }

    fn add_wrong_turn(&mut self, problem: &Problem, clues: Vec<Clue>, involvement: &Involvement) {
        self.all.failed += 1;
        for clue in clues {
            let is_involved = clue.rules(problem).iter().any(|it| involvement.rules.contains(it));
            if is_involved || !involvement.excludes_other_rules {
                let count = self.by_clue.entry(clue).or_default();
                count.turns.failed += 1;
                count.involved += usize::from(is_involved);
            }
        }
    }
}

/// The turns that have a clue, and in how many wrong ones it bears on what is wrong.
#[derive(Default)]
struct Count {
    turns: Tally,
    involved: usize,
}

impl Count {
    /// `None` if turns go wrong more often without the clue.
    fn log_weight(&self, all: Tally) -> Option<f64> {
        let with = self.turns;
        let without = Tally { failed: all.failed - with.failed, passed: all.passed - with.passed };
        if with.failed == 0 || with.rate() < without.rate() {
            return None;
        }
        let of_others = if without.failed == 0 { 0.0 } else { without.log_chance() };
        // Many of the games are variations of each other, so the evidence grows more slowly than their
        // number.
        let wrong_turns = all.failed as f64;
        let evidence = (with.log_chance() + of_others) / wrong_turns.sqrt();
        Some(evidence + POWER_OF_INVOLVEMENT * ((self.involved + 1) as f64 / wrong_turns).ln())
    }
}
