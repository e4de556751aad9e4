//! Sets a program's own variables beside the right game, to find the moment at which they part.
//!
//! A probe in the program writes a [`Log`] of all its variables, once a turn. This crate only reads
//! such logs: it knows no process, file or language.
//!
//! 1. [`sites_that_keep`] finds the loop at which to log.
//! 2. A [`Trace`] is one game's log, beside the right game.
//! 3. [`Trusted::learn`] finds, from many traces, the variables that hold the game's state.
//! 4. [`Divergence::find`] says what is first wrong in one trace, and [`Agreement`] what is right.
//! 5. From the [`Steps`] of that turn, [`Moves`] finds the first wrong move, and an [`Excerpt`] the lines
//!    that led to it.

mod actor_variable;
mod agreement;
mod board_variable;
mod cell;
mod description;
mod difference;
mod divergence;
mod involvement;
mod log;
mod matcher;
mod matches;
mod mismatch;
mod moves;
mod numbering;
mod program_board;
mod property;
mod rate;
mod scenery;
mod shape;
mod steps;
mod storage;
mod trace;
mod trust;
mod tuning;
mod turn_loop;
mod value;
mod variable;
mod words;

pub use self::agreement::Agreement;
pub use self::divergence::{Divergence, Location, WrongPart};
pub use self::involvement::Involvement;
pub use self::log::{Line, Log, Order, Site};
pub use self::moves::{Fault, Move, Moves, Play};
pub use self::scenery::Scenery;
pub use self::steps::{Excerpt, ExcerptLine, Focus, SharedList, Steps, Subject};
pub use self::trace::{RunResult, RunSummary, Trace};
pub use self::trust::Trusted;
pub use self::tuning::MOST_WIDTH;
pub use self::turn_loop::{Laps, Pace, sites_that_keep};
pub use self::value::{Group, Value};
