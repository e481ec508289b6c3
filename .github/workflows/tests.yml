# Runs the tests on the two platforms that `.ci/platforms` can only type-check.
name: Tests
on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    env:
      JUDGE_REQUIRE_PAGE: 1
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The runners have Rust, Python, C++, Java and Node already.
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: npm install --global --ignore-scripts typescript@7.1.2
      - run: cargo run --release --locked -- doctor
      - run: cargo test --release --locked --no-fail-fast
