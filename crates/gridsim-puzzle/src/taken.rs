//! The check that no two actors start on one cell, which every problem makes as it reads.

use grid_core::{Bounds, Pos};

/// Room for a [`Taken`]. A small board is kept in here, since a short game takes no longer to play
/// than a few allocations do.
#[derive(Debug)]
pub struct TakenRoom {
    small: [bool; 128],
    large: Vec<bool>,
}

impl Default for TakenRoom {
    #[inline]
    fn default() -> Self {
        Self { small: [false; _], large: Vec::new() }
    }
}

/// The cells of a square board on which no further actor may start.
#[derive(Debug)]
pub struct Taken<'a> {
    side: u32,
    cells: &'a mut [bool],
}

impl<'a> Taken<'a> {
    /// None yet, if `room` is new.
    #[inline]
    pub fn new(board: Bounds, room: &'a mut TakenRoom) -> Self {
        let cells = room.small.get_mut(..board.area()).unwrap_or_else(|| {
            room.large = vec![false; board.area()];
            &mut room.large
        });
        Self { side: board.rows() as u32, cells }
    }

    /// Takes a cell. Returns `false`, and changes nothing, if it is taken or off the board.
    #[inline(always)]
    pub fn insert(&mut self, pos: Pos) -> bool {
        let (row, col) = (pos.row as u32, pos.col as u32);
        if row >= self.side || col >= self.side {
            return false;
        }
        match self.cells.get_mut((row * self.side + col) as usize) {
            Some(cell @ false) => *cell = true,
            _ => return false,
        }
        true
    }
}
