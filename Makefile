PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: demo run test lint bench image-test released-tests manual clean

demo: .venv/.demo
	$(BIN)/tokenbag demo

run: .venv/.run
	$(BIN)/tokenbag run

test: .venv/.dev
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m tests.benchmarks $(ARGS)

image-test: .venv/.dev
	TEST_IMAGE=1 $(BIN)/pytest tests/process/test_image.py

# Each release's own tests, unchanged, against today's code. RELEASE=2 picks one.
released-tests: .venv/.dev
	$(BIN)/python -m tests.released $(RELEASE:%=--release=%) --numprocesses=auto --maxprocesses=4 $(ARGS)

manual: .venv/.dev
	$(BIN)/python -m tests.support.manual

clean:
	rm -rf .venv

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tokenbag needs Python 3.11 or later: name one with PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[postgres]'
	@touch $@

.venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[$*]'
	@touch $@
