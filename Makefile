PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint wheels one-line short-recipe benchmarks speed

run: .venv/app-installed
	$(BIN)/splicecheck $(ARGS)

# The browser tests use the chromium on the PATH, or else Playwright's own.
# A file's tests share one worker and its servers. In this order the slow browser files go first.
test: .venv/dev-installed
	command -v chromium >/dev/null || $(BIN)/playwright install chromium
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/dev-installed node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome check --error-on-warnings
	node_modules/.bin/tsc

wheels: .venv/dev-installed
	$(BIN)/python .ci/wheels.py

one-line: .venv/dev-installed
	PYTHONPATH=. $(BIN)/python .ci/one_line.py

# pip, unlike uv, follows a machine's own setting for a build of PyTorch without CUDA.
short-recipe: .venv/dev-installed
	$(BIN)/python -m pip install $(shell grep '^torch==' requirements-train.txt)
	$(BIN)/uv pip install --python $(BIN)/python -r requirements-train.txt
	PYTHONPATH=. $(BIN)/python .ci/short_recipe.py

# Measures every accuracy figure again, and writes the docs' tables and the app's rates.
benchmarks: .venv/dev-installed
	$(if $(and $(DATA),$(PHOTOS)),,$(error Name both folders: make benchmarks DATA=... PHOTOS=...))
	$(BIN)/python -m benchmarks.clones "$(DATA)" "$(PHOTOS)" --write
	$(BIN)/python -m benchmarks.generated "$(DATA)" "$(PHOTOS)" --write
	$(BIN)/python -m benchmarks.marks "$(DATA)" "$(PHOTOS)" --write
	$(BIN)/python -m benchmarks.accuracy "$(DATA)" --photos "$(PHOTOS)" --sealed --write
	$(BIN)/python -m benchmarks.papers "$(DATA)" "$(PHOTOS)" --write
	$(BIN)/python -m benchmarks.references "$(DATA)" --write
	$(BIN)/python -m benchmarks.locating "$(PHOTOS)" --write
	$(BIN)/python -m benchmarks.telling "$(DATA)" "$(PHOTOS)" --write
	$(BIN)/python -m benchmarks.classifier "$(DATA)" --write
	$(BIN)/python -m benchmarks.two_copies "$(PHOTOS)/openimages_people" "$(DATA)/contest" --page docs/measurements.md
	$(BIN)/python -m benchmarks.best_copy "$(PHOTOS)/openimages_people" --page docs/measurements.md
	$(BIN)/python -m benchmarks.grouping "$(PHOTOS)/openimages_people" --page docs/measurements.md

# Measures time and memory, so it needs a machine that does nothing else.
speed: .venv/dev-installed
	$(if $(DATA),,$(error Name the folder: make speed DATA=...))
	$(BIN)/python -m benchmarks.speed "$(DATA)" --write
	$(BIN)/python -m benchmarks.sources "$(DATA)" --write
	$(BIN)/python -m benchmarks.folder "$(DATA)/photos" --write
	$(BIN)/python -m benchmarks.browser "$(DATA)" --write
	$(BIN)/python -m benchmarks.room "$(DATA)" --write

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(None if (3, 11) <= sys.version_info < (3, 15) else "SpliceCheck needs Python 3.11 to 3.14. Name one: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# Users get pip, which follows their newsroom's settings for a mirror. The checks get the faster uv.
.venv/app-installed: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --prefer-binary -r requirements.txt -e .
	touch $@

# Both tools pin all that they need, so package.json is its own lock.
node_modules/.installed: package.json
	npm install --no-package-lock --ignore-scripts --no-audit --no-fund
	touch $@

.venv/dev-installed: requirements.txt requirements-dev.txt pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install $(shell grep '^uv==' requirements-dev.txt)
	$(BIN)/uv pip install --compile-bytecode --python $(BIN)/python -r requirements-dev.txt -e .
	touch $@ .venv/app-installed
