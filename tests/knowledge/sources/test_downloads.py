import http.server
import threading

import pytest

from hf_kgabsa import InputError
from hf_kgabsa.knowledge.sources.downloads import Resource, fetch_resource


@pytest.fixture
def served(own_cache):
    """A resource on a local server, and the bodies that it will answer with. Each claims to be ten bytes long."""
    bodies = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Length", "10")
            self.end_headers()
            self.wfile.write(bodies.pop(0))

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield Resource("Test set", f"http://127.0.0.1:{server.server_port}/set.gz"), bodies
        server.shutdown()


def test_nothing_is_downloaded_unasked_and_nothing_twice(served):
    resource, bodies = served
    bodies.append(b"0123456789")
    with pytest.raises(InputError, match=r"Test set.*`download`"):
        fetch_resource(resource, may_download=False)
    assert bodies
    assert fetch_resource(resource, may_download=True).read_bytes() == b"0123456789"
    assert fetch_resource(resource, may_download=False).read_bytes() == b"0123456789"


def test_a_download_that_ends_early_is_not_kept(served, own_cache):
    resource, bodies = served
    bodies.append(b"01234")
    with pytest.raises(InputError, match=r"set\.gz"):
        fetch_resource(resource, may_download=True)
    assert not [path for path in own_cache.rglob("*") if path.is_file()]
