# A tag such as v0.1.0 publishes the desktop app for three systems, and the web app as a folder and as one file.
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
  desktop:
    strategy:
      matrix:
        include:
          # The oldest Ubuntu on offer, since a binary needs a C library as new as the one that built it.
          - { runner: ubuntu-22.04, name: linux-x86_64 }
          - { runner: macos-15, name: macos-arm64 }
          - { runner: windows-2025, name: windows-x86_64 }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: sudut-${{ matrix.name }}
    steps:
      # Lessons are embedded, and must be the same bytes on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --locked --release
      - run: target/release/sudut check
      - name: Pack it with its licences
        run: |
          mkdir "$NAME" dist
          cp README.md LICENSE-APACHE LICENSE-MIT assets/fonts/OFL.txt "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/release/sudut.exe "$NAME"
            7z a "dist/$NAME.zip" "$NAME"
          else
            cp target/release/sudut "$NAME"
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown && rustup default 1.95
      - run: node assets/web/build.js sudut-web
      - name: Pack it with its licences
        run: |
          mkdir dist
          cp LICENSE-APACHE LICENSE-MIT assets/fonts/OFL.txt sudut-web
          cp sudut-web/sudut.html dist
          zip -r dist/sudut-web.zip sudut-web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist

  publish:
    needs: [desktop, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
