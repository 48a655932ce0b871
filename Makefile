PYTHON ?= python3
# .python-version is for hosts such as Heroku. Under pyenv it would hide every other Python, so ours is found outside it.
INTERPRETER = $(or $(shell cd .. && $(PYTHON) -c 'import sys; print(sys.executable)'),$(PYTHON))
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
DEV_INSTALLED := $(VENV)/.dev-installed
FETCHED := $(VENV)/.models-fetched
# The workers already fill the cores, so numpy's own threads would only spin.
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
CATALOGUE := bots/base/locales/zh_Hans/LC_MESSAGES/messages.po

.PHONY: chat setup serve test check lint models install translations requirements

chat: $(INSTALLED)
	@$(BIN)/scenetalk chat

setup: $(INSTALLED)
	@$(BIN)/scenetalk setup

serve: $(INSTALLED)
	@$(BIN)/scenetalk serve

test: $(DEV_INSTALLED)
	@$(MAKE) --no-print-directory --jobs 2 lint models
	$(PYTEST)

check: lint $(FETCHED)
	$(PYTEST) -m "not (models or processes) and (core or not database)"

# `make test` looks every time, as a cache may have been emptied. `make check` trusts the last look.
models $(FETCHED): $(DEV_INSTALLED)
	$(BIN)/python -m tests.support.downloads
	@touch $(FETCHED)

lint: $(DEV_INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

install: $(INSTALLED)

$(INSTALLED): pyproject.toml requirements.txt
	@"$(INTERPRETER)" -I bots/ops/system_check.py
	@echo "Installing into $(VENV), once. This takes a minute or two." >&2
	@"$(INTERPRETER)" -m venv $(VENV)
	@$(BIN)/pip install --quiet -r requirements.txt >&2
	@$(BIN)/pip install --quiet --no-deps --editable . >&2
	@touch $@

$(DEV_INSTALLED): $(INSTALLED) requirements-dev.txt
	@$(BIN)/pip install --quiet -r requirements-dev.txt >&2
	@touch $@

# Adds new interface text to the Chinese catalogue, for you to translate.
translations: $(INSTALLED)
	$(BIN)/pybabel -q extract -F babel.cfg --no-location --omit-header -o $(VENV)/messages.pot bots
	$(BIN)/pybabel -q update -N --ignore-obsolete --ignore-pot-creation-date -w 120 -l zh_Hans -i $(VENV)/messages.pot -o $(CATALOGUE)

# Pins the dependencies for every supported Python. Needs uv.
requirements:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate --group dev -c requirements.txt -o requirements-dev.txt
