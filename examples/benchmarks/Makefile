# The top Makefile includes this one, so every target runs in the repository's root, and paths are relative to that.
ifndef READY

.DEFAULT_GOAL := benchmarks
.DEFAULT:
	@$(MAKE) --no-print-directory -C ../.. $@
.PHONY: results
results:
	@$(MAKE) --no-print-directory -C ../.. $@

else

RUN := $(BIN)/python -m examples.benchmarks
RUNS := $(BENCHMARKS)/runs
UNSEEN := hotel book grocery laptops
SETFIT_PYTHON ?= build/setfit-env/$(SCRIPTS)/python

.PHONY: $(shell sed -n 's/^\([a-z-]*\): .*READY.*/\1/p' $(BENCHMARKS)/Makefile)

pages: $(READY) ## Render the pages of figures from the result files
	$(BIN)/python -m hf_kgabsa.publishing.cards hub_cards/default_model.md $(RESULTS) docs/default-model.md
	$(BIN)/python -m hf_kgabsa.publishing.cards $(BENCHMARKS)/graph_results/page.md $(RESULTS) docs/graph-results.md
	$(BIN)/python -m hf_kgabsa.publishing.cards $(BENCHMARKS)/cross_domain_results/page.md $(RESULTS) docs/cross-domain-results.md
	$(BIN)/python -m hf_kgabsa.publishing.cards $(BENCHMARKS)/speed_results/page.md $(RESULTS) docs/speed-results.md
	$(BIN)/python -m hf_kgabsa.publishing.cards $(BENCHMARKS)/category_results/page.md $(RESULTS) docs/category-results.md
	$(BIN)/python -m hf_kgabsa.publishing.cards $(BENCHMARKS)/themes/page.md $(RESULTS) docs/theme-results.md
	$(BIN)/python -m hf_kgabsa.publishing.cards $(BENCHMARKS)/tuning_results/page.md $(RESULTS) docs/tuning-results.md

theme-results: $(READY) ## Score themes, categories and complaints on the test splits (ARGS: --usual, --release FOLDER or --model; resumes)
	$(RUN).themes.score --split test $(ARGS)

sentence-results: $(READY) ## Score single sentences by kind, from EVERYDAY=FILE and HARD=FILE
	$(RUN).themes.sentences $(RESULTS)/sentences.json $(EVERYDAY) $(HARD)
	for model in base fast; do $(RUN).themes.sentences $(RESULTS)/$${model}_sentences.json $(EVERYDAY) $(HARD) --model $$model || exit; done

control: $(READY) ## Train and score the default model's recipe with no marks at all (resumes)
	$(RUN).default_model.no_marks_control examples/statement_labels build/default-model $(RESULTS)/no_marks_control.json

results: $(READY) ## Score the shipped taggers on the test splits
	$(BIN)/kgabsa evaluate $(UNSEEN) --split test --runtime torch --out $(RESULTS)/default_model_test.json
	$(BIN)/kgabsa evaluate $(UNSEEN) --split test --runtime torch --kg none --out $(RESULTS)/default_model_test_no_graph.json
	$(BIN)/kgabsa evaluate $(UNSEEN) --split test --runtime onnx --out $(RESULTS)/default_model_test_int8.json
	for model in base fast; do \
		$(BIN)/kgabsa evaluate $(UNSEEN) --split test --runtime onnx --model $$model --out $(RESULTS)/$${model}_model_test_int8.json || exit; done

setfit-results: $(READY) ## Train and score SetFit's ABSA (needs the environment of default_model/setfit-requirements.txt)
	$(RUN).default_model.setfit_accuracy build/setfit $(RESULTS)/setfit_accuracy.json --python $(SETFIT_PYTHON)

speed: $(READY) ## Time analyze on REVIEWS=FILE: the default, --model fast and five categories, beside a two-stage BERT
	$(RUN).speed_results.speed $(REVIEWS) $(RESULTS)/speed.json $(ARGS)

setfit-speed: $(READY) ## Time analyze on REVIEWS=FILE, beside that SetFit model
	$(RUN).speed_results.speed $(REVIEWS) $(RESULTS)/setfit_speed.json --setfit $(SETFIT_PYTHON) build/setfit/model $(ARGS)

order: $(READY) ## Count what changes when 300 long reviews of REVIEWS=FILE are reversed, or read by the Hub pipeline
	$(RUN).speed_results.order $(REVIEWS) $(RESULTS)/order.json $(ARGS)

release-speed: $(READY) ## Time analyze on REVIEWS=FILE, beside the release that is checked out in RELEASE=FOLDER
	$(RUN).speed_results.against_release $(REVIEWS) $(RELEASE) $(RESULTS)/release_speed.json $(ARGS)

scale: $(READY) ## Measure analyze on ten times REVIEWS=FILE, and report on a million generated rows
	$(RUN).speed_results.scale $(REVIEWS) $(RESULTS)/scale.json

serve-speed: $(READY) ## Measure kgabsa serve at 1 and 16 clients, with 500 of the reviews in REVIEWS=FILE
	$(RUN).speed_results.serving $(REVIEWS) $(RESULTS)/serving.json

graph-results: $(READY) ## Score each kind of graph (needs the parser, CONCEPTNET=FILE, and if you like SENTICNET=FILES)
	$(RUN).graph_results.knowledge_graphs build/graphs $(RESULTS)/knowledge_graphs.json $(BENCHMARKS)/graphs \
		--conceptnet $(CONCEPTNET) --senticnet $(SENTICNET)

comet-results: $(READY) ## Tune GPT as COMET and score what it adds (needs the parser and CONCEPTNET=FILE)
	$(RUN).graph_results.comet_gain build/graphs $(RESULTS)/comet_gain.json --conceptnet $(CONCEPTNET)

time-sources: $(READY) ## Time indexing and building on generated files of ConceptNet's size (needs the parser)
	$(RUN).graph_results.large_source build/large-source $(RESULTS)/large_source.json

cross-domain: $(READY) ## Run Howard et al.'s grid, or the part of it that ARGS names (resumes)
	$(RUN).cross_domain_results.train $(RUNS)/cross-domain $(ARGS)

cross-domain-results: $(READY) ## Gather those runs into their result file
	$(RUN).cross_domain_results.gather $(RUNS)/cross-domain $(RESULTS)/cross_domain.json

cross-domain-analyses: $(READY) ## Plot the paper's analyses from the runs of bert-cpu and bert-pt-cpu (or ARGS="--plain ... --marked ...")
	$(RUN).cross_domain_results.analyses $(RUNS)/cross-domain $(RESULTS)/cross_domain_analyses.json docs $(ARGS)

adapt-results: $(READY) ## Score kgabsa adapt on the four unseen domains
	$(RUN).cross_domain_results.adapt_gain build/adapt $(RESULTS)/adapt_gain.json

tuning-results: $(READY) ## Score kgabsa train on an unchanged analysis, and on 50 labelled reviews of each unseen domain
	$(RUN).tuning_results.measure $(RESULTS)/tuning.json

adapt-speed: $(READY) ## Time kgabsa adapt on REVIEWS=FILE
	$(RUN).cross_domain_results.adapt_speed $(REVIEWS) $(RESULTS)/adapt_speed.json

aagcn: $(READY) ## Run Liang et al.'s tables (needs the parser, and VECTORS, SENTICNET and CONCEPTNET files; resumes)
	$(RUN).category_results.train $(RUNS)/aagcn --vectors $(VECTORS) --senticnet $(SENTICNET) --conceptnet $(CONCEPTNET) $(ARGS)

aagcn-results: $(READY) ## Gather those runs, and plot the sweeps and the coverage
	$(RUN).category_results.gather $(RUNS)/aagcn $(RESULTS)/aagcn.json docs

papers: $(READY) ## Make the runs that settle both papers, and render them (needs the parser, and VECTORS and SENTICNET files; resumes)
	$(RUN).papers.runs $(RUNS) --vectors "$(VECTORS)" --senticnet "$(SENTICNET)" $(ARGS)
	$(MAKE) papers-results

papers-plan: $(READY) ## List those of its runs that are left, with an estimate of their core-minutes
	@$(RUN).papers.runs $(RUNS) --dry-run $(ARGS)

papers-results: $(READY) cross-domain-results ## Gather those that have finished, and render the pages
	$(RUN).papers.gather $(RUNS) $(RESULTS)/papers.json
	$(MAKE) pages

category-model: $(READY) ## Train the AAGCN for explain and for taggers with no category scorer (a quarter of an hour on one CPU core)
	$(BIN)/python -m hf_kgabsa.training.default_model.category_model examples/category_labels/labels.txt build/category-model \
		$(RESULTS)/category_model_training.json

category-scorer: $(READY) ## Fit the default tagger's category scorer and choose its threshold on dev splits (minutes)
	$(BIN)/python -m hf_kgabsa.training.default_model.category_scorer examples $(RESULTS)/category_scorer_training.json

category-results: $(READY) ## Score both on the test splits
	$(RUN).category_results.named_categories $(RESULTS)/named_categories.json

endif
