import shutil
from pathlib import Path

import pytest

from hf_kgabsa import InputError
from hf_kgabsa.analysis.engine.delta import save_delta
from hf_kgabsa.analysis.engine.loading import load_tagger

REVISION = "0123456789" * 4


@pytest.mark.parametrize("name", ["model.safetensors", "tokenizer.json", "config.json"])
def test_a_cut_file_of_a_cached_backbone_is_named_with_its_cure(
    tiny_backbone, tiny_tagger, tmp_path, monkeypatch, name
):
    snapshot = tmp_path / "cache/models--acme--tiny/snapshots" / REVISION
    shutil.copytree(tiny_backbone, snapshot)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    config = tiny_tagger.model.config
    config.backbone, config.backbone_revision = "acme/tiny", REVISION
    save_delta(tiny_tagger.model, tmp_path / "delta")
    load_tagger(tmp_path / "delta")
    whole = Path(snapshot, name).read_bytes()
    Path(snapshot, name).unlink()
    Path(snapshot, name).write_bytes(whole[: len(whole) // 2])
    with pytest.raises(InputError, match=f"{name} is cut short.*hf download acme/tiny {name} --revision {REVISION}"):
        load_tagger(tmp_path / "delta")
