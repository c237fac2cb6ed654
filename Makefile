PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.installed
RESULTS := examples/benchmarks/results
UNSEEN := hotel book grocery laptops
CPU_TORCH := torch==2.13.0+cpu

.PHONY: help setup demo test lint default-model results hub

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{printf "%-15s%s\n", $$1, $$2}'

setup: $(READY) ## Install the package and its development tools in .venv

# On Linux, PyPI's torch is a CUDA build of several gigabytes. With no GPU, take the CPU build: from pip's own
# sources if they have it, else from PyTorch's index.
$(READY): pyproject.toml
	$(PYTHON) -m venv $(VENV)
	if [ "$$(uname)" = Linux ] && ! nvidia-smi >/dev/null 2>&1; then \
		$(BIN)/pip install --quiet --no-deps $(CPU_TORCH) 2>/dev/null || \
		$(BIN)/pip install --no-deps --index-url https://download.pytorch.org/whl/cpu $(CPU_TORCH); \
	fi
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

demo: $(READY) ## Analyse the synthetic sample into build/demo
	$(BIN)/kgabsa analyze examples/sample_reviews.csv --out build/demo --id-column id --group-by site

test: $(READY) ## Run the tests
	$(BIN)/pytest

lint: $(READY) ## Check style, types and layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

default-model: $(READY) ## Retrain the shipped model (an hour on a CPU; resumes from build/default-model)
	$(BIN)/python -m hf_kgabsa.training.default_model build/default-model $(RESULTS)/default_model_training.json

results: $(READY) ## Score the shipped model on the test splits, and render its page
	$(BIN)/kgabsa evaluate $(UNSEEN) --split test --out $(RESULTS)/default_model_test.json
	$(BIN)/kgabsa evaluate $(UNSEEN) --split test --kg none --out $(RESULTS)/default_model_test_no_graph.json
	$(BIN)/python -m hf_kgabsa.publishing.cards hub_cards/default_model.md $(RESULTS) docs/default-model.md

hub: $(READY) ## Write the Hub repos under build/hub/kgabsa
	$(BIN)/python -m hf_kgabsa.publishing.hub --out build/hub --graphs examples/benchmarks/graphs
