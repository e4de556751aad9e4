//! Breadth-first search. The queue is kept as the result.

use alloc::vec::Vec;
use core::iter;

use super::visits::{Mark, Visits};
use crate::{Bounds, Int, Node, Offset, Pos};

/// A breadth-first search of some [`Bounds`], and its result.
///
/// [`run`](Self::run) visits all that fixed steps reach. [`search`](Self::search) takes any moves,
/// between cells or between cells with a state (see [`Node`]), and can stop at a goal or a depth.
/// For costs, or for all shortest paths, there is [`Dijkstra`](crate::Dijkstra).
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
pub struct Bfs<N = Pos> {
    visits: Visits<N>,
    /// Where in the queue each distance begins, for those whose moves were followed.
    fronts: Vec<usize>,
}

/// A breadth-first search that is ready to run. [`Bfs::search`] makes it.
#[must_use = "a search does nothing until `all` or `find` is called"]
pub struct BfsQuery<'a, Sources, Next, N = Pos> {
    search: &'a mut Bfs<N>,
    sources: Sources,
    next: Next,
    depth: usize,
}

impl Bfs {
    /// Forgets the last result, and visits all that can be reached from `sources` by `steps`.
    ///
    /// `can_step(from, to)` is asked whenever `to` is inside, even if it has been reached. Sources
    /// are not tested; those outside are ignored.
    #[inline]
    pub fn run(
        &mut self,
        sources: impl IntoIterator<Item: Into<Pos>>,
        steps: impl IntoIterator<Item: Into<Offset>> + Clone,
        can_step: impl Fn(Pos, Pos) -> bool,
    ) {
        self.forget();
        self.flood(sources.into_iter().map(Into::into), steps, can_step);
    }

    /// Adds to the result as [`Self::run`] does, and gives the cells that are new. Distances are
    /// right for the first flood only.
    #[inline]
    pub(super) fn flood(
        &mut self,
        sources: impl IntoIterator<Item = Pos>,
        steps: impl IntoIterator<Item: Into<Offset>> + Clone,
        mut can_step: impl FnMut(Pos, Pos) -> bool,
    ) -> &[Pos] {
        let first = self.reached().len();
        let follow = |visits: &mut Visits<Pos>, from: Pos, way| {
            visits.visit_steps(from, way, steps.clone(), |step| can_step(from, from + step));
        };
        self.spread(sources, usize::MAX, |_| false, follow);
        &self.reached()[first..]
    }
}

impl<N: Node> Bfs<N> {
    /// A search of `bounds` that has reached nothing yet.
    pub fn new(bounds: Bounds) -> Self {
        Self { visits: Visits::new(bounds), fronts: Vec::new() }
    }

    /// Prepares a search from `sources`, which replaces the last result when it runs.
    ///
    /// `next` gives the nodes one move from a node, in the order that breaks ties. They need not be
    /// near it, and those outside the bounds are ignored. It is fastest when they are the cells
    /// around, in the order of [`Dir4::ALL`](crate::Dir4::ALL) or [`Dir8::ALL`](crate::Dir8::ALL).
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
    pub fn search<Sources, Next, Nodes>(
        &mut self,
        sources: Sources,
        next: Next,
    ) -> BfsQuery<'_, Sources, Next, N>
    where
        Sources: IntoIterator<Item = N>,
        Next: FnMut(N) -> Nodes,
        Nodes: IntoIterator<Item = N>,
    {
        BfsQuery { search: self, sources, next, depth: usize::MAX }
    }

    /// The nodes reached, in the order of the visit.
    #[inline]
    pub fn reached(&self) -> &[N] {
        self.visits.nodes()
    }

    /// The fewest steps from a source to `node`, or `None` if it was not reached.
    #[inline]
    pub fn distance(&self, node: impl Into<N>) -> Option<usize> {
        let before = self.visits.mark(node.into())?.before();
        Some(before.map_or(0, |place| self.fronts.partition_point(|&first| first <= place)))
    }

    /// A shortest path from a source to `goal`, both included, or `None` if it was not reached.
    ///
    /// Of equally short paths, it is the one from the earliest source, which then at each node
    /// takes the earliest of the steps.
    ///
    /// ```
    /// # use grid_core::{Bfs, Bounds, Dir4, Pos};
    /// let (start, goal) = (Pos::new(0, 0), Pos::new(1, 1));
    /// let mut bfs = Bfs::new(Bounds::square(2));
    /// bfs.run([start], [Dir4::Down, Dir4::Right], |_, _| true);
    /// assert_eq!(bfs.path_to(goal), Some(vec![start, Pos::new(1, 0), goal]));
    /// ```
    pub fn path_to(&self, goal: impl Into<N>) -> Option<Vec<N>> {
        let goal = goal.into();
        let mut path = Vec::with_capacity(self.distance(goal)? + 1);
        let before = |&node: &N| Some(self.reached()[self.visits.mark(node)?.before()?]);
        path.extend(iter::successors(Some(goal), before));
        path.reverse();
        Some(path)
    }

    fn forget(&mut self) {
        self.visits.clear();
        self.fronts.clear();
    }

    /// The search itself, one distance after another. `follow` visits what is one move from a node.
    #[inline]
    fn spread(
        &mut self,
        sources: impl IntoIterator<Item = N>,
        depth: usize,
        mut is_goal: impl FnMut(N) -> bool,
        mut follow: impl FnMut(&mut Visits<N>, N, Mark),
    ) -> Option<N> {
        let first = self.reached().len();
        sources.into_iter().for_each(|source| self.visits.add_source(source));
        let mut front = first..self.reached().len();
        let mut distance = 0;
        loop {
            let goals = self.reached()[front.clone()].iter().copied().filter(|&node| is_goal(node));
            let goal = goals.min_by_key(|node| node.pos());
            if goal.is_some() || front.is_empty() || distance == depth {
                return goal;
            }
            self.fronts.push(front.start);
            for place in front.clone() {
                let from = self.visits.node(place);
                follow(&mut self.visits, from, Mark::after(place));
            }
            front = front.end..self.reached().len();
            distance += 1;
        }
    }
}

impl<N, Sources, Next, Nodes> BfsQuery<'_, Sources, Next, N>
where
    N: Node,
    Sources: IntoIterator<Item = N>,
    Next: FnMut(N) -> Nodes,
    Nodes: IntoIterator<Item = N>,
{
    /// Goes no further than `depth` moves from a source. A negative depth counts as 0.
    pub fn within(self, depth: impl Int) -> Self {
        Self { depth: depth.amount(), ..self }
    }

    /// Visits all that can be reached.
    pub fn all(self) {
        self.find(|_| false);
    }

    /// Stops at the nearest node that passes `is_goal`, and gives it. Of equally near ones it is
    /// the first in reading order, and of those on one cell the one with the earliest path.
    /// Exactly the nodes that are no further are then reached.
    pub fn find(self, is_goal: impl FnMut(N) -> bool) -> Option<N> {
        let Self { search, sources, mut next, depth } = self;
        search.forget();
        let mut is_clockwise = true;
        search.spread(sources, depth, is_goal, |visits, from, way| {
            let moves = next(from).into_iter();
            // Moves that are known to be there, as in a `Vec`, have no filter to gain from.
            if is_clockwise && moves.size_hint().0 == 0 {
                is_clockwise = visits.visit_clockwise(from, way, moves);
            } else {
                moves.for_each(
                    #[inline(always)]
                    |to| visits.visit(to, way),
                );
            }
        })
    }
}
