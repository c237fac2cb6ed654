"""The configuration of `KgPivotBert`."""

from __future__ import annotations

from typing import Any, ClassVar

from transformers import AutoConfig, BertConfig, PreTrainedConfig

from .repos import SavedByEntry

FORMAT_VERSION = 2
TAGS = ("O", "B-ASP", "I-ASP")


class KgPivotBertConfig(SavedByEntry, PreTrainedConfig):
    """
    Args:
        encoder_config: The configuration of a BERT-like encoder.
        backbone: The checkpoint that the encoder started from.
        backbone_revision: The commit of `backbone`.
        pair_size: The width in which aspect words and opinion words are compared.
        max_pair_distance: Pairs further apart than this many words share one distance bias.
        aspect_threshold: The least probability of an aspect.
        marked_threshold: The same for a marked word, whose probability the mark raises. The term's grade moves it.
        opinion_threshold: The least probability of an opinion word.
        pair_threshold: The least probability of the link between an aspect and an opinion.
        reads_marks: False for a model that was trained without marks. It is shown none.
        predicts_polarity: False for a model that was trained without polarity labels.
        predicts_opinions: False for a model that was trained without opinion labels.
        vector_size: The width of a statement's two vectors. None for a model that has no statement heads.
        statement_threshold: The least score of a statement.
        contrary_margin: How much more it takes, at most, for one that goes against the rest of its text.
        topics: The names of the topics that it was trained on. Headings for themes are chosen among them.
    """

    model_type = "kg_pivot_bert"
    sub_configs: ClassVar[dict[str, Any]] = {"encoder_config": AutoConfig}

    def __init__(
        self,
        encoder_config: PreTrainedConfig | dict[str, Any] | None = None,
        backbone: str | None = None,
        backbone_revision: str | None = None,
        pair_size: int = 64,
        max_pair_distance: int = 16,
        aspect_threshold: float = 0.5,
        marked_threshold: float = 0.5,
        opinion_threshold: float = 0.5,
        pair_threshold: float = 0.4,
        reads_marks: bool = True,
        predicts_polarity: bool = True,
        predicts_opinions: bool = True,
        format_version: int = FORMAT_VERSION,
        vector_size: int | None = None,
        statement_threshold: float = 0.5,
        contrary_margin: float = 0.0,
        topics: list[str] | None = None,
        **kwargs: Any,
    ) -> None:
        if format_version > FORMAT_VERSION:
            raise ValueError(f"its format version, {format_version}, needs a newer hf-kgabsa")
        if isinstance(encoder_config, dict):
            encoder_config = AutoConfig.for_model(**encoder_config)
        self.encoder_config: PreTrainedConfig = encoder_config or BertConfig()
        self.backbone = backbone
        self.backbone_revision = backbone_revision
        self.pair_size = pair_size
        self.max_pair_distance = max_pair_distance
        self.aspect_threshold = aspect_threshold
        self.marked_threshold = marked_threshold
        self.opinion_threshold = opinion_threshold
        self.pair_threshold = pair_threshold
        self.reads_marks = reads_marks
        self.predicts_polarity = predicts_polarity
        self.predicts_opinions = predicts_opinions
        self.vector_size = vector_size
        self.statement_threshold = statement_threshold
        self.contrary_margin = contrary_margin
        self.topics = topics or []
        self.format_version = format_version
        kwargs.setdefault("id2label", dict(enumerate(TAGS)))
        kwargs.setdefault("label2id", {tag: index for index, tag in enumerate(TAGS)})
        super().__init__(**kwargs)
