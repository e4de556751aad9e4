//! All that depends only on a santa's offset from Rudolph, worked out at compile time.

use grid_core::{Bounds, Dir4, Dir8, Offset, Pos};

pub(super) const LONGEST_SIDE: usize = 60;
/// The board is kept twice as wide as it can be, so that the difference of two flat indices still
/// tells the offset. A row of plans then takes 15 cache lines: with 16, rows would evict each other.
pub(super) const STORAGE: Bounds = Bounds::new_const(Pos::ORIGIN, LONGEST_SIDE, 2 * LONGEST_SIDE);
const OFFSETS: usize = 2 * STORAGE.area();
/// The place of offset 0 among them.
const MIDDLE: i32 = STORAGE.area() as i32;

/// A flat index into [`STORAGE`]. Its order is reading order.
pub(super) type Cell = u32;

#[inline(always)]
pub(super) const fn cell_of(pos: Pos) -> Cell {
    STORAGE.index_of(pos) as Cell
}

#[inline(always)]
const fn delta_of(offset: Offset) -> i32 {
    STORAGE.delta(offset) as i32
}

#[inline(always)]
pub(super) const fn pos_of(cell: Cell) -> Pos {
    STORAGE.pos_of(cell as usize)
}

/// Rudolph's target has the least. From the top: the distance, the offset in reverse reading order,
/// which breaks ties as the rule does, and Rudolph's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u32);

const STEP_BITS: u32 = 3;
const OFFSET_BITS: u32 = OFFSETS.ilog2() + 1;

impl Rank {
    pub(super) const NOBODY: Self = Self(u32::MAX);

    const fn at(offset: Offset) -> Self {
        let toward = offset.signum();
        let step = match Dir8::from_offset(toward) {
            Some(step) => step.index() as u32,
            None => 0,
        };
        let tie_break = (MIDDLE - delta_of(offset)) as u32;
        Self(((offset.length_squared() as u32) << OFFSET_BITS | tie_break) << STEP_BITS | step)
    }

    #[inline(always)]
    pub(super) fn rudolphs_step(self) -> Offset {
        static STEPS: [Offset; 8] = {
            let mut steps = [Offset::ZERO; 8];
            let mut way = 0;
            while way < steps.len() {
                steps[way] = Dir8::ALL[way].offset();
                way += 1;
            }
            steps
        };
        STEPS[self.0 as usize % STEPS.len()]
    }
}

#[derive(Clone, Copy)]
#[repr(align(8))]
pub(super) struct Plan {
    /// The best step, and the second best or 0.
    pub(super) steps: [i16; 2],
    pub(super) rank: Rank,
}

impl Plan {
    const fn work_out(offset: Offset) -> Self {
        let mut steps = [0; 2];
        let mut distances = [offset.length_squared(); 2];
        let mut way = 0;
        // `Dir4::ALL` is the rule's order for ties.
        while way < Dir4::ALL.len() {
            let step = Dir4::ALL[way].offset();
            let distance = Offset { rows: offset.rows + step.rows, cols: offset.cols + step.cols }
                .length_squared();
            if distance < distances[0] {
                steps = [delta_of(step) as i16, steps[0]];
                distances = [distance, distances[0]];
            } else if distance < distances[1] {
                steps[1] = delta_of(step) as i16;
                distances[1] = distance;
            }
            way += 1;
        }
        Self { steps, rank: Rank::at(offset) }
    }
}

/// Each cell's plan, while Rudolph stands on `rudolph`.
#[inline(always)]
pub(super) fn plans_around(rudolph: Cell) -> &'static [Plan; STORAGE.area()] {
    PLANS[MIDDLE as usize - rudolph as usize..].first_chunk().expect("Rudolph is on the board")
}

static PLANS: [Plan; OFFSETS] = {
    let reach = LONGEST_SIDE as i32 - 1;
    let mut plans = [Plan { steps: [0; 2], rank: Rank::NOBODY }; OFFSETS];
    let span = 2 * reach + 1;
    let mut nth = 0;
    while nth < span * span {
        let offset = Offset { rows: nth / span - reach, cols: nth % span - reach };
        plans[(MIDDLE + delta_of(offset)) as usize] = Plan::work_out(offset);
        nth += 1;
    }
    plans
};
