import hashlib

import pytest

from hf_kgabsa.data.public import upstream


@pytest.fixture
def put(tmp_path, monkeypatch):
    """Writes a synthetic file in place of an upstream's, and pins its checksum."""
    monkeypatch.setenv("KGABSA_DATA_DIR", str(tmp_path))

    def put(name, content):
        assert name in upstream._CHECKSUMS
        content = content.encode() if isinstance(content, str) else content
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
        monkeypatch.setitem(upstream._CHECKSUMS, name, hashlib.sha256(content).hexdigest())
        return tmp_path / name

    return put
