ifeq ($(OS),Windows_NT)
PYTHON ?= python
SCRIPTS := Scripts
else
PYTHON ?= python3
SCRIPTS := bin
endif
VENV ?= .venv
BIN := $(VENV)/$(SCRIPTS)
READY := $(VENV)/.installed
BENCHMARKS := examples/benchmarks
RESULTS := $(BENCHMARKS)/results
CPU_TORCH := torch==2.13.0+cpu
LIST := awk -F':.*\#\# ' '/^[a-z-]+:.*\#\# / {printf "%-24s%s\n", $$1, $$2}'

.PHONY: help setup demo test quick lint default-model docs site hub benchmarks

help:
	@$(LIST) Makefile

setup: $(READY) ## Install the package and its development tools in .venv

# On Linux, PyPI's torch is a CUDA build of several gigabytes. With no GPU, take the CPU build: from pip's own
# sources if they have it, else from PyTorch's index.
$(READY): pyproject.toml
	$(PYTHON) -m venv $(VENV)
	if [ "$$(uname)" = Linux ] && ! nvidia-smi >/dev/null 2>&1; then \
		$(BIN)/pip install --quiet --no-compile --no-deps $(CPU_TORCH) 2>/dev/null || \
		$(BIN)/pip install --no-deps --index-url https://download.pytorch.org/whl/cpu $(CPU_TORCH); \
	fi
	$(BIN)/pip install --quiet --no-compile --editable '.[dev]'
	touch $@

demo: $(READY) ## Analyse the synthetic sample into build/demo
	$(BIN)/kgabsa analyze examples/sample_reviews.csv --out build/demo --id-column id --group-by site --date-column date --rating-column stars

test: $(READY) ## Run all the tests
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile

quick: $(READY) ## Run the tests that are not marked slow
	OMP_NUM_THREADS=1 $(BIN)/pytest -m 'not slow'

lint: $(READY) ## Check style, types and layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

default-model: $(READY) ## Retrain the shipped taggers (about five hours on one CPU core; resumes from build/default-model)
	$(BIN)/python -m hf_kgabsa.training.default_model examples/statement_labels build/default-model $(RESULTS)
	$(MAKE) category-scorer

docs: pages site ## Render the pages of results, and build the manual in build/site

site: $(READY)
	$(BIN)/mkdocs build --strict

hub: $(READY) ## Write the Hub repos under build/hub/kgabsa (add trained folders with MODELS=...)
	$(BIN)/python -m hf_kgabsa.publishing.hub --out build/hub --graphs $(BENCHMARKS)/graphs --checkout . --models $(MODELS)

benchmarks: ## List the targets that measure the results
	@$(LIST) $(BENCHMARKS)/Makefile

include $(BENCHMARKS)/Makefile
