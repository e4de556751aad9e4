//! Puts the game where a program will look for it.

mod named;
mod served;

pub(crate) use self::served::{Files, leads_outside};
