//! Keeps a program's files in its temporary folder, and puts the game where it will look.

mod calls;
mod served;

pub(crate) use self::calls::{Mode, Opener, Openers, redirected};
pub(crate) use self::served::{Files, leads_outside};
