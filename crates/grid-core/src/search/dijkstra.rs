//! Least-cost search: Dijkstra's, or A* when it has an estimate.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::layers::Layers;
use super::queue::Queue;
use super::ties::{Arrival, Id, NONE, Ties};
use crate::{Bounds, Cost, Node, Pos};

/// The list of arrivals grows by no more than so many, or than its own length.
const LARGEST_LEAP: usize = 1 << 20;

/// A least-cost search of some [`Bounds`], and its result. With an
/// [`estimate`](DijkstraQuery::estimate) it is A*.
///
/// It moves between cells, or between cells with a state: see [`Node`]. Its costs have the type
/// that the steps give them: see [`Cost`]. Keep it to search again, and its buffers are reused.
///
/// ```
/// use grid_core::{Dijkstra, Dir4, Grid, Pos};
///
/// let tolls = Grid::from_rows([[0, 9, 1], [1, 2, 1]])?;
/// let goal = Pos::new(0, 2);
/// let next = |pos| tolls.neighbors(pos, Dir4::ALL).map(|(to, &toll)| (to, toll));
///
/// let mut roads = Dijkstra::new(tolls.bounds());
/// assert_eq!(roads.search([Pos::ORIGIN], next).find(|pos| pos == goal), Some(goal));
/// assert_eq!(roads.cost(goal), Some(5));
/// assert_eq!(roads.path_to(goal).map(|path| path.len()), Some(5));
/// # Ok::<(), grid_core::ShapeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dijkstra<N = Pos, C = u64> {
    marks: Layers<Mark<C>, N>,
    /// Before the real ones stands a filler, so that no id is `NONE`.
    arrivals: Vec<Arrival<N>>,
    queue: Queue,
}

/// What is known of a node.
#[derive(Clone, Copy, Debug)]
struct Mark<C> {
    cost: C,
    /// The arrival that stands for it, with [`SETTLED`] added once its steps have been followed.
    tag: Id,
}

/// A bit that no id has. A flag of its own would make a mark half as large again.
const SETTLED: Id = 1 << (Id::BITS - 1);

impl<C> Mark<C> {
    #[inline]
    fn arrival(&self) -> Id {
        self.tag & !SETTLED
    }

    #[inline]
    fn is_settled(&self) -> bool {
        self.tag >= SETTLED
    }
}

impl<C: Cost> Default for Mark<C> {
    fn default() -> Self {
        Self { cost: C::MOST, tag: NONE }
    }
}

/// A least-cost search that is ready to run. [`Dijkstra::search`] makes it.
#[must_use = "a search does nothing until `all` or `find` is called"]
pub struct DijkstraQuery<'a, N, Sources, Next, Estimate, C = u64> {
    search: &'a mut Dijkstra<N, C>,
    sources: Sources,
    next: Next,
    least_rest: Estimate,
    limit: C,
}

impl<N: Node, C: Cost> Dijkstra<N, C> {
    /// A search of `bounds` that has reached nothing yet.
    pub fn new(bounds: Bounds) -> Self {
        Self { marks: Layers::new(bounds), arrivals: Vec::new(), queue: Queue::default() }
    }

    /// Prepares a search from `sources`, which replaces the last result when it runs.
    ///
    /// `next` gives the nodes one step from a node, each with that step's cost, which may be 0.
    /// Nodes outside the bounds are ignored, and so are the steps that [`Cost`] rules out.
    pub fn search<Sources, Next, Steps>(
        &mut self,
        sources: Sources,
        next: Next,
    ) -> DijkstraQuery<'_, N, Sources, Next, impl FnMut(N) -> C + use<N, C, Sources, Next, Steps>, C>
    where
        Sources: IntoIterator<Item = N>,
        Next: FnMut(N) -> Steps,
        Steps: IntoIterator<Item = (N, C)>,
    {
        DijkstraQuery { search: self, sources, next, least_rest: |_| C::ZERO, limit: C::MOST }
    }

    /// The nodes reached, each with its least cost, in no promised order.
    pub fn reached(&self) -> impl Iterator<Item = (N, C)> + Clone {
        self.arrivals.iter().zip(0..).filter_map(|(&Arrival { node, .. }, id)| {
            let mark = self.settled(node).filter(|mark| mark.arrival() == id)?;
            Some((node, mark.cost))
        })
    }

    /// The least cost from a source to `node`, or `None` if it was not reached.
    pub fn cost(&self, node: impl Into<N>) -> Option<C> {
        self.settled(node.into()).map(|mark| mark.cost)
    }

    /// A cheapest path from a source to `goal`, both included, or `None` if it was not reached.
    ///
    /// Of equally cheap paths that pass no node twice, it is the one from the earliest source,
    /// which then at each node takes the earliest of the steps. An estimate does not change that.
    pub fn path_to(&self, goal: impl Into<N>) -> Option<Vec<N>> {
        let goals = vec![self.settled(goal.into())?.arrival()];
        Some(self.nodes(&Ties::new(&self.arrivals, goals).earliest_path()))
    }

    /// Every cheapest path to the cheapest of the reached nodes that pass `is_goal`, the earliest
    /// first. None passes a node twice. There can be very many, so each is made when asked for.
    ///
    /// ```
    /// # use grid_core::{Dijkstra, Dir4, Grid, Pos};
    /// let maze: Grid<char> = "S...\n\
    ///                         .#..\n\
    ///                         ..E.".parse()?;
    /// let next = |pos| {
    ///     maze.neighbors(pos, Dir4::ALL).filter(|(_, cell)| **cell != '#').map(|(to, _)| (to, 1))
    /// };
    /// let mut walk = Dijkstra::new(maze.bounds());
    /// walk.search([Pos::ORIGIN], next).all();
    /// assert_eq!(walk.all_paths(|pos| maze[pos] == 'E').count(), 2);
    ///
    /// let cells = walk.cells_on_paths(|pos| maze[pos] == 'E');
    /// let drawn = maze.map(|pos, &cell| if cells.contains(&pos) { 'o' } else { cell });
    /// assert_eq!(drawn.to_string(), "ooo.\n\
    ///                                o#o.\n\
    ///                                ooo.");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    pub fn all_paths(&self, is_goal: impl FnMut(N) -> bool) -> impl Iterator<Item = Vec<N>> {
        self.ties(is_goal).all_paths().map(|path| self.nodes(&path))
    }

    /// The cells on any of [`all_paths`](Self::all_paths), once each, in reading order. It does not
    /// go through the paths, so their number does not matter.
    ///
    /// The cells of a detour that costs nothing count too, even if it passes a node twice.
    pub fn cells_on_paths(&self, is_goal: impl FnMut(N) -> bool) -> Vec<Pos> {
        let mut cells = Vec::from_iter(self.ties(is_goal).nodes().map(|id| self.node(id).pos()));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn ties(&self, mut is_goal: impl FnMut(N) -> bool) -> Ties {
        let goals = self.reached().map(|(node, _)| node).filter(|&node| is_goal(node));
        Ties::new(&self.arrivals, self.best(&Vec::from_iter(goals), |_| ()))
    }

    /// The cheapest of `nodes`, and of those the least by `rank`.
    fn best<Rank: Ord + Copy>(&self, nodes: &[N], rank: impl Fn(N) -> Rank) -> Vec<Id> {
        let rank = |&node: &N| (self.marks.get(node).cost.key(), rank(node));
        let least = nodes.iter().map(rank).min();
        let best = nodes.iter().filter(|node| Some(rank(node)) == least);
        best.map(|&node| self.marks.get(node).arrival()).collect()
    }

    #[inline]
    fn node(&self, id: Id) -> N {
        self.arrivals[id as usize].node
    }

    fn nodes(&self, path: &[Id]) -> Vec<N> {
        path.iter().map(|&id| self.node(id)).collect()
    }

    fn settled(&self, node: N) -> Option<Mark<C>> {
        Some(self.marks.get(node)).filter(|mark| mark.is_settled())
    }

    fn forget(&mut self) {
        self.queue.clear();
        for Arrival { node, .. } in self.arrivals.drain(..).skip(1) {
            if let Some(mark) = self.marks.get_mut(node) {
                *mark = Mark::default();
            }
        }
    }

    /// Doubling from nothing would spend a tenth of a search on copying.
    #[inline]
    fn make_room(&mut self, more: usize) {
        let length = self.arrivals.len();
        if self.arrivals.capacity() < length + more {
            self.arrivals.reserve((7 * length).min(LARGEST_LEAP));
        }
    }

    /// Notes a way into `node`, and gives its id if it is the cheapest so far.
    #[inline(always)]
    fn offer(&mut self, node: N, cost: C, from: Id) -> Option<Id> {
        let mark = self.marks.get_mut(node).filter(|mark| cost <= mark.cost)?;
        assert!(self.arrivals.len() < SETTLED as usize, "capacity overflow");
        let id = self.arrivals.len() as Id;
        let is_cheaper = cost < mark.cost || mark.arrival() == NONE;
        let mut tie = NONE;
        if is_cheaper {
            *mark = Mark { cost, tag: id };
        } else {
            tie = mem::replace(&mut self.arrivals[mark.arrival() as usize].tie, id);
        }
        self.arrivals.push(Arrival { node, from, tie });
        is_cheaper.then_some(id)
    }

    /// The first in reading order; of those on one cell, the one with the earliest path.
    fn first_goal(&self, goals: &[N]) -> Option<N> {
        let mut ids = self.best(goals, N::pos);
        if ids.len() > 1 {
            ids = Ties::new(&self.arrivals, ids).earliest_path();
        }
        ids.last().map(|&id| self.node(id))
    }
}

impl<'a, N, C, Sources, Next, Steps, Estimate> DijkstraQuery<'a, N, Sources, Next, Estimate, C>
where
    N: Node,
    C: Cost,
    Sources: IntoIterator<Item = N>,
    Next: FnMut(N) -> Steps,
    Steps: IntoIterator<Item = (N, C)>,
    Estimate: FnMut(N) -> C,
{
    /// Follows no path that costs more than `cost`, with the estimate added if there is one.
    pub fn within(self, cost: impl Cost) -> Self {
        Self { limit: C::from_number(cost), ..self }
    }

    /// Looks first where a goal seems near, which makes this A*.
    ///
    /// `estimate` gives a cost that the way from a node to a goal has at least, such as
    /// [`Pos::manhattan`]; one that is too high can give a dearer path. What is found about nodes
    /// other than the goal is exact if no step lowers the estimate by more than the step costs.
    pub fn estimate<Rest: Cost>(
        self,
        mut estimate: impl FnMut(N) -> Rest,
    ) -> DijkstraQuery<'a, N, Sources, Next, impl FnMut(N) -> C, C> {
        let least_rest = move |node| C::from_number(estimate(node));
        let Self { search, sources, next, limit, .. } = self;
        DijkstraQuery { search, sources, next, least_rest, limit }
    }

    /// Visits all that can be reached.
    pub fn all(self) {
        self.find(|_| false);
    }

    /// Stops at the cheapest node that passes `is_goal`, and gives it. Of equally cheap ones it is
    /// the first in reading order, and of those on one cell the one with the earliest path.
    pub fn find(self, mut is_goal: impl FnMut(N) -> bool) -> Option<N> {
        let Self { search, sources, mut next, mut least_rest, limit } = self;
        let mut limit = limit.key();
        search.forget();
        for node in sources {
            if search.arrivals.is_empty() {
                search.arrivals.push(Arrival { node, from: NONE, tie: NONE });
            }
            if let Some(id) = search.offer(node, C::ZERO, NONE) {
                search.queue.push(least_rest(node).key(), id);
            }
        }

        let mut goals = Vec::new();
        let mut offers = Vec::new();
        while let Some(least_total) = search.queue.lowest_key()
            && least_total <= limit
        {
            for id in search.queue.take_lowest() {
                let node = search.arrivals[id as usize].node;
                let Some(mark) = search.marks.get_mut(node).filter(|mark| !mark.is_settled())
                else {
                    continue;
                };
                let Mark { cost, tag: arrival } = *mark;
                mark.tag |= SETTLED;
                if is_goal(node) {
                    // What is no dearer is still followed, as it may win a tie.
                    limit = least_total;
                    goals.push(node);
                }
                next(node).into_iter().for_each(
                    #[inline(always)]
                    |(to, step_cost)| {
                        let Some(cost) = cost.plus(step_cost) else { return };
                        // Whether a step is of use is a toss-up, so this takes no branch on it.
                        let kept = offers.len() + usize::from(cost <= search.marks.get(to).cost);
                        offers.push((to, cost, arrival));
                        offers.truncate(kept);
                    },
                );
            }
            search.make_room(offers.len());
            for (to, cost, from) in offers.drain(..) {
                if let Some(id) = search.offer(to, cost, from) {
                    search.queue.push(cost.plus(least_rest(to)).unwrap_or(C::MOST).key(), id);
                }
            }
        }
        search.first_goal(&goals)
    }
}
