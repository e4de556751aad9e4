//! From drawings to games, and back.

use grid_core::Grid;
use gridsim_testkit::drawn::{self, assert_plays_as, cells_with};
use rudolph_rebellion::{Game, Powers};

use crate::{Board, Rudolph};

/// The game lasts until the last frame.
#[track_caller]
pub(super) fn plays(powers: Powers, drawn_game: &str) {
    plays_at_most(drawn::frames(drawn_game).last().unwrap().turn, powers, drawn_game);
}

#[track_caller]
pub(super) fn plays_at_most(turns: u32, powers: Powers, drawn_game: &str) {
    let frames = drawn::frames(drawn_game);
    let start = &frames[0].drawing;
    let side = start.bounds().rows() as u32;
    let rudolph = cells_with(start, 'R').next().unwrap();
    let santas = start.iter().filter_map(|(pos, word)| Some((word.parse().ok()?, pos)));
    let game = Game::new(side, turns, powers, rudolph, santas).unwrap();

    assert_plays_as::<Rudolph>(&game, &frames, |Board { rudolph, santas }| {
        let mut drawing = Grid::filled(game.bounds(), String::new());
        drawing[rudolph].push('R');
        for (id, santa) in (1..).zip(santas) {
            if let Some(pos) = santa.pos {
                drawing[pos] += &format!("{id}{}", if santa.is_stunned { "*" } else { "" });
            }
        }
        drawing
    });
}
