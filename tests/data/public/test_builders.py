"""Every builder, on small synthetic files."""

import json

import pytest
from datasets import ClassLabel

from hf_kgabsa import DomainGraph, InputError, load_dataset
from hf_kgabsa.models.graph import Origin, Theme

TEXT = "café bed , cheap"
SPLITS = ("train", "dev", "test")


def token_rows(word):
    return f"TOKEN,LABEL,HEAD,DEP_REL,POS\nfine,B-OP,1,amod,JJ\n{word},B-ASP,1,ROOT,NN\n_,_,_,_,_\n"


def pickled(value):
    """Pickle's text protocol, for plain data."""
    if isinstance(value, dict):
        return b"(" + b"".join(pickled(part) for item in value.items() for part in item) + b"d"
    if isinstance(value, list):
        return b"(" + b"".join(map(pickled, value)) + b"l"
    return f"{'I' if isinstance(value, int) else 'V'}{value}\n".encode()


@pytest.mark.parametrize("name, folder", [("devices_v2", "csv"), ("devices_v1", "csv_original/csv")])
def test_devices_has_tokens_and_named_tags(put, name, folder):
    put(f"cross_domain/{folder}/device_to_laptops_1/train.csv", token_rows("lens"))
    put(f"cross_domain/{folder}/laptops_to_device_1/test.csv", token_rows("zoom"))
    splits = load_dataset(name)
    assert splits["test"].features["tags"].feature == ClassLabel(names=["O", "B-ASP", "I-ASP", "B-OP", "I-OP"])
    assert {split: rows[0]["tokens"][1] for split, rows in splits.items()} == {"train": "lens", "test": "zoom"}
    parse = {"heads": [1, 1], "relations": ["amod", "ROOT"], "pos": ["JJ", "NN"]}
    assert splits["train"].to_list() == [{"tokens": ["fine", "lens"], "tags": [3, 1], **parse}]


@pytest.mark.parametrize(
    "config, folder",
    [
        ("laptops_to_restaurants_2", "csv/laptops_to_restaurants_2"),
        ("restaurants_to_devices_3_v1", "csv_original/csv/restaurants_to_device_3"),
    ],
)
def test_a_pairs_config_reads_its_own_folder(put, config, folder):
    for split in SPLITS:
        put(f"cross_domain/{folder}/{split}.csv", token_rows(split))
    assert [rows[0]["tokens"][1] for rows in load_dataset("cross_domain", config).values()] == list(SPLITS)


@pytest.mark.parametrize(
    "config, files, element",
    [
        ("rest14", ["2014/Restaurants_Train_v2.xml", "2014/Restaurants_Test_Gold.xml"], "aspectCategory"),
        ("lap16", ["2016/16_lap_train.xml", "2016/16_lap_test.xml"], "Opinion"),
    ],
)
def test_a_category_is_kept_once_and_only_if_it_has_one_polarity(put, config, files, element):
    labels = [
        *[("food", "negative")] * 2,
        ("price", "conflict"),
        ("service", "positive"),
        ("service", "negative"),
        ("decor", "neutral"),
    ]
    elements = "".join(f'<{element} category="{category}" polarity="{polarity}"/>' for category, polarity in labels)
    for file in files:
        put(f"semeval/{file}", f"<r><sentence><text>{TEXT}</text><all>{elements}</all></sentence><sentence/></r>")
    rows = load_dataset("aagcn", config, split="test")
    polarity = rows.features["polarity"].int2str
    assert [(row["text"], row["category"], polarity(row["polarity"])) for row in rows] == [
        (TEXT, "food", "negative"),
        (TEXT, "decor", "neutral"),
    ]


TRIPLES = f"{TEXT}####[([1], [0], 'POS'), ([-1], [3], 'NEG')]"
QUADRUPLES = [
    {"aspect": {"from": 1, "to": 2}, "opinion": {"from": 0, "to": 1}, "sentiment": "POS"},
    {"aspect": {"from": -1, "to": -1}, "opinion": {"from": 3, "to": 4}, "sentiment": "NEG"},
]


@pytest.mark.parametrize(
    "name, config, files, content",
    [
        ("dmaste", "book", ["dmaste/book/dev.txt", "dmaste/book/test.txt"], TRIPLES),
        ("aste", "laptops", [f"aste-v2/14lap/{split}_triplets.txt" for split in SPLITS], TRIPLES),
        (
            "memd",
            None,
            [f"memd/hotel/{split.title()}.json" for split in SPLITS],
            json.dumps([{"raw_words": TEXT, "quadruples": QUADRUPLES}]),
        ),
    ],
)
def test_triples_become_mentions_with_offsets(put, name, config, files, content):
    for file in files:
        put(file, content)
    (row,) = load_dataset(name, config, split="test")
    opinions = [{"text": "café", "start": 0, "end": 4}]
    assert row["mentions"] == [{"aspect": "bed", "start": 5, "end": 8, "polarity": 0, "opinions": opinions}]
    assert row["implied"] == [{"text": "cheap", "start": 11, "end": 16, "polarity": 1}]


def test_what_mams_does_not_label_is_null(put):
    labels = '<aspectTerm from="5" to="8" polarity="neutral"/><aspectCategory category="price" polarity="negative"/>'
    for task in ("ATSA", "ACSA"):
        for split in ("train", "val", "test"):
            put(f"mams/MAMS-{task}/raw/{split}.xml", f"<r><sentence><text>{TEXT}</text>{labels}</sentence></r>")
    mention = {"aspect": "bed", "start": 5, "end": 8, "polarity": 2, "opinions": None}
    assert load_dataset("mams", "terms")["dev"][0] == {"text": TEXT, "mentions": [mention], "implied": None}
    assert load_dataset("mams", "categories")["dev"][0] == {"text": TEXT, "category": "price", "polarity": 1}


def test_the_authors_terms_keep_their_seed_and_their_hop_or_rank(put):
    domains = ("restaurants", "laptops", "device")
    put("cross_domain/seed_terms.pkl", pickled({domain: [f"{domain} seed"] for domain in domains}) + b".")
    put("cross_domain/seed_dist.pkl", pickled({domain: [{1: ["near"] * 2, 2: ["far"]}] for domain in domains}) + b".")
    for domain in domains:
        put(f"cross_domain/comet-generations/{domain}.pickle", pickled([{"e1": "zoom ", "beams": ["lens"]}]) + b".")
    rows = load_dataset("howard_graphs", split="train")
    assert (rows.num_rows, rows.features["domain"].int2str(2)) == (9, "devices")
    assert rows.to_list()[6:] == [
        {"domain": 2, "term": "near", "source": 0, "seed": "device seed", "hop": 1, "rank": None},
        {"domain": 2, "term": "far", "source": 0, "seed": "device seed", "hop": 2, "rank": None},
        {"domain": 2, "term": "lens", "source": 1, "seed": "zoom", "hop": None, "rank": 1},
    ]


def test_a_graphs_rows_say_why_each_term_is_there_and_follow_an_edit(tmp_path):
    origins = {"peg": Origin("conceptnet", "tent", 0.4, False, ("tent", "peg"), 0.1)}
    DomainGraph((Theme("Tents", ("peg",)),), ("no",), origins=origins).save(tmp_path / "camping.yaml")
    found, added = load_dataset("domain_graphs", split="train", data_dir=tmp_path)
    assert found == {
        "domain": "camping",
        "term": "peg",
        "theme": "Tents",
        "source": "conceptnet",
        "seed": "tent",
        "path": ["tent", "peg"],
        "score": 0.4,
        "grade": 0.1,
        "marks": False,
    }
    assert added == dict.fromkeys(found) | {"domain": "camping", "term": "no", "marks": True}
    DomainGraph(other_terms=("stove",)).save(tmp_path / "camping.yaml")
    assert load_dataset("domain_graphs", split="train", data_dir=tmp_path)["term"] == ["stove"]


@pytest.mark.parametrize(
    "arguments, message",
    [
        ({"name": "devices"}, 'no data set "devices"; choose from devices_v2, '),
        ({"name": "aagcn"}, "several configs; choose from rest14, "),
        ({"name": "aagcn", "config": "rest17"}, 'no config "rest17"'),
        ({"name": "dmaste", "config": "book", "split": "train"}, 'no split "train"; choose from dev, test'),
        ({"name": "dmaste", "config": "home"}, "dmaste/home/train.txt does not exist"),
        ({"name": "devices_v2", "data_dir": "."}, "set KGABSA_DATA_DIR"),
        ({"name": "domain_graphs"}, "name their folder with data_dir"),
        ({"name": "domain_graphs", "data_dir": "no such folder"}, "no such folder has no graph"),
    ],
)
def test_a_wrong_choice_is_answered_with_the_right_ones(put, arguments, message):
    for split in ("dev", "test"):
        put(f"dmaste/book/{split}.txt", TRIPLES)
    with pytest.raises(InputError, match=message):
        load_dataset(**arguments)


def test_a_truncated_file_is_named(put):
    put("dmaste/book/dev.txt", TRIPLES)
    put("dmaste/book/test.txt", TRIPLES).write_text(TRIPLES[:-9], encoding="utf-8")
    with pytest.raises(InputError, match=r"book/test\.txt is cut short"):
        load_dataset("dmaste", "book")
