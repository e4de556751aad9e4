//! From drawings to games, and back.

use grid_core::Grid;
use gridsim_testkit::film::{self, assert_plays_as, cells_with};
use rudolph_rebellion::{Game, Powers};

use crate::{Board, Rudolph};

/// The game lasts until the last frame.
#[track_caller]
pub(super) fn plays(powers: Powers, film: &str) {
    plays_at_most(film::frames(film).last().unwrap().turn, powers, film);
}

#[track_caller]
pub(super) fn plays_at_most(turns: u32, powers: Powers, film: &str) {
    let frames = film::frames(film);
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
