set positional-arguments

# List the recipes
default:
    @just --list

# Run gridsim: just run judge rudolph my.py
[no-cd]
run *arguments:
    @cargo run --quiet --release --manifest-path {{ quote(justfile_directory() / "Cargo.toml") }} --package gridsim -- "$@"

# Run the tests that need only Rust
test:
    cargo test --workspace

# Check formatting, lints and docs
lint:
    cargo fmt --all --check
    cargo clippy --workspace --all-targets --all-features -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps --all-features

# Run criterion, on all benchmarks or those that match: just bench step_loop
bench *filter:
    cargo bench --package gridsim-benches -- "$@"

# Race against the C++ baseline, on all workloads and profiles of gen, or those that match (needs g++)
compare *filter:
    cargo run --quiet --release --package gridsim-benches --bin compare -- "$@"

# Race on your own games, against the baseline or your program: just race rudolph games.txt ./a.out
[no-cd]
race problem file *command:
    @cargo run --quiet --release --manifest-path {{ quote(justfile_directory() / "Cargo.toml") }} --package gridsim-benches --bin race -- "$@"

# Measure the judge: excerpts, rules, watching (each takes --tuning), mutants, or waiting OTHER_GRIDSIM
measure *arguments:
    cargo build --quiet --release --package gridsim --package gridsim-measures
    target/release/gridsim-measures "$@"

# Fuzz a parser, reader or grid_text (needs cargo-fuzz)
fuzz target seconds="600":
    cargo fuzz run --fuzz-dir crates/dev/fuzz --sanitizer none "$1" -- -max_total_time="$2" -max_len=4096 -dict=crates/dev/fuzz/words.dict

# Build the site, and serve it on this machine (needs Node.js and Python)
site:
    bash .ci/build/site --serve

# Take the docs' pictures (needs Chromium and Node.js)
pictures:
    bash .ci/build/pictures

# Write the archives and wheels to target/dist/, for linux, windows or both
dist *systems:
    bash .ci/build/dist "$@"

# Build for Windows, and test that under Wine
windows *tests:
    bash .ci/parts/windows "$@"

# Judge with old and new compilers, all or those named: just toolchains gcc-7 clang
toolchains *names:
    bash .ci/parts/toolchains "$@"

# Run the quick checks, installing what they need
ci:
    bash .ci/run

# Run the slow checks, all or those named: just release api browser
release *parts:
    bash .ci/release "$@"
