import gzip
import json
import random

import numpy as np
import pytest

from hf_kgabsa import InputError
from hf_kgabsa.knowledge.sources import Source
from hf_kgabsa.knowledge.sources.word_vectors import WordVectors

pytestmark = pytest.mark.usefixtures("own_cache")

TAILS = ["pad thai", "fork", "menu", "salt", "chef's hat"]
VECTORS = "food 3 4\npad_thai 0 2\nfork 1 0\n"


def assertion(head, tail, relation="RelatedTo"):
    return f"/a/[/r/{relation}/,{head}/,{tail}/]\t/r/{relation}\t{head}\t{tail}\t{json.dumps({'weight': 1.0})}\n"


def joined(separator):
    return separator.join(tail.replace(" ", "_") for tail in TAILS)


DUMP = "".join(assertion("/c/en/food/n/wn", f"/c/en/{tail}") for tail in joined("|").split("|"))
SENTICNET = "#senticnet['concept'] = ['value']\nsenticnet = {}\nsenticnet['food'] = ['0.1', '" + joined("', '") + "']\n"
FORMATS = {
    "dump.csv": assertion("/c/fr/pain", "/c/en/food") + DUMP + assertion("/c/en/food", "/c/de/essen"),
    "senticnet.py": SENTICNET,
    "senticnet.tsv": "concept\tpolarity\t" + "\t".join(f"semantics{n}" for n in "12345") + "\nfood\t1\t" + joined("\t"),
    "edges.tsv": "relation\thead\ttail\tweight\n" + "".join(f"RelatedTo\tfood\t{tail}\t1\n" for tail in TAILS),
    "typed.csv": "head, tail, relation\n# From memory\n"
    + "".join(f'"food", "{tail}"{"," * n}\n' for n, tail in enumerate(TAILS)),
    "saved.csv": "\ufeffMy edges;\r\n\r\nHead ; TAIL\r\n" + "".join(f'Food;"{tail}"\r\n;\r\n' for tail in TAILS),
}


def written(path, text):
    path.write_bytes(gzip.compress(text.encode()) if path.suffix == ".gz" else text.encode())
    return path


@pytest.mark.parametrize("ending", ["", ".gz"])
@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_english_edges(tmp_path, name, ending):
    source = Source(written(tmp_path / (name + ending), FORMATS[name]))
    assert source.triples(["Food"]) == [("food", "RelatedTo", tail) for tail in TAILS]
    assert (len(source), source.name) == (5, name.split(".")[0])
    assert (source.neighbours("pad_thai"), source.neighbours("pain")) == (["food"], [])


def test_neighbours_are_those_of_the_edges_in_either_direction(tmp_path):
    rng = random.Random(0)
    edges = [tuple(f"t{number}" for number in rng.sample(range(40), 2)) for _ in range(600)]
    source = Source(written(tmp_path / "e.csv", "head,tail\n" + "".join(f"{a},{b}\n" for a, b in edges * 300)))
    for term in (f"t{number}" for number in range(40)):
        assert sorted(source.neighbours(term)) == sorted({t for edge in edges if term in edge for t in edge} - {term})


def test_the_real_samples_are_read_whole(data_dir):
    folder = data_dir / "knowledge"
    rows = [line.split("\t") for line in (folder / "conceptnet/assertions_sample.csv").read_text("utf-8").splitlines()]
    english = [(r[2].split("/"), r[3].split("/")) for r in rows if r[2][:6] == r[3][:6] == "/c/en/"]
    assert len(english) == 96
    assert len(Source(folder / "conceptnet/assertions_sample.csv")) == sum(a[3] != b[3] for a, b in english)
    assert "five star" in Source(folder / "senticnet/sample_senticnet6_dict.txt").neighbours("1st class")
    assert WordVectors(folder / "vectors/numberbatch_en_sample.txt")(["##### metres"]).any()


@pytest.mark.parametrize(
    "reader, text, cause",
    [
        (Source, DUMP[:-5], "line 5 is cut short"),
        (Source, SENTICNET[:-9], "line 3 is cut short"),
        (Source, SENTICNET + "open('ran', 'w')\n", "line 4"),
        (Source, "head\ttail\na\tb\nc", "line 3"),
        (Source, "<html>Not found</html>", "not ConceptNet's dump"),
        (Source, VECTORS, "not ConceptNet's dump"),
        (Source, assertion("/c/fr/pain", "/c/fr/eau"), "no English"),
        (WordVectors, VECTORS[:-3], "line 3 is cut short"),
        (WordVectors, "4 2\n" + VECTORS, "3 of the 4"),
        (WordVectors, VECTORS + "salt 0.5 1 2\n", "line 4"),
        (WordVectors, VECTORS + "salt nan 2\n", "line 4"),
        (Source, "head,tail\na,b,c\n", "line 2 has more cells"),
        (WordVectors, DUMP, "line 1"),
        (WordVectors, "", "no English"),
    ],
)
def test_a_broken_file_is_named_and_leaves_no_cache(tmp_path, own_cache, reader, text, cause):
    with pytest.raises(InputError, match=f"broken.txt.*{cause}"):
        reader(written(tmp_path / "broken.txt", text))
    assert not [path for path in own_cache.rglob("*") if path.is_file()]


@pytest.mark.parametrize("damage", [lambda data: data[:-12], lambda data: data[:-8] + bytes(4) + data[-4:]])
def test_a_damaged_gzip_is_refused(tmp_path, damage):
    (tmp_path / "dump.csv.gz").write_bytes(damage(gzip.compress(DUMP.encode())))
    with pytest.raises(InputError, match=r"dump\.csv\.gz is cut short or fails its gzip checksum"):
        Source(tmp_path / "dump.csv.gz")


def test_a_file_is_read_once_unless_it_or_its_cache_changes(tmp_path, own_cache):
    path, reads = written(tmp_path / "dump.csv", DUMP), []

    def size():
        return len(Source(path, lambda items, **_: reads.append(1) or items)), len(reads)

    assert size() == size() == (5, 1)
    (table,) = own_cache.rglob("*.arrow")
    table.write_bytes(table.read_bytes().replace(b"fork", b"pork"))
    assert size() == (5, 2)
    written(path, DUMP + assertion("/c/en/a", "/c/en/b"))
    assert size() == (6, 3)


@pytest.mark.parametrize(
    "text",
    [
        "3 2\n" + VECTORS,
        VECTORS.replace(" ", "\t").rstrip(),
        "4 2\n/c/de/food 9 9\n" + "".join(f"/c/en/{line}\n" for line in VECTORS.splitlines()),
        "Food 9 1\n" + VECTORS.replace("_", " ") + "FORK 5 5\n",
    ],
)
def test_vectors_are_unit_and_a_phrase_without_its_own_takes_its_words_mean(tmp_path, text):
    vectors = WordVectors(written(tmp_path / "vectors.txt", text))
    np.testing.assert_allclose(
        vectors(["Food", "pad thai", "food fork", "food unknown"]),
        [[0.6, 0.8], [0, 1], [0.5**0.5] * 2, [0, 0]],
        atol=1e-6,
    )
