name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  PYTHON_VERSION: "3.11"

jobs:
  check:
    name: Lint and test
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON_VERSION }}
      - run: sudo apt-get update && sudo apt-get install --yes fonts-noto-core fonts-noto-cjk
      - run: python build/run.py lint
      - run: python build/run.py test

  build:
    name: Build for ${{ matrix.system }}
    needs: check
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner that is not being retired, because the binary needs a glibc as new as its builder's.
          - { system: linux, runner: ubuntu-24.04 }
          - { system: windows, runner: windows-latest }
          # Apple silicon. The app runs on no Intel Mac.
          - { system: macos-arm64, runner: macos-latest }
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON_VERSION }}
      - name: Build and self-test
        run: python build/package.py
      - name: Build the folder, in which the LGPL libraries can be replaced
        if: runner.os != 'macOS'
        run: python build/package.py --folder
      - name: Play the binary
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --yes xvfb xdotool
          python build/packaging/play_binary.py
      - name: Keep the permission to run, which an upload drops
        if: matrix.system == 'linux'
        run: |
          mv dist firelight
          mkdir dist
          tar --create --gzip --file dist/firelight.tar.gz firelight
      - uses: actions/upload-artifact@v7
        with:
          name: firelight-${{ matrix.system }}
          path: dist/
          if-no-files-found: error
