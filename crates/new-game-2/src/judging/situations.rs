//! Watches the model play a game, and notes the situations that come up.

mod words;

use grid_core::{Dir4, Pos};
use gridsim_puzzle::Simulation;
use gridsim_puzzle::judging::Occurrences;

pub(super) use self::words::SITUATIONS;
use self::words::Seen::*;
use super::cycle::Cycle;
use crate::model::{ENDING_HEIGHT, Event, TURN_LIMIT};
use crate::{Color, Game, Model, Piece};

/// How far past the limit a game is followed, to see whether a program that plays on would end it.
const OVERTIME: u32 = 10;
/// A game that goes round in a cycle brings nothing new after this many laps of it.
const LAPS_WATCHED: u32 = 2;

pub(super) const SIZES: &[usize] = &[Largest as usize];

pub(super) fn occurrences(game: &Game) -> Occurrences {
    let mut model = Model::new(game);
    let pieces = vec![History::default(); game.pieces().len()];
    let mut watcher = Watcher { seen: Occurrences::default(), pieces, last_move_in: 0 };
    watcher.seen.begin_turn(1);
    watcher
        .seen
        .note(StartsOnBlue, game.pieces().any(|piece| game.colors()[piece.pos] == Color::Blue));
    watcher.seen.note(Largest, game.bounds().rows() == 12 && game.pieces().len() == 10);
    let mut cycle = Cycle::default();
    while cycle.laps < LAPS_WATCHED && model.begin_turn() {
        cycle.watch(&model);
        watcher.seen.begin_turn(model.turn);
        model.play_turn(&mut |model, event| watcher.hear(model, event));
        watcher.seen.begin_move(None);
        watcher.seen.note(AllBlocked, watcher.last_move_in < model.turn);
    }
    if !model.has_ended {
        let ends_after = (1..=OVERTIME).find(|_| {
            model.play_turn(&mut |_, _| {});
            model.has_ended
        });
        watcher.seen.begin_turn(TURN_LIMIT);
        watcher.seen.note(NeverEnds, true);
        watcher.seen.note(NeverSettles, cycle.laps == 0);
        watcher.seen.note(WouldEndNextTurn, ends_after == Some(1));
        watcher.seen.note(WouldEndSoon, ends_after.is_some());
    }
    watcher.seen
}

#[derive(Clone, Copy, Default)]
struct History {
    first_bounce_in: Option<u32>,
    last_bounce_in: Option<u32>,
    was_blocked: bool,
    was_carried: bool,
}

struct Watcher {
    seen: Occurrences,
    pieces: Vec<History>,
    last_move_in: u32,
}

impl Watcher {
    fn hear(&mut self, model: &Model, event: Event) {
        let (Event::Bounced { piece }
        | Event::Blocked { piece }
        | Event::Moved { piece, .. }
        | Event::Ended { piece }) = event;
        self.seen.begin_move(piece);
        match event {
            Event::Bounced { piece } => self.bounced(model, piece),
            Event::Blocked { piece } => self.blocked(model, piece),
            Event::Moved { piece, from, count } => self.moved(model, piece, from, count),
            Event::Ended { piece } => self.ended(model, piece),
        }
    }

    fn bounced(&mut self, model: &Model, piece: usize) {
        let (seen, Piece { pos, facing }) = (&mut self.seen, model.pieces[piece]);
        let (way, level) = (facing.opposite(), model.level(piece));
        let is_edge = !model.colors.bounds().contains(pos + way);
        seen.note_way(Bounces, way, true);
        seen.note_way(if is_edge { BouncesOffEdge } else { BouncesOffBlue }, way, true);
        seen.note_way(ReachesEdge, way, is_edge);
        seen.note(BouncesCarrying, level + 1 < model.height(piece));
        seen.note(BouncesOnTop, level > 0);
        self.pieces[piece].first_bounce_in.get_or_insert(model.turn);
        self.pieces[piece].last_bounce_in = Some(model.turn);
    }

    fn blocked(&mut self, model: &Model, piece: usize) {
        let (seen, Piece { pos, facing }) = (&mut self.seen, model.pieces[piece]);
        let is_edge = !model.colors.bounds().contains(pos + facing);
        seen.note_way(Blocked, facing, true);
        seen.note_way(if is_edge { BlockedByEdge } else { BlockedByBlue }, facing, true);
        seen.note(BlockedInStack, model.height(piece) > 1);
        seen.note(
            BlockedOnRed,
            model.level(piece) + 1 < model.height(piece) && model.colors[pos] == Color::Red,
        );
        if model.level(piece) > 0 {
            seen.note_way(RiderBlockedByEdge, facing, is_edge);
            let is_edge_behind = !model.colors.bounds().contains(pos + facing.opposite());
            seen.note_way(RiderBlockedAtEdge, facing, is_edge_behind);
            seen.note(RiderBlockedOnRed, model.colors[pos] == Color::Red);
        }
        self.pieces[piece].was_blocked = true;
    }

    fn moved(&mut self, model: &Model, piece: usize, from: Pos, count: usize) {
        let (seen, history, Piece { pos, facing }) =
            (&mut self.seen, self.pieces[piece], model.pieces[piece]);
        let (stack, leaves_some) = (model.stacks.at(pos), !model.stacks.at(from).is_empty());
        let (is_red, has_bounced) =
            (model.colors[pos] == Color::Red, history.last_bounce_in == Some(model.turn));
        seen.note_way(Moves, facing, true);
        seen.note(if is_red { OntoRed } else { OntoWhite }, true);
        seen.note(if is_red { OntoRedStack } else { OntoWhiteStack }, stack.len() > count);
        seen.note(StacksThree, stack.len() == 3);
        seen.note(LeavesBelow, leaves_some);
        seen.note(SplitsOntoRed, leaves_some && is_red);
        seen.note(
            OrderOnWhiteMatters,
            (leaves_some || count > 1) && model.colors[from] == Color::White,
        );
        seen.note_way(ReachesEdge, facing, !model.colors.bounds().contains(pos + facing));
        seen.note_way(MovesBack, facing, has_bounced);
        if has_bounced {
            seen.note_edges(MovesBackOntoEdge, model.colors.bounds(), pos);
        }
        seen.note(if is_red { OntoRedPair } else { OntoWhitePair }, stack.len() > count + 1);
        seen.note(BouncesOntoRed, has_bounced && is_red);
        seen.note(
            MovesOnAfterBounce,
            history.first_bounce_in.is_some_and(|turn| turn < model.turn),
        );
        seen.note(MovesAfterBlock, history.was_blocked);
        seen.note(MovesAfterRide, history.was_carried);
        for &rider in stack[stack.len() - count..].iter().filter(|&&other| other != piece) {
            seen.note(Carries, true);
            seen.note(CarriesTwo, count > 2);
            seen.note(SplitsStack, leaves_some);
            seen.note(RiderFacesElsewhere, model.pieces[rider].facing != facing);
            seen.note(if is_red { Reverses } else { CarriesOntoWhite }, true);
            seen.note(ReversesThree, is_red && count > 2);
            seen.note(BounceReverses, is_red && has_bounced);
            self.pieces[rider].was_carried = true;
        }
        self.last_move_in = model.turn;
    }

    fn ended(&mut self, model: &Model, piece: usize) {
        let (seen, pos, bounds) = (&mut self.seen, model.pieces[piece].pos, model.colors.bounds());
        seen.note(Ends, true);
        seen.note(
            if piece + 1 < model.pieces.len() { EndsMidTurn } else { EndsWithLastPiece },
            true,
        );
        seen.note(EndsBriefly, !four_outlast_the_turn(model, piece));
        seen.note(
            if model.height(piece) > ENDING_HEIGHT { EndsAboveFour } else { EndsAtExactlyFour },
            true,
        );
        seen.note_edges(EndsOnEdge, bounds, pos);
        seen.note_output_tells();
        seen.note(EndsInLastLine, !bounds.contains(pos + Dir4::Down + Dir4::Right));
        seen.note(EndsAfterBounce, self.pieces[piece].last_bounce_in == Some(model.turn));
        seen.note(if model.colors[pos] == Color::Red { EndsOnRed } else { EndsOnWhite }, true);
        seen.note(EndsInFirstTurn, model.turn == 1);
        seen.note(EndsAfterAWhile, model.turn > 10);
        seen.note(EndsLate, model.turn > 100);
        seen.note(EndsJustBeforeLimit, model.turn == TURN_LIMIT - 1);
        seen.note(EndsAtLimit, model.turn == TURN_LIMIT);
    }
}

fn four_outlast_the_turn(model: &Model, last_mover: usize) -> bool {
    let mut model = model.clone();
    for piece in last_mover + 1..model.pieces.len() {
        model.bounce(piece, &mut |_, _| {});
        model.advance(piece, &mut |_, _| {});
    }
    (0..model.pieces.len()).any(|piece| model.height(piece) >= ENDING_HEIGHT)
}
