//! A game told turn by turn, for renderers that know no problem.
//!
//! A problem describes its board once, as a [`Stage`]. From then on it only says what happens: each
//! [`Event`] is a sentence, the [`Actor`]s that it changed and the [`Mark`]s that illustrate it.
//! Applying those changes in order gives the game at any moment, so a renderer never simulates.

mod actor;
mod event;
mod history;
mod stage;
mod words;

pub use actor::Actor;
pub use event::{Event, Mark};
pub use history::History;
pub use stage::{Hue, Shape, Stage, Symbol};
pub use words::{cell_name, way_name};

use crate::{Puzzle, Simulation};

/// A problem whose games can be told.
pub trait Replayable: Puzzle {
    /// The simulation whose turns are told: the problem's plain model.
    type Narrator: Simulation<Game = Self>;

    /// What stays the same throughout this game.
    fn stage(&self) -> Stage;

    /// Every actor between two turns, those that are out too, always in the same order.
    fn actors(narrator: &Self::Narrator) -> Vec<Actor>;

    /// Plays one turn of this game, as [`Simulation::step`] does, and tells what happened in it.
    /// Gives `None` once the game is over.
    fn tell_turn(&self, narrator: &mut Self::Narrator) -> Option<Vec<Event>>;
}
