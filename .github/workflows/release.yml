name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --privileged # packaging/test mounts /proc in its chroots.
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Install GCC, CMake and Node.js
        run: |
          packaging/install-toolchain /opt/toolchain
          echo /opt/toolchain/bin >>"$GITHUB_PATH"
      - run: tests/run
      - run: packaging/build
      - run: packaging/test deb tar
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: |
            build/packages/*.deb
            build/packages/*.tar.gz

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v7
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          pacboy: >-
            boost:p cmake:p expat:p gcc:p libdeflate:p libpng:p ninja:p nsis:p pkgconf:p qt6-base:p
            qt6-declarative:p qt6-imageformats:p qt6-svg:p qt6-tools:p qt6-translations:p quazip:p
            rapidjson:p ttf-dejavu:p zstd:p
      - run: packaging/build
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: build/packages/*.exe

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: brew update
      - run: brew install boost cmake libdeflate libpng llvm@22 ninja pkgconf qt qtimageformats quazip rapidjson zstd
      - run: CXX="$(brew --prefix llvm@22)/bin/clang++" packaging/build # AppleClang is not supported.
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: build/packages/*.dmg

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
