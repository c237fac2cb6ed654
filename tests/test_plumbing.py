import pytest

from hf_kgabsa import InputError
from hf_kgabsa.atomic_writes import whole_or_nothing
from hf_kgabsa.hub_names import is_hub_id, split_config


def test_a_file_is_written_in_a_folder_with_ordinary_rights(tmp_path):
    (tmp_path / "ordinary").mkdir()
    with whole_or_nothing(tmp_path / "a.txt") as partial:
        assert partial.parent.stat().st_mode == (tmp_path / "ordinary").stat().st_mode
        partial.write_text("whole")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.txt", "ordinary"]


def test_a_long_message_keeps_its_cause_and_its_cure():
    message = str(InputError(f'The cell "{"x" * 10**6}" is wrong; correct it.'))
    assert len(message) < 2000 and message.startswith("The cell") and message.endswith("is wrong; correct it.")


@pytest.mark.parametrize(
    "name, repo, config",
    [("acme/reviews-v1.0", "acme/reviews-v1.0", None), ("acme/reviews:en", "acme/reviews", "en")],
)
def test_a_hub_name_may_have_a_config(name, repo, config):
    assert split_config(name) == (repo, config) and is_hub_id(repo)


@pytest.mark.parametrize("name", ["reviews", "acme/reviews.csv", "a/b/c", "./a", "C:\\data\\reviews", "here/reviews"])
def test_a_path_is_no_hub_name(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "here").mkdir()
    assert not is_hub_id(name) and split_config(name) == (name, None)
