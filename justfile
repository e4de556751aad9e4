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

# Race against the C++ baseline, on all workloads or those that match (needs g++)
compare *filter:
    cargo run --quiet --release --package gridsim-benches --bin compare -- "$@"

# Measure how often the judge names the right rule, on held_out or tuning slips
diagnosis slips="held_out":
    cargo test --release --package gridsim --test corpus -- --ignored --nocapture --exact "measure_$1_slips"

# Measure how often the judge finds the variable that goes wrong, on held_out or tuning slips
watching slips="held_out":
    cargo test --release --package gridsim-judge --lib -- --ignored --nocapture "measure_watching_$1"

# Time the judge on wrong programs, beside another build of gridsim
waiting other:
    GRIDSIM_OTHER={{ quote(absolute_path(other)) }} cargo test --release --package gridsim --test corpus -- --ignored --nocapture --test-threads 1 measure_waiting

# Measure how many wrong mutants the judge accepts (needs Python, g++ and Java, and best pypy3)
mutants *arguments:
    cargo run --quiet --release --package gridsim-mutants -- "$@"

# Fuzz a parser, reader or grid_text (needs cargo-fuzz)
fuzz target seconds="600":
    cargo fuzz run --fuzz-dir crates/dev/fuzz --sanitizer none "$1" -- -max_total_time="$2" -max_len=4096 -dict=crates/dev/fuzz/words.dict

# Build the site, and serve it on this machine (needs Node.js and Python)
site:
    bash .ci/site --serve

# Take the docs' pictures (needs Chromium and Node.js)
pictures:
    cargo build --package gridsim
    bash .ci/site
    bash .ci/browser target/debug/gridsim --pictures

# Write the archives and wheels to target/dist/, for linux, windows or both
dist *systems:
    bash .ci/dist "$@"

# Build for Windows, and test that under Wine
windows *tests:
    bash .ci/windows "$@"

# Judge with old and new compilers, all or those named: just toolchains gcc-7 clang
toolchains *names:
    bash .ci/toolchains "$@"

# Run all checks, installing what they need
ci:
    bash .ci/run
