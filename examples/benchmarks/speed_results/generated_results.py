"""
Writes a synthetic analysis folder of any size, for timing `kgabsa report`.

The words are made up and the sentiments random, so the report means nothing: only its size and cost do.
"""

from __future__ import annotations

import argparse
import itertools
import json
import random
from datetime import date, timedelta
from pathlib import Path

from hf_kgabsa import __version__
from hf_kgabsa.analysis import folder
from hf_kgabsa.models.graph import DomainGraph, KeyPoint, Theme

THEMES, TERMS_A_THEME, LOOSE_TERMS, OPINION_WORDS, GROUPS = 100, 8, 30_000, 50_000, 200
POINTS_A_THEME = 3
FIRST_DAY, DAYS = date(2015, 1, 1), 3650
POLARITIES = ("positive",) * 5 + ("negative",) * 4 + ("neutral",)
FILLERS = (
    "when we came back to it after a long day out with the children",
    "and that is not what we had been told to expect",
    "which they could have said before we paid",
    "if you compare it with what you get from others for the money",
    "this time",
    "as it has been on our last three visits, or so it seemed to us",
)


def write_generated_folder(out: Path, rows: int) -> None:
    """Reviews of about 600 characters and 7 statements, all different, rated, in 200 groups and over ten years."""
    rng = random.Random(0)
    syllables = [consonant + vowel for consonant in "bdfgklmnprtv" for vowel in "aiou"]
    words = list(map("".join, itertools.product(syllables, repeat=3)))
    rng.shuffle(words)
    terms, opinion_words = words[: THEMES * TERMS_A_THEME + LOOSE_TERMS], words[-OPINION_WORDS:]
    # By Zipf's law, as in real text: a few words are everywhere, and new ones never stop coming.
    term_weights = list(itertools.accumulate(rank**-1.1 for rank in range(1, len(terms) + 1)))
    opinion_weights = list(itertools.accumulate(1 / rank for rank in range(1, OPINION_WORDS + 1)))
    days = [(FIRST_DAY + timedelta(number)).isoformat() for number in range(DAYS)]

    out.mkdir(parents=True, exist_ok=True)
    # A statement's key point goes by its aspect, so the commonest terms are also the ids of key points.
    points = [KeyPoint(f"The {term} is not as it should be", ids=(term,)) for term in terms[: THEMES * POINTS_A_THEME]]
    themes = (
        Theme(terms[n], tuple(terms[n : THEMES * TERMS_A_THEME : THEMES]), points=tuple(points[n::THEMES]))
        for n in range(THEMES)
    )
    DomainGraph(tuple(themes)).save(out / folder.GRAPH)
    with (out / folder.REVIEWS).open("w", encoding="utf-8", newline="\n") as file:
        for row in range(1, rows + 1):
            count = rng.randint(1, 13)
            text, mentions = f"This is synthetic review {row}, and it was made by a program.", []
            statements = []
            for aspect, opinion, polarity, filler in zip(
                rng.choices(terms, cum_weights=term_weights, k=count),
                rng.choices(opinion_words, cum_weights=opinion_weights, k=count),
                rng.choices(POLARITIES, k=count),
                rng.choices(FILLERS, k=count),
                strict=True,
            ):
                start = len(text) + len(" The ")
                text += f" The {aspect} was really {opinion}"
                mentions.append(
                    {
                        "aspect": aspect,
                        "start": start,
                        "end": start + len(aspect),
                        "polarity": polarity,
                        "score": int(500 + 500 * rng.random()) / 1000,
                        "opinions": [{"text": opinion, "start": len(text) - len(opinion), "end": len(text)}],
                    }
                )
                statements.append({"start": start, "end": len(text), "polarity": polarity, "point_id": aspect})
                text += f" {filler}."
            group, day = f"Branch {rng.randint(1, GROUPS)}", rng.choice(days) if rng.random() < 0.98 else ""
            record = {"row": row, "id": f"r{row}", "text": text, "group": group, "date": day}
            record |= {"rating": rng.randint(1, 5), "mentions": mentions, "statements": statements}
            file.write(json.dumps(record) + "\n")

    columns = {"text_column": "text", "id_column": "id", "group_by": "branch", "date_column": "date"}
    run = {
        "package_version": __version__,
        "date": date.today().isoformat(),
        "settings": {"file": "synthetic.csv", **columns},
        "checksums": {},
    }
    folder.write_run(out, run)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--rows", type=int, default=1_000_000)
    write_generated_folder(**vars(parser.parse_args()))
