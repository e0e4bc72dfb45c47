# Publishes the four libraries from a tag such as v1.1.0. It needs the secret CARGO_REGISTRY_TOKEN.
# After a failure, run it again: a crate that is already published is skipped.
name: Publish

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

concurrency:
  group: publish

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          # The baseline is an earlier commit.
          fetch-depth: 0
      - name: Check that the tag is the version
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update
      - run: .ci/run
      - run: .ci/full features packages promises
      - name: Publish each crate after those that it needs
        env:
          CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}
        run: |
          for crate in colony-boards colony-rules colony-ai colony-table; do
            cargo info --registry crates-io "$crate@${GITHUB_REF_NAME#v}" ||
              cargo publish --locked --package "$crate"
          done
