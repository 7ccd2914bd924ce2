PYTHON ?= python3
BIN := .venv/bin
JS_TOOLS := tools/javascript/node_modules

.PHONY: build test quick lint benchmark lock clean

build: .venv/installed
	$(BIN)/r2book build

test: .venv/installed
	tests/browser/install-browsers
	$(BIN)/pytest -n auto --dist worksteal

quick: .venv/installed
	$(BIN)/pytest -q -n auto --dist worksteal -m "not slow" --ignore tests/browser

lint: .venv/installed $(JS_TOOLS)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(JS_TOOLS)/.bin/biome check --error-on-warnings
	$(BIN)/python tools/javascript/link_packages.py
	$(JS_TOOLS)/.bin/tsc --build --force

benchmark: .venv/installed
	$(BIN)/python -m tests.benchmarks.everything

# Rewrites the lock file from pyproject.toml. Add UPGRADE=--upgrade to take newer versions.
lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev $(UPGRADE) \
		--no-header --no-annotate --output-file requirements.txt pyproject.toml

clean:
	rm -rf _build

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv==0.14.0

# Compiling bytecode now makes every later build and grading run start sooner.
.venv/installed: requirements.txt pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode \
		--requirement requirements.txt --editable .
	touch $@

$(JS_TOOLS)/installed: tools/javascript/package-lock.json
	cd tools/javascript && npm ci --no-audit --no-fund
	touch $@
