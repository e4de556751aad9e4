//! Ways to get one move wrong. A [`Move`]'s mover is Rudolph, a santa's id or, after the last id,
//! the scoring at the end of the turn.

use grid_core::{Dir4, Pos};
use gridsim_puzzle::Simulation;
use gridsim_puzzle::judging::{Misplay, Move};

use super::mistakes::quiet;
use crate::model::{Event, Report};
use crate::{Answer, Game, Model};

pub(super) const RUDOLPH: usize = 0;

const OF_A_STEP: &[&str] =
    &["target", "rudolph-move", "santa-order", "santa-move", "off-board", "stun", "survival"];
const OF_A_THROW: &[&str] = &["rudolph-hit", "santa-hit", "chain", "off-board"];

pub(super) const MISPLAYS: &[Misplay<Game>] = &[
    Misplay::new(OF_A_STEP, |game, at| play(game, at, |_, _| Some(()))),
    Misplay::new(&["target"], |game, at| play(game, at, aims_at_the_runner_up)),
    Misplay::new(&["santa-move"], |game, at| play(game, at, takes_another_way)),
    Misplay::new(&["stun"], |game, at| play(game, at, wakes_up)),
    Misplay::new(OF_A_THROW, |game, at| play(game, at, misses_the_landing)),
    Misplay::new(OF_A_THROW, |game, at| play(game, at, leaves_a_ghost)),
    Misplay::new(&["rudolph-hit", "santa-hit", "chain", "stun"], |game, at| {
        play(game, at, stuns_wrongly)
    }),
];

/// `None` if that move cannot go wrong in that way.
type WrongMove = fn(&mut Model, usize) -> Option<()>;

fn play(game: &Game, at: Move, move_wrongly: WrongMove) -> Option<Answer> {
    let mut model = Model::new(game);
    while model.turn + 1 < at.turn && model.step() {}
    model.begin_turn().then_some(())?;
    for mover in RUDOLPH..=model.santas.len() + 1 {
        if mover == at.mover {
            move_wrongly(&mut model, mover)?;
        } else {
            make_move(&mut model, mover, &mut quiet);
        }
    }
    // A misplay can leave a santa under Rudolph, and no rule says how play would go on.
    while model.on_board().all(|(_, pos)| pos != model.rudolph) && model.step() {}
    Some(model.answer())
}

fn make_move(model: &mut Model, mover: usize, report: Report) {
    match mover {
        RUDOLPH => model.move_rudolph(report),
        id if id <= model.santas.len() => model.move_santa(id - 1, report),
        _ => model.score_survivors(report),
    }
}

fn aims_at_the_runner_up(model: &mut Model, mover: usize) -> Option<()> {
    let mut target = None;
    make_move(&mut model.clone(), mover, &mut |_, event| {
        if let Event::Aimed { santa } = event {
            target = Some(santa);
        }
    });
    let target = target?;
    let others = model.on_board().filter(|&(santa, _)| santa != target);
    let (santa, pos) = others.min_by_key(|(_, pos)| pos.distance_squared(model.rudolph))?;
    model.charge(santa, pos, &mut quiet);
    Some(())
}

/// The worse or the later of two steps, or else a step that leads no nearer.
fn takes_another_way(model: &mut Model, id: usize) -> Option<()> {
    let santa = id.checked_sub(1)?;
    let from = model.santas.get(santa)?.pos?;
    let distance = |way| (from + way).distance_squared(model.rudolph);
    let is_free = |&way: &_| model.board.get(from + way) == Some(&None);
    let mut ways: Vec<_> = Dir4::ALL.into_iter().filter(is_free).collect();
    ways.sort_by_key(|&way| distance(way));
    let would_step = distance(*ways.first()?) < from.distance_squared(model.rudolph);
    model.walk(santa, from, *ways.get(usize::from(would_step))?, &mut quiet);
    Some(())
}

fn wakes_up(model: &mut Model, id: usize) -> Option<()> {
    let santa = id.checked_sub(1)?;
    let stunned_until = &mut model.santas.get_mut(santa)?.stunned_until;
    (std::mem::take(stunned_until) >= model.turn).then_some(())?;
    model.move_santa(santa, &mut quiet);
    Some(())
}

struct Throw {
    santa: usize,
    from: Pos,
    to: Pos,
    beyond: Pos,
}

/// Makes the move by the rules, and returns its last flight or push.
fn last_throw(model: &mut Model, mover: usize) -> Option<Throw> {
    let mut last = None;
    make_move(model, mover, &mut |_, event| {
        if let Event::Thrown { santa, way, from, to, .. } = event {
            last = Some(Throw { santa, from, to, beyond: to + way });
        }
    });
    last
}

/// A santa lands a cell too far or, if it should leave the board, is thought to be still on it.
fn misses_the_landing(model: &mut Model, mover: usize) -> Option<()> {
    let Throw { santa, from, to, beyond } = last_throw(model, mover)?;
    let Some(landing) = model.board.get_mut(to) else {
        model.santas[santa].pos = Some(from);
        return Some(());
    };
    *landing = None;
    model.put(santa, beyond).is_none().then_some(())
}

/// The board shows the santa on a cell where it is not: the one before its landing.
fn leaves_a_ghost(model: &mut Model, mover: usize) -> Option<()> {
    let Throw { santa, from, to, beyond } = last_throw(model, mover)?;
    let mut cells = [to - (beyond - to), from].into_iter();
    let cell = cells.find(|&cell| model.board.get(cell) == Some(&None))?;
    model.board[cell] = Some(santa);
    Some(())
}

/// Stuns a santa that is only pushed, or does not stun the one that collided.
fn stuns_wrongly(model: &mut Model, mover: usize) -> Option<()> {
    let Throw { santa, .. } = last_throw(model, mover)?;
    let stunned_until = &mut model.santas[santa].stunned_until;
    *stunned_until = if *stunned_until > model.turn { 0 } else { model.turn + 1 };
    Some(())
}
