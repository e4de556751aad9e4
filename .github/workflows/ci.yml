name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  quick:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@1.95.0
      - uses: Swatinem/rust-cache@v2
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  slow:
    if: startsWith(github.ref, 'refs/tags/') || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    # Debian, since Ubuntu has its browsers only as snaps.
    container:
      image: rust:1.95.0-bookworm
      # Tests see to it that no process is left, so orphans must be reaped.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
      # The checkout belongs to another user than the container's.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v5
        with:
          node-version: "20"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/release

  # Builds what is published, and tests it on the real systems.
  systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: ubuntu-latest
            target: x86_64-unknown-linux-gnu
            maturin: --zig --compatibility manylinux2014
          - runner: windows-latest
            target: x86_64-pc-windows-msvc
            # So that it needs no Visual C++ runtime.
            rustflags: -C target-feature=+crt-static
          - runner: macos-latest
            target: aarch64-apple-darwin
          - runner: macos-15-intel
            target: x86_64-apple-darwin
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      # The crates' licences are links, which Git for Windows would check out as plain files.
      - run: git config --global core.symlinks true
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@1.95.0
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "21"
      - if: runner.os != 'Linux'
        run: cargo test --workspace --locked --no-fail-fast
      - name: Build the wheel and the archive
        env:
          RUSTFLAGS: ${{ matrix.rustflags }}
        run: |
          python -m pip install --requirement .ci/build/requirements.txt
          python .ci/build/dist.py ${{ matrix.target }} ${{ matrix.maturin }}
      - name: Use the wheel
        working-directory: crates/gridsim/tests/installed
        run: |
          python -m pip install --no-index --find-links ../../../../target/dist gridsim-cli
          python -m unittest --verbose
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/dist/

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [quick, slow, systems]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
