"""One run of AAGCN, from its settings to its scores."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoTokenizer, set_seed

from hf_kgabsa.analysis.engine.loading import loading_backbone
from hf_kgabsa.data.labels.category_files import load_category_splits
from hf_kgabsa.data.labels.labelled import CategoryLabel
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.expansion.parsing import Parser
from hf_kgabsa.models import AAGCNForSequenceClassification, AAGCNProcessor
from hf_kgabsa.models.dependency_parser import DependencyParser
from hf_kgabsa.models.encoders import best_device, check_bert_like
from hf_kgabsa.models.pieces import batches_by_length
from hf_kgabsa.models.processing_aagcn import category_parts, words_of
from hf_kgabsa.models.spans import POLARITIES
from hf_kgabsa.processes import own_share, summed
from hf_kgabsa.training.aagcn.inputs import Weights, weigh_categories, word_table
from hf_kgabsa.training.aagcn.settings import CategorySettings
from hf_kgabsa.training.evaluation.scores import Scores, class_scores
from hf_kgabsa.training.tagger.corpus import LEAST_TO_SPLIT, held_out
from hf_kgabsa.training.trainer import fit, freeze_lowest

MAX_WORDS = 200


@dataclass(frozen=True)
class CategoryExample:
    words: tuple[str, ...]
    category: str
    label: int


@dataclass(frozen=True)
class CategoryCorpus:
    train: Sequence[CategoryExample]
    dev: Sequence[CategoryExample]
    test: Sequence[CategoryExample]
    train_texts: Sequence[str]

    @classmethod
    def load(cls, data: str, dev_data: str | None = None) -> CategoryCorpus:
        """Where there is no dev split, a tenth of the train sentences becomes one."""
        splits = load_category_splits(data)
        if "train" not in splits:
            raise InputError(f'{data} has no "train" split; it has {", ".join(splits)}.')
        train, dev = splits["train"], splits.get("dev", [])
        if dev_data:
            named = load_category_splits(dev_data)
            dev = named.get("dev") or named.get("train", [])
            if not dev:
                raise InputError(f'{dev_data} has no "dev" split; it has {", ".join(named)}.')
        if not dev and len(train) >= LEAST_TO_SPLIT:
            held = held_out(label.text for label in train)
            train, dev = [x for x in train if x.text not in held], [x for x in train if x.text in held]
        texts = list(dict.fromkeys(label.text for label in train))
        return cls(_examples(train), _examples(dev), _examples(splits.get("test", [])), texts)

    @property
    def examples(self) -> list[CategoryExample]:
        return [*self.train, *self.dev, *self.test]

    @property
    def sentences(self) -> list[tuple[str, ...]]:
        return list(dict.fromkeys(example.words for example in self.examples))

    @property
    def names(self) -> list[str]:
        """Every entity and attribute."""
        return sorted({name for category in {e.category for e in self.examples} for name in category_parts(category)})

    @property
    def vocabulary(self) -> set[str]:
        return {word.lower() for words in self.sentences for word in words}


@dataclass(frozen=True)
class Prepared:
    """Slow steps that several runs on one corpus can share. `heads` has a row for each of its `sentences`."""

    weights: Weights | None = None
    heads: Sequence[Sequence[int]] | None = None


class CategoryRun:
    """Making one reads and checks all of its inputs, so that a fault in them stops it before any training."""

    def __init__(self, settings: CategorySettings, prepared: Prepared | None = None) -> None:
        self.settings, prepared = settings, prepared or Prepared()
        self.corpus = corpus = CategoryCorpus.load(settings.data, settings.dev_data)
        self.model, self.processor = _start(settings, corpus)
        self.model.processor = self.processor
        self._unknown: list[str] = []
        weights, heads = prepared.weights, prepared.heads
        if self.model.config.needs_weights and weights is None:
            weights, self._unknown = weigh_categories(settings, corpus.names, corpus.vocabulary, corpus.train_texts)
        self.processor.weights = weights if self.model.config.needs_weights and weights else {}
        if self.model.config.needs_parse and heads is None:
            self.processor.parser = DependencyParser.from_spacy(Parser().pipeline)
            heads = self.processor.parser(corpus.sentences)
        self._heads = dict(zip(corpus.sentences, heads, strict=True)) if heads else None

    def train(self, checkpoints: Path | None = None) -> dict[str, Any]:
        """Returns what the run found."""
        corpus = self.corpus
        judge = (lambda: self.score(corpus.dev)["accuracy"]) if corpus.dev else None
        by_epoch = fit(self.model, corpus.train, self._collate, self.settings, judge, checkpoints, self._length)
        return {
            "dev_by_epoch": by_epoch,
            "a_category": corpus.train[0].category,
            "names_not_in_the_graph": self._unknown,
        }

    def score(self, examples: Sequence[CategoryExample]) -> Scores:
        """Each process judges its share."""
        share, confusion = own_share(examples), np.zeros((len(POLARITIES),) * 2, int)
        for rows in batches_by_length(list(map(self._length, share)), self.model.device):
            batch = self._collate([share[row] for row in rows]).to(self.model.device)
            gold = batch.pop("labels").cpu()
            with torch.inference_mode():
                np.add.at(confusion, (gold, self.model(**batch).logits.argmax(-1).cpu()), 1)
        return class_scores(summed(confusion))

    @property
    def learnt_from(self) -> object:
        """All that must be the same for a stopped run to resume."""
        return self.corpus.examples, [sorted(table.items()) for table in self.processor.weights.values()]

    def _length(self, example: CategoryExample) -> int:
        if not self.settings.backbone:
            return len(example.words)
        return self.processor.encode([example.words], [example.category])["input_ids"].shape[1]

    def _collate(self, examples: Sequence[CategoryExample]) -> Any:
        heads = self._heads and [self._heads[example.words] for example in examples]
        batch = self.processor.encode([e.words for e in examples], [e.category for e in examples], heads or None)
        batch["labels"] = torch.tensor([example.label for example in examples])
        return batch


def _examples(labels: Sequence[CategoryLabel]) -> list[CategoryExample]:
    examples = [CategoryExample(words_of(x.text), x.category, POLARITIES.index(x.polarity)) for x in labels]
    if long := next((example for example in examples if len(example.words) > MAX_WORDS), None):
        raise InputError(
            f'The text "{" ".join(long.words[:8])} ..." has over {MAX_WORDS} words; label it by the sentence.'
        )
    return examples


def _start(settings: CategorySettings, corpus: CategoryCorpus) -> tuple[AAGCNForSequenceClassification, AAGCNProcessor]:
    set_seed(settings.seed)
    options: dict[str, Any] = {
        name: getattr(settings, name)
        for name in ("blocks", "use_weights", "use_dependencies", "fully_connected", "scaled_attention")
    }
    options["has_attributes"] = any(len(category_parts(example.category)) > 1 for example in corpus.train)
    if settings.backbone:
        with loading_backbone(settings.backbone):
            model = AAGCNForSequenceClassification.from_backbone(settings.backbone, **options)
            tokenizer = AutoTokenizer.from_pretrained(settings.backbone)
            check_bert_like(model.encoder, tokenizer)
        if settings.frozen_layers:
            freeze_lowest(model.encoder, settings.frozen_layers)
    elif settings.frozen_layers:
        raise InputError("The BiLSTM has no pretrained layers; name a `backbone`, or leave out `frozen_layers`.")
    elif settings.vectors:
        tokenizer, vectors = word_table({*corpus.vocabulary, *" ".join(corpus.names).split()}, settings.vectors)
        model = AAGCNForSequenceClassification.from_vectors(vectors, **options)
    else:
        raise InputError("AAGCN needs an encoder; name a `backbone`, or `vectors` for the BiLSTM.")
    return model.to(best_device()), AAGCNProcessor(tokenizer, settings.reads_category)
