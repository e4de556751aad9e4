//! Known wrong readings. Each puts the model's phases together again, with one replaced.

mod words;

use std::cmp::Reverse;

use grid_core::Pos;
use gridsim_puzzle::Simulation;
use gridsim_puzzle::judging::Mistake;

use crate::model::{Event, Player, Report};
use crate::{Answer, Game, Model};

pub(super) const MISTAKES: &[Mistake<Game>] = &[
    Mistake::new("tie-to-smaller", "target", &words::TIE_TO_SMALLER, tie_to_smaller),
    Mistake::new("tie-by-column-first", "target", &words::TIE_BY_COLUMN_FIRST, tie_by_column_first),
    Mistake::new("spares-the-stunned", "target", &words::SPARES_THE_STUNNED, spares_the_stunned),
    Mistake::new(
        "moves-in-line-order",
        "santa-order",
        &words::MOVES_IN_LINE_ORDER,
        moves_in_line_order,
    ),
    Mistake::new("no-second-choice", "santa-move", &words::NO_SECOND_CHOICE, no_second_choice),
    Mistake::new("pushed-are-stunned", "chain", &words::PUSHED_ARE_STUNNED, pushed_are_stunned),
    Mistake::new("pushed-score", "chain", &words::PUSHED_SCORE, pushed_score),
    Mistake::new("wakes-early", "stun", &words::WAKES_EARLY, |game| stunned_for(game, 0)),
    Mistake::new("wakes-late", "stun", &words::WAKES_LATE, |game| stunned_for(game, 2)),
    Mistake::new("out-santas-score", "survival", &words::OUT_SANTAS_SCORE, out_santas_score),
];

pub(super) fn quiet(_: &Model, _: Event) {}

fn play(
    game: &Game,
    move_rudolph: impl Fn(&mut Model),
    move_santas: impl Fn(&mut Model),
) -> Answer {
    let mut model = Model::new(game);
    while model.begin_turn() {
        move_rudolph(&mut model);
        move_santas(&mut model);
        model.score_survivors(&mut quiet);
    }
    model.answer()
}

fn with_target<K: Ord>(game: &Game, key: impl Fn(&Model, usize, Pos) -> K) -> Answer {
    let move_rudolph = |model: &mut Model| {
        if let Some((santa, pos)) =
            model.on_board().min_by_key(|&(santa, pos)| key(model, santa, pos))
        {
            model.charge(santa, pos, &mut quiet);
        }
    };
    play(game, move_rudolph, |model| model.move_santas(&mut quiet))
}

fn with_santas_moving(game: &Game, move_santas: impl Fn(&mut Model)) -> Answer {
    play(game, |model| model.move_rudolph(&mut quiet), move_santas)
}

/// After each collision, `amend` is given the turn, the power, and each santa thrown with its link.
fn with_throws(game: &Game, amend: impl Fn(u32, u32, &mut Player, u32)) -> Answer {
    let amended = |model: &mut Model, power: u32, act: &dyn Fn(&mut Model, Report)| {
        let mut thrown = Vec::new();
        act(model, &mut |_, event| {
            if let Event::Thrown { santa, link, .. } = event {
                thrown.push((santa, link));
            }
        });
        for (santa, link) in thrown {
            amend(model.turn, power, &mut model.santas[santa], link);
        }
    };
    let move_santas = |model: &mut Model| {
        for santa in 0..model.santas.len() {
            amended(model, game.powers().santa, &|model, report| model.move_santa(santa, report));
        }
    };
    play(game, |model| amended(model, game.powers().rudolph, &Model::move_rudolph), move_santas)
}

fn tie_to_smaller(game: &Game) -> Answer {
    with_target(game, |model, _, pos| (pos.distance_squared(model.rudolph), pos))
}

fn tie_by_column_first(game: &Game) -> Answer {
    with_target(game, |model, _, pos| {
        (pos.distance_squared(model.rudolph), Reverse((pos.col, pos.row)))
    })
}

fn spares_the_stunned(game: &Game) -> Answer {
    with_target(game, |model, santa, pos| {
        (
            model.santas[santa].stunned_until >= model.turn,
            pos.distance_squared(model.rudolph),
            Reverse(pos),
        )
    })
}

fn moves_in_line_order(game: &Game) -> Answer {
    with_santas_moving(game, |model| {
        game.santas().for_each(|(id, _)| model.move_santa(id as usize - 1, &mut quiet));
    })
}

fn no_second_choice(game: &Game) -> Answer {
    with_santas_moving(game, |model| {
        for santa in 0..model.santas.len() {
            let Some(pos) = model.santas[santa].pos else { continue };
            let best = model
                .ways_nearer(pos)
                .min_by_key(|&way| (pos + way).distance_squared(model.rudolph));
            if best.is_some_and(|way| model.board[pos + way].is_none()) {
                model.move_santa(santa, &mut quiet);
            }
        }
    })
}

fn pushed_are_stunned(game: &Game) -> Answer {
    with_throws(game, |turn, _, santa, _| santa.stunned_until = turn + 1)
}

fn pushed_score(game: &Game) -> Answer {
    with_throws(game, |_, power, santa, link| santa.score += if link > 0 { power } else { 0 })
}

fn stunned_for(game: &Game, further_turns: u32) -> Answer {
    with_throws(game, |turn, _, santa, link| {
        if link == 0 {
            santa.stunned_until = turn + further_turns;
        }
    })
}

fn out_santas_score(game: &Game) -> Answer {
    with_santas_moving(game, |model| {
        model.move_santas(&mut quiet);
        model.santas.iter_mut().for_each(|santa| santa.score += u32::from(santa.pos.is_none()));
    })
}
