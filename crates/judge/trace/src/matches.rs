//! A guess at what a variable stands for, and how it fares in the watched games.

use gridsim_puzzle::story::Actor;
use itertools::Itertools;

use crate::difference::Difference;
use crate::property::Property;
use crate::rate::Rate;
use crate::trace::{Moment, Trace};
use crate::tuning::{
    CHANGES_PER_WRONG_GAME, LAST_TURN_EXCESS, LEAST_CHANGES, MOST_CHANGES_IN_A_GAME,
    NEARLY_ALL_STARTS, WRONG_GAMES_PER_CHANGE_OF_LEVEL,
};
use crate::variable::Variable;

/// For each trace, the first turn after which something is wrong, if it ever is.
pub(crate) type WrongTurns = Vec<Option<usize>>;

#[derive(Clone, Debug)]
pub(crate) struct Match {
    pub(crate) variable: Variable,
    /// Some variables are first set in the first turn.
    starts_right: bool,
    /// Whether it is right at the start of nearly all games, though they start differently.
    pub(crate) knows_the_start: bool,
    /// Some are left half done as the game ends, or are cleared for the next one.
    ends_right: bool,
    pub(crate) wrong_turns: WrongTurns,
    /// The turns before those.
    pub(crate) turns_right: usize,
    /// The ones among them in which both it and the game changed.
    pub(crate) changes_followed: usize,
}

impl Match {
    pub(crate) fn new(variable: Variable, traces: &[Trace]) -> Self {
        let starts = traces.iter().filter(|it| !it.turns().is_empty()).map(|it| it.after(0));
        let all = starts.clone().count();
        let right =
            starts.filter(|&it| variable.is_in_scope(it) && variable.agrees(it)).collect_vec();
        let are_alike = right.iter().flat_map(|&it| variable.facts(it)).flatten().all_equal();
        let mut new = Self {
            variable,
            starts_right: 2 * right.len() > all,
            knows_the_start: right.len() as f64 >= NEARLY_ALL_STARTS * all as f64 && !are_alike,
            ends_right: true,
            wrong_turns: Vec::new(),
            turns_right: 0,
            changes_followed: 0,
        };
        new.wrong_turns = traces.iter().map(|trace| new.first_wrong_turn(trace)).collect();
        if new.goes_wrong_mostly_at_the_end(traces) {
            new.excuse_last_turns(traces);
        }
        for (place, trace) in traces.iter().enumerate() {
            new.count_right_turns(trace, new.wrong_turns[place]);
        }
        new
    }

    /// In games that pass.
    fn goes_wrong_mostly_at_the_end(&self, traces: &[Trace]) -> bool {
        let mut last = Rate::default();
        let mut earlier = Rate::default();
        for (trace, &wrong) in traces.iter().zip(&self.wrong_turns) {
            if trace.failed() {
                continue;
            }
            for turn in trace.turns().skip(1).take(wrong.unwrap_or(usize::MAX)) {
                let rate = if trace.game_ends_in(turn) { &mut last } else { &mut earlier };
                rate.count(wrong == Some(turn));
            }
        }
        last.hits > 1
            && last.hits * earlier.tries > LAST_TURN_EXCESS * (earlier.hits + 1) * last.tries
    }

    fn excuse_last_turns(&mut self, traces: &[Trace]) {
        self.ends_right = false;
        for (trace, turn) in traces.iter().zip(&mut self.wrong_turns) {
            turn.take_if(|turn| trace.game_ends_in(*turn));
        }
    }

    fn count_right_turns(&mut self, trace: &Trace, wrong_turn: Option<usize>) {
        let variable = &self.variable;
        let turns = self.first_turn()..wrong_turn.unwrap_or(trace.turns().end);
        let turns = turns.filter(|&turn| variable.is_in_scope(trace.after(turn))).collect_vec();
        let follows_a_change = |&&turn: &&usize| {
            let Some(previous) = turn.checked_sub(1) else { return false };
            let (before, after) = (trace.after(previous), trace.after(turn));
            variable.facts(before) != variable.facts(after)
                && variable.values(before) != variable.values(after)
        };
        self.changes_followed +=
            turns.iter().filter(follows_a_change).take(MOST_CHANGES_IN_A_GAME).count();
        self.turns_right += turns.len();
    }

    fn first_turn(&self) -> usize {
        usize::from(!self.starts_right)
    }

    pub(crate) fn games_wrong(&self) -> usize {
        self.wrong_turns.iter().flatten().count()
    }

    /// Whether it is more than chance, and more than a copy of the input. From a trace's turn in
    /// `excused_from` on, it may be wrong.
    pub(crate) fn is_credible(&self, traces: &[Trace], excused_from: &[Option<usize>]) -> bool {
        let is_unexcused = |&(wrong, excused): &(&Option<usize>, &Option<usize>)| {
            wrong.is_some_and(|turn| turn < excused.unwrap_or(usize::MAX))
        };
        let games_wrong = self.wrong_turns.iter().zip(excused_from).filter(is_unexcused).count();
        // A place in a stack seldom changes, so a slip may spoil it at most of its changes.
        let for_wrong_games = match self.variable.property() {
            Property::Level => games_wrong / WRONG_GAMES_PER_CHANGE_OF_LEVEL,
            _ => games_wrong * CHANGES_PER_WRONG_GAME,
        };
        if self.changes_followed >= LEAST_CHANGES.max(for_wrong_games) {
            return true;
        }
        self.knows_the_start && traces.iter().any(|trace| self.changes_in(trace))
    }

    fn changes_in(&self, trace: &Trace) -> bool {
        let moments = trace.turns().map(|turn| trace.after(turn));
        let in_scope = moments.filter(|&moment| self.variable.is_in_scope(moment));
        !in_scope.map(|moment| self.variable.values(moment)).all_equal()
    }

    pub(crate) fn first_wrong_turn(&self, trace: &Trace) -> Option<usize> {
        trace.turns().find(|&turn| self.is_wrong(trace, turn))
    }

    pub(crate) fn is_wrong(&self, trace: &Trace, turn: usize) -> bool {
        let is_excused = turn < self.first_turn() || (!self.ends_right && trace.game_ends_in(turn));
        let moment = trace.after(turn);
        if is_excused || self.variable.agrees(moment) {
            return false;
        }
        // A program that stops within a turn is right if it agrees with any moment of that turn.
        let agrees = |(_, actors): (_, Vec<Actor>)| {
            self.variable.agrees(Moment { actors: &actors, ..moment })
        };
        !(trace.stops_early_in(turn) && trace.events(turn).any(agrees))
    }

    pub(crate) fn differences(&self, trace: &Trace, turn: usize) -> Vec<Difference> {
        if self.is_wrong(trace, turn) {
            self.variable.differences(trace.after(turn))
        } else {
            Vec::new()
        }
    }

    /// Whether it was seen after some turn, and agrees with the game whenever it was.
    pub(crate) fn is_right_throughout(&self, trace: &Trace) -> bool {
        let turns = trace.turns().skip(self.first_turn());
        let seen = turns.filter(|&turn| self.variable.is_in_scope(trace.after(turn))).collect_vec();
        let is_right =
            |&turn: &usize| trace.stops_early_in(turn) || self.variable.agrees(trace.after(turn));
        !seen.is_empty() && seen.iter().all(is_right)
    }

    /// Whether it was seen to be right as the game ended.
    pub(crate) fn sees_the_end(&self, trace: &Trace) -> bool {
        let Some(turn) = trace.turns().next_back() else { return false };
        self.variable.is_in_scope(trace.after(turn))
            && (trace.stops_early_in(turn) || self.variable.agrees(trace.after(turn)))
    }
}

/// When the first of some matches goes wrong, in each of the `traces` that they were made from.
pub(crate) fn earliest_wrong_turns<'a>(
    matches: impl Iterator<Item = &'a Match> + Clone,
    traces: &[Trace],
) -> WrongTurns {
    let earliest = |place: usize| matches.clone().filter_map(|it| it.wrong_turns[place]).min();
    (0..traces.len()).map(earliest).collect()
}
