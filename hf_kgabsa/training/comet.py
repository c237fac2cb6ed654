"""COMET (Bosselut et al. 2019): a causal language model, tuned to complete triples."""

from __future__ import annotations

import random
import re
import sys
import tempfile
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass

import torch
from transformers import (
    AutoModelForCausalLM,
    AutoTokenizer,
    DataCollatorForSeq2Seq,
    PreTrainedModel,
    PreTrainedTokenizerBase,
    Trainer,
    set_seed,
)

from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.sources.edge_formats import RELATED_TO, Triple, plain
from hf_kgabsa.training.trainer import OneDeviceArguments, precision_arguments

GPT = "openai-community/openai-gpt"
TRIPLES = 10_000
COMPLETIONS = 100
MAX_TAIL_PIECES = 4
_MAX_PIECES = 32
_IGNORED = -100
# Triples are written in words and end in a full stop, so that a short run has no new token to learn.
_END = " ."


def prompt(head: str, relation: str) -> str:
    return f"{head} {re.sub('(?<=[a-z])(?=[A-Z])', ' ', relation).lower()} :"


@dataclass(frozen=True)
class Comet:
    model: PreTrainedModel
    tokenizer: PreTrainedTokenizerBase

    @classmethod
    def load(cls, name: str = GPT) -> Comet:
        """A language model that has yet to be tuned."""
        try:
            tokenizer = AutoTokenizer.from_pretrained(name)
            model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32, use_safetensors=True)
        except (OSError, ValueError) as error:
            raise InputError(
                f'"{name}" is not a causal language model with safetensors weights within reach; '
                "check its name and the connection."
            ) from error
        tokenizer.pad_token = tokenizer.convert_ids_to_tokens(tokenizer.encode(_END, add_special_tokens=False)[-1])
        tokenizer.padding_side = "right"
        return cls(model, tokenizer)

    def train_and_complete(self, triples: Sequence[Triple], seeds: Sequence[str], limit: int) -> dict[str, list[str]]:
        self.train(triples, limit)
        return {seed: self.complete(seed) for seed in seeds}

    def example(self, triple: Triple) -> dict[str, list[int]]:
        """Only the tail is learnt."""
        head, relation, tail = triple
        given, wanted = self._ids(prompt(head, relation)), self._ids(f" {tail}{_END}")
        return {"input_ids": given + wanted, "labels": [_IGNORED] * len(given) + wanted}

    def train(self, triples: Sequence[Triple], limit: int, epochs: float = 1, learning_rate: float = 5e-5) -> None:
        """On a seeded sample of at most `limit` triples."""
        set_seed(0)
        examples = map(self.example, random.Random(0).sample(triples, min(limit, len(triples))))
        with tempfile.TemporaryDirectory() as scratch, redirect_stdout(sys.stderr):
            arguments = OneDeviceArguments(
                output_dir=scratch,
                num_train_epochs=epochs,
                learning_rate=learning_rate,
                per_device_train_batch_size=32,
                warmup_steps=0.06,
                train_sampling_strategy="group_by_length",
                **precision_arguments(),
                save_strategy="no",
                report_to="none",
                dataloader_pin_memory=False,
            )
            Trainer(
                self.model,
                arguments,
                data_collator=DataCollatorForSeq2Seq(self.tokenizer),
                train_dataset=[example for example in examples if len(example["input_ids"]) <= _MAX_PIECES],
            ).train()
        self.model.eval()

    def complete(self, seed: str, count: int = COMPLETIONS) -> list[str]:
        """The distinct, finished tails among `count` beams for (seed, RelatedTo, ?), the likeliest first."""
        given = torch.tensor([self._ids(prompt(plain(seed), RELATED_TO))], device=self.model.device)
        end = self.tokenizer.pad_token_id
        beams = self.model.generate(
            given,
            attention_mask=torch.ones_like(given),
            do_sample=False,
            num_beams=count,
            num_return_sequences=count,
            length_penalty=0.0,
            max_new_tokens=MAX_TAIL_PIECES + 1,
            eos_token_id=end,
            pad_token_id=end,
        )
        tails = (ids[: ids.index(end)] for ids in beams[:, given.shape[1] :].tolist() if end in ids)
        texts = (plain(self.tokenizer.decode(ids, skip_special_tokens=True)) for ids in tails)
        return list(dict.fromkeys(filter(None, texts)))

    def _ids(self, text: str) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=False)
