//! The steps from which an excerpt goes back: those of the first wrong move, and what ran before it.

use std::ops::Range;

use itertools::Itertools;

use super::wrong_move::{Fault, Moves, WrongMove};
use crate::steps::Focus;
use crate::value::Value;

impl Moves<'_> {
    /// The first wrong move or, if that comes after the game's end or there is none, the ending.
    pub fn focus(&self) -> Focus {
        let right = self.right_moves().map(|(_, change)| self.turn.changes[change].step);
        self.focus_of_what_is_wrong().with_right_writes(right.collect())
    }

    fn focus_of_what_is_wrong(&self) -> Focus {
        let checked = self.trusted.checked();
        let turn = self.turn.end.turn;
        let Some(wrong) = self.wrong.as_ref().filter(|it| !self.is_after_the_end(it)) else {
            let last = self.right_moves().map(|(_, change)| change).max();
            let next = self.turn.changes.get(last.map_or(0, |it| it + 1));
            let end = next.map_or(self.steps.times_of(turn).end, |it| it.time);
            return Focus::on_ending(self.steps, turn, self.time_after(last)..end, checked);
        };
        let step = |change: usize| self.turn.changes[change].step;
        let writers = wrong.changes.iter().copied().map(step).collect_vec();
        let helpers = self
            .right_moves()
            .filter(|&(event, _)| event == wrong.event && wrong.fault != Fault::Extra);
        let helpers = helpers.map(|(_, change)| step(change)).collect_vec();
        let path = self.facts[wrong.fact].difference.as_ref().map_or(&[][..], |it| &it.path);
        // A program may take an actor out of a list in order to put it back, and then fail to.
        let is_gone = *self.turn.end.variables.at(path) == Value::Absent;
        let length = |changes: usize| self.turn.states[changes].at(path).items().len();
        let is_of_a_list = self.facts[wrong.fact].matched.variable.is_list_in_no_order();
        let taking =
            wrong.changes.first().filter(|&&it| is_of_a_list && length(it + 1) < length(it));
        let window_without_it = match taking {
            Some(&taking) => Some(step(taking)..self.time_of(Some(taking + 1))),
            None if is_gone && wrong.fault == Fault::Differs => {
                Some(self.window(&WrongMove { changes: Vec::new(), ..wrong.clone() }))
            }
            None => None,
        };
        if let Some(window) = window_without_it {
            let helpers = [writers, helpers].concat();
            return Focus::on_move(self.steps, path, &[], &helpers, window, checked);
        }
        let focus =
            Focus::on_move(self.steps, path, &writers, &helpers, self.window(wrong), checked);
        if wrong.fault == Fault::Extra { focus.extra() } else { focus }
    }

    /// From the last right move to the wrong one or, if that is missing, to the next.
    fn window(&self, wrong: &WrongMove) -> Range<usize> {
        let own =
            self.right_moves().filter(|&(event, _)| event == wrong.event).map(|it| it.1).max();
        let later =
            self.right_moves().filter(|&(event, change)| event > wrong.event && Some(change) > own);
        let last = wrong.changes.first().copied().or(later.map(|it| it.1).min());
        let earlier = self.right_moves().filter(|&(event, change)| {
            event < wrong.event && last.is_none_or(|last| change < last)
        });
        self.time_after(earlier.map(|it| it.1).max())..self.time_of(last)
    }

    /// The end of the turn, if there is no such change.
    fn time_of(&self, change: Option<usize>) -> usize {
        let change = change.and_then(|it| self.turn.changes.get(it));
        change.map_or(self.steps.end_of_play_in(self.turn.end.turn), |it| it.time)
    }

    fn time_after(&self, change: Option<usize>) -> usize {
        change
            .map_or(self.steps.times_of(self.turn.end.turn).start, |it| self.turn.changes[it].time)
    }
}
