# Every target sets up what it needs in .venv. All it takes is Python 3.11 or newer.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.lock
PYTEST := $(BIN)/python -m pytest -n auto

# The tools are compiled as they are used, which is far quicker than compiling them all.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play window test test-slow test-oldest test-newest test-all test-windows \
	app test-app app-windows packages lint lint-page bench pictures messages lock

play: $(VENV)/has-game
	@$(BIN)/dealhouse play $(GAME)

window: $(VENV)/has-game
	@$(BIN)/dealhouse $(if $(GAME),play $(GAME)) --window

test: $(VENV)/has-test
	$(PYTEST) -m "not slow"

# Needs Xvfb, xdotool, Node, Chromium with its driver, and WebKitWebDriver.
test-slow: $(VENV)/has-test-slow node_modules/has-tools
	$(PYTEST) -m slow --dist loadgroup

# The quick tests again on another Python: make test-newest NEWEST=python3.14
test-newest:
	$(MAKE) test PYTHON=$(NEWEST) VENV=$(VENV)-newest

# The quick tests again, with the lowest version of each library that pyproject.toml allows.
test-oldest: $(VENV)/has-test-slow
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(VENV)-oldest
	$(BIN)/uv pip install --quiet --python $(VENV)-oldest --resolution lowest-direct -e ".[test]"
	$(VENV)-oldest/bin/python -m pytest -n auto -m "not slow"

test-all: test test-slow test-oldest $(if $(NEWEST),test-newest)

# The quick tests on a Windows Python, in a folder with a name such as real ones have.
# Then its programs are driven from outside. It needs micromamba, and installs Wine.
WINE := PATH="$(abspath $(BIN)):$$PATH" tests/windows/wine.sh
DRIVE := $(BIN)/python -m pytest tests/programs
test-windows: $(VENV)/has-test-slow
	$(WINE) install test
	$(WINE) wine python -P -m pytest -n auto -m "not slow" --import-mode append \
		--basetemp 'C:\users\Public\Zoë de Boer' $(ONLY)
	$(WINE) $(DRIVE) --program "wine dealhouse-window"

# A folder that needs no Python, zipped in dist/. It needs micromamba, and driving it
# needs Xvfb and xdotool.
RELEASE := -m frontends.bundle.release
app: $(VENV)/has-app
	$(BIN)/python -m frontends.bundle.licence_texts
	$(BIN)/python -m frontends.bundle.build
	$(BIN)/python $(RELEASE) program

test-app: app
	$(DRIVE) --zip dist/Dealhouse-linux.zip

app-windows: $(VENV)/has-test-slow
	$(BIN)/python -m frontends.bundle.licence_texts
	$(WINE) install app
	$(WINE) wine python -P -m frontends.bundle.build
	$(WINE) $(DRIVE) --zip dist/Dealhouse-windows.zip

# The wheel and the sdist, in dist/. Each is installed afresh, and plays a game.
packages: $(VENV)/has-test-slow
	$(BIN)/python $(RELEASE) packages

lint: $(VENV)/has-lint lint-page
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The phones' page. It needs Node. The last three hold it to the browsers that package.json lists:
# its syntax, the names that its scripts use, and its CSS.
NODE_BIN := node_modules/.bin
PAGE := frontends/phones/web
lint-page: node_modules/has-tools
	$(NODE_BIN)/biome check --error-on-warnings
	$(NODE_BIN)/tsc
	$(NODE_BIN)/acorn --ecma2021 --module --silent $(PAGE)/*.js
	node tests/browsers/check-features.mjs
	$(NODE_BIN)/stylelint $(PAGE)/*.css

bench: $(VENV)/has-test-slow
	$(BIN)/python -m tests.benchmarks $(ONLY)

pictures: $(VENV)/has-test-slow
	$(BIN)/python -m tests.pictures $(ONLY)

# After a change to any text: update the .po files, and compile them.
LOCALES := engine/words/locales
messages: $(VENV)/has-game
	$(BIN)/pybabel -q extract --no-location --sort-output --omit-header -o $(LOCALES)/dealhouse.pot engine sims frontends
	$(BIN)/pybabel -q update -D dealhouse -i $(LOCALES)/dealhouse.pot -d $(LOCALES) --no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date
	$(BIN)/pybabel -q compile -D dealhouse -d $(LOCALES)

lock: $(VENV)/has-game
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --output-file requirements.lock

$(VENV)/has-game: pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Dealhouse needs Python 3.11 or newer. Name one with: make PYTHON=python3.12")'
	@echo "Setting up $(VENV), which is needed only once..." >&2
	@$(PYTHON) -m venv $(VENV)
	@$(INSTALL) -e .
	@$(BIN)/python -m compileall -q engine sims frontends
	@touch $@

$(VENV)/has-test: $(VENV)/has-game
	$(INSTALL) --no-compile -e ".[test]"
	@touch $@

$(VENV)/has-test-slow: $(VENV)/has-test
	$(INSTALL) --no-compile -e ".[test-slow]"
	@touch $@

$(VENV)/has-lint: $(VENV)/has-test
	$(INSTALL) --no-compile -e ".[lint]"
	@touch $@

$(VENV)/has-app: $(VENV)/has-test
	$(INSTALL) --no-compile -e ".[app]"
	@touch $@

node_modules/has-tools: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	@touch $@
