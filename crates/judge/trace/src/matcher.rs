//! Finds the variables that hold a game's state: of all guesses, the best for each fact.

use std::cmp::Reverse;

use gridsim_puzzle::story::Actor;
use itertools::{Itertools, chain};

use crate::actor_variable::{ActorVariable, Slot};
use crate::board_variable::{BoardVariable, Stacking};
use crate::matches::{Match, WrongTurns, earliest_wrong_turns};
use crate::property::Property;
use crate::rate::Rate;
use crate::shape::{self, Route};
use crate::storage::{Content, Extent, Storage};
use crate::trace::{Moment, Trace};
use crate::tuning::{
    KEEPS_UP, NEARLY_ALL_STACKS, TRACES_GUESSED_FROM, TRACES_PER_GOOD_GAME, TURNS_GUESSED_FROM,
};
use crate::value::Value;
use crate::variable::Variable;

#[derive(Debug)]
pub(crate) struct Matches {
    /// Where each kind of actor stands, by the variables that know best, and the scores.
    pub(crate) main: Vec<Match>,
    /// All else, which may differ from the game without harm.
    pub(crate) others: Vec<Match>,
}

pub(crate) fn find(traces: &[Trace]) -> Matches {
    let routes = shape::routes(traces);
    let moments = early_moments(traces);
    let actors = moments.iter().take(1).flat_map(|moment| moment.actors);
    let examples = actors.unique_by(|actor| actor.kind.id);
    let by_kind = examples.map(|example| guesses(example, &routes, &moments, traces)).collect_vec();

    let main = by_kind.iter().map(|guesses| main_variables(guesses, traces)).collect_vec();
    // Once a position or a score is wrong, so may any variable be.
    let excused_from = earliest_wrong_turns(main.iter().flatten().copied(), traces);
    let others = by_kind.iter().zip(&main).flat_map(|(guesses, main)| {
        let credible = guesses.iter().filter(|it| it.is_credible(traces, &excused_from));
        other_variables(&credible.collect_vec(), main)
    });
    Matches {
        others: others.cloned().collect(),
        main: main.into_iter().flatten().cloned().collect(),
    }
}

fn early_moments(traces: &[Trace]) -> Vec<Moment<'_>> {
    let after = |turn: usize| {
        let passing_first = traces.iter().sorted_by_key(|trace| trace.failed());
        let long_enough = passing_first.filter(move |trace| trace.turns().contains(&turn));
        let moments = long_enough.take(TRACES_GUESSED_FROM).map(move |trace| trace.after(turn));
        moments.filter(|it| !it.variables.items().is_empty())
    };
    after(0).interleave(after(1)).chain((2..TURNS_GUESSED_FROM).flat_map(after)).collect()
}

/// For the kind of actor that `example` is of, the best first.
fn guesses(example: &Actor, routes: &[Route], moments: &[Moment], traces: &[Trace]) -> Vec<Match> {
    let mut per_actor = ActorVariable::candidates(example, routes, moments);
    per_actor.retain(|variable| !items_shift(&variable.slot, traces));
    let mut boards = BoardVariable::candidates(example, routes, moments);
    // A list that shrinks has no count kept elsewhere: all of it is in use.
    boards.retain(|board| match &board.storage {
        Storage::List { row, extent: Extent::From(_), .. } => !shrinks(&row.list, traces),
        _ => true,
    });
    if may_share_a_cell(example, traces) {
        // A board with one value in a cell then tells something else, such as who is on top.
        boards.retain(|board| !matches!(board.content(), Some(Content::One { .. })));
    }
    let per_actor = per_actor.into_iter().map(Variable::PerActor);
    let variables = per_actor.chain(boards.into_iter().map(Variable::Board));
    let merit = |it: &Match| {
        Reverse((is_printed(it, traces), it.knows_the_start, it.changes_followed, it.turns_right))
    };
    let guesses = variables.map(|variable| Match::new(variable, traces));
    guesses.filter(|it| !only_seems_top_first(it, traces)).sorted_by_cached_key(merit).collect()
}

/// Stacks to which a slip adds at the bottom look so too, until one of them has to move. Few programs
/// mean it.
fn only_seems_top_first(guess: &Match, traces: &[Trace]) -> bool {
    if guess.variable.board().is_none_or(|it| it.stacking != Stacking::TopFirst) {
        return false;
    }
    let mut goes_wrong = Rate::default();
    for (trace, &wrong) in traces.iter().zip(&guess.wrong_turns) {
        for turn in trace.turns().take_while(|&turn| wrong.is_none_or(|wrong| turn <= wrong)) {
            let moves_a_stack = trace.history.events[turn].iter().any(|it| it.changes.len() > 1);
            if moves_a_stack && !trace.game_ends_in(turn) {
                goes_wrong.count(wrong == Some(turn));
            }
        }
    }
    goes_wrong.hits as f64 > NEARLY_ALL_STACKS * goes_wrong.tries as f64
}

fn may_share_a_cell(example: &Actor, traces: &[Trace]) -> bool {
    traces.iter().flat_map(|trace| &trace.history.frames).any(|actors| {
        let of_kind = actors.iter().filter(|actor| actor.kind.id == example.kind.id);
        !of_kind.filter_map(|actor| actor.pos).all_unique()
    })
}

/// Whether items are taken out of its list, so that the others change their places.
fn items_shift(slot: &Slot, traces: &[Trace]) -> bool {
    matches!(slot, Slot::Numbered(column, _) if shrinks(&column.list, traces))
}

fn shrinks(list: &[Value], traces: &[Trace]) -> bool {
    traces.iter().any(|trace| {
        let lists = trace.turns().filter_map(|turn| trace.after(turn).variables.at(list).group());
        let lengths = lists.filter(|list| list.keys.is_none()).map(|list| list.items.len());
        let actors = trace.history.frames[0].len();
        lengths.tuple_windows().any(|(before, after)| after < before && after < actors)
    })
}

/// Whether it is a score that the program prints. That says what it is, however wrong it is.
fn is_printed(guess: &Match, traces: &[Trace]) -> bool {
    let Some(score @ ActorVariable { property: Property::Score, .. }) = guess.variable.per_actor()
    else {
        return false;
    };
    let mut outputs = Vec::new();
    for trace in traces {
        let Some(variables) = trace.last_variables() else { continue };
        let held = trace.after(0).of_kind(score.kind).map(|actor| score.slot.get(variables, actor));
        let held = held.map(Value::to_string).collect_vec();
        let printed = trace.run.stdout.split_whitespace().collect_vec();
        if !printed.windows(held.len().max(1)).any(|words| words == held) {
            return false;
        }
        outputs.push(held);
    }
    // A flag may equal the output by chance.
    outputs.iter().unique().count() > 2
}

/// Of the `guesses` for one kind of actor: those that tell best where they stand, and their score.
fn main_variables<'a>(guesses: &'a [Match], traces: &[Trace]) -> Vec<&'a Match> {
    let never_excused = vec![None; traces.len()];
    let is_credible =
        |it: &&Match| it.is_credible(traces, &never_excused) || is_printed(it, traces);
    let credible = guesses.iter().filter(is_credible).collect_vec();

    let boards = boards_of_positions(&credible).map(|board| vec![board]);
    let mut choices = chain([positions_by_number(&credible)], boards).collect_vec();
    choices.retain(|choice| !choice.is_empty());
    let positions = first_that_keeps_up(choices, traces).unwrap_or_default();
    let score = credible.into_iter().find(|it| it.variable.property() == Property::Score);
    chain(positions, score).collect()
}

/// The earlier choices tell more, and so go wrong a little sooner. One keeps up if it is right for
/// nearly as long as the best, or at least in every game that the best shows to go well.
fn first_that_keeps_up<'a>(
    choices: Vec<Vec<&'a Match>>,
    traces: &[Trace],
) -> Option<Vec<&'a Match>> {
    let wrong_turns = choices.iter().map(|it| wrong_turns_before_the_end(it, traces)).collect_vec();
    let turns_right = |wrong_turns: &WrongTurns| -> usize {
        wrong_turns.iter().zip(traces).map(|(turn, trace)| turn.unwrap_or(trace.turns().end)).sum()
    };
    let best = wrong_turns.iter().max_by_key(|it| turns_right(it))?;
    let goes_well = |&place: &usize| best[place].is_none() && !traces[place].failed();
    let good_games = (0..traces.len()).filter(goes_well).collect_vec();
    let has_enough_good_games = TRACES_PER_GOOD_GAME * good_games.len() >= traces.len();

    let keeps_up = |wrong_turns: &WrongTurns| {
        let lasts_as_long = turns_right(wrong_turns) as f64 >= KEEPS_UP * turns_right(best) as f64;
        let is_right_in_good_games = good_games.iter().all(|&place| wrong_turns[place].is_none());
        lasts_as_long || (has_enough_good_games && is_right_in_good_games)
    };
    choices.into_iter().nth(wrong_turns.iter().position(keeps_up)?)
}

/// Some variables are excused the game's last turn, so here it counts for none.
fn wrong_turns_before_the_end(matches: &[&Match], traces: &[Trace]) -> WrongTurns {
    let mut turns = earliest_wrong_turns(matches.iter().copied(), traces);
    for (turn, trace) in turns.iter_mut().zip(traces) {
        turn.take_if(|turn| trace.game_ends_in(*turn));
    }
    turns
}

/// The best for each further thing that can be told, and for each board.
fn other_variables<'a>(credible: &[&'a Match], main: &[&'a Match]) -> Vec<&'a Match> {
    let mut positions = Vec::new();
    let mut details = Vec::new();
    // The program's lists are either in the order of the actors' numbers, or they are not.
    if !main.iter().any(|it| it.variable.is_list_in_no_order()) {
        positions = positions_by_number(credible);
        details = credible.iter().copied().filter(|it| is_detail(it)).collect();
    }
    let is_free = |it: &&Match| !positions.iter().any(|position| clashes(it, position));
    let details = details.into_iter().filter(is_free).unique_by(|it| it.variable.property());
    let details = with_whole_steps(details.collect());
    let boards =
        chain![main.iter().copied(), boards_of_positions(credible), credible.iter().copied()];
    let boards = boards.filter(|it| it.variable.board().is_some()).filter(is_free);
    let boards = boards.unique_by(|it| (it.variable.start(), it.variable.property()));
    let all = chain![positions.iter().copied(), details, boards];
    all.filter(|other| main.iter().all(|it| it.variable != other.variable)).collect()
}

/// Half of a step is 0 for two facings of four, so many a flag or counter follows it by chance.
fn with_whole_steps(mut details: Vec<&Match>) -> Vec<&Match> {
    let is_a_half =
        |it: &Match| matches!(it.variable.property(), Property::RowStep | Property::ColStep);
    let halves = details.iter().filter(|it| is_a_half(it));
    let slots = halves.filter_map(|it| it.variable.per_actor()).map(|it| &it.slot);
    if slots.collect_tuple().is_none_or(|(row, col)| row == col) {
        details.retain(|it| !is_a_half(it));
    }
    details
}

/// Such as each actor's facing.
fn is_detail(guess: &Match) -> bool {
    let Some(ActorVariable { property, .. }) = guess.variable.per_actor() else { return false };
    !property.is_position() && *property != Property::Score
}

/// Whether `guess` reads in another way what is known to hold a `position`.
fn clashes(guess: &Match, position: &Match) -> bool {
    match (&guess.variable, &position.variable) {
        // A row may well say that its actor is out.
        (Variable::PerActor(one), Variable::PerActor(other)) => {
            one.slot == other.slot && one.property != Property::Out
        }
        _ => {
            guess.variable.is_list_in_no_order()
                || guess.variable.start() == position.variable.start()
        }
    }
}

/// The boards that tell only who stands where, those that know the actors' numbers first.
fn boards_of_positions<'a>(guesses: &[&'a Match]) -> impl Iterator<Item = &'a Match> {
    let of_positions = guesses.iter().filter(|it| it.variable.property().is_position());
    let boards = of_positions.filter_map(|&it| Some((it, it.variable.board()?)));
    boards.sorted_by_key(|(_, board)| board.tag.is_none()).map(|(it, _)| it)
}

/// A row and a column for each actor, or else a cell in one number.
fn positions_by_number<'a>(guesses: &[&'a Match]) -> Vec<&'a Match> {
    let per_actor = guesses.iter().filter_map(|&it| Some((it, it.variable.per_actor()?)));
    let holding = |property| per_actor.clone().filter(move |(_, it)| it.property == property);
    let pairs = holding(Property::Row).cartesian_product(holding(Property::Col));
    let pairs =
        pairs.filter(|((_, row), (_, col))| row.slot != col.slot && row.numbering == col.numbering);
    let merit = |[row, col]: &[&Match; 2]| {
        Reverse((
            usize::from(row.knows_the_start) + usize::from(col.knows_the_start),
            row.changes_followed + col.changes_followed,
            row.turns_right + col.turns_right,
            row.variable.start()[0] == col.variable.start()[0],
        ))
    };
    if let Some(pair) = pairs.map(|((row, _), (col, _))| [row, col]).min_by_key(merit) {
        return pair.to_vec();
    }
    let packed = per_actor.filter(|(_, it)| matches!(it.property, Property::Cell(_)));
    packed.map(|(it, _)| it).take(1).collect()
}
