//! Known wrong readings. Each puts the model's phases together again, with one replaced.

mod words;

use gridsim_puzzle::judging::Mistake;
use gridsim_puzzle::{Puzzle, Simulation};

use crate::model::{ENDING_HEIGHT, Event, TURN_LIMIT};
use crate::{Answer, Color, Game, Model};

pub(super) const MISTAKES: &[Mistake<Game>] = &[
    Mistake::new("only-bottom-moves", "carry", &words::ONLY_BOTTOM_MOVES, only_bottom_moves),
    Mistake::new("red-reverses-all", "red", &words::RED_REVERSES_ALL, red_reverses_all),
    Mistake::new("carried-turn-too", "bounce", &words::CARRIED_TURN_TOO, carried_turn_too),
    Mistake::new("bounce-ignores-red", "bounce", &words::BOUNCE_IGNORES_RED, bounce_ignores_red),
    Mistake::new(
        "blocked-forgets-facing",
        "blocked",
        &words::BLOCKED_FORGETS_FACING,
        blocked_forgets_facing,
    ),
    Mistake::new("four-after-the-turn", "four", &words::FOUR_AFTER_THE_TURN, four_after_the_turn),
    Mistake::new("exactly-four", "four", &words::EXACTLY_FOUR, exactly_four),
    Mistake::new("stops-at-999", "turn-limit", &words::STOPS_AT_999, |game| {
        with_limit(game, TURN_LIMIT - 1)
    }),
    Mistake::new("plays-turn-1001", "turn-limit", &words::PLAYS_TURN_1001, |game| {
        with_limit(game, TURN_LIMIT + 1)
    }),
    Mistake::new("prints-1000", "turn-limit", &words::PRINTS_1000, |game| {
        if_endless(game, TURN_LIMIT)
    }),
    Mistake::new("prints-1001", "turn-limit", &words::PRINTS_1001, |game| {
        if_endless(game, TURN_LIMIT + 1)
    }),
];

pub(super) fn quiet(_: &Model, _: Event) {}

fn play(
    game: &Game,
    limit: u32,
    move_piece: impl Fn(&mut Model, usize),
    ends: impl Fn(&Model, usize) -> bool,
) -> Answer {
    let mut model = Model::new(game);
    let ending_turn = (1..=limit).find(|_| {
        (0..game.pieces().len()).any(|piece| {
            move_piece(&mut model, piece);
            ends(&model, piece)
        })
    });
    Answer { ending_turn }
}

pub(super) fn move_rightly(model: &mut Model, piece: usize) {
    model.bounce(piece, &mut quiet);
    model.advance(piece, &mut quiet);
}

fn is_in_four(model: &Model, piece: usize) -> bool {
    model.height(piece) >= ENDING_HEIGHT
}

fn with_move(game: &Game, move_piece: impl Fn(&mut Model, usize)) -> Answer {
    play(game, TURN_LIMIT, move_piece, is_in_four)
}

fn with_limit(game: &Game, limit: u32) -> Answer {
    play(game, limit, move_rightly, is_in_four)
}

fn if_endless(game: &Game, printed: u32) -> Answer {
    Answer { ending_turn: game.solve().ending_turn.or(Some(printed)) }
}

fn only_bottom_moves(game: &Game) -> Answer {
    with_move(game, |model, piece| {
        if model.level(piece) == 0 {
            move_rightly(model, piece);
        }
    })
}

fn red_reverses_all(game: &Game) -> Answer {
    with_move(game, |model, piece| {
        model.bounce(piece, &mut quiet);
        if model.color_ahead(piece) != Color::Red {
            return model.advance(piece, &mut quiet);
        }
        let to = model.pieces[piece].pos + model.pieces[piece].facing;
        let mut all: Vec<_> = model.stacks.lift(to, 0).collect();
        all.extend(model.lift(piece));
        all.reverse();
        model.put_down(&all, to);
    })
}

fn carried_turn_too(game: &Game) -> Answer {
    with_move(game, |model, piece| {
        if model.color_ahead(piece) == Color::Blue {
            for &turned in &model.stack(model.pieces[piece].pos)[model.level(piece)..] {
                model.pieces[turned].facing = model.pieces[turned].facing.opposite();
            }
        }
        model.advance(piece, &mut quiet);
    })
}

fn bounce_ignores_red(game: &Game) -> Answer {
    with_move(game, |model, piece| {
        let bounces = model.color_ahead(piece) == Color::Blue;
        model.bounce(piece, &mut quiet);
        if !bounces || model.color_ahead(piece) != Color::Red {
            return model.advance(piece, &mut quiet);
        }
        let moved = model.lift(piece);
        model.put_down(&moved, model.pieces[piece].pos + model.pieces[piece].facing);
    })
}

fn blocked_forgets_facing(game: &Game) -> Answer {
    with_move(game, |model, piece| {
        let before = model.pieces[piece];
        move_rightly(model, piece);
        if model.pieces[piece].pos == before.pos {
            model.pieces[piece] = before;
        }
    })
}

fn four_after_the_turn(game: &Game) -> Answer {
    let count = game.pieces().len();
    play(game, TURN_LIMIT, move_rightly, |model, piece| {
        piece + 1 == count && (0..count).any(|piece| is_in_four(model, piece))
    })
}

fn exactly_four(game: &Game) -> Answer {
    play(game, TURN_LIMIT, move_rightly, |model, piece| model.height(piece) == ENDING_HEIGHT)
}
