# Builds what users download: the wheels, the programs, the JavaScript package and the page.
name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: scripts/test

  native:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    env:
      MACOSX_DEPLOYMENT_TARGET: "13.3"
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Windows'
        id: msys2
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: mingw-w64-ucrt-x86_64-gcc
      - if: runner.os == 'Windows'
        name: Use MinGW-w64
        env:
          MSYS2: ${{ steps.msys2.outputs.msys2-location }}
        run: |
          printf '%s\\ucrt64\\bin\n' "$MSYS2" >>"$GITHUB_PATH"
          printf '%s\n' CC=gcc CXX=g++ >>"$GITHUB_ENV"

      # With every library fetched, what is built needs none of the machine's. On Linux it is built
      # in an older system than the runner's, so that glibc 2.35 is enough to run it.
      - name: Build the program and the libraries
        env:
          BUILD: |
            cmake --preset release -DXORBOARD_FETCH=all
            cmake --build build
            cmake --install build --prefix installed --strip
          TOOLS: g++ cmake ninja-build make ca-certificates
        run: |
          if [[ $RUNNER_OS == Linux ]]; then
            docker run --rm --volume "$PWD:/source" --workdir /source ubuntu:22.04 \
              bash -ec "apt-get update; apt-get install -y --no-install-recommends $TOOLS; $BUILD"
          else
            bash -ec "$BUILD"
          fi
          test "$(installed/bin/xorboard count 69x142 --rule knight --mod 123456789)" = 77502052
          tar -czf "xorboard-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C installed .
      - uses: actions/upload-artifact@v4
        with:
          name: program-${{ runner.os }}-${{ runner.arch }}
          path: xorboard-*.tar.gz

      # On Linux this builds in a manylinux container, whatever the runner.
      - uses: pypa/cibuildwheel@v3.2.1
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.os }}
          path: wheelhouse/*.whl

  javascript:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - name: Build the package and the page
        run: |
          export PATH=$RUNNER_TEMP/bin:$PATH
          web/build
          npm pack ./js
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: xorboard-*.tgz
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: web/dist
