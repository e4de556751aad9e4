//! The kernel's own guard, where there is one: a program can write in its folder and nowhere else.

use std::io;
use std::path::Path;

/// Landlock binds a thread and all that it starts, so `start` runs on a thread of its own. A kernel
/// that lacks it guards nothing.
#[cfg(target_os = "linux")]
pub(super) fn writing_only_in<T: Send>(
    folder: &Path,
    start: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};

    let writing = AccessFs::from_write(ABI::V3);
    let guarded = || {
        let rules = path_beneath_rules([folder, "/dev/null".as_ref()], writing);
        let rules =
            Ruleset::default().handle_access(writing).and_then(|it| it.create()?.add_rules(rules));
        rules.and_then(|it| it.restrict_self()).map_err(io::Error::other)?;
        start()
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().spawn_scoped(scope, guarded)?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

#[cfg(not(target_os = "linux"))]
pub(super) fn writing_only_in<T>(_: &Path, start: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    start()
}
