//! What is kept between runs, in `target/mutants`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).expect("the crate is in crates/dev/")
}

pub(crate) fn digest<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let hasher = Sha256::new();
    let hasher =
        parts.into_iter().fold(hasher, |sum, part| sum.chain_update(part).chain_update([0]));
    hasher.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The result that an earlier run kept under `digest`, or else a new one.
pub(crate) fn cached<T: Serialize + DeserializeOwned>(
    digest: &str,
    compute: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let path = folder("plays")?.join(digest).with_extension("json");
    if let Some(kept) = fs::read(&path).ok().and_then(|json| serde_json::from_slice(&json).ok()) {
        return Ok(kept);
    }
    let result = compute()?;
    fs::write(path, serde_json::to_vec(&result)?)?;
    Ok(result)
}

/// Keeps a wrong program beside the input that it fails, and returns the program's path.
pub(crate) fn keep(file_name: &str, source: &str, input: &str) -> Result<PathBuf> {
    let folder = folder(&format!("wrong/{}", digest([source])))?;
    fs::write(folder.join(file_name), source)?;
    fs::write(folder.join("game.in"), input)?;
    Ok(folder.join(file_name))
}

fn folder(name: &str) -> Result<PathBuf> {
    let path = workspace().join("target/mutants").join(name);
    fs::create_dir_all(&path)?;
    Ok(path)
}
