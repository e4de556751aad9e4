//! Choosing among equally cheap paths.
//!
//! The order in which a least-cost search meets nodes says nothing about whose first step came
//! earlier. So the search keeps every cheapest way into each node, and the choice is made when a
//! path is asked for: back from the goal to find the ways that lead to it, then forwards by the
//! earliest of them.

use alloc::vec;
use alloc::vec::Vec;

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

/// The nodes of the earliest path to any of `goals`.
pub(super) fn earliest_path<N>(arrivals: &[Arrival<N>], goals: &[Id]) -> Vec<Id> {
    let mut is_ahead = vec![false; arrivals.len()];
    let steps = steps_towards(arrivals, goals, &mut is_ahead);
    let steps_from = |node: Id| {
        let first = steps.partition_point(|step| step.from < node);
        steps[first..].iter().take_while(move |step| step.from == node)
    };

    // Only steps that cost nothing can lead into a dead end, by closing a circle.
    let mut path = Vec::new();
    let mut node = NONE;
    while !goals.contains(&node) {
        if let Some(step) = steps_from(node).find(|step| is_ahead[step.to as usize]) {
            is_ahead[step.to as usize] = false;
            path.push(step.to);
        } else if path.pop().is_none() {
            break;
        }
        node = path.last().copied().unwrap_or(NONE);
    }
    path
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    from: Id,
    /// Of two steps from one node, the earlier has the lower.
    arrival: Id,
    to: Id,
}

/// The steps of all cheapest paths to `goals`, sorted. Their nodes are marked in `is_met`.
fn steps_towards<N>(arrivals: &[Arrival<N>], goals: &[Id], is_met: &mut [bool]) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut pending = goals.to_vec();
    while let Some(to) = pending.pop() {
        if core::mem::replace(&mut is_met[to as usize], true) {
            continue;
        }
        let mut arrival = to;
        while arrival != NONE {
            let Arrival { from, tie, .. } = arrivals[arrival as usize];
            steps.push(Step { from, arrival, to });
            pending.push(from);
            arrival = tie;
        }
    }
    steps.sort_unstable();
    steps
}
