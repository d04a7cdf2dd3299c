PYTHON ?= python3
BIN := .venv/bin
# Each process starts on a run of neighbouring tests, which share fixtures, and none is left idle.
# Bytecode is kept, or each of the many commands that tests start would compile printkit again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses logical --dist worksteal
JS := tests/javascript
JS_BIN := $(JS)/node_modules/.bin

.PHONY: all test quick lint types javascript lowest bench pictures reference clean

# Options go in ARGS, as in: make ARGS="--paper letter"
all: .venv/installed
	$(BIN)/printkit build $(ARGS)

# The checks and the build share the cores, and then the tests do.
test: .venv/installed-dev
	$(MAKE) --no-print-directory --jobs 3 types javascript all lint
	$(PYTEST) -rs

# To run before each commit. tests/support/quick.py chooses the tests.
quick: .venv/installed-dev
	$(MAKE) --no-print-directory --jobs 2 types lint
	$(PYTEST) --quick

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports

types: .venv/installed-dev
	$(BIN)/mypy

ifeq ($(shell command -v npm),)
javascript:
	@echo "SKIPPED: the editor's JavaScript is not checked, since Node and npm are not installed"
	@test -z "$$CI"
else
javascript: $(JS)/node_modules/.installed
	$(JS_BIN)/eslint --config $(JS)/eslint.config.js printkit/editor/static $(JS)/*.js
	$(JS_BIN)/prettier --print-width 100 --check "printkit/editor/static/**/*.{js,css}"
	$(JS_BIN)/tsc --project $(JS) --checkJs
endif

# The lowest version that pyproject.toml allows of each library must really work.
lowest:
	$(PYTHON) -m venv .venv-lowest
	$(PYTHON) tests/lowest_versions.py > .venv-lowest/versions.txt
	.venv-lowest/bin/pip install --quiet --disable-pip-version-check -r .venv-lowest/versions.txt
	.venv-lowest/bin/python tests/lowest_versions.py --try

bench: .venv/installed-dev
	$(BIN)/python tests/bench/run.py $(ARGS)

# To redraw only some, name them as make_pictures.py does: make pictures ARGS="sheets editor-map"
pictures: .venv/installed-dev
	PYTHONPATH="$(CURDIR)/tests" $(BIN)/python docs/picture_scripts/make_pictures.py $(ARGS)

# Writes the manual's tables of keys, options and limits from their declarations.
reference: .venv/installed
	$(BIN)/python docs/reference_tables.py

clean:
	rm -rf .venv .venv-lowest $(JS)/node_modules output/.*.printkit output/*.pdf output/*.png output/*.svg output/*.dxf

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "printkit needs Python 3.11 or newer. Name one with: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python -m compileall -q printkit
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

$(JS)/node_modules/.installed: $(JS)/package.json
	cd $(JS) && npm install --silent --no-audit --no-fund
	touch $@
