PYTHON ?= python3
VENV ?= .venv
PORT ?= 8000
# More for pip to install, such as django~=5.2.0. Give each choice a VENV of its own.
PINS ?=

BIN := $(VENV)/bin
MANAGE := $(BIN)/python example_project/manage.py

.PHONY: demo test test-services lint bench

demo: $(VENV)/.has-fetch
	$(MANAGE) migrate --verbosity 0
	$(MANAGE) load_demo
	$(MANAGE) runserver 127.0.0.1:$(PORT)

test: $(VENV)/.has-test
	$(BIN)/pytest -q

# Needs Chromium, PostgreSQL and MariaDB: .ci/run names Debian's packages.
test-services: $(VENV)/.has-test-services
	$(BIN)/pytest -q -m browser
	.ci/with-databases sh -ec 'for name in postgresql mariadb; do \
	  TEST_DATABASE=$$name $(BIN)/pytest -q tests/db; done'

lint: $(VENV)/.has-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

bench: $(VENV)/.has-bench
	$(BIN)/python -m benchmarks $(ARGS)
	$(BIN)/python -m benchmarks.scale

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]' $(PINS)
	touch $@
