"""The real files, against what their papers print."""

from collections import Counter

import pytest

from hf_kgabsa import load_dataset
from hf_kgabsa.data.public.cross_domain import PAIRS, PARTITIONS, load_pair
from hf_kgabsa.data.public.public_sets import DATA_SETS

pytestmark = pytest.mark.usefixtures("data_dir")

# Liang et al. 2021, Table 1: positive, negative, neutral.
TABLE_1 = {
    "rest15": {"train": [1058, 344, 49], "test": [400, 319, 42]},
    "lap15": {"train": [1101, 763, 106], "test": [540, 328, 79]},
    "rest16": {"train": [1460, 661, 95], "test": [506, 187, 42]},
    "lap16": {"train": [1634, 1081, 188], "test": [479, 272, 46]},
    "rest14": {"train": [2179, 839, 500], "test": [657, 222, 94]},
    "mams": {"train": [1929, 2084, 3077], "dev": [241, 259, 388], "test": [245, 263, 393]},
}


def test_aagcns_sets_match_table_1_but_for_two_rows_of_rest14():
    assert set(DATA_SETS["aagcn"]) == set(TABLE_1)
    differences = {}
    for config, printed in TABLE_1.items():
        splits = load_dataset("aagcn", config)
        assert list(splits) == list(printed)
        for split, rows in splits.items():
            counts = Counter(rows.features["polarity"].int2str(rows[:]["polarity"]))
            for polarity, count in zip(("positive", "negative", "neutral"), printed[split], strict=True):
                if counts[polarity] != count:
                    differences[config, split, polarity] = counts[polarity] - count
    assert differences == {("rest14", "train", "positive"): -2}


def test_devices_holds_each_sentence_of_any_partition_once():
    rows = [row for split in load_dataset("devices_v2").values() for row in split]
    other = load_pair("devices", "restaurants", 3, "train") + load_pair("restaurants", "devices", 3, "test")
    assert sorted(tuple(row["tokens"]) for row in rows) == sorted({sentence.tokens for sentence in other})
    assert len(rows) == 3833
    assert round(100 * sum(1 in row["tags"] for row in rows) / len(rows)) == 57


def test_the_two_versions_of_devices_differ_only_in_their_tags():
    original, improved = load_dataset("devices_v1"), load_dataset("devices_v2")
    for split in ("train", "test"):
        assert original[split][:]["tokens"] == improved[split][:]["tokens"]
        assert original[split][:]["tags"] != improved[split][:]["tags"]


def test_every_pair_trains_on_three_quarters_of_its_source_and_tests_on_a_quarter_of_its_target():
    printed = {"restaurants": 5841, "laptops": 3845, "devices": 3836}
    configs = {f"{source}_to_{target}_{n}": (source, target) for source, target in PAIRS for n in PARTITIONS}
    assert {name.removesuffix("_v1") for name in DATA_SETS["cross_domain"]} == set(configs)
    for config, (source, target) in configs.items():
        # Reading the rows is enough, and far quicker than encoding them.
        splits = {split: DATA_SETS["cross_domain"][config].load(split) for split in ("train", "dev", "test")}
        quarters = {"train": printed[source] * 3 / 4, "dev": printed[target] / 4, "test": printed[target] / 4}
        assert {split: len(rows) for split, rows in splits.items()} == pytest.approx(quarters, abs=3)


@pytest.mark.parametrize("name, config", [("dmaste", "book"), ("aste", "laptops"), ("memd", None), ("mams", "terms")])
def test_offsets_hold_the_words_that_they_name(name, config):
    quoted = [
        (row["text"][place["start"] : place["end"]], place.get("aspect") or place["text"])
        for row in load_dataset(name, config, split="dev")
        for mention in row["mentions"]
        for place in (mention, *(mention["opinions"] or ()), *(row["implied"] or ()))
    ]
    assert quoted
    assert all(at_offsets == words != "" for at_offsets, words in quoted)
