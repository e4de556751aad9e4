//! The inquiry knows no process, thread, clock, file or language. The standard library has all of
//! these on WebAssembly too, where they fail only when they run, so a build cannot show it.

use std::fs;
use std::path::Path;

const FORBIDDEN: [&str; 11] = [
    "std::process",
    "thread::",
    "std::fs",
    "std::io",
    "std::env",
    "std::path",
    "Instant",
    "SystemTime",
    "running::",
    "Python",
    "Java",
];

/// Returns how many files it read.
fn check(path: &Path) -> usize {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.map(|entry| check(&entry.unwrap().path())).sum();
    }
    let text = fs::read_to_string(path).unwrap();
    for word in FORBIDDEN {
        assert!(!text.contains(word), "{path:?} has {word}");
    }
    1
}

#[test]
fn the_inquiry_stands_apart() {
    assert!(check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/inquiry")) > 20);
}
