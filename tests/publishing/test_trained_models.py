import json

import pytest

from hf_kgabsa import Analyzer, InputError, TaggerSettings, train


@pytest.mark.slow
def test_training_from_python_leaves_a_model_with_its_record_and_card(tiny_backbone, tmp_path):
    (labels := tmp_path / "labels.conll").write_text("good O\nfood B-POS\n")
    settings, out = TaggerSettings(data=str(labels), backbone=tiny_backbone, epochs=1), tmp_path / "mine"
    assert train(settings, out)["scores"] == json.loads((out / "training.json").read_bytes())["scores"]
    assert (out / "README.md").is_file() and Analyzer.from_pretrained(out, "torch")([""]) == [[]]
    with pytest.raises(InputError, match="`overwrite`"):
        train(settings, out)


@pytest.mark.parametrize("settings, option", [({}, "`data`"), ({"data": "hotel", "epochs": 0}, "`epochs`")])
def test_settings_from_python_are_checked_as_flags_are(settings, option, tmp_path):
    with pytest.raises(InputError, match=option):
        train(TaggerSettings(**settings), tmp_path)
