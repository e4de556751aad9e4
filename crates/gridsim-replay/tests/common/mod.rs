//! What the test files share.

use gridsim_replay::{Options, Replay, Replayable};

/// A replay as a pipe would get it, without styles.
pub(crate) fn replay(game: &impl Replayable, set: impl FnOnce(&mut Options)) -> String {
    let mut options = Options::default();
    set(&mut options);
    let mut bytes = Vec::new();
    Replay::new(game, options).unwrap().write(&mut bytes).unwrap();
    anstream::adapter::strip_str(&String::from_utf8(bytes).unwrap()).to_string()
}
