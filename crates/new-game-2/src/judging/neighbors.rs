//! Games that differ from a given one in one thing.

use grid_core::{Bounds, Dir4, Grid, Pos, Turn};
use gridsim_puzzle::judging::{Dice, without_chunks};
use gridsim_puzzle::{Puzzle, Simulation};
use itertools::Itertools;

use crate::{Color, Game, Model, Piece};

fn legal(colors: Grid<Color>, pieces: impl IntoIterator<Item = Piece>) -> Option<Game> {
    Game::new(colors, pieces).ok().filter(|game| game.contest_breaches().is_empty())
}

/// Turns the board clockwise, which changes nothing in the play.
pub(super) fn turned(game: Game, quarters: u32) -> Game {
    (0..quarters).fold(game, |game, _| {
        let last = game.bounds().rows() as i32 - 1;
        let colors = game.colors().rotated(Turn::Right);
        let turn = |Piece { pos, facing }| Piece {
            pos: Pos::new(pos.col, last - pos.row),
            facing: facing.turn_right(),
        };
        Game::new(colors, game.pieces().map(turn).collect_vec()).unwrap_or(game)
    })
}

/// Takes out the row and the column of `cut`, with their pieces.
fn without_lines(game: &Game, cut: Pos) -> Option<Game> {
    let shifted = |pos: Pos, by: i32| {
        Pos::new(
            pos.row + by * i32::from(pos.row >= cut.row),
            pos.col + by * i32::from(pos.col >= cut.col),
        )
    };
    let colors = Grid::from_fn(Bounds::square(game.bounds().rows() as u16 - 1), |pos| {
        game.colors()[shifted(pos, 1)]
    });
    let kept = game.pieces().filter(|piece| piece.pos.row != cut.row && piece.pos.col != cut.col);
    legal(colors, kept.map(|piece| Piece { pos: shifted(piece.pos, -1), ..piece }))
}

/// The same play from later turns, those in which no pieces are stacked; the latest first.
fn later_starts(game: &Game) -> Vec<Game> {
    let (mut model, mut starts) = (Model::new(game), Vec::new());
    let ends = game.solve().ending_turn.is_some();
    while ends && model.step() {
        if model.pieces().map(|piece| piece.pos).all_unique() {
            starts.push(model.pieces.clone());
        }
    }
    let from_the_end =
        [1, 2, 4, 8, starts.len() / 2].map(|back| starts.get(starts.len().wrapping_sub(back)));
    from_the_end
        .into_iter()
        .flatten()
        .filter_map(|pieces| legal(game.colors().clone(), pieces.clone()))
        .collect()
}

pub(super) fn smaller(game: &Game) -> Vec<Game> {
    let (pieces, last) = (game.pieces().collect_vec(), game.bounds().rows() as i32 - 1);
    let painted = game
        .colors()
        .iter()
        .filter(|&(_, &color)| color != Color::White)
        .map(|(pos, _)| pos)
        .collect_vec();
    let painted_only = |kept: Vec<Pos>| {
        let color = |pos| if kept.contains(&pos) { game.colors()[pos] } else { Color::White };
        legal(Grid::from_fn(game.bounds(), color), game.pieces())
    };
    let cuts = itertools::chain![[(0, last), (last, 0)], (0..=last).map(|line| (line, line))];
    let candidates = itertools::chain![
        without_chunks(&pieces).map(|pieces| legal(game.colors().clone(), pieces)),
        cuts.map(|(row, col)| without_lines(game, Pos::new(row, col))),
        [Vec::new()].into_iter().chain(without_chunks(&painted)).map(painted_only),
    ];
    later_starts(game).into_iter().chain(candidates.flatten()).collect()
}

pub(super) fn tweaked(game: &Game, dice: &mut Dice) -> Option<Game> {
    let (mut colors, mut pieces) = (game.colors().clone(), game.pieces().collect_vec());
    let (piece, other) = (dice.index(pieces.len()), dice.index(pieces.len()));
    let anyone = Piece { pos: dice.cell(game.bounds()), facing: dice.pick(Dir4::ALL) };
    match dice.roll(0..=10) {
        0..=3 => {
            colors[anyone.pos] = dice.pick([Color::White, Color::White, Color::Red, Color::Blue]);
        }
        4 => pieces[piece] = anyone,
        5 => pieces[piece].facing = anyone.facing,
        6 => pieces[piece].pos += anyone.facing,
        7 => pieces.swap(piece, other),
        8 if pieces.len() > 4 => _ = pieces.remove(piece),
        8 => pieces.insert(piece, anyone),
        9 => pieces.iter_mut().for_each(|piece| piece.pos += anyone.facing),
        _ => return Some(turned(game.clone(), dice.roll(1..=3))),
    }
    legal(colors, pieces)
}
