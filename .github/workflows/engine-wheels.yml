# NOT RUN: this workflow has never run, and the engine has never been built on macOS or Windows.
# It starts only by hand until it has passed. Its settings are in engine/pyproject.toml.
name: Engine wheels

on: workflow_dispatch

permissions:
  contents: read

jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "cibuildwheel>=3,<4"
      - run: cibuildwheel engine --output-dir dist
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.os }}
          path: dist/*.whl

  sdist:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: pipx run build --sdist --outdir dist engine
      - uses: actions/upload-artifact@v4
        with:
          name: sdist
          path: dist/*.tar.gz
