//! What C, C++ and Java share in putting the calls of a probe into a source, line for line.
//!
//! Braces and semicolons tell all that is needed, so there is no full parser. Where a source is
//! misread, the copy does not build, and the program is not watched.

mod declaration;
mod outline;
mod tokens;

pub(super) use self::declaration::{Declaration, Variable, is_one_of};
pub(super) use self::outline::{Function, ProbeCalls, Record, Site, Statement, probe_edits};
pub(super) use self::tokens::Tokens;
