#!/usr/bin/env bash
# Gradescope runs this once, to build the autograder's image. The zip holds the judge's source in judge/.
set -euo pipefail

# Add python3-pip, g++, npm, default-jdk-headless or Go 1.21 for solutions in those languages.
apt-get update
apt-get install --yes --no-install-recommends ca-certificates curl gcc libc6-dev
curl --proto '=https' --tlsv1.2 --silent --show-error --fail https://sh.rustup.rs | sh -s -- -y --profile minimal
export PATH="$HOME/.cargo/bin:$PATH"

cd /autograder/source/judge
cargo install --locked --path .
rm -rf target

# This also fetches LeetCode's libraries and builds the runtime, so that no student's run waits for them.
judge -C /autograder/source doctor --install
