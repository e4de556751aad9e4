//! How the user starts `gridsim`.

use std::env;
use std::ffi::OsString;
use std::path::Path;

/// `gridsim` or, for someone who has only unpacked the archive and works in its folder, `./gridsim`.
pub fn own_name() -> OsString {
    let is_here =
        env::current_exe().is_ok_and(|it| it.parent() == env::current_dir().ok().as_deref());
    Path::new(if is_here { "." } else { "" }).join("gridsim").into()
}
