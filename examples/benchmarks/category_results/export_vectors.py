"""Writes a spaCy model's word vectors in GloVe's format. `en_core_web_lg` stands in for GloVe in AAGCN's tables."""

from __future__ import annotations

import argparse
from pathlib import Path

import spacy


def main(model: str, out: Path) -> None:
    vocabulary = spacy.load(model, exclude=["tok2vec", "tagger", "parser", "senter", "ner", "lemmatizer"]).vocab
    with out.open("w", encoding="utf-8") as file:
        for key, row in vocabulary.vectors.key2row.items():
            word = vocabulary.strings[key]
            if word == word.lower() and word.split() == [word] and word.isascii():
                file.write(
                    " ".join([word, *(f"{value:.3f}" for value in vocabulary.vectors.data[row].tolist())]) + "\n"
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="the model's name or folder")
    parser.add_argument("out", type=Path)
    main(**vars(parser.parse_args()))
