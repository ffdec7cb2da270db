PYTHON ?= python3
VENV := .venv
BIN := $(CURDIR)/$(VENV)/bin
export PATH := $(BIN):$(PATH)
PIP := -m pip --quiet --disable-pip-version-check
INSTALL := $(PIP) install --constraint requirements.txt
WHEEL := $(VENV)/wheel/*.whl
# The pinned one sends a command that Firefox ESR doesn't know.
FOR_FIREFOX := playwright==1.63.0
SOURCES := pyproject.toml setup.py no_trashcan.h web/browsers.json $(shell find src/rescapes web/src -type f \
	-not -name '*.pyc' -not -name schema.d.ts -not -path '*/static/*') $(wildcard web/*.html web/*.ts web/package*.json)

.PHONY: play dev site wheel test test-site smoke lint feel screenshots lock clean
# Or an environment that failed half way would be taken as ready the next time.
.DELETE_ON_ERROR:

# Without exec, Ctrl-C kills the shell in between, and make reports that as a failure.
play: $(VENV)/.built
	@exec "$(BIN)/rescapes" serve $(ARGS)

# Nothing is built: the page and the interpreted engine reload as their files are saved.
dev: $(VENV)/.tools web/node_modules/.tools
	@PYTHONPATH=src exec "$(BIN)/python" -m tools.dev

site: $(VENV)/.tools web/node_modules/.tools
	PYTHONPATH=src "$(BIN)/python" -m tools.site $(ARGS)

# A manylinux wheel, tried with an empty PATH: so with no compiler and no Node.js.
wheel: $(VENV)/.built
	"$(BIN)/python" -m venv --clear build/audit
	build/audit/bin/python $(PIP) install auditwheel patchelf
	rm -rf dist
	PATH="$(CURDIR)/build/audit/bin:$$PATH" auditwheel repair --wheel-dir dist $(WHEEL)
	"$(BIN)/python" -m venv --clear build/bare
	PATH= build/bare/bin/python $(INSTALL) --only-binary :all: dist/*.whl
	PATH= build/bare/bin/python tools/smoke.py --engine compiled

test-site: site
	"$(BIN)/python" tools/get_chromium.py
	PYTHONPATH=src "$(BIN)/pytest" --quiet -m "" tests/site -k "not firefox"
	"$(BIN)/python" $(PIP) install --upgrade --target build/firefox $(FOR_FIREFOX)
	PYTHONPATH=src:build/firefox "$(BIN)/pytest" --quiet -m "" tests/site -k firefox

test: lint smoke
	"$(BIN)/python" tools/get_chromium.py
	"$(BIN)/pytest" --quiet --numprocesses 2 --dist worksteal $(ARGS)

# The wheel that the tests run on, in an environment with no tool and no extra.
smoke: $(VENV)/.built
	"$(BIN)/python" -m venv --clear build/bare
	build/bare/bin/python $(INSTALL) $(WHEEL)
	build/bare/bin/python tools/smoke.py $(if $(CI),--engine compiled)

lint: $(VENV)/.tools web/node_modules/.tools
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	PYTHONPATH=src "$(BIN)/lint-imports" --no-logo
	PYTHONPATH=src "$(BIN)/python" -m rescapes.server.http.openapi > web/openapi.json
	cd web && npm run --silent types && npm run --silent lint && npm run --silent check

feel: $(VENV)/.tools $(VENV)/.built
	"$(BIN)/python" tools/get_chromium.py
	"$(BIN)/python" -m benchmarks.feel $(ARGS)

screenshots: $(VENV)/.tools $(VENV)/.built
	"$(BIN)/python" tools/get_chromium.py
	"$(BIN)/python" -m tools.screenshots

# Needs uv.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras --no-extra learn --group dev pyproject.toml --output-file requirements.txt

clean:
	rm -rf $(VENV) build dist site src/*.egg-info web/node_modules

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.11")'
	@echo "Preparing Python in $(VENV)..."
	@$(PYTHON) -m venv $(VENV)

$(VENV)/.built: $(VENV)/pyvenv.cfg requirements.txt $(SOURCES)
	@echo "Building the table and compiling the engine. This needs the internet, and takes a few minutes..."
	@rm -f $(WHEEL)
	@"$(BIN)/python" $(PIP) wheel --no-deps --wheel-dir $(dir $(WHEEL)) .
	@echo "Installing..."
	@"$(BIN)/python" $(INSTALL) --no-deps --force-reinstall $(WHEEL)
	@"$(BIN)/python" $(INSTALL) $(WHEEL)
	@touch $@

$(VENV)/.tools: $(VENV)/pyvenv.cfg requirements.txt
	"$(BIN)/python" $(PIP) install --requirement requirements.txt
	@touch $@

web/node_modules/.tools: web/package-lock.json | $(VENV)/.tools
	cd web && npm ci --silent
	@touch $@
