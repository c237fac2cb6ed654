import weakref

import pytest

from hf_kgabsa import analyze
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.run import steps


@pytest.mark.slow
def test_the_model_is_freed_before_the_report_is_rendered(monkeypatch):
    load, write_outputs, tables, alive = Engine.load, steps.write_outputs, [], []

    def loading(*arguments):
        engine = load(*arguments)
        tables.append(weakref.ref(engine.tagger.model.encoder.get_input_embeddings()))
        return engine

    def writing(*arguments):
        alive.extend(table() is not None for table in tables)
        return write_outputs(*arguments)

    monkeypatch.setattr(Engine, "load", loading)
    monkeypatch.setattr(steps, "write_outputs", writing)
    analyze(["The bed was soft.", "The staff were rude."], progress=False)
    assert alive == [False]
