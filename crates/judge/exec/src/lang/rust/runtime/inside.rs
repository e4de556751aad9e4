/// Turns the files that a solution opens to the judge's folder: whatever is written lands in the
/// working folder, and whatever else is read is the game.
fn gridsim_inside(path: impl AsRef<std::path::Path>, mode: &str) -> std::path::PathBuf {
    let path = path.as_ref();
    let folder = std::path::PathBuf::from(std::env::var_os("GRIDSIM_FOLDER").unwrap_or_default());
    let own = folder.join("run").join(path.file_name().unwrap_or_default());
    if path.starts_with("/dev") {
        path.to_owned()
    } else if mode == "r" && !own.is_file() {
        folder.join("game")
    } else {
        own
    }
}
