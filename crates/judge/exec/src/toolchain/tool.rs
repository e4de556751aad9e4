//! Finds a compiler or an interpreter, or says what to install on this system.

use std::env;
use std::path::PathBuf;

use gridsim_runner::{Error, Text};

pub(crate) struct Tool {
    /// The commands that it goes by, the usual one first.
    pub(crate) names: &'static [&'static str],
    /// An environment variable that may name the folder of its `bin`.
    pub(crate) home: Option<&'static str>,
    /// How to install the command of that name, on a system as [`env::consts::OS`] calls it.
    pub(crate) advice: fn(name: &str, system: &str) -> Text,
}

impl Tool {
    /// Each may be a stub that only offers to install the real one, as on macOS and Windows.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = PathBuf> {
        let home = self.home.and_then(env::var_os).map(PathBuf::from);
        let at_home = home.map(|home| home.join("bin").join(self.names[0]));
        let names = self.names.iter().map(PathBuf::from).chain(at_home);
        names.filter_map(|name| which::which(name).ok())
    }

    pub(crate) fn missing(&self) -> Error {
        Error::Unable((self.advice)(self.names[0], env::consts::OS))
    }
}
