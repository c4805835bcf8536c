name: Pruebas

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  probar:
    runs-on: ${{ matrix.sistema }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        sistema: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - if: runner.os == 'Windows'
        run: echo "CURSO_CHROMIUM=$env:ProgramFiles\Google\Chrome\Application\chrome.exe" >> $env:GITHUB_ENV
      - if: runner.os == 'macOS'
        run: echo "CURSO_CHROMIUM=/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" >> "$GITHUB_ENV"
      - run: python curso.py probar
      - run: python curso.py probar --lentas
      - if: runner.os == 'Linux' && matrix.python == '3.11'
        run: |
          .venv/bin/python .ci/ruedas.py
          python curso.py libro
          .venv/bin/python .ci/libro.py
