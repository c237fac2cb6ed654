name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      OMP_NUM_THREADS: "1"
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
      - name: Install torch without CUDA
        if: runner.os == 'Linux'
        run: python -m pip install --index-url https://download.pytorch.org/whl/cpu torch
      - run: python -m pip install --editable '.[dev]'
      - name: Run the quick tests
        run: python -m pytest -m 'not slow'
      - name: Analyse the sample
        run: kgabsa analyze examples/sample_reviews.csv --out build/demo
      - name: Lint, and build the manual
        if: runner.os == 'Linux'
        run: |
          ruff check .
          ruff format --check .
          mypy
          lint-imports
          mkdocs build --strict
      - name: Run the slow tests, less those that need the public data or the parser
        if: runner.os == 'Linux'
        run: python -m pytest -m slow --numprocesses 2 --dist loadfile
