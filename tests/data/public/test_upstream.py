import hashlib
import http.server
import threading

import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.public import upstream

NAME = "dmaste/book/dev.txt"
HOWARD = "IntelLabs/nlp-architect/edf4264033d92524890b68d0150f9115582efd6c"


@pytest.fixture
def answers(tmp_path, monkeypatch):
    """What a server on loopback will answer, in turn: a status, the length that it promises, and a body."""
    queue = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            status, length, body = queue.pop(0)
            self.send_response(status)
            self.send_header("Content-Length", str(length))
            self.end_headers()
            self.wfile.write(body)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.delenv("KGABSA_DATA_DIR", raising=False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(upstream, "_HOST", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(upstream, "cached_assets_path", lambda *_: tmp_path)
        monkeypatch.setitem(upstream._CHECKSUMS, NAME, hashlib.sha256(b"whole").hexdigest())
        yield queue
        server.shutdown()


@pytest.mark.parametrize(
    "answer, fault", [((200, 5, b"who"), "IncompleteRead"), ((200, 5, b"wrong"), "SHA-256"), ((404, 0, b""), "404")]
)
def test_a_download_is_kept_only_if_it_is_whole(answers, tmp_path, answer, fault):
    answers += [answer, (200, 5, b"whole")]
    with pytest.raises(InputError, match=rf"dataset/book/dev\.txt.*{fault}"):
        upstream.fetch(NAME)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []
    assert upstream.fetch(NAME).read_bytes() == b"whole"
    assert upstream.fetch(NAME).read_bytes() == b"whole"  # The server has no third answer.


def test_a_cached_file_that_was_damaged_is_refused(answers):
    answers.append((200, 5, b"whole"))
    upstream.fetch(NAME).write_bytes(b"who")
    with pytest.raises(InputError, match=rf"{NAME} is cut short.*delete it"):
        upstream.fetch(NAME)


def test_a_missing_or_truncated_local_file_is_named(put):
    with pytest.raises(InputError, match=f"{NAME} does not exist"):
        upstream.fetch(NAME)
    put(NAME, "whole").write_text("who")
    with pytest.raises(InputError, match=rf"{NAME} is cut short.*replace it with https://"):
        upstream.fetch(NAME)


@pytest.mark.parametrize(
    "name, location",
    [
        ("cross_domain/seed_dist.pkl", f"{HOWARD}/seed_dist.pkl"),
        ("cross_domain/comet-generations/device.pickle", f"{HOWARD}/comet-generations/device.pickle"),
        (
            "cross_domain/csv_original/csv/device_to_laptops_1/train.csv",
            f"{HOWARD}/nlp_architect/models/aspect_extraction_with_kg/data/csv_original/csv/device_to_laptops_1/train.csv",
        ),
        (
            "semeval/2016/16_lap_test.xml",
            "BinLiang-NLP/AAGCN-ACSA/52a4080d119d3413ff51f1c4a6811f599f42a768/dataset/senticnet/16_lap_test.xml",
        ),
    ],
)
def test_a_file_is_sought_where_its_upstream_keeps_it(name, location):
    assert upstream.url_of(name) == f"https://raw.githubusercontent.com/{location}"


def test_every_pinned_file_has_its_checksum_and_an_upstream_of_its_own(data_dir):
    assert len({upstream.url_of(name) for name in upstream._CHECKSUMS}) == len(upstream._CHECKSUMS)
    for name in upstream._CHECKSUMS:
        assert upstream.fetch(name) == data_dir / name
