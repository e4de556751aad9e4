//! A place in the program's variables that is not as it should be.

use grid_core::Pos;
use gridsim_puzzle::story::Actor;

use crate::value::Path;

#[derive(Clone, Debug)]
pub(crate) struct Difference {
    pub(crate) path: Path,
    /// Whom it should tell of, if anyone, and where they should be.
    pub(crate) actor: Option<Actor>,
    pub(crate) cell: Option<Pos>,
}
