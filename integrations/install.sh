#!/usr/bin/env bash
# Installs the judge whose sources this script lies in. The Action, the GitLab job and Gradescope's setup all use it.
#
#   install.sh FOLDER      installs FOLDER/bin/judge
#   install.sh --digest    prints the digest of the sources, which a release publishes as its file SOURCES
#
# It downloads the binary if a release was made from these very sources, and otherwise builds one. JUDGE_RELEASES is the
# address of the repository that has the releases, or `none`. Without it, that is where the sources were cloned from.
# This must run in the bash 3.2 of macOS.
set -euo pipefail

say() { printf 'install.sh: %s\n' "$*" >&2; }
fail() {
  say "$@"
  exit 1
}

if command -v sha256sum > /dev/null; then sha256=(sha256sum); else sha256=(shasum -a 256); fi

# Of the name and the content of each file that goes into the binary.
digest_of_sources() {
  find -L Cargo.toml Cargo.lock build.rs crates problems schema solutions src web \
    \( -name node_modules -o -name __pycache__ -o -name .DS_Store \) -prune -o -type f -exec "${sha256[@]}" {} + |
    LC_ALL=C sort | "${sha256[@]}" | cut -d ' ' -f 1
}

# Prints nothing if these sources are no clone. A repository around them, which may be a student's, is not asked.
cloned_from() {
  local address
  if [[ ! -e .git ]]; then return; fi
  address=$(git config --get remote.origin.url) || return 0
  # A password in the address must not reach the log.
  if [[ $address == http*://* ]]; then sed -E 's|://[^/]*@|://|; s|/$||; s|\.git$||' <<< "$address"; fi
}

archive_for_this_machine() {
  local processor
  processor=$(uname -m)
  if [[ $processor == arm64 ]]; then processor=aarch64; fi
  case $(uname -s) in
    Linux) echo "judge-$processor-unknown-linux-gnu.tar.gz" ;;
    Darwin) echo "judge-$processor-apple-darwin.tar.gz" ;;
    *) echo "judge-$processor-$(uname -s).tar.gz" ;;
  esac
}

# Saves a file of the release in $downloads, and prints the HTTP status, which is 000 if no whole answer came.
download() {
  local status
  status=$(curl --silent --show-error --location --proto-redir '=https' --retry 2 --connect-timeout 20 --max-time 300 \
    --write-out '%{http_code}' --output "$downloads/$1" --url "$release/$1") || status=000
  echo "$status"
}

must_download() {
  local status
  status=$(download "$1")
  if [[ $status != 200 ]]; then fail "cannot download $release/$1 (HTTP status $status); try again"; fi
}

# Ends the script.
build() {
  say "$1, so the judge is built from its sources"
  if ! command -v cargo > /dev/null; then fail "that needs Rust; install it from https://rustup.rs"; fi
  cargo install --locked --force --path . --root "$folder"
  exit
}

if [[ $# != 1 ]]; then fail "give the folder to install in, or --digest"; fi
folder=$1
if [[ $folder != /* ]]; then folder=$PWD/$folder; fi
# Not in the graded repository, whose rust-toolchain file would choose the compiler.
cd "$(dirname "$0")/.."
digest=$(digest_of_sources)
if [[ $1 == --digest ]]; then
  echo "$digest"
  exit
fi

repository=${JUDGE_RELEASES:-$(cloned_from)}
if [[ -z $repository || $repository == none ]]; then build "JUDGE_RELEASES names no repository"; fi
version=$(sed -n 's/^version = "\([^"]*\)".*/\1/p' Cargo.toml)
release=${repository%/}/releases/download/v$version
downloads=$(mktemp -d)
trap 'rm -rf "$downloads"' EXIT

status=$(download SOURCES)
# A private repository answers 404 too.
if [[ $status == 404 ]]; then build "nothing is published at $release"; fi
# A runner that reaches only a mirror of crates.io can still build, and a build is never the wrong judge.
if [[ $status != 200 ]]; then build "warning: $release cannot be reached (HTTP status $status)"; fi
if ! grep -qxF "$digest" "$downloads/SOURCES"; then build "v$version was made from other sources than these"; fi

# The release is the right one, so from here on a failed download is an error.
archive=$(archive_for_this_machine)
must_download SHA256SUMS
expected=$(awk -v name="$archive" '$2 == name { print $1 }' "$downloads/SHA256SUMS")
if [[ -z $expected ]]; then build "v$version has no $archive"; fi
must_download "$archive"
actual=$("${sha256[@]}" < "$downloads/$archive" | cut -d ' ' -f 1)
if [[ $actual != "$expected" ]]; then
  fail "$release/$archive has the digest $actual, and SHA256SUMS says $expected; nothing is installed"
fi

mkdir -p "$folder/bin"
tar -xzf "$downloads/$archive" -C "$downloads" judge
install -m 755 "$downloads/judge" "$folder/bin/judge"
# Alpine, for one, has no glibc.
if ! "$folder/bin/judge" --version; then
  rm "$folder/bin/judge"
  build "the binary of v$version does not run here"
fi
say "installed $release/$archive, whose digest is right"
