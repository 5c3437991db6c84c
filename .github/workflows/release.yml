name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        # A Linux build needs the glibc that it was made with, so the older image serves more players.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup update --no-self-update stable
      - name: Build the wheel
        run: pip wheel --no-deps --wheel-dir dist ./crates/python
        env:
          MATURIN_PEP517_ARGS: --locked
      - name: Build and pack both programs
        run: |
          cargo build --locked --release --bins
          name="tricade-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH"
          mkdir "$name"
          cp README.md CHANGELOG.md LICENSE-* "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/release/tricade{,-cli}.exe "$name"
            7z a "dist/$name.zip" "$name"
          else
            cp target/release/tricade{,-cli} "$name"
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist

  # Nothing is published until every system has been built.
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes "CHANGELOG.md says what is new."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
