PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint benchmarks

run: .venv/app-installed
	$(BIN)/splicecheck $(ARGS)

# The browser tests use the chromium on the PATH, or else Playwright's own.
test: .venv/dev-installed
	command -v chromium >/dev/null || $(BIN)/playwright install chromium
	$(BIN)/pytest $(ARGS)

lint: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/app-installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "SpliceCheck needs Python 3.11 or later. Name one: make run PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -r requirements.txt -e .
	touch $@

.venv/dev-installed: .venv/app-installed requirements-dev.txt
	$(BIN)/python -m pip install -r requirements-dev.txt
	touch $@

# Every figure in the docs: make benchmarks DATA=folder PHOTOS=folder
benchmarks: .venv/dev-installed
	$(BIN)/python -m benchmarks.accuracy "$(DATA)" --photos "$(PHOTOS)"
	$(BIN)/python -m benchmarks.planting "$(DATA)"
	$(BIN)/python -m benchmarks.two_copies "$(PHOTOS)/openimages_people" "$(DATA)/contest"
	$(BIN)/python -m benchmarks.grouping "$(PHOTOS)/openimages_people"
	$(BIN)/python -m benchmarks.classifier "$(DATA)"
	$(BIN)/splicecheck train "$(DATA)/casia1" --out build/casia1.npz --sweep
	$(BIN)/python -m benchmarks.speed "$(DATA)"
	$(BIN)/python -m benchmarks.folder "$(DATA)/photos"
	$(BIN)/python -m benchmarks.browser "$(DATA)"
	$(BIN)/python -m benchmarks.room "$(DATA)"
