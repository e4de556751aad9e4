//! Breadth-first search. The queue is kept as the result.

use alloc::vec::Vec;
use core::iter;

use super::marks::Marks;
use crate::{Bounds, Offset, Pos};

/// No distance is this large, because bounds hold fewer than 2³² cells.
const UNREACHED: u32 = u32::MAX;

/// A breadth-first search of some [`Bounds`], and its result.
///
/// [`run`](Self::run) visits all that fixed steps reach. [`search`](Self::search) takes any moves,
/// and can stop at a goal or a depth. For costs, or a state besides the cell, there is
/// [`Dijkstra`](crate::Dijkstra).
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
    marks: Marks<Mark>,
    /// Exactly the cells whose distance is set, in the order reached.
    queue: Vec<Pos>,
}

#[derive(Clone, Copy, Debug)]
struct Mark {
    distance: u32,
    /// Where in the queue the cell before this one is. Unused at a source.
    previous: u32,
}

impl Default for Mark {
    #[inline]
    fn default() -> Self {
        Self { distance: UNREACHED, previous: 0 }
    }
}

/// A breadth-first search that is ready to run. [`Bfs::search`] makes it.
#[must_use = "a search does nothing until `all` or `find` is called"]
pub struct BfsQuery<'a, Sources, Next> {
    search: &'a mut Bfs,
    sources: Sources,
    next: Next,
    depth: u32,
}

impl Bfs {
    /// A search of `bounds` that has reached nothing yet.
    pub fn new(bounds: Bounds) -> Self {
        Self { marks: Marks::new(bounds), queue: Vec::new() }
    }

    /// Prepares a search from `sources`, which replaces the last result when it runs.
    ///
    /// `next` gives the cells one move from a cell, in the order that breaks ties. They need not be
    /// near it, and those outside the bounds are ignored.
    ///
    /// ```
    /// # use grid_core::{Bfs, Bounds, Dir4, Pos};
    /// let torus = Bounds::square(1000);
    /// let next = |pos| torus.wrapping_neighbors(pos, Dir4::ALL);
    /// let mut bfs = Bfs::new(torus);
    ///
    /// let goal = Pos::new(999, 998);
    /// assert_eq!(bfs.search([Pos::ORIGIN], next).find(|pos| pos == goal), Some(goal));
    /// assert_eq!(bfs.distance(goal), Some(3));
    ///
    /// bfs.search([Pos::ORIGIN], next).within(2).all();
    /// assert_eq!(bfs.reached().len(), 13);
    /// ```
    pub fn search<Sources, Next, Cells>(
        &mut self,
        sources: Sources,
        next: Next,
    ) -> BfsQuery<'_, Sources, Next>
    where
        Sources: IntoIterator<Item = Pos>,
        Next: FnMut(Pos) -> Cells,
        Cells: IntoIterator<Item = Pos>,
    {
        BfsQuery { search: self, sources, next, depth: u32::MAX }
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
        self.start(sources);
        self.flood(0, steps, can_step);
    }

    /// Forgets the last result, and floods from each of `seeds` that no earlier flood has reached.
    /// Gives the cells of each flood, its seed first; distances and paths are then from that seed.
    ///
    /// Seeds are not tested, so a wall among them starts a flood. To count islands or fields, use
    /// [`Grid::islands`](crate::Grid::islands) or [`Grid::regions`](crate::Grid::regions).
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
            self.flood(head, steps.clone(), &mut can_step);
        }
        self.queue.chunk_by(|_, &next| self.marks.get(next).distance > 0)
    }

    /// The cells reached, in the order of the visit.
    #[inline]
    pub fn reached(&self) -> &[Pos] {
        &self.queue
    }

    /// The fewest steps from a source to `pos`, or `None` if it was not reached.
    #[inline]
    pub fn distance(&self, pos: Pos) -> Option<u32> {
        Some(self.marks.get(pos).distance).filter(|&steps| steps != UNREACHED)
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
        passing.min_by_key(|&pos| (self.marks.get(pos).distance, pos))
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
        let before = |&pos: &Pos| Some(self.queue[self.marks.get(pos).previous as usize]);
        let mut path: Vec<Pos> = iter::successors(Some(goal), before).take(length).collect();
        path.reverse();
        Some(path)
    }

    fn forget(&mut self) {
        for pos in self.queue.drain(..) {
            if let Some(mark) = self.marks.get_mut(pos) {
                mark.distance = UNREACHED;
            }
        }
    }

    fn start(&mut self, sources: impl IntoIterator<Item = Pos>) {
        self.forget();
        sources.into_iter().for_each(|source| self.add_source(source));
    }

    fn add_source(&mut self, pos: Pos) {
        if let Some(mark) = self.marks.get_mut(pos).filter(|mark| mark.distance == UNREACHED) {
            *mark = Mark { distance: 0, previous: 0 };
            self.queue.push(pos);
        }
    }

    /// Works the queue off, from `head` on.
    #[inline]
    fn flood(
        &mut self,
        mut head: usize,
        steps: impl IntoIterator<Item: Into<Offset>> + Clone,
        mut can_step: impl FnMut(Pos, Pos) -> bool,
    ) {
        while let Some(&from) = self.queue.get(head) {
            let distance = self.marks.get(from).distance + 1;
            for step in steps.clone() {
                let to = from + step;
                self.visit(to, Mark { distance, previous: head as u32 }, || can_step(from, to));
            }
            head += 1;
        }
    }

    #[inline(always)]
    fn visit(&mut self, to: Pos, way: Mark, is_allowed: impl FnOnce() -> bool) {
        if let Some(mark) = self.marks.get_mut(to)
            && mark.distance == UNREACHED
        {
            // Walls are hard to predict, so the step is always taken, and undone if refused.
            let allowed = is_allowed();
            let distance = core::hint::select_unpredictable(allowed, way.distance, UNREACHED);
            *mark = Mark { distance, ..way };
            let length = self.queue.len() + usize::from(allowed);
            self.queue.push(to);
            self.queue.truncate(length);
        }
    }
}

impl<Sources, Next, Cells> BfsQuery<'_, Sources, Next>
where
    Sources: IntoIterator<Item = Pos>,
    Next: FnMut(Pos) -> Cells,
    Cells: IntoIterator<Item = Pos>,
{
    /// Goes no further than `depth` moves from a source.
    pub fn within(self, depth: u32) -> Self {
        Self { depth, ..self }
    }

    /// Visits all that can be reached.
    pub fn all(self) {
        self.find(|_| false);
    }

    /// Stops at the nearest cell that passes `is_goal`, and gives it; of equally near ones, the
    /// first in reading order. Exactly the cells that are no further are then reached.
    pub fn find(self, mut is_goal: impl FnMut(Pos) -> bool) -> Option<Pos> {
        let Self { search, sources, mut next, depth } = self;
        search.start(sources);
        let mut front = 0..search.queue.len();
        let mut distance = 0;
        loop {
            let goal =
                search.queue[front.clone()].iter().copied().filter(|&pos| is_goal(pos)).min();
            if goal.is_some() || front.is_empty() || distance == depth {
                return goal;
            }
            distance += 1;
            for head in front.clone() {
                let way = Mark { distance, previous: head as u32 };
                next(search.queue[head]).into_iter().for_each(|to| search.visit(to, way, || true));
            }
            front = front.end..search.queue.len();
        }
    }
}
