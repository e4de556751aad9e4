//! From drawings to games, and back.

use grid_core::Dir4;
use gridsim_testkit::agreement::finished;
use gridsim_testkit::drawn::{self, ARROWS, Drawing, assert_plays_as, cells_with};
use new_game_2::{Color, Engine, Game, Model, Piece, Puzzle, Simulation};

use crate::{Board, NewGame2};

#[track_caller]
pub(super) fn plays(drawn_game: &str) {
    let frames = drawn::frames(drawn_game);
    let game = game_in(&frames[0].drawing);
    assert_plays_as::<NewGame2>(&game, &frames, |Board { pieces, stacks }| {
        let mut drawing = game.colors().map(|_, color| match color {
            Color::White => String::new(),
            Color::Red => "r".to_owned(),
            Color::Blue => "#".to_owned(),
        });
        for (pos, stack) in stacks {
            for piece in stack {
                assert_eq!(pieces[piece].pos, pos, "piece {} is not with its stack", piece + 1);
                drawing[pos] += &format!("{}{}", piece + 1, ARROWS[pieces[piece].facing.index()]);
            }
        }
        drawing
    });
}

#[track_caller]
pub(super) fn ends_in_turn_1000(answer: &str, board: &str) {
    let game = game_in(&drawn::drawing(board));
    let (model, engine) = (finished::<Model>(&game), finished::<Engine>(&game));
    assert_eq!([model.turn(), engine.turn()], [1000; 2]);
    let answers = [model.answer(), engine.answer(), game.solve()];
    assert_eq!(answers.map(|answer| answer.to_string()), [answer; 3]);
}

fn game_in(start: &Drawing) -> Game {
    let colors = start.map(|_, word| match word.chars().next() {
        Some('r') => Color::Red,
        Some('#') => Color::Blue,
        _ => Color::White,
    });
    let pieces = ('1'..='9').map_while(|digit| {
        let pos = cells_with(start, digit).next()?;
        let facing = Dir4::ALL.into_iter().find(|way| start[pos].ends_with(ARROWS[way.index()]));
        Some(Piece { pos, facing: facing.unwrap() })
    });
    Game::new(colors, pieces).unwrap()
}
