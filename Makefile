PYTHON ?= python3
VENV ?= .venv
PORT ?= 8000
# More for pip to install, such as django~=5.2.0. Give each choice a VENV of its own.
PINS ?=

BIN := $(VENV)/bin
MANAGE := $(BIN)/python example_project/manage.py
FUZZ_SECONDS ?= 600

.PHONY: demo test test-services lint bench fuzz

demo: $(VENV)/.has-demo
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

# Needs gcc. The parser is built with AddressSanitizer, in an environment of its own.
fuzz: .venv-fuzz/.built
	LD_PRELOAD=$$(gcc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc \
	  .venv-fuzz/bin/python -m tests.fuzz $(FUZZ_SECONDS)

# The parser's build backend adds a bill of materials to meson-python's. This build needs none, so
# it uses meson-python under that backend's name.
.venv-fuzz/.built: pyproject.toml
	$(PYTHON) -m venv .venv-fuzz
	.venv-fuzz/bin/pip install --quiet --editable . hypothesis meson-python ninja patchelf $(PINS)
	mkdir -p .venv-fuzz/backend
	echo 'import mesonpy as meson' > .venv-fuzz/backend/python_sbom_backend.py
	PATH="$$PWD/.venv-fuzz/bin:$$PATH" PYTHONPATH="$$PWD/.venv-fuzz/backend" \
	  CFLAGS="-fsanitize=address -O2" pip install --quiet --force-reinstall --no-deps \
	  --no-cache-dir --no-build-isolation --no-binary turbohtml -Csetup-args=-Db_lto=false \
	  "$$(.venv-fuzz/bin/pip freeze | grep '^turbohtml==')"
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]' $(PINS)
	touch $@
