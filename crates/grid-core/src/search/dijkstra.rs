//! Least-cost search: Dijkstra's, or A* when it has an estimate.

use alloc::vec::Vec;
use core::mem;

use super::layers::Layers;
use super::queue::Queue;
use super::ties::{Arrival, Id, NONE, earliest_path};
use crate::{Bounds, Node, Pos};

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
    /// The arrival that stands for each node.
    marks: Layers<Id>,
    /// Before the real ones stands a filler, so that no id is `NONE`.
    arrivals: Vec<Arrival<N>>,
    queue: Queue<Id>,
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
        let settled = self.arrivals.iter().filter(|arrival| arrival.is_settled);
        settled.map(|arrival| (arrival.node, arrival.cost))
    }

    /// The least cost from a source to `node`, or `None` if it was not reached.
    pub fn cost(&self, node: N) -> Option<u64> {
        self.settled(node).map(|id| self.arrivals[id as usize].cost)
    }

    /// A cheapest path from a source to `goal`, both included, or `None` if it was not reached.
    ///
    /// Of equally cheap paths that pass no node twice, it is the one from the earliest source,
    /// which then at each node takes the earliest of the steps. An estimate does not change that.
    pub fn path_to(&self, goal: N) -> Option<Vec<N>> {
        let path = earliest_path(&self.arrivals, &[self.settled(goal)?]);
        Some(path.into_iter().map(|id| self.arrivals[id as usize].node).collect())
    }

    fn settled(&self, node: N) -> Option<Id> {
        let id = self.marks.get(node);
        self.arrivals.get(id as usize)?.is_settled.then_some(id)
    }

    fn forget(&mut self) {
        self.queue.clear();
        for Arrival { node, .. } in self.arrivals.drain(..).skip(1) {
            if let Some(mark) = self.marks.get_mut(node) {
                *mark = NONE;
            }
        }
    }

    /// Notes a way into `node`, and gives its id if it is the cheapest so far.
    #[inline(always)]
    fn offer(&mut self, node: N, cost: u64, from: Id) -> Option<Id> {
        let mark = self.marks.get_mut(node)?;
        let id = Id::try_from(self.arrivals.len()).expect("capacity overflow");
        let known = &mut self.arrivals[*mark as usize];
        if cost > known.cost {
            return None;
        }
        let is_cheaper = cost < known.cost || *mark == NONE;
        let mut tie = NONE;
        if is_cheaper {
            known.is_settled = false;
            *mark = id;
        } else {
            tie = mem::replace(&mut known.tie, id);
        }
        self.arrivals.push(Arrival { node, cost, from, tie, is_settled: false });
        is_cheaper.then_some(id)
    }

    /// The first in reading order; of those on one cell, the one with the earliest path.
    fn first_goal(&self, mut goals: Vec<Id>) -> Option<N> {
        let arrival = |id: Id| self.arrivals[id as usize];
        let rank = |&id: &Id| (arrival(id).cost, arrival(id).node.pos());
        let best = goals.iter().map(rank).min()?;
        goals.retain(|id| rank(id) == best);
        if goals.len() > 1 {
            goals = earliest_path(&self.arrivals, &goals);
        }
        goals.last().map(|&id| arrival(id).node)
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
                let cost = u64::MAX;
                search.arrivals.push(Arrival {
                    node,
                    cost,
                    from: NONE,
                    tie: NONE,
                    is_settled: false,
                });
            }
            if let Some(id) = search.offer(node, 0, NONE) {
                search.queue.push(least_rest(node), id);
            }
        }

        let mut goals = Vec::new();
        while let Some((least_total, id)) = search.queue.pop()
            && least_total <= limit
        {
            let Arrival { node, cost, .. } = search.arrivals[id as usize];
            if search.marks.get(node) != id {
                continue;
            }
            search.arrivals[id as usize].is_settled = true;
            if is_goal(node) {
                // What is no dearer is still followed, as it may win a tie.
                limit = least_total;
                goals.push(id);
            }
            next(node).into_iter().for_each(
                #[inline(always)]
                |(to, step_cost)| {
                    if let Some(cost) = cost.checked_add(step_cost)
                        && let Some(arrival) = search.offer(to, cost, id)
                    {
                        search.queue.push(cost.saturating_add(least_rest(to)), arrival);
                    }
                },
            );
        }
        search.first_goal(goals)
    }
}
