//! Rust.

use std::fs;

use super::{Workshop, tool};
use crate::running::program::PrepareError;
use crate::running::recipe::Recipe;
use crate::running::source::Source;

pub(super) fn build(
    workshop: &Workshop,
    source: &Source,
    redirected: Option<&str>,
) -> Result<Recipe, PrepareError> {
    let rustc = tool(&["rustc"], "Rust (rustup)")?;
    let text = match redirected {
        Some(text) => format!("{text}\n{}", include_str!("../guests/inside.rs")),
        None => source.text.clone(),
    };
    // `mod` and `include!` look beside the file, so it is built where it lies if it can be.
    let unchanged = fs::read(&source.path).is_ok_and(|bytes| bytes == text.as_bytes());
    let file = if unchanged { source.path.clone() } else { workshop.write("main.rs", &text)? };
    let mut recipe = workshop.recipe(source, &file, workshop.executable());
    workshop.compile(&recipe, &rustc, &["2021", "2024"], |command, edition| {
        command.args(["--edition", edition, "-Copt-level=2", "-Awarnings"]);
        command.args(["--cfg", "ONLINE_JUDGE", "--crate-name", "main"]);
        command.arg(&file).arg("-o").arg(&recipe.program);
    })?;
    recipe.redirects_files = redirected.is_some();
    Ok(recipe)
}
