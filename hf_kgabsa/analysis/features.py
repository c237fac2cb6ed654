"""
`FEATURES`: the Arrow types of what `Analyzer` returns, which `datasets.map` cannot infer from a batch of empty lists.

    features = datasets.Features({**reviews.features, "mentions": hf_kgabsa.FEATURES["mentions"]})
    reviews.map(lambda batch: {"mentions": analyzer(batch["text"])}, batched=True, features=features)
"""

from datasets import Features, List, Value

_TEXT, _FLAG, _SCORE = Value("string"), Value("bool"), Value("float64")
_SPAN = {"start": Value("int64"), "end": Value("int64")}

FEATURES = Features(
    mentions=List(
        {"aspect": _TEXT, **_SPAN, "polarity": _TEXT, "score": _SCORE, "opinions": List({"text": _TEXT, **_SPAN})}
    ),
    statements=List(
        {
            "text": _TEXT,
            **_SPAN,
            "polarity": _TEXT,
            "request": _FLAG,
            "score": _SCORE,
            "overall": _FLAG,
            "point_id": _TEXT,
            "near_id": _TEXT,
            "stands_in": _FLAG,
            "theme": _TEXT,
            "point": _TEXT,
        }
    ),
)
"""The `datasets` types of the columns `mentions` and `statements`, for `Dataset.map(..., features=...)`."""
