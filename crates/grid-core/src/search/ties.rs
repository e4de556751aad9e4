//! Choosing among equally cheap paths.
//!
//! The order in which a least-cost search meets nodes says nothing about whose first step came
//! earlier. So the search keeps every cheapest way into each node, and the choice is made when a
//! path is asked for: back from the goal to find the ways that lead to it, then forwards by the
//! earliest of them.

use alloc::vec;
use alloc::vec::Vec;
use core::{iter, mem};

/// A place in the list of arrivals, which is in the order that they were offered.
pub(super) type Id = u32;
/// In `tie` and in the marks, no arrival. In `from`, the start that comes before every source.
pub(super) const NONE: Id = 0;

/// One way into a node. The first at its least cost stands for the node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival<N> {
    pub(super) node: N,
    pub(super) from: Id,
    /// Another way into the same node, at the same cost.
    pub(super) tie: Id,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    from: Id,
    /// Of two steps from one node, the earlier has the lower.
    arrival: Id,
    to: Id,
}

/// All cheapest paths to some goals.
pub(super) struct Ties {
    /// Sorted.
    goals: Vec<Id>,
    /// Sorted, with only the earliest of those between the same two nodes.
    steps: Vec<Step>,
    /// By id: whether the node is on one of the paths, and a walk may still enter it.
    is_open: Vec<bool>,
}

impl Ties {
    pub(super) fn new<N>(arrivals: &[Arrival<N>], mut goals: Vec<Id>) -> Self {
        let mut is_open = vec![false; arrivals.len()];
        let mut steps = Vec::new();
        let mut pending = goals.clone();
        while let Some(to) = pending.pop() {
            if mem::replace(&mut is_open[to as usize], true) {
                continue;
            }
            let first = steps.len();
            let mut arrival = to;
            while arrival != NONE {
                let Arrival { from, tie, .. } = arrivals[arrival as usize];
                steps.push(Step { from, arrival, to });
                pending.push(from);
                arrival = tie;
            }
            steps[first..].sort_unstable();
        }
        // Two moves to the same node make one path.
        steps.dedup_by_key(|step| (step.from, step.to));
        steps.sort_unstable();
        goals.sort_unstable();
        Self { goals, steps, is_open }
    }

    /// The nodes on any of the paths, some more than once.
    pub(super) fn nodes(&self) -> impl Iterator<Item = Id> {
        self.steps.iter().map(|step| step.to)
    }

    pub(super) fn earliest_path(self) -> Vec<Id> {
        self.walk(false).next().unwrap_or_default()
    }

    pub(super) fn all_paths(self) -> impl Iterator<Item = Vec<Id>> {
        self.walk(true)
    }

    /// Goes depth first, and gives its path whenever it enters a goal.
    ///
    /// Only steps that cost nothing can lead into a dead end, by closing a circle. Unless it
    /// `reopens` the nodes that it backs out of, it meets each dead end once.
    fn walk(mut self, reopens: bool) -> impl Iterator<Item = Vec<Id>> {
        // Places in `steps`: of those on the path, and of the one to try next.
        let mut taken: Vec<usize> = Vec::new();
        let mut place = 0;
        iter::from_fn(move || {
            loop {
                let node = taken.last().map_or(NONE, |&last| self.steps[last].to);
                match self.steps.get(place).filter(|step| step.from == node) {
                    Some(&Step { to, .. }) if self.is_open[to as usize] => {
                        self.is_open[to as usize] = false;
                        taken.push(place);
                        place = self.steps.partition_point(|step| step.from < to);
                        if self.goals.binary_search(&to).is_ok() {
                            return Some(taken.iter().map(|&step| self.steps[step].to).collect());
                        }
                    }
                    Some(_) => place += 1,
                    None => {
                        place = taken.pop()? + 1;
                        self.is_open[node as usize] = reopens;
                    }
                }
            }
        })
    }
}
