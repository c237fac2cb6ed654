import datasets
import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.review_files import Review, ReviewFile

CARD = """---
configs:
- config_name: hotels
  data_files: [{split: train, path: a.csv}, {split: test, path: b.csv}]
- config_name: rated
  data_files: [{split: dev, path: c.csv}, {split: test, path: c.csv}]
dataset_info:
- config_name: hotels
- config_name: rated
  features:
  - {name: label, dtype: {class_label: {names: {"0": bad, "1": good}}}}
  - {name: text, dtype: string}
---
"""


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A folder that stands in for the data set acme/reviews-v1.0."""
    folder = tmp_path / "clone"
    folder.mkdir()
    tables = {"a.csv": "id,text\n007,NA\n", "b.csv": "id,text\n8,Soft bed\n", "c.csv": "label,text\n1,Fine soup\n"}
    for name, content in {"README.md": CARD, **tables}.items():
        (folder / name).write_text(content)
    monkeypatch.setattr("datasets.config.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("datasets.config.HF_UPDATE_DOWNLOAD_COUNTS", False)
    monkeypatch.setattr("datasets.config.HF_DATASETS_CACHE", tmp_path / "cache")

    def served(load):
        def from_folder(name, *arguments, **options):
            if name not in ("acme/reviews-v1.0", str(folder)):
                raise datasets.exceptions.DatasetNotFoundError(f"Dataset '{name}' doesn't exist on the Hub.")
            return load(str(folder), *arguments, **options)

        return from_folder

    for function in ("load_dataset", "load_dataset_builder"):
        monkeypatch.setattr(datasets, function, served(getattr(datasets, function)))
    return folder


def test_a_split_keeps_its_cells_as_typed(hub):
    reviews = ReviewFile("acme/reviews-v1.0", "text", "id", part="hotels/")
    assert (reviews.path, reviews.name, reviews.part) == (None, "acme/reviews-v1.0", "hotels/train")
    assert list(reviews) == list(reviews) == [Review(1, "007", "NA")]
    assert list(ReviewFile(hub, part="hotels/test")) == [Review(1, None, "Soft bed")]


def test_a_config_follows_the_name_as_it_does_for_labels(hub):
    for name in ("acme/reviews-v1.0:hotels", f"{hub}:hotels"):
        assert list(ReviewFile(name, part="test")) == [Review(1, None, "Soft bed")]


def test_class_labels_are_read_by_name(hub):
    assert list(ReviewFile(hub, group_by="label", part="rated/dev")) == [Review(1, None, "Fine soup", "good")]


@pytest.mark.parametrize(
    "name, part, cause",
    [
        ("acme/absent", None, "does not exist as a file.*on the Hub"),
        ("acme/reviews-v1.0", None, "hotels.*rated.*add :CONFIG"),
        ("acme/reviews-v1.0", "cafes/train", "hotels.*rated.*add :CONFIG"),
        ("acme/reviews-v1.0", "rated/", '"dev", "test" with `part`'),
        ("acme/reviews-v1.0", "rated/train", 'no split "train"'),
    ],
)
def test_a_data_set_that_cannot_be_read_says_why(hub, name, part, cause):
    with pytest.raises(InputError, match=cause):
        ReviewFile(name, part=part)
