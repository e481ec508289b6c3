# Publishes a release when a tag such as v0.1.0 is pushed. docs/installing.md has the steps around it.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag is the version in Cargo.toml
        run: |
          if ! grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml; then
            echo "The tag is $GITHUB_REF_NAME, and Cargo.toml has $(grep '^version = ' Cargo.toml)" >&2
            exit 1
          fi

  build:
    needs: version
    strategy:
      matrix:
        # Linux and macOS, each on x86-64 and on AArch64.
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: .ci/release
      - run: .ci/linked --quick
      - uses: actions/upload-artifact@v6
        with:
          name: dist-${{ matrix.runner }}
          path: target/dist
          if-no-files-found: error

  github:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - name: Write the digests that integrations/install.sh checks
        working-directory: dist
        run: |
          ../integrations/install.sh --digest > SOURCES
          sha256sum -- SOURCES *.tar.gz *.whl > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  pypi:
    needs: github
    if: vars.PUBLISH_TO_PYPI == 'true'
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      # PyPI trusts this workflow by its identity, so no token is stored.
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: rm dist/*.tar.gz
      - uses: pypa/gh-action-pypi-publish@release/v1
