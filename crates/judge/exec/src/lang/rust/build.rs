//! Rust.

use std::fs;
use std::path::Path;

use itertools::Itertools;

use super::{EXECUTABLE, Workshop};
use crate::running::platform::RUST_LINK_FLAGS;
use crate::running::program::PrepareError;
use crate::running::recipe::Recipe;
use crate::source::Source;

pub(super) fn build(
    workshop: &Workshop,
    rustc: &Path,
    source: &Source,
    redirected: Option<&str>,
) -> Result<Recipe, PrepareError> {
    let text = match redirected {
        Some(text) => format!("{text}\n{}", include_str!("../guests/inside.rs")),
        None => source.text.clone(),
    };
    // `mod` and `include!` look beside the file, so it is built where it lies if it can be.
    let unchanged = fs::read(&source.path).is_ok_and(|bytes| bytes == text.as_bytes());
    let file =
        if unchanged { source.path.clone() } else { workshop.write("gridsim_main.rs", &text)? };
    let mut recipe = workshop.recipe(source, &file, EXECUTABLE.as_ref());
    let variants = ["2021", "2024"].into_iter().cartesian_product(RUST_LINK_FLAGS).collect_vec();
    workshop.compile(&recipe, rustc, &variants, |command, (edition, link_flags)| {
        command.args(["--edition", edition, "-Copt-level=2", "-Awarnings"]);
        command.args(["--cfg", "ONLINE_JUDGE", "--crate-name", "main"]);
        command.args(*link_flags).arg(&file).args(["-o", EXECUTABLE]);
    })?;
    recipe.redirects_files = redirected.is_some();
    Ok(recipe)
}
