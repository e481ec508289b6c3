#!/usr/bin/env bash
# Gradescope runs this once, to build the autograder's image. The zip holds the judge's source in judge/.
set -euo pipefail

# To download the judge instead of building it, name the repository that has its releases: https://github.com/OWNER/NAME
export JUDGE_RELEASES=${JUDGE_RELEASES:-}

# Add python3-pip, g++, npm, default-jdk-headless or Go 1.21 for solutions in those languages.
apt-get update
apt-get install --yes --no-install-recommends ca-certificates curl gcc libc6-dev
# Solutions, references and rules files in Rust need rustc and gcc, even where the judge itself is downloaded.
curl --proto '=https' --tlsv1.2 --silent --show-error --fail https://sh.rustup.rs | sh -s -- -y --profile minimal
export PATH="$HOME/.cargo/bin:$PATH"

bash /autograder/source/judge/integrations/install.sh "$HOME/.cargo"
rm -rf /autograder/source/judge/target

# This also fetches LeetCode's libraries and builds the runtime, so that no student's run waits for them.
judge -C /autograder/source doctor --install
