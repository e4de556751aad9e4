//! Least-cost search: Dijkstra's, or A* when it has an estimate.

use alloc::vec::Vec;
use core::mem;

use super::layers::Layers;
use super::queue::Queue;
use super::ties::{Arrival, Id, NONE, earliest_path};
use crate::{Bounds, Node, Pos};

/// The list of arrivals grows by no more than so many, or than its own length.
const LARGEST_LEAP: usize = 1 << 20;

/// A least-cost search of some [`Bounds`], and its result. With an
/// [`estimate`](DijkstraQuery::estimate) it is A*.
///
/// It moves between cells, or between cells with a small state: see [`Node`]. Keep it to search
/// again, and its buffers are reused.
///
/// ```
/// use grid_core::{Dijkstra, Dir4, Grid, Pos};
///
/// let tolls = Grid::<u64>::from_rows([[0, 9, 1], [1, 2, 1]])?;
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
pub struct Dijkstra<N = Pos> {
    marks: Layers<Mark, N>,
    /// Before the real ones stands a filler, so that no id is `NONE`.
    arrivals: Vec<Arrival<N>>,
    queue: Queue,
}

/// What is known of a node.
#[derive(Clone, Copy, Debug)]
struct Mark {
    cost: u64,
    /// The one that stands for it.
    arrival: Id,
    is_settled: bool,
}

impl Default for Mark {
    fn default() -> Self {
        Self { cost: u64::MAX, arrival: NONE, is_settled: false }
    }
}

/// A least-cost search that is ready to run. [`Dijkstra::search`] makes it.
#[must_use = "a search does nothing until `all` or `find` is called"]
pub struct DijkstraQuery<'a, N, Sources, Next, Estimate> {
    search: &'a mut Dijkstra<N>,
    sources: Sources,
    next: Next,
    least_rest: Estimate,
    limit: u64,
}

impl<N: Node> Dijkstra<N> {
    /// A search of `bounds` that has reached nothing yet.
    pub fn new(bounds: Bounds) -> Self {
        Self { marks: Layers::new(bounds), arrivals: Vec::new(), queue: Queue::default() }
    }

    /// Prepares a search from `sources`, which replaces the last result when it runs.
    ///
    /// `next` gives the nodes one step from a node, each with that step's cost, which may be 0.
    /// Nodes outside the bounds are ignored, and so are paths whose cost a `u64` cannot hold.
    pub fn search<Sources, Next, Steps>(
        &mut self,
        sources: Sources,
        next: Next,
    ) -> DijkstraQuery<'_, N, Sources, Next, impl FnMut(N) -> u64 + use<N, Sources, Next, Steps>>
    where
        Sources: IntoIterator<Item = N>,
        Next: FnMut(N) -> Steps,
        Steps: IntoIterator<Item = (N, u64)>,
    {
        DijkstraQuery { search: self, sources, next, least_rest: |_| 0, limit: u64::MAX }
    }

    /// The nodes reached, each with its least cost, in no promised order.
    pub fn reached(&self) -> impl Iterator<Item = (N, u64)> + Clone {
        self.arrivals.iter().zip(0..).filter_map(|(&Arrival { node, .. }, id)| {
            let mark = self.settled(node).filter(|mark| mark.arrival == id)?;
            Some((node, mark.cost))
        })
    }

    /// The least cost from a source to `node`, or `None` if it was not reached.
    pub fn cost(&self, node: N) -> Option<u64> {
        self.settled(node).map(|mark| mark.cost)
    }

    /// A cheapest path from a source to `goal`, both included, or `None` if it was not reached.
    ///
    /// Of equally cheap paths that pass no node twice, it is the one from the earliest source,
    /// which then at each node takes the earliest of the steps. An estimate does not change that.
    pub fn path_to(&self, goal: N) -> Option<Vec<N>> {
        let path = earliest_path(&self.arrivals, &[self.settled(goal)?.arrival]);
        Some(path.into_iter().map(|id| self.arrivals[id as usize].node).collect())
    }

    fn settled(&self, node: N) -> Option<Mark> {
        Some(self.marks.get(node)).filter(|mark| mark.is_settled)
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
    fn offer(&mut self, node: N, cost: u64, from: Id) -> Option<Id> {
        let mark = self.marks.get_mut(node).filter(|mark| cost <= mark.cost)?;
        let id = Id::try_from(self.arrivals.len()).expect("capacity overflow");
        let is_cheaper = cost < mark.cost || mark.arrival == NONE;
        let mut tie = NONE;
        if is_cheaper {
            *mark = Mark { cost, arrival: id, is_settled: false };
        } else {
            tie = mem::replace(&mut self.arrivals[mark.arrival as usize].tie, id);
        }
        self.arrivals.push(Arrival { node, from, tie });
        is_cheaper.then_some(id)
    }

    /// The first in reading order; of those on one cell, the one with the earliest path.
    fn first_goal(&self, goals: &[N]) -> Option<N> {
        let rank = |&goal: &N| (self.marks.get(goal).cost, goal.pos());
        let best = goals.iter().map(rank).min()?;
        let best = goals.iter().filter(|goal| rank(goal) == best);
        let mut ids: Vec<Id> = best.map(|&goal| self.marks.get(goal).arrival).collect();
        if ids.len() > 1 {
            ids = earliest_path(&self.arrivals, &ids);
        }
        ids.last().map(|&id| self.arrivals[id as usize].node)
    }
}

impl<'a, N, Sources, Next, Steps, Estimate> DijkstraQuery<'a, N, Sources, Next, Estimate>
where
    N: Node,
    Sources: IntoIterator<Item = N>,
    Next: FnMut(N) -> Steps,
    Steps: IntoIterator<Item = (N, u64)>,
    Estimate: FnMut(N) -> u64,
{
    /// Follows no path that costs more than `cost`, with the estimate added if there is one.
    pub fn within(self, cost: u64) -> Self {
        Self { limit: cost, ..self }
    }

    /// Looks first where a goal seems near, which makes this A*.
    ///
    /// `estimate` gives a cost that the way from a node to a goal has at least, such as
    /// [`Pos::manhattan`]; one that is too high can give a dearer path. What is found about nodes
    /// other than the goal is exact if no step lowers the estimate by more than the step costs.
    pub fn estimate<Guess: FnMut(N) -> u64>(
        self,
        estimate: Guess,
    ) -> DijkstraQuery<'a, N, Sources, Next, Guess> {
        let Self { search, sources, next, limit, .. } = self;
        DijkstraQuery { search, sources, next, least_rest: estimate, limit }
    }

    /// Visits all that can be reached.
    pub fn all(self) {
        self.find(|_| false);
    }

    /// Stops at the cheapest node that passes `is_goal`, and gives it. Of equally cheap ones it is
    /// the first in reading order, and of those on one cell the one with the earliest path.
    pub fn find(self, mut is_goal: impl FnMut(N) -> bool) -> Option<N> {
        let Self { search, sources, mut next, mut least_rest, mut limit } = self;
        search.forget();
        for node in sources {
            if search.arrivals.is_empty() {
                search.arrivals.push(Arrival { node, from: NONE, tie: NONE });
            }
            if let Some(id) = search.offer(node, 0, NONE) {
                search.queue.push(least_rest(node), id);
            }
        }

        let mut goals = Vec::new();
        let mut offers = Vec::new();
        while let Some(least_total) = search.queue.lowest_key()
            && least_total <= limit
        {
            for id in search.queue.take_lowest() {
                let node = search.arrivals[id as usize].node;
                let Some(mark) = search.marks.get_mut(node).filter(|mark| !mark.is_settled) else {
                    continue;
                };
                mark.is_settled = true;
                let Mark { cost, arrival, .. } = *mark;
                if is_goal(node) {
                    // What is no dearer is still followed, as it may win a tie.
                    limit = least_total;
                    goals.push(node);
                }
                next(node).into_iter().for_each(
                    #[inline(always)]
                    |(to, step_cost)| {
                        let Some(cost) = cost.checked_add(step_cost) else { return };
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
                    search.queue.push(cost.saturating_add(least_rest(to)), id);
                }
            }
        }
        search.first_goal(&goals)
    }
}
