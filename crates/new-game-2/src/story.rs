//! Tells a game as frames and events.

mod symbols;
mod words;

use grid_core::Pos;
use gridsim_puzzle::story::{Actor, Event, Mark, Replayable, Stage};

use crate::model::{Event as Happened, TURN_LIMIT};
use crate::{Color, Game, Model, Piece};

impl Replayable for Game {
    type Narrator = Model;

    fn stage(&self) -> Stage {
        let painted = |symbol, color| {
            let cells = self.colors().iter().filter(|&(_, &it)| it == color);
            Mark::new(symbol, cells.map(|(pos, _)| pos))
        };
        let scenery =
            vec![painted(&symbols::RED, Color::Red), painted(&symbols::BLUE, Color::Blue)];
        Stage::new(self.bounds(), &symbols::ALL, scenery)
    }

    fn actors(model: &Model) -> Vec<Actor> {
        (0..model.pieces.len()).map(|piece| piece_actor(model, piece)).collect()
    }

    fn tell_turn(&self, model: &mut Model) -> Option<Vec<Event>> {
        model.begin_turn().then(|| {
            let mut events = Vec::new();
            model.play_turn(&mut |model, happened| tell(model, happened, &mut events));
            if model.turn == TURN_LIMIT && !model.has_ended {
                events.push(Event::new("turn-limit", words::out_of_turns()));
            }
            events
        })
    }
}

fn tell(model: &Model, happened: Happened, events: &mut Vec<Event>) {
    match happened {
        Happened::Bounced { piece } => {
            let Piece { pos, facing } = model.pieces[piece];
            let sentence = words::bounced(piece, obstacle(model, pos - facing), facing);
            let event = Event::new("bounce", sentence).changing([piece_actor(model, piece)]);
            events.push(event.at(pos).marking(&symbols::TURNED, [pos]));
        }
        Happened::Blocked { piece } => {
            let Piece { pos, facing } = model.pieces[piece];
            let sentence = words::blocked(piece, obstacle(model, pos + facing), pos);
            events.push(Event::new("blocked", sentence).at(pos));
        }
        Happened::Moved { piece, from, count } => tell_move(model, piece, from, count, events),
        Happened::Ended { piece } => {
            let pos = model.pieces[piece].pos;
            let sentence = words::ended(model.height(piece), pos, model.turn);
            events.push(Event::new("four", sentence).at(pos).marking(&symbols::FOUR, [pos]));
        }
    }
}

fn tell_move(model: &Model, piece: usize, from: Pos, count: usize, events: &mut Vec<Event>) {
    let now = model.pieces[piece];
    let stack = model.stacks.at(now.pos);
    let left_behind = model.stacks.at(from);
    let moved = &stack[stack.len() - count..];
    let is_red = model.colors[now.pos] == Color::Red;

    let mut carried: Vec<usize> = moved.iter().copied().filter(|&it| it != piece).collect();
    if is_red {
        carried.reverse();
    }
    if !carried.is_empty() || !left_behind.is_empty() {
        events.push(Event::new("carry", words::lifted(piece, &carried, left_behind)).at(from));
    }
    let sentence = words::moved(piece, now, is_red, count, stack);
    let event = Event::new(if is_red { "red" } else { "white" }, sentence)
        .at(now.pos)
        .changing(moved.iter().map(|&it| piece_actor(model, it)))
        .marking(&symbols::STEP, [from, now.pos]);
    events.push(event);
}

/// What keeps a piece from a cell.
#[derive(Clone, Copy)]
enum Obstacle {
    Blue(Pos),
    Edge,
}

fn obstacle(model: &Model, pos: Pos) -> Obstacle {
    if model.colors.bounds().contains(pos) { Obstacle::Blue(pos) } else { Obstacle::Edge }
}

fn piece_actor(model: &Model, piece: usize) -> Actor {
    let Piece { pos, facing } = model.pieces[piece];
    let mut actor = Actor::nth(&symbols::PIECE, piece, Some(pos));
    actor.facing = Some(facing);
    actor.level = Some(model.level(piece) as u32);
    actor
}
