"""Synthetic analysis folders whose effects are known."""

import csv
import json
import random
from datetime import date, timedelta

import pytest

from hf_kgabsa import __version__
from hf_kgabsa.analysis import folder
from hf_kgabsa.analysis.run import refresh

# For each key point: its name, theme, kind, rate, the stars that it costs a review, and ways to say it.
POINTS = {
    "crash": (
        "The app crashes",
        "reliability",
        "complaint",
        0.10,
        2.0,
        ["it crashes at start", "the app keeps crashing"],
    ),
    "slow": (
        "Transfers are slow",
        "payments",
        "complaint",
        0.20,
        0.5,
        ["transfers are so slow", "a transfer takes ages"],
    ),
    "login": ("Cannot log in", "access", "complaint", 0.06, 1.0, ["I cannot log in", "the login code never arrives"]),
    "fee": (
        "Fees are too high",
        "payments",
        "complaint",
        0.05,
        0.0,
        ["the fees are too high", "they charge for it all"],
    ),
    "easy": ("Easy to use", "design", "praise", 0.25, -0.2, ["it is easy to use", "the menus are simple"]),
    "dark": ("Add a dark mode", "design", "request", 0.04, 0.0, ["please add a dark mode", "I wish for a night theme"]),
    "best": ("Best app ever", "overall", "praise", 0.40, 0.0, ["best app ever", "I love it"]),
    "worst": ("Worst app ever", "overall", "complaint", 0.25, 0.0, ["worst app ever", "I hate it"]),
}
POLARITIES = {"complaint": "negative", "praise": "positive", "request": "neutral"}


class Synthetic:
    """Unless told otherwise, crashes rise, logins fail most in the North, and slow transfers go with crashes."""

    points = POINTS

    def graph(self):
        themes = {}
        for key, (name, theme, kind, *_) in POINTS.items():
            entry = themes.setdefault(theme, {"name": theme, "id": theme, "terms": [], "points": []})
            entry["points"].append({"name": name, "kind": kind, "id": key})
        return {"themes": list(themes.values())}

    def records(self, count, seed=0, groups=("North", "South", "East"), rates=None):
        rng = random.Random(seed)
        for row in range(1, count + 1):
            day, group = rng.randrange(181), rng.choice(groups)
            chances = {key: point[3] for key, point in POINTS.items()}
            chances["crash"] *= 0.1 + 1.8 * day / 180
            chances["login"] *= 2.2 if group == groups[0] else 0.4
            chances["slow"] -= 0.45 * chances["crash"]  # What crashes add below, so that it has no trend of its own.
            chances |= rates or {}
            keys = [key for key in POINTS if rng.random() < chances[key]]
            keys += ["slow"] if "crash" in keys and "slow" not in keys and rng.random() < 0.5 else []
            text, statements = f"This is what they said in café {row}.", []
            for key in keys:
                _, theme, kind, _, _, ways = POINTS[key]
                words = rng.choice(ways) + rng.choice(["", " these days", " on my phone", " again"])
                start, text = len(text) + 7, f"{text} Well, {words}."
                statement = {"start": start, "end": start + len(words), "polarity": POLARITIES[kind], "point_id": key}
                statements.append(statement | {"request": kind == "request", "overall": theme == "overall"})
            if rng.random() < 0.1:
                start, text = len(text) + 1, f"{text} The icon is ugly."
                statements.append({"start": start, "end": len(text) - 1, "polarity": "negative", "near_id": "design"})
            rating = min(5, max(1, round(4.2 - sum(POINTS[key][4] for key in keys) + rng.uniform(-0.5, 0.5))))
            when = (date(2025, 1, 1) + timedelta(day)).isoformat()
            columns = {"row": row, "id": f"r{row}", "group": group, "date": when, "rating": rating}
            yield columns | {"text": text, "mentions": [], "statements": statements}

    def write(self, out, records, graph=None, **settings):
        """Returns the outcome of rendering them."""
        out.mkdir(exist_ok=True)
        (out / folder.REVIEWS).write_text("".join(json.dumps(record) + "\n" for record in records))
        (out / folder.GRAPH).write_text(json.dumps(graph or self.graph()))
        settings = {"file": "synthetic.csv", "group_by": "branch", **settings}
        run = {"package_version": __version__, "date": "2025-07-01", "settings": settings, "checksums": {}}
        folder.write_run(out, run)
        return refresh(out)

    def table(self, path):
        with path.open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))


@pytest.fixture(scope="session")
def synthetic():
    return Synthetic()


@pytest.fixture(scope="session")
def known(synthetic, tmp_path_factory):
    """A rendered folder of 2,000 reviews. Copy it before changing it."""
    synthetic.write(out := tmp_path_factory.mktemp("known"), synthetic.records(2000))
    return out
