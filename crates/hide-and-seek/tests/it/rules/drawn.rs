//! From drawings to games, and back.

use grid_core::{Dir4, Grid};
use gridsim_testkit::drawn::{self, ARROWS, Frame, assert_plays_as, cells_with};
use hide_and_seek::{Game, Runner};
use itertools::Itertools;

use crate::{Board, HideAndSeek};

/// The game lasts until the last frame.
#[track_caller]
pub(super) fn plays(drawn_game: &str) {
    let frames = drawn::frames(drawn_game);
    let start = &frames[0].drawing;
    let runners = [Dir4::Right, Dir4::Down].into_iter().flat_map(|facing| {
        cells_with(start, ARROWS[facing.index()]).map(move |pos| Runner { pos, facing })
    });
    let side = start.bounds().rows() as u32;
    let turns = frames.last().unwrap().turn;
    check(&Game::new(side, turns, runners, cells_with(start, 'T')).unwrap(), &frames);
}

/// Each cell has the turn after which the seeker stands on it, and the way that it then faces.
#[track_caller]
pub(super) fn walks(map: &str) {
    let map = drawn::drawing(map);
    let frames = map.iter().map(|(pos, word)| {
        let (turn, arrow) = word.split_at(word.len() - 1);
        let mut drawing = Grid::filled(map.bounds(), String::new());
        drawing[pos] = format!("S{arrow}");
        Frame { turn: turn.parse().unwrap(), answer: "0".to_owned(), is_over: false, drawing }
    });
    let frames = frames.sorted_by_key(|frame| frame.turn).collect_vec();
    let side = map.bounds().rows() as u32;
    let turns = frames.last().unwrap().turn;
    check(&Game::new(side, turns, [], []).unwrap(), &frames);
}

#[track_caller]
fn check(game: &Game, frames: &[Frame]) {
    assert_plays_as::<HideAndSeek>(game, frames, |Board { seeker, runners }| {
        let mut drawing = Grid::filled(game.bounds(), String::new());
        game.trees().for_each(|tree| drawing[tree].push('T'));
        drawing[seeker.pos].extend(['S', ARROWS[seeker.facing.index()]]);
        for Runner { pos, facing } in runners {
            drawing[pos].push(ARROWS[facing.index()]);
        }
        drawing
    });
}
