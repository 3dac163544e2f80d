PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
RUNTIME := $(VENV)/.runtime
DEVELOPMENT := $(VENV)/.development
JOBS ?= 2
PYTEST := -q --numprocesses $(JOBS) --dist worksteal

.PHONY: help run sandbox admin test test-all lint lint-client format format-client messages solve schema sdk bench lock

help: ## List these tasks
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-16s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

run: $(RUNTIME) ## Install, migrate and serve on 127.0.0.1:8000
	@exec $(BIN)/python manage.py serve

sandbox: $(RUNTIME) ## Serve a throw-away Spyn to test against, with dice and a clock to set
	@exec $(BIN)/python manage.py sandbox

admin: $(RUNTIME) ## Create a superuser for /admin/
	@$(BIN)/python manage.py migrate --verbosity 0
	@$(BIN)/python manage.py createsuperuser

test: $(DEVELOPMENT) ## Run the quick tests, on SQLite; ARGS goes to pytest
	DATABASE_URL= $(BIN)/python -m pytest -m "not slow" $(PYTEST) $(ARGS)

test-all: $(DEVELOPMENT) ## Run all tests: PostgreSQL, browsers, crashes, installs and fuzzing too
	$(BIN)/python -m tools.run_tests $(PYTEST) $(ARGS)

lint: $(DEVELOPMENT) lint-client ## Check style, types, layers and migrations
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python manage.py makemigrations --check --dry-run

lint-client: ## Check the client's JavaScript: layout, lint and types. Needs npm
	@$(PYTHON) -m tools.npm tests/web
	@npm run --silent --prefix tests/web lint

format-client: ## Format the client's JavaScript and CSS
	@$(PYTHON) -m tools.npm tests/web
	@npm run --silent --prefix tests/web format

format: $(DEVELOPMENT) ## Format the Python and sort imports
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

messages: $(DEVELOPMENT) ## Update and compile the Spanish catalogues
	$(BIN)/python -m tools.messages

schema: $(DEVELOPMENT) ## Write openapi.yaml, recording its examples again
	$(BIN)/python -m tools.schema

sdk: $(DEVELOPMENT) ## Generate SDKs into sdk/; ARGS names languages, by default Python and TypeScript
	$(BIN)/python -m tools.sdk $(ARGS)

solve: $(RUNTIME) ## Work out the tables behind advice again
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m games.strategy.solve

bench: $(DEVELOPMENT) ## Measure moves a second against boardgame.io; ARGS=--short takes a minute
	$(BIN)/python -m benchmarks.moves $(ARGS)

LOCK := $(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate
lock: $(DEVELOPMENT) ## Lock the versions in pyproject.toml; ARGS=--upgrade for newer ones
	$(LOCK) $(ARGS) pyproject.toml -o requirements.txt
	$(LOCK) $(ARGS) pyproject.toml --group dev -c requirements.txt -o requirements-dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Spyn needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

# Each stamp is a copy of the lock file that was installed.
$(RUNTIME): requirements.txt | $(BIN)/pip
	@cmp -s $< $@ || { echo "Installing $<"; $(BIN)/pip install -q -r $<; }
	@cp $< $@

$(DEVELOPMENT): requirements-dev.txt | $(BIN)/pip
	@cmp -s $< $@ || { echo "Installing $<"; $(BIN)/pip install -q -r $<; }
	@cp $< $@
