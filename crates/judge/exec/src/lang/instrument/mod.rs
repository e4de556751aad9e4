//! What C, C++ and Java share in putting the calls of a probe into a source, line for line.
//!
//! Braces and semicolons tell all that is needed, so there is no full parser. Where a source is
//! misread, the copy does not build, and the program is not watched.

mod calls;
mod declaration;
mod expressions;
mod members;
mod outline;
mod scope;
mod statements;
mod tokens;
mod walk;

pub(super) use self::calls::{Function, ProbeCalls, Record, Site};
pub(super) use self::declaration::{Declaration, Variable, is_one_of};
pub(super) use self::scope::Local;
pub(super) use self::tokens::Tokens;
pub(super) use self::walk::{Detail, Instrumented, instrumented};
