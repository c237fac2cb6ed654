"""The configuration of `AAGCNForSequenceClassification`."""

from __future__ import annotations

from typing import Any, ClassVar

from transformers import AutoConfig, PreTrainedConfig

from .repos import SavedByEntry
from .spans import POLARITIES

FORMAT_VERSION = 1


class AAGCNConfig(SavedByEntry, PreTrainedConfig):
    """
    Args:
        encoder_config: The configuration of a BERT-like encoder. Without one, the encoder is a BiLSTM.
        backbone: The checkpoint that the encoder started from.
        backbone_revision: The commit of `backbone`.
        vocab_size: Of the BiLSTM, as are `embedding_size` and `lstm_size`, the width of each direction.
        blocks: The number of GCN blocks. With none, the model is a plain classifier of its encoder's first token.
        use_weights: False is the paper's ablation "w/o rho".
        use_dependencies: False is its "w/o D".
        fully_connected: True is its "w/o rho + D", in which every pair of words has an edge.
        has_attributes: Whether any category is an entity and an attribute, so that blocks need eq. 9.
        scaled_attention: Divides eq. 11's scores by the number of words and the root of the width.
        weighs_words: The model weighs words for any category's name itself, and says whether it is mentioned.
        mention_threshold: The least probability at which it is.
        graph_bonus: What a word of weight 1 in a domain graph adds to the logit of that probability.
    """

    model_type = "aagcn"
    sub_configs: ClassVar[dict[str, Any]] = {"encoder_config": AutoConfig}

    def __init__(
        self,
        encoder_config: PreTrainedConfig | dict[str, Any] | None = None,
        backbone: str | None = None,
        backbone_revision: str | None = None,
        vocab_size: int = 1,
        embedding_size: int = 300,
        lstm_size: int = 300,
        dropout: float = 0.3,
        blocks: int = 2,
        use_weights: bool = True,
        use_dependencies: bool = True,
        fully_connected: bool = False,
        has_attributes: bool = True,
        scaled_attention: bool = False,
        weighs_words: bool = False,
        mention_threshold: float = 0.5,
        graph_bonus: float = 0.0,
        format_version: int = FORMAT_VERSION,
        **kwargs: Any,
    ) -> None:
        if format_version > FORMAT_VERSION:
            raise ValueError(f"its format version, {format_version}, needs a newer hf-kgabsa")
        if isinstance(encoder_config, dict):
            encoder_config = AutoConfig.for_model(**encoder_config)
        self.encoder_config: PreTrainedConfig | None = encoder_config
        self.backbone = backbone
        self.backbone_revision = backbone_revision
        self.vocab_size = vocab_size
        self.embedding_size = embedding_size
        self.lstm_size = lstm_size
        self.dropout = dropout
        self.blocks = blocks
        self.use_weights = use_weights
        self.use_dependencies = use_dependencies
        self.fully_connected = fully_connected
        self.has_attributes = has_attributes
        self.scaled_attention = scaled_attention
        self.weighs_words = weighs_words
        self.mention_threshold = mention_threshold
        self.graph_bonus = graph_bonus
        self.format_version = format_version
        kwargs.setdefault("id2label", dict(enumerate(POLARITIES)))
        kwargs.setdefault("label2id", {polarity: index for index, polarity in enumerate(POLARITIES)})
        super().__init__(**kwargs)

    @property
    def needs_parse(self) -> bool:
        return self.blocks > 0 and self.use_dependencies and not self.fully_connected

    @property
    def needs_weights(self) -> bool:
        return self.blocks > 0 and self.use_weights and not self.fully_connected
