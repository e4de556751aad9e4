//! Ways to get one piece's move wrong. A [`Move`]'s mover is that piece.

use gridsim_puzzle::Simulation;
use gridsim_puzzle::judging::{Misplay, Move};

use super::cycle::Cycle;
use super::mistakes::{move_rightly, quiet};
use crate::{Answer, Color, Game, Model};

pub(super) const MISPLAYS: &[Misplay<Game>] = &[
    Misplay::new(&["carry", "white", "red", "bounce"], |game, at| play(game, at, stays)),
    Misplay::new(&["carry"], |game, at| play(game, at, goes_alone)),
    Misplay::new(&["carry", "bounce", "blocked"], |game, at| play(game, at, turns_its_riders)),
    Misplay::new(&["carry", "white", "red", "blocked"], |game, at| {
        play(game, at, reverses_its_load)
    }),
    Misplay::new(&["white", "red"], |game, at| play(game, at, slides_underneath)),
    Misplay::new(&["bounce", "blocked"], |game, at| play(game, at, keeps_its_facing)),
    Misplay::new(&["blocked"], |game, at| play(game, at, steps_onto_blue)),
    Misplay::new(&["four"], |game, at| play(game, at, miscounts)),
];

/// Makes a piece's move, up to the check for the end. `None` if it cannot go wrong in that way.
type WrongMove = fn(&mut Model, usize) -> Option<()>;

fn play(game: &Game, at: Move, move_wrongly: WrongMove) -> Option<Answer> {
    let mut model = Model::new(game);
    while model.turn + 1 < at.turn && model.step() {}
    model.begin_turn().then_some(())?;
    for piece in 0..model.pieces.len() {
        if piece == at.mover {
            move_wrongly(&mut model, piece)?;
        } else {
            move_rightly(&mut model, piece);
            model.check_end(piece, &mut quiet);
        }
        if model.has_ended {
            break;
        }
    }
    let mut cycle = Cycle::default();
    while cycle.laps == 0 && model.step() {
        cycle.watch(&model);
    }
    Some(model.answer())
}

/// Makes the move by the rules, and returns the pieces that went along, the mover among them.
fn make_move(model: &mut Model, piece: usize) -> Vec<usize> {
    let load = model.stack(model.pieces[piece].pos).split_off(model.level(piece));
    move_rightly(model, piece);
    model.check_end(piece, &mut quiet);
    load
}

fn stays(model: &mut Model, piece: usize) -> Option<()> {
    model.bounce(piece, &mut quiet);
    (model.color_ahead(piece) != Color::Blue).then_some(())
}

fn goes_alone(model: &mut Model, piece: usize) -> Option<()> {
    let load = model.lift(piece);
    (load.len() > 1).then_some(())?;
    model.put_down(&load[1..], model.pieces[piece].pos);
    model.put_down(&[piece], model.pieces[piece].pos);
    make_move(model, piece);
    Some(())
}

fn turns_its_riders(model: &mut Model, piece: usize) -> Option<()> {
    let load = make_move(model, piece);
    for &rider in &load[1..] {
        model.pieces[rider].facing = model.pieces[rider].facing.opposite();
    }
    (load.len() > 1).then_some(())
}

fn reverses_its_load(model: &mut Model, piece: usize) -> Option<()> {
    let count = make_move(model, piece).len();
    restack(model, piece, |stack| {
        let below = stack.len() - count;
        stack[below..].reverse();
    })
}

fn slides_underneath(model: &mut Model, piece: usize) -> Option<()> {
    let count = make_move(model, piece).len();
    restack(model, piece, |stack| stack.rotate_right(count))
}

fn restack(model: &mut Model, piece: usize, reorder: impl Fn(&mut [usize])) -> Option<()> {
    let pos = model.pieces[piece].pos;
    let before: Vec<_> = model.stacks.lift(pos, 0).collect();
    let mut after = before.clone();
    reorder(&mut after);
    model.put_down(&after, pos);
    (after != before).then_some(())
}

fn keeps_its_facing(model: &mut Model, piece: usize) -> Option<()> {
    let facing = model.pieces[piece].facing;
    make_move(model, piece);
    (std::mem::replace(&mut model.pieces[piece].facing, facing) != facing).then_some(())
}

fn steps_onto_blue(model: &mut Model, piece: usize) -> Option<()> {
    model.bounce(piece, &mut quiet);
    let ahead = model.pieces[piece].pos + model.pieces[piece].facing;
    (model.colors.get(ahead) == Some(&Color::Blue)).then_some(())?;
    let load = model.lift(piece);
    model.put_down(&load, ahead);
    model.check_end(piece, &mut quiet);
    Some(())
}

/// Misses a stack of four, or takes a lower one for it.
fn miscounts(model: &mut Model, piece: usize) -> Option<()> {
    make_move(model, piece);
    model.has_ended = !model.has_ended;
    Some(())
}
