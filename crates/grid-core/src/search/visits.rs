//! The queue of a breadth-first search, and the way into each node of it.
//!
//! Whether a step meets a wall, or a cell that has been reached, is a toss-up. So there is no branch
//! on either: each step is written to the end of the queue, and is counted only if it is of use.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::layers::Layers;
use crate::{Bounds, Dir4, Dir8, Node, Offset};

/// How many places the queue gains at a time. They are written at once, so not too many.
const LEAST_ROOM: usize = 64;
const MOST_ROOM: usize = 2048;
/// Every place has a mark below that of the unreached.
const LONGEST_QUEUE: usize = u32::MAX as usize - 1;

/// One more than the place in the queue of the node before this one. The first way into a node so
/// has the least mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Mark(u32);

impl Mark {
    const SOURCE: Self = Self(0);
    const UNREACHED: Self = Self(u32::MAX);

    /// The way from the node at `place`.
    #[inline]
    pub(super) fn after(place: usize) -> Self {
        Self(place as u32 + 1)
    }

    /// The inverse of [`Self::after`]; `None` at a source.
    #[inline]
    pub(super) fn before(self) -> Option<usize> {
        (self.0 as usize).checked_sub(1)
    }

    /// Becomes `way` if it is unreached and that is allowed, and then gives 1.
    #[inline(always)]
    fn reach_if(&mut self, is_allowed: bool, way: Self) -> usize {
        let offer = way.0 | u32::from(is_allowed).wrapping_sub(1);
        let is_new = offer < self.0;
        self.0 = select_unpredictable(is_new, offer, self.0);
        usize::from(is_new)
    }
}

impl Default for Mark {
    #[inline]
    fn default() -> Self {
        Self::UNREACHED
    }
}

#[derive(Clone, Debug)]
pub(super) struct Visits<N> {
    marks: Layers<Mark, N>,
    /// Begins with exactly the nodes that are marked, in the order reached. The rest is room.
    queue: Vec<N>,
    reached: usize,
}

impl<N: Node> Visits<N> {
    pub(super) fn new(bounds: Bounds) -> Self {
        Self { marks: Layers::new(bounds), queue: Vec::new(), reached: 0 }
    }

    #[inline]
    pub(super) fn nodes(&self) -> &[N] {
        &self.queue[..self.reached]
    }

    #[inline]
    pub(super) fn node(&self, place: usize) -> N {
        self.queue[place]
    }

    /// `None` if `node` has not been reached.
    #[inline]
    pub(super) fn mark(&self, node: N) -> Option<Mark> {
        Some(self.marks.get(node)).filter(|&mark| mark != Mark::UNREACHED)
    }

    pub(super) fn clear(&mut self) {
        for &node in &self.queue[..self.reached] {
            if let Some(mark) = self.marks.get_mut(node) {
                *mark = Mark::UNREACHED;
            }
        }
        self.reached = 0;
    }

    pub(super) fn add_source(&mut self, source: N) {
        // The mark of a source is the least, and would replace that of an earlier flood.
        if self.mark(source).is_none() {
            self.visit(source, Mark::SOURCE);
        }
    }

    #[inline(always)]
    pub(super) fn visit(&mut self, to: N, way: Mark) {
        self.make_room(1, to);
        if let Some(mark) = self.marks.get_mut(to) {
            self.queue[self.reached] = to;
            self.reached += mark.reach_if(true, way);
        }
    }

    /// Visits the cells that `steps` lead to, if they are inside and pass `is_allowed`.
    #[inline(always)]
    pub(super) fn visit_steps(
        &mut self,
        from: N,
        way: Mark,
        steps: impl IntoIterator<Item: Into<Offset>> + Clone,
        mut is_allowed: impl FnMut(Offset) -> bool,
    ) {
        let pos = from.pos();
        let steps = || steps.clone().into_iter().map(Into::<Offset>::into);
        let count = steps().count();
        self.make_room(count, from);
        let near = self.marks.layer_mut(from).around(pos, steps());
        let Some(mut near) = near.filter(|_| count <= u64::BITS as usize) else {
            for step in steps() {
                if let Some(to) = self.marks.bounds().checked_step(pos, step)
                    && is_allowed(step)
                {
                    self.visit(from.at(to), way);
                }
            }
            return;
        };
        // Asking before anything is written lets the caller's board stay in registers.
        let mut allowed = 0;
        for (index, step) in steps().enumerate() {
            allowed |= u64::from(is_allowed(step)) << index;
        }
        let room = &mut self.queue[self.reached..self.reached + count];
        let mut taken = 0;
        for (index, step) in steps().enumerate() {
            room[taken] = from.at(pos + step);
            taken += near.get_mut(step).reach_if(allowed >> index & 1 == 1, way);
        }
        self.reached += taken;
    }

    /// Visits `moves`, and says whether they were all to cells around `from`, clockwise from the top.
    ///
    /// Those are first gathered as bits, which lets the compiler take the branches out of the
    /// caller's filter too.
    #[inline(always)]
    pub(super) fn visit_clockwise(
        &mut self,
        from: N,
        way: Mark,
        moves: impl Iterator<Item = N>,
    ) -> bool {
        const OUT_OF_ORDER: u32 = 1 << Dir8::ALL.len();
        const DIAGONALS: u32 = 0b1010_1010;
        let mut others = Vec::new();
        let dirs = moves.fold(
            0,
            #[inline(always)]
            |dirs, to| {
                let bit = bit(to.pos() - from.pos());
                if bit > dirs && to.state() == from.state() {
                    return dirs | bit;
                }
                others.push(to);
                dirs | OUT_OF_ORDER
            },
        );
        let has = |step| dirs & bit(step) != 0;
        if dirs & DIAGONALS == 0 {
            self.visit_steps(from, way, Dir4::ALL, has);
        } else {
            self.visit_steps(from, way, Dir8::ALL, has);
        }
        others.iter().for_each(|&to| self.visit(to, way));
        others.is_empty()
    }

    #[inline(always)]
    fn make_room(&mut self, more: usize, filler: N) {
        if self.reached + more > self.queue.len() {
            self.lengthen_queue(self.reached + more, filler);
        }
    }

    #[cold]
    fn lengthen_queue(&mut self, least: usize, filler: N) {
        assert!(least <= LONGEST_QUEUE, "capacity overflow");
        let length = least + least.clamp(LEAST_ROOM, MOST_ROOM);
        // Room for the whole window spares most of the copying, and costs nothing until written.
        let window = self.marks.layer_mut(filler).len();
        if length > self.queue.capacity() {
            self.queue.reserve(window.max(length - self.queue.len()));
        }
        self.queue.resize(length.min(LONGEST_QUEUE), filler);
    }
}

/// The bit of the direction whose single step this is, or else 0.
#[inline(always)]
fn bit(step: Offset) -> u32 {
    Dir8::from_offset(step).map_or(0, |dir| 1 << dir.index())
}
