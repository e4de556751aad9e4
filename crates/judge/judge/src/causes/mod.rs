//! The causes of a failure, one file each.
//!
//! Those of a game that fails alone and every time are in `list`, in the order in which they are tried.
//! Three others show while a failure is being confirmed, so `find_failure` calls them itself: `printing`,
//! `unsteady` and `left_over_state`.

mod crash;
mod divergence;
mod explanation;
pub(crate) mod left_over_state;
pub(crate) mod list;
mod mistake;
pub(crate) mod printing;
mod rule;
mod shared_list;
mod too_large;
mod too_slow;
mod unclear;
pub(crate) mod unsteady;
mod wrong_problem;
