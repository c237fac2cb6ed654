import base64
import hashlib
import json
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib import metadata
from pathlib import Path
from urllib.parse import unquote, urlsplit

import httpx2
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from hf_kgabsa.publishing.hub import main

TOKEN = "hf_notARealTokenButItMustStayUnseen"


@dataclass
class Repo:
    private: bool
    files: dict = field(default_factory=dict)
    commits: int = 0

    @property
    def sha(self):
        return hashlib.sha1(repr((id(self), self.commits)).encode()).hexdigest()


def git_oid(content):
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()


class Answering(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def answer(self, status, body, **headers):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **headers}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def body(self):
        return self.rfile.read(int(self.headers.get("Content-Length", 0)))


class HubRequests(Answering):
    """As much of the Hub's HTTP API as uploading and loading use. It keeps no file in LFS."""

    def do_POST(self):
        hub, path, body = self.server, urlsplit(self.path).path, self.body()
        if hub.refusal or self.headers["Authorization"] != f"Bearer {TOKEN}":
            return self.answer(hub.refusal or 401, {"error": f"No, {self.headers['Authorization']}"})
        if path == "/api/validate-yaml":
            return self.answer(200, {})
        if path == "/api/repos/create":
            asked = json.loads(body)
            key = (asked.get("type", "model"), f"{asked['organization']}/{asked['name']}")
            if key[0] in hub.paid_kinds:
                return self.answer(402, {"error": "Payment Required"})
            status = 409 if key in hub.repos else 200
            hub.repos.setdefault(key, Repo(asked.get("visibility") == "private"))
            return self.answer(status, {"url": f"{hub.url}/{key[1]}"})
        kind, name, action = re.fullmatch(r"/api/(\w+)s/([^/]+/[^/]+)/([\w-]+)/.*", path).groups()
        repo = hub.repos[kind, name]
        if action == "preupload":
            oids = {name: git_oid(content) for name, content in repo.files.items()}
            modes = [
                {"uploadMode": "regular", "shouldIgnore": False, "oid": oids.get(f["path"]), **f}
                for f in json.loads(body)["files"]
            ]
            return self.answer(200, {"files": modes})
        if action == "paths-info":
            return self.answer(200, [])
        for line in map(json.loads, body.splitlines()):
            if line["key"] == "file":
                repo.files[line["value"]["path"]] = base64.b64decode(line["value"]["content"])
            elif line["key"] == "deletedFile":
                del repo.files[line["value"]["path"]]
        repo.commits += 1
        return self.answer(200, {"commitUrl": f"{hub.url}/{name}/commit/{repo.sha}", "commitOid": repo.sha})

    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        api = re.fullmatch(r"/api/(\w+)s/([^/]+/[^/]+)(?:/(revision|tree)/[^/]+/?(.*))?", path)
        file = re.fullmatch(r"/(?:(dataset|space)s/)?([^/]+/[^/]+)/(resolve)/[^/]+/(.*)", path)
        kind, name, action, inside = (api or file).groups() if api or file else [None] * 4
        if not (repo := self.server.repos.get((kind or "model", name))):
            return self.answer(404, {}, X_Error_Code="RepoNotFound")
        if action == "resolve" and inside in repo.files:
            return self.answer(200, repo.files[inside], X_Repo_Commit=repo.sha, ETag=f'"{git_oid(repo.files[inside])}"')
        if action in (None, "revision"):
            siblings = [{"rfilename": name} for name in repo.files]
            return self.answer(200, {"id": name, "sha": repo.sha, "private": repo.private, "siblings": siblings})
        if action == "tree" and (entries := self.entries(repo, inside)):
            return self.answer(200, entries)
        return self.answer(404, {}, X_Error_Code="EntryNotFound", X_Repo_Commit=repo.sha)

    do_HEAD = do_GET

    def entries(self, repo, folder):
        files = [{"type": "file", "path": p, "size": len(c), "oid": git_oid(c)} for p, c in repo.files.items()]
        folders = [
            {"type": "directory", "path": p, "oid": "0"} for p in {p.rpartition("/")[0] for p in repo.files} if p
        ]
        below = [entry for entry in [*folders, *files] if entry["path"].startswith(f"{folder}/" if folder else "")]
        return (
            below
            if "recursive=true" in self.path.lower()
            else [e for e in below if e["path"].rpartition("/")[0] == folder]
        )


@contextmanager
def serving(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def mock_hub(monkeypatch, tmp_path):
    """This process's Hub clients talk to it, and so do those of a process that is given its `environment`."""
    with serving(HubRequests) as hub:
        hub.repos, hub.refusal, hub.token, hub.paid_kinds = {}, None, TOKEN, ()
        hub.environment = {
            "HF_ENDPOINT": hub.url,
            "HF_HUB_OFFLINE": "0",
            "HF_HUB_DISABLE_XET": "1",
            "HF_UPDATE_DOWNLOAD_COUNTS": "0",
            "HF_TOKEN": TOKEN,
        }
        monkeypatch.setenv("HF_TOKEN", TOKEN)
        for name, value in {
            "ENDPOINT": hub.url,
            "HUGGINGFACE_CO_URL_TEMPLATE": hub.url + "/{repo_id}/resolve/{revision}/{filename}",
            "HF_HUB_DISABLE_XET": True,
            "HF_TOKEN_PATH": str(tmp_path / "no"),
        }.items():
            monkeypatch.setattr(f"huggingface_hub.constants.{name}", value)
        monkeypatch.setattr("huggingface_hub.hf_api.api.endpoint", hub.url)
        monkeypatch.setattr("transformers.utils.hub._hf_api", None)
        send = httpx2.Client.send

        def send_to_the_mock_alone(client, request, **options):
            assert request.url.host == "127.0.0.1", f"A client missed the mock Hub: {request.url}"
            return send(client, request, **options)

        monkeypatch.setattr(httpx2.Client, "send", send_to_the_mock_alone)
        yield hub


@pytest.fixture
def endpoint():
    """Serves a handler as the Endpoints toolkit does: an exception is a 400 with its message."""

    def serve(handler):
        class Requests(Answering):
            def do_POST(self):
                try:
                    self.answer(200, handler(json.loads(self.body())))
                except Exception as error:
                    self.answer(400, {"error": str(error)})

        return serving(Requests)

    return serve


@pytest.fixture(scope="session")
def built(tmp_path_factory, data_dir, root):
    """What `make hub` writes."""
    out = tmp_path_factory.mktemp("built")
    assert main(["--out", str(out), "--graphs", str(root / "examples/benchmarks/graphs"), "--checkout", str(root)]) == 0
    return out


def needs_of(names):
    found, waiting = {}, list(names)
    while waiting:
        requirement = Requirement(waiting.pop())
        if (key := (canonicalize_name(requirement.name), *requirement.extras)) not in found:
            found[key] = distribution = metadata.distribution(requirement.name)
            for need in map(Requirement, distribution.requires or ()):
                if not need.marker or any(need.marker.evaluate({"extra": e}) for e in ["", *requirement.extras]):
                    need.marker = None
                    waiting.append(str(need))
    return found.values()


@pytest.fixture(scope="session")
def elsewhere(tmp_path_factory):
    """Runs Python in a new virtual environment that has `packages` and their needs, and an empty cache."""

    def run(packages, code, cwd, **environment):
        folder = tmp_path_factory.mktemp("elsewhere")
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
        (site,) = folder.glob("lib/*/site-packages")
        tops = {Path(d.locate_file(file.parts[0])) for d in needs_of(packages) for file in d.files}
        for top in tops:
            if top.name not in ("..", "__pycache__"):
                (site / top.name).symlink_to(top)
        kept = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "PYTHON", "KGABSA"))}
        environment = {**kept, "HF_HOME": str(folder / "cache"), "HF_HUB_OFFLINE": "1", **environment}
        code = f"import importlib.util\nassert not importlib.util.find_spec('hf_kgabsa')\n{code}"
        command = [folder / "bin/python", "-c", code]
        done = subprocess.run(
            command, cwd=cwd, env=environment, capture_output=True, text=True, stdin=subprocess.DEVNULL
        )
        assert done.returncode == 0, done.stderr
        return done

    return run
