# What a student and an instructor run, on each system. `.ci/run` has the lints and the other proofs.
name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --no-self-update
      - name: Test
        run: cargo +stable test --locked
      - name: Grade the model answers
        run: cargo +stable grade --solutions --strict
      - name: Mark a made-up class
        run: cargo +stable test --locked -p backtracking-class --bin class --test term
