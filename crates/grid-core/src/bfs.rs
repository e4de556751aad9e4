//! Breadth-first search on flat arrays: no hashing, and the queue is kept as the result.

use alloc::vec::Vec;
use core::iter;

use crate::{Bounds, Grid, Offset, Pos};

/// No distance is this large, because bounds hold fewer than 2³² cells.
const UNREACHED: u32 = u32::MAX;

/// A breadth-first search of some [`Bounds`], and its result.
///
/// Keep it to search again: its buffers are reused, and forgetting the last result costs no more
/// than that search did.
///
/// ```
/// use grid_core::{Bfs, Dir4, Grid, Pos};
///
/// let maze: Grid<char> = ".#.\n...".parse()?;
/// let mut bfs = Bfs::new(maze.bounds());
/// bfs.run([Pos::ORIGIN], Dir4::ALL, |_, to| maze[to] != '#');
/// assert_eq!(bfs.distance(Pos::new(0, 2)), Some(4));
/// assert_eq!(bfs.distance(Pos::new(0, 1)), None);
/// # Ok::<(), grid_core::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bfs {
    marks: Grid<Mark>,
    /// Exactly the cells whose distance is set, in the order reached.
    queue: Vec<Pos>,
}

#[derive(Clone, Copy, Debug)]
struct Mark {
    distance: u32,
    /// Where in the queue the cell before this one is. Unused at a source.
    previous: u32,
}

impl Bfs {
    /// A search of `bounds` that has reached nothing yet.
    pub fn new(bounds: Bounds) -> Self {
        let marks = Grid::filled(bounds, Mark { distance: UNREACHED, previous: 0 });
        Self { marks, queue: Vec::new() }
    }

    /// Forgets the last result, and visits all that can be reached from `sources` by `steps`.
    ///
    /// `can_step(from, to)` is asked only when `to` is inside and not yet reached. Sources are
    /// not tested; those outside are ignored.
    #[inline]
    pub fn run(
        &mut self,
        sources: impl IntoIterator<Item = Pos>,
        steps: impl IntoIterator<Item: Into<Offset>> + Clone,
        can_step: impl FnMut(Pos, Pos) -> bool,
    ) {
        self.forget();
        sources.into_iter().for_each(|source| self.add_source(source));
        self.spread(0, steps, can_step);
    }

    /// Forgets the last result, and floods from each of `seeds` that no earlier flood has reached.
    /// Gives the cells of each flood, its seed first; distances and paths are then from that seed.
    ///
    /// ```
    /// # use grid_core::{Bfs, Dir4, Grid};
    /// let farm: Grid<char> = "aab\nbab".parse()?;
    /// let mut bfs = Bfs::new(farm.bounds());
    /// let fields = bfs.regions(farm.bounds().positions(), Dir4::ALL, |a, b| farm[a] == farm[b]);
    /// assert!(fields.map(<[_]>::len).eq([3, 2, 1]));
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    pub fn regions(
        &mut self,
        seeds: impl IntoIterator<Item = Pos>,
        steps: impl IntoIterator<Item: Into<Offset>> + Clone,
        mut can_step: impl FnMut(Pos, Pos) -> bool,
    ) -> impl Iterator<Item = &[Pos]> {
        self.forget();
        for seed in seeds {
            let head = self.queue.len();
            self.add_source(seed);
            self.spread(head, steps.clone(), &mut can_step);
        }
        self.queue.chunk_by(|_, &next| self.marks[next].distance > 0)
    }

    /// The cells reached, in the order of the visit.
    #[inline]
    pub fn reached(&self) -> &[Pos] {
        &self.queue
    }

    /// The fewest steps from a source to `pos`, or `None` if it was not reached.
    #[inline]
    pub fn distance(&self, pos: Pos) -> Option<u32> {
        self.marks.get(pos).map(|mark| mark.distance).filter(|&steps| steps != UNREACHED)
    }

    /// The nearest reached cell that passes `test`; of equally near ones, the first in reading
    /// order. For another tie-break, take `min_by_key` of [`reached`](Self::reached).
    ///
    /// ```
    /// # use grid_core::{Bfs, Bounds, Dir4, Pos};
    /// let mut bfs = Bfs::new(Bounds::square(3));
    /// bfs.run([Pos::new(1, 1)], Dir4::ALL, |_, _| true);
    /// assert_eq!(bfs.nearest(|pos| pos.col != 1), Some(Pos::new(1, 0)));
    /// ```
    pub fn nearest(&self, mut test: impl FnMut(Pos) -> bool) -> Option<Pos> {
        let passing = self.queue.iter().copied().filter(|&pos| test(pos));
        passing.min_by_key(|&pos| (self.marks[pos].distance, pos))
    }

    /// A shortest path from a source to `goal`, both included, or `None` if it was not reached.
    ///
    /// Of equally short paths, it is the one from the earliest source, which then at each cell
    /// takes the earliest of the steps.
    ///
    /// ```
    /// # use grid_core::{Bfs, Bounds, Dir4, Pos};
    /// let (start, goal) = (Pos::new(0, 0), Pos::new(1, 1));
    /// let mut bfs = Bfs::new(Bounds::square(2));
    /// bfs.run([start], [Dir4::Down, Dir4::Right], |_, _| true);
    /// assert_eq!(bfs.path_to(goal), Some(vec![start, Pos::new(1, 0), goal]));
    /// ```
    pub fn path_to(&self, goal: Pos) -> Option<Vec<Pos>> {
        let length = self.distance(goal)? as usize + 1;
        let before = |&pos: &Pos| Some(self.queue[self.marks[pos].previous as usize]);
        let mut path: Vec<Pos> = iter::successors(Some(goal), before).take(length).collect();
        path.reverse();
        Some(path)
    }

    fn forget(&mut self) {
        for pos in self.queue.drain(..) {
            self.marks[pos].distance = UNREACHED;
        }
    }

    fn add_source(&mut self, pos: Pos) {
        if let Some(mark) = self.marks.get_mut(pos).filter(|mark| mark.distance == UNREACHED) {
            *mark = Mark { distance: 0, previous: 0 };
            self.queue.push(pos);
        }
    }

    /// Works the queue off, from `head` on.
    #[inline]
    fn spread(
        &mut self,
        mut head: usize,
        steps: impl IntoIterator<Item: Into<Offset>> + Clone,
        mut can_step: impl FnMut(Pos, Pos) -> bool,
    ) {
        let bounds = self.marks.bounds();
        let marks = self.marks.cells_mut();
        while let Some(&from) = self.queue.get(head) {
            let local = bounds.local_wrapped(from);
            let distance = marks[bounds.local_slot(local)].distance + 1;
            for step in steps.clone().into_iter().map(Into::into) {
                let to = from + step;
                if let Some(mark) = marks.get_mut(bounds.local_slot(local.after(step)))
                    && mark.distance == UNREACHED
                {
                    // Walls are hard to predict, so the step is always taken, and undone if refused.
                    let allowed = can_step(from, to);
                    let distance = core::hint::select_unpredictable(allowed, distance, UNREACHED);
                    *mark = Mark { distance, previous: head as u32 };
                    let length = self.queue.len() + usize::from(allowed);
                    self.queue.push(to);
                    self.queue.truncate(length);
                }
            }
            head += 1;
        }
    }
}
