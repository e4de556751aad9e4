//! Picks the part of a board to show when all of it does not fit.

use grid_core::{Bounds, Dir4, Pos};
use gridsim_puzzle::story::Event;

/// The cells that an event is about.
pub(super) fn cells_of(event: &Event) -> impl Iterator<Item = Pos> {
    event.at.into_iter().chain(event.marks.iter().flat_map(|mark| mark.cells.iter().copied()))
}

/// A window on `board` that `fits`: it takes in what it can of `focus`, the first cells first, and
/// then grows evenly. It always has at least one cell.
pub(super) fn window(
    board: Bounds,
    focus: impl Iterator<Item = Pos>,
    fits: impl Fn(Bounds) -> bool,
) -> Bounds {
    let mut focus = focus.filter(|&pos| board.contains(pos));
    let first = focus.next().unwrap_or(board.center());
    let widened = |window: Bounds, pos: Pos| {
        let wider = span(window.top_left(), window.bottom_right(), pos);
        wider
            .filter(|&wider| wider != window && board.contains(pos) && fits(wider))
            .unwrap_or(window)
    };
    let mut window = focus.fold(span(first, first, first).unwrap_or(board), widened);
    loop {
        let grown = Dir4::ALL.into_iter().fold(window, |window, way| match way {
            Dir4::Up | Dir4::Left => widened(window, window.top_left() + way),
            Dir4::Down | Dir4::Right => widened(window, window.bottom_right() + way),
        });
        if grown == window {
            return window;
        }
        window = grown;
    }
}

/// The smallest window that holds a rectangle and one more cell.
fn span(top_left: Pos, bottom_right: Pos, pos: Pos) -> Option<Bounds> {
    let corner = Pos::new(top_left.row.min(pos.row), top_left.col.min(pos.col));
    let rows = bottom_right.row.max(pos.row) - corner.row + 1;
    let cols = bottom_right.col.max(pos.col) - corner.col + 1;
    Bounds::try_new(rows as usize, cols as usize).and_then(|size| size.at(corner)).ok()
}
