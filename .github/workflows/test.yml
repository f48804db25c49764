name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has all three browser engines as packages.
    container: rust:bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Install what unpacks micromamba
        run: apt-get update && apt-get install --yes bzip2
      - uses: mamba-org/setup-micromamba@v3
      - run: bash .ci/run
