PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin

# PyPI's torch for Linux brings gigabytes of CUDA. With no NVIDIA GPU, try the CPU build first.
ifeq ($(shell uname -s)$(shell command -v nvidia-smi),Linux)
TORCH_INDEX ?= https://download.pytorch.org/whl/cpu
endif

EDITOR_DIR := app/editor

.PHONY: run test lint bundle bench
.NOTPARALLEL:

run: .venv/.run
	$(BIN)/egocontrol serve

test: .venv/.dev lint
	$(BIN)/pytest

# mypy and import-linter cannot follow package-dir, so they read links laid out as the wheel is.
lint: $(EDITOR_DIR)/node_modules/.package-lock.json | .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	@mkdir -p build/lint/egocontrol && cd build/lint && find -L . -type l -exec rm {} + && \
		ln -sf ../../app.py ../../pyproject.toml . && cd egocontrol && \
		ln -sf ../../../egocontrol/* ../../../app ../../../assets ../../../training .
	cd build/lint && ../../$(BIN)/lint-imports --no-cache --no-logo
	cd build/lint && ../../$(BIN)/mypy
	npm --prefix $(EDITOR_DIR) run check

# The page's bundle is committed, so `make run` needs no Node.
bundle: $(EDITOR_DIR)/node_modules/.package-lock.json | .venv/.dev
	npm --prefix $(EDITOR_DIR) run format
	npm --prefix $(EDITOR_DIR) run build

$(EDITOR_DIR)/node_modules/.package-lock.json: $(EDITOR_DIR)/package-lock.json
	npm --prefix $(EDITOR_DIR) ci

bench: .venv/.dev
	@for script in benchmarks/[a-z]*.py; do echo "== $$script"; $(BIN)/python $$script || exit; done

$(BIN)/pip:
	$(if $(shell command -v $(PYTHON)),$(PYTHON) -m venv .venv,\
		$(if $(shell command -v uv),uv venv --seed .venv,\
			$(error $(PYTHON) is not installed; install it or uv, or set PYTHON=)))

.venv/.run: EXTRAS :=
.venv/.dev: EXTRAS := [dev,train]
.venv/.run .venv/.dev: pyproject.toml requirements.txt | $(BIN)/pip
	$(if $(TORCH_INDEX),@grep '^torch' requirements.txt | $(BIN)/pip install --no-deps --retries 0 \
		--index-url $(TORCH_INDEX) -r /dev/stdin 2>/dev/null || echo "torch will come from PyPI")
	$(BIN)/pip install -e '.$(EXTRAS)'
	@touch .venv/.run $@
