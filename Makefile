PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.installed
BENCHMARKS := examples/benchmarks
RESULTS := $(BENCHMARKS)/results
RUNS := $(BENCHMARKS)/runs
UNSEEN := hotel book grocery laptops
SETFIT_PYTHON ?= build/setfit-env/bin/python
CPU_TORCH := torch==2.13.0+cpu

.PHONY: help setup demo test lint default-model control results graph-results comet-results time-sources docs hub \
	cross-domain cross-domain-results cross-domain-analyses adapt-results adapt-speed aagcn aagcn-results category-model \
	category-results category-speed setfit-results speed scale

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{printf "%-22s%s\n", $$1, $$2}'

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
	$(BIN)/kgabsa analyze examples/sample_reviews.csv --out build/demo --id-column id --group-by site

test: $(READY) ## Run the tests
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile

lint: $(READY) ## Check style, types and layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

default-model: $(READY) ## Retrain the shipped model (an hour on one CPU core; resumes from build/default-model)
	$(BIN)/python -m hf_kgabsa.training.default_model build/default-model $(RESULTS)/default_model_training.json

control: $(READY) ## Train and score the same recipe with no marks at all (as long again)
	$(BIN)/python $(BENCHMARKS)/no_marks_control.py build/default-model $(RESULTS)/no_marks_control.json

results: $(READY) ## Score the shipped model on the test splits
	$(BIN)/kgabsa evaluate $(UNSEEN) --split test --runtime torch --out $(RESULTS)/default_model_test.json
	$(BIN)/kgabsa evaluate $(UNSEEN) --split test --runtime torch --kg none --out $(RESULTS)/default_model_test_no_graph.json
	$(BIN)/kgabsa evaluate $(UNSEEN) --split test --runtime onnx --out $(RESULTS)/default_model_test_int8.json

setfit-results: $(READY) ## Train and score SetFit's ABSA (needs the environment of setfit-requirements.txt)
	$(BIN)/python $(BENCHMARKS)/setfit_accuracy.py build/setfit $(RESULTS)/setfit_accuracy.json --python $(SETFIT_PYTHON)

speed: $(READY) ## Time analyze on REVIEWS=FILE, beside a two-stage BERT and that SetFit model
	$(BIN)/python $(BENCHMARKS)/speed.py $(REVIEWS) $(RESULTS)/speed.json --setfit-python $(SETFIT_PYTHON) --setfit-model build/setfit/model

scale: $(READY) ## Measure analyze on ten times REVIEWS=FILE, and report on a million generated rows
	$(BIN)/python $(BENCHMARKS)/scale.py $(REVIEWS) $(RESULTS)/scale.json

graph-results: $(READY) ## Score each kind of graph (needs the parser, CONCEPTNET=FILE, and if you like SENTICNET=FILES)
	$(BIN)/python $(BENCHMARKS)/knowledge_graphs.py build/graphs $(RESULTS)/knowledge_graphs.json $(BENCHMARKS)/graphs \
		--conceptnet $(CONCEPTNET) --senticnet $(SENTICNET)

comet-results: $(READY) ## Tune GPT as COMET and score what it adds (needs the parser and CONCEPTNET=FILE)
	$(BIN)/python $(BENCHMARKS)/comet_gain.py build/graphs $(RESULTS)/comet_gain.json --conceptnet $(CONCEPTNET)

time-sources: $(READY) ## Time indexing and building on generated files of ConceptNet's size (needs the parser)
	$(BIN)/python $(BENCHMARKS)/large_source.py build/large-source $(RESULTS)/large_source.json

cross-domain: $(READY) ## Run Howard et al.'s grid, or the part of it that ARGS names (resumes)
	$(BIN)/python $(BENCHMARKS)/cross_domain.py $(RUNS)/cross-domain $(ARGS)

cross-domain-results: $(READY) ## Gather those runs into their result file
	$(BIN)/python $(BENCHMARKS)/cross_domain_results.py $(RUNS)/cross-domain $(RESULTS)/cross_domain.json

cross-domain-analyses: $(READY) ## Draw the paper's analyses from the runs of bert-cpu and bert-pt-cpu (or ARGS="--plain ... --marked ...")
	$(BIN)/python $(BENCHMARKS)/cross_domain_analyses.py $(RUNS)/cross-domain $(RESULTS)/cross_domain_analyses.json docs $(ARGS)

adapt-results: $(READY) ## Score kgabsa adapt on the four unseen domains
	$(BIN)/python $(BENCHMARKS)/adapt_gain.py build/adapt $(RESULTS)/adapt_gain.json

adapt-speed: $(READY) ## Time kgabsa adapt on REVIEWS=FILE
	$(BIN)/python $(BENCHMARKS)/adapt_speed.py $(REVIEWS) $(RESULTS)/adapt_speed.json

aagcn: $(READY) ## Run Liang et al.'s tables (needs the parser, and VECTORS, SENTICNET and CONCEPTNET files; resumes)
	$(BIN)/python $(BENCHMARKS)/aagcn.py $(RUNS)/aagcn --vectors $(VECTORS) --senticnet $(SENTICNET) --conceptnet $(CONCEPTNET) $(ARGS)

aagcn-results: $(READY) ## Gather those runs, and draw the sweeps and the coverage
	$(BIN)/python $(BENCHMARKS)/aagcn_results.py $(RUNS)/aagcn $(RESULTS)/aagcn.json docs

category-model: $(READY) ## Train the model for analyze --categories (a quarter of an hour on one CPU core)
	$(BIN)/python -m hf_kgabsa.training.default_model.category_model examples/category_labels/labels.txt build/category-model \
		$(RESULTS)/category_model_training.json

category-results: $(READY) ## Score that model on the test splits
	$(BIN)/python $(BENCHMARKS)/named_categories.py $(RESULTS)/named_categories.json

category-speed: $(READY) ## Time analyze on REVIEWS=FILE, with five categories and without
	$(BIN)/python $(BENCHMARKS)/category_speed.py $(REVIEWS) $(RESULTS)/category_speed.json

docs: $(READY) ## Render the pages of figures from the result files
	$(BIN)/python -m hf_kgabsa.publishing.cards hub_cards/default_model.md $(RESULTS) docs/default-model.md
	$(BIN)/python -m hf_kgabsa.publishing.cards $(BENCHMARKS)/graph_results.md $(RESULTS) docs/graph-results.md
	$(BIN)/python -m hf_kgabsa.publishing.cards $(BENCHMARKS)/cross_domain_page.md $(RESULTS) docs/cross-domain-results.md
	$(BIN)/python -m hf_kgabsa.publishing.cards $(BENCHMARKS)/speed_page.md $(RESULTS) docs/speed-results.md
	$(BIN)/python -m hf_kgabsa.publishing.cards $(BENCHMARKS)/aagcn_page.md $(RESULTS) docs/category-results.md

hub: $(READY) ## Write the Hub repos under build/hub/kgabsa (add trained folders with MODELS=...)
	$(BIN)/python -m hf_kgabsa.publishing.hub --out build/hub --graphs $(BENCHMARKS)/graphs --checkout . --models $(MODELS)
