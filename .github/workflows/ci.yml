name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # .npmrc silences npm, even about its own errors.
  npm_config_loglevel: warn

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: .ci/run

  # .ci/run needs Debian or Ubuntu, and the linter's results are the same everywhere.
  windows-and-macos:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm test
      - run: npm run cases
        if: ${{ !cancelled() }}
