name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.system }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        # An executable needs a C library as new as its builder's, hence the older Ubuntu.
        system: [ubuntu-22.04, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep line endings as committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
          cache: pip

      - name: Check, test, build and self-test
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python -m pip install -e ".[dev]"
          python -m pytest
          pyinstaller --noconfirm build.spec

      - name: Self-test both programs
        if: runner.os == 'Windows'
        run: |
          dist/last-marble/last-marble-console.exe self-test
          dist/last-marble/last-marble.exe self-test

      - name: Self-test the bundle
        if: runner.os == 'macOS'
        run: |
          "dist/Last Marble.app/Contents/MacOS/last-marble" self-test

      # An artifact's own zip would lose the links and the permission to execute.
      - name: Pack
        working-directory: dist
        run: |
          case "$RUNNER_OS" in
            Linux) zip -qry last-marble.zip last-marble ;;
            macOS) ditto -c -k --keepParent "Last Marble.app" last-marble.zip ;;
            Windows) 7z a last-marble.zip last-marble ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: last-marble-${{ runner.os }}-python-${{ matrix.python }}
          path: dist/last-marble.zip
          if-no-files-found: error
