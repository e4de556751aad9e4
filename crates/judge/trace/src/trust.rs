//! Which differences matter.
//!
//! A right program may differ from the game without harm: it may work a facing out again in place of
//! storing it, or leave on its board those that are out. So a main variable, which holds a position
//! or a score, counts only if its differences go with wrong answers. Any other counts only if its
//! differences come before a main variable's, or never without one.

use itertools::Itertools;

use crate::difference::Difference;
use crate::matcher::{self, Matches};
use crate::matches::{Match, earliest_wrong_turns};
use crate::property::Property;
use crate::rate::Rate;
use crate::steps::Checked;
use crate::storage::{Keys, Storage};
use crate::trace::Trace;
use crate::tuning::{CAUSE_IS_WRONG_IN_TEN, WRONG_GAMES_PER_CHANGE};

/// The variables that hold a program's state, and whose differences from the game matter.
#[derive(Debug)]
pub struct Trusted {
    pub(crate) main: Vec<Match>,
    others: Vec<Match>,
}

impl Trusted {
    /// Learns them from many games of one program.
    pub fn learn(traces: &[Trace]) -> Self {
        let Matches { main, mut others } = matcher::find(traces);
        let main = main.iter().filter(|it| is_trusted(it, &main, traces)).cloned().collect_vec();
        if main.is_empty() {
            others.clear();
        }
        let wrong_turns = earliest_wrong_turns(main.iter(), traces);
        others.retain(|other| goes_with_main_variables(other, &wrong_turns, traces));
        Self { main, others }
    }

    /// The whole variables that they are kept in.
    pub fn names(&self) -> Vec<String> {
        self.all().flat_map(|it| it.variable.names()).map(|it| it.to_string()).unique().collect()
    }

    /// Whether a board of actors is among them that is indexed by its column first.
    pub fn keep_a_board_column_first(&self) -> bool {
        let mut boards = self.all().filter_map(|it| it.variable.board());
        boards.any(|it| matches!(it.storage, Storage::Board { keys: Keys::ColumnFirst(_), .. }))
    }

    /// How many changes of positions and scores they followed in those games.
    pub fn changes_followed(&self) -> usize {
        self.main.iter().map(|it| it.changes_followed).sum()
    }

    /// Whether some position follows a change at least as often as it goes wrong.
    pub fn follow_positions(&self) -> bool {
        let mut positions = self.main.iter().filter(|it| it.variable.property().is_position());
        positions.any(|it| it.changes_followed >= it.games_wrong())
    }

    /// The first turn after which any of them is wrong.
    pub fn first_wrong_turn(&self, trace: &Trace) -> Option<usize> {
        self.all().filter_map(|it| it.first_wrong_turn(trace)).min()
    }

    /// The turn since which some variable has been wrong when a position or a score goes wrong, or
    /// else when the game ends.
    pub fn turn_that_matters(&self, trace: &Trace) -> Option<usize> {
        let main_turn = self.main.iter().filter_map(|it| it.first_wrong_turn(trace)).min();
        let end = main_turn.unwrap_or(trace.turns().next_back()?);
        let since = |it: &Match| (0..end).rev().take_while(|&turn| it.is_wrong(trace, turn)).last();
        self.others.iter().filter_map(since).min().or(main_turn)
    }

    /// Whether nothing but scores is wrong after that turn.
    pub fn only_scores_differ(&self, trace: &Trace, turn: usize) -> bool {
        let differences = self.differences(trace, turn);
        differences.iter().all(|(matched, _)| matched.variable.property() == Property::Score)
    }

    pub(crate) fn checked(&self) -> Vec<Checked> {
        let whole = self.all().filter(|it| !it.variable.says_more());
        whole.flat_map(|it| it.variable.checked()).collect()
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Match> + Clone {
        self.main.iter().chain(&self.others)
    }

    pub(crate) fn differences(&self, trace: &Trace, turn: usize) -> Vec<(&Match, Difference)> {
        let of_match =
            |it| Match::differences(it, trace, turn).into_iter().map(move |one| (it, one));
        self.all().flat_map(of_match).collect()
    }
}

/// `matched` is one of the `main` variables.
fn is_trusted(matched: &Match, main: &[Match], traces: &[Trace]) -> bool {
    if goes_with_wrong_answers(&matched.wrong_turns, traces) {
        return true;
    }
    // A row may be wrong without harm more often than its column, and the two stand together.
    let is_part_of_the_position = |it: &&Match| {
        it.knows_the_start
            && it.variable.property().is_position()
            && it.variable.kind().id == matched.variable.kind().id
    };
    if !is_part_of_the_position(&matched) {
        return false;
    }
    let parts = main.iter().filter(is_part_of_the_position);
    goes_with_wrong_answers(&earliest_wrong_turns(parts, traces), traces)
}

fn goes_with_wrong_answers(wrong_turns: &[Option<usize>], traces: &[Trace]) -> bool {
    let mut in_failing_games = Rate::default();
    let mut in_passing_games = Rate::default();
    for (trace, wrong_turn) in traces.iter().zip(wrong_turns) {
        // What goes wrong in the last turn has had no time to reach the answer.
        let is_too_late = wrong_turn.is_some_and(|turn| trace.game_ends_in(turn));
        if trace.failed() {
            in_failing_games.count(wrong_turn.is_some());
        } else if trace.run.output_tells && !is_too_late {
            in_passing_games.count(wrong_turn.is_some());
        }
    }
    in_passing_games.hits == 0 || in_failing_games.is_clearly_above(in_passing_games)
}

/// `main_turns` are those after which a main variable is first wrong.
fn goes_with_main_variables(other: &Match, main_turns: &[Option<usize>], traces: &[Trace]) -> bool {
    // How often `other` is wrong: in the turn before such a turn; in that or the turn itself; and in
    // the earlier turns, and all those of games that go well.
    let mut just_before = Rate::default();
    let mut by_then = Rate::default();
    let mut otherwise = Rate::default();
    for (trace, &main_turn) in traces.iter().zip(main_turns) {
        let mut earlier = 0..main_turn.unwrap_or(trace.turns().end);
        if let Some(turn) = main_turn {
            let was_wrong = earlier.next_back().is_some_and(|it| other.is_wrong(trace, it));
            just_before.count(was_wrong);
            by_then.count(was_wrong || other.is_wrong(trace, turn));
        }
        earlier.for_each(|turn| otherwise.count(other.is_wrong(trace, turn)));
    }

    let is_never_wrong_alone = otherwise.hits + just_before.hits == 0;
    if is_never_wrong_alone {
        return true;
    }
    let is_wrong_when_they_are = 10 * by_then.hits >= CAUSE_IS_WRONG_IN_TEN * by_then.tries;
    // A board that has each actor's number in its place is no false match, however soon it goes wrong.
    let is_of_stacks =
        other.variable.board().is_some() && other.variable.property() == Property::Level;
    let follows_the_game =
        is_of_stacks || WRONG_GAMES_PER_CHANGE * other.changes_followed >= other.games_wrong();
    let is_mostly_right = 2 * otherwise.hits <= otherwise.tries;
    is_wrong_when_they_are
        && follows_the_game
        && is_mostly_right
        && just_before.is_clearly_above(otherwise)
}
