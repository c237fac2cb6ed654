"""Prints what a judge reads: its top complaints and largest themes, each with a seeded sample of quotes."""

from __future__ import annotations

import argparse
from pathlib import Path

import pandas

LISTED_POINTS, QUOTED, QUOTES = 15, 10, 10


def main(folder: Path) -> None:
    points, themes, statements = (
        pandas.read_csv(folder / f"{name}.csv") for name in ("points", "aspects", "statements")
    )

    def print_quotes(column: str, name: str) -> None:
        quotes = statements.quote[statements[column] == name]
        for quote in quotes.sample(min(QUOTES, len(quotes)), random_state=0):
            print("   -", " ".join(quote.split()))

    complaints = points[(points.polarity == "negative") & ~points.request]
    for rank, point in enumerate(complaints.head(LISTED_POINTS).itertuples(), start=1):
        print(f"Key point {rank}: {point.point} ({point.reviews} reviews)")
        if rank <= QUOTED:
            print_quotes("point", point.point)
    for rank, theme in enumerate(themes[themes.theme != "overall"].head(QUOTED).itertuples(), start=1):
        print(f"Theme {rank}: {theme.theme} ({theme.reviews} reviews)")
        print_quotes("theme", theme.theme)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder that kgabsa analyze wrote")
    main(**vars(parser.parse_args()))
