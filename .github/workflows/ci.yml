name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # apidiff needs the released commit
          persist-credentials: false
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - uses: actions/cache@v4
        with:
          path: ~/.cache/arbiter-ci
          key: tools-${{ runner.os }}-${{ hashFiles('.ci/run', '.ci/api', 'go.mod') }}
      - run: .ci/run
        env:
          ARBITER_CHROMIUM: google-chrome # comes with the runner
