//! One santa's step, in two ways that give the same result. Each gives the santa's new cell, or
//! lifts it and gives `None` if it runs into Rudolph.

use std::hint::select_unpredictable as select;

use super::offsets::STORAGE;

/// A cell of the board holds a santa's index, or one of these.
pub(super) const EMPTY: u8 = 0xFF;
pub(super) const RUDOLPH: u8 = 0xFE;
pub(super) type Board = [u8; STORAGE.area()];

/// Either of the two, from a santa, its cell and its two choices.
pub(super) trait Step:
    Copy + Fn(&mut Board, u8, usize, [usize; 2]) -> Option<usize>
{
}
impl<F: Copy + Fn(&mut Board, u8, usize, [usize; 2]) -> Option<usize>> Step for F {}

/// The fewest instructions, for a game that has settled into habits which the processor can learn.
#[inline(always)]
pub(super) fn guessing(
    board: &mut Board,
    santa: u8,
    from: usize,
    [best, second]: [usize; 2],
) -> Option<usize> {
    board[from] = EMPTY;
    let to = match board[best] {
        EMPTY => best,
        RUDOLPH => return None,
        _ => select(board[second] == EMPTY, second, from),
    };
    board[to] = santa;
    Some(to)
}

/// For a game in which a free cell is a toss-up. All three cells are written in any case, so neither
/// a branch nor an address waits for the board, and the next santa can start at once.
#[inline(always)]
pub(super) fn steadily(
    board: &mut Board,
    santa: u8,
    from: usize,
    [best, second]: [usize; 2],
) -> Option<usize> {
    let (on_best, on_second) = (board[best], board[second]);
    if on_best == RUDOLPH {
        board[from] = EMPTY;
        return None;
    }
    let (best_is_free, second_is_free) = (on_best == EMPTY, on_second == EMPTY);
    let turned_away = select(best_is_free, EMPTY, santa);
    board[best] = select(best_is_free, santa, on_best);
    board[second] = select(second_is_free, turned_away, on_second);
    board[from] = select(second_is_free, EMPTY, turned_away);
    Some(select(best_is_free, best, select(second_is_free, second, from)))
}
