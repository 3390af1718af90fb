# Every target sets up what it needs in .venv. Pass options like this:
#   make pdf ARGS="clover --paper a4"
PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --quiet --numprocesses auto --dist worksteal
BIOME := .venv/node_modules/.bin/biome

.PHONY: pdf table studio test quick check wheel wheel-check lowest-check lan-check bench pictures clean

pdf: .venv/.installed
	$(BIN)/inkref pdf $(ARGS)

studio: .venv/.installed-play
	$(BIN)/inkref studio $(ARGS)

table: .venv/.installed-play
	$(BIN)/inkref table $(ARGS)

test: .venv/.installed-dev
	$(PYTEST) $(ARGS)

quick: .venv/.installed-dev
	$(PYTEST) -m "not slow" $(ARGS)

check: .venv/.installed-dev $(BIOME)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) ci --error-on-warnings

wheel: .venv/.installed-dev
	$(BIN)/uv build --quiet --clear

wheel-check: wheel
	bash .ci/try-wheel $(BIN) dist/*.whl highest

lowest-check: wheel
	bash .ci/try-wheel $(BIN) dist/*.whl lowest-direct

lan-check: .venv/.installed-dev
	bash .ci/try-lan $(BIN)/python

bench: .venv/.installed-dev
	$(BIN)/python -m bench $(ARGS)

pictures: .venv/.installed-dev
	$(BIN)/python -m docs.pictures

clean:
	rm -rf .venv dist

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"inkref needs Python 3.11 or later. Name one like this: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.installed-play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[meaning,camera]'
	touch .venv/.installed $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch .venv/.installed .venv/.installed-play $@

$(BIOME): | $(BIN)/python
	npm install --prefix .venv --silent --no-audit --no-fund @biomejs/biome@2.6.11
