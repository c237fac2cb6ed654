import json
import re
import shlex
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager

import httpx2
import pytest
import uvicorn
from huggingface_hub import InferenceClient
from huggingface_hub.errors import BadRequestError

from hf_kgabsa import Analyzer
from hf_kgabsa.analysis.engine.loading import load_categoriser
from hf_kgabsa.cli.main import build_parser
from hf_kgabsa.models.handler import MAX_CHARACTERS, MAX_TEXTS, EndpointHandler
from hf_kgabsa.serving.app import MAX_BYTES, create_app
from hf_kgabsa.serving.service import Service

TEXT = "😍 The screen is sharp but the hinge is flimsy."


@contextmanager
def running(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, log_config=None))
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            with httpx2.Client(base_url=f"http://127.0.0.1:{listener.getsockname()[1]}", timeout=60) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="module")
def service():
    return Service.load()


@pytest.fixture(scope="module")
def client(service):
    with running(create_app(service)) as client:
        yield client


def test_the_hub_s_own_client_gets_the_analyzer_s_mentions(client, fast, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    hub_client = InferenceClient(str(client.base_url), provider="hf-inference", token="unused")
    assert hub_client.health_check()
    found, expected = hub_client.token_classification(TEXT), Analyzer(fast)(TEXT)
    assert [(m.aspect, m.start, m.polarity) for m in found] == [
        (m["aspect"], m["start"], m["polarity"]) for m in expected
    ]
    assert "hinge" in [TEXT[mention.start : mention.end] for mention in found]
    with pytest.raises(BadRequestError, match="no other key than terms"):
        hub_client.token_classification(TEXT, stride=3)


def test_statements_and_their_vectors_are_served(client, fast):
    answer = client.post("/", json={"inputs": TEXT, "parameters": {"statements": True, "vectors": True}}).json()
    named = [{**statement, "theme": None, "point": None} for statement in answer]
    assert named == Analyzer(fast).statements(TEXT, vectors=True) != []


def test_concurrent_requests_of_any_text_each_get_their_own_answer(client, fast, odd_texts):
    texts = [TEXT, *odd_texts[:31]]
    with ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(lambda text: client.post("/", content=json.dumps({"inputs": text})).json(), texts))
    assert answers == list(map(Analyzer(fast), texts))


@pytest.mark.slow
def test_the_server_judges_categories_as_the_analyzer_does(fast):
    texts, names = ["Great food, rude staff", ""], ["food", "service"]
    with running(create_app(Service.load(runtime="onnx"))) as client:
        answers = client.post("/", json={"inputs": texts, "parameters": {"categories": names}}).json()
    assert answers == Analyzer(fast).categorize(texts, names) and answers[0]["service"]["polarity"] == "negative"


def test_the_server_answers_as_the_handler_of_the_same_repo_does(tiny_tagger, tmp_path):
    tiny_tagger.model.save_pretrained(tmp_path / "tagger")
    load_categoriser().model.save_pretrained(tmp_path / "aagcn")
    for name, parameters in {"tagger": {"terms": ["hinge"]}, "aagcn": {"categories": ["screen"]}}.items():
        body = {"inputs": [TEXT, ""], "parameters": parameters}
        with running(create_app(Service.load(str(tmp_path / name), "torch"))) as client:
            assert client.post("/", json=body).json() == EndpointHandler(str(tmp_path / name))(body)


REFUSED = {
    "empty": (b"", 400, "not JSON"),
    "cut short": (b'{"inputs": "a', 400, "not JSON"),
    "not UTF-8": (b'{"inputs": "caf\xe9"}', 400, "not JSON"),
    "too deep": (b"[" * 100_000, 400, "not JSON"),
    "no inputs": (b'["Fine."]', 400, "inputs"),
    "not text": (b'{"inputs": ["Fine.", 7]}', 400, "must be a text"),
    "a file": (b'{"inputs": "Fine.", "parameters": {"kg": "graph.yaml"}}', 400, "no other key"),
    "bad terms": (b'{"inputs": "Fine.", "parameters": {"terms": 7}}', 400, "list of words"),
    "many texts": (json.dumps({"inputs": ["Fine."] * (MAX_TEXTS + 1)}).encode(), 400, "at most 256"),
    "long text": (json.dumps({"inputs": "😍" * MAX_CHARACTERS}).encode(), 400, "at most 200,000"),
    "large body": (b" " * (MAX_BYTES + 1), 413, "bytes"),
    "large stream": ([b" " * 100_000] * 40, 413, "bytes"),
}


@pytest.mark.parametrize("body, status, cause", REFUSED.values(), ids=REFUSED)
def test_a_bad_request_gets_its_cause_in_an_endpoint_s_form(client, body, status, cause):
    response = client.post("/", content=body)
    assert response.status_code == status and cause in response.json()["error"]
    assert client.post("/", json={"inputs": ""}).json() == []


def test_the_api_is_described_and_other_routes_are_errors_of_the_same_form(client):
    assert "openapi.json" in client.get("/docs").text
    described = client.get("/openapi.json").json()["paths"]["/"]["post"]
    assert {"200", "400", "413", "503"} <= described["responses"].keys()
    assert client.post("/", json=described["requestBody"]["content"]["application/json"]["example"]).json()[0]
    assert client.get("/nothing").json() == {"error": "Not Found"}


def test_a_full_queue_answers_503_and_loses_nothing_that_it_took(service, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr("hf_kgabsa.serving.service.answer_request", lambda _, data: release.wait(60) and data)
    with running(create_app(service, queued=3)) as client, ThreadPoolExecutor(5) as pool:
        responses = as_completed([pool.submit(client.post, "/", json=number) for number in range(5)])
        refused = [next(responses).result() for _ in range(2)]
        health = client.get("/health")
        release.set()
        taken = [future.result() for future in responses]
        assert [(r.status_code, r.headers["Retry-After"]) for r in refused] == [(503, "1")] * 2
        assert health.status_code == 200 and [r.content for r in taken] == [r.request.content for r in taken]
        assert client.post("/", json=5).json() == 5


def test_our_own_fault_is_a_500_that_shows_no_internals(client, monkeypatch):
    monkeypatch.setattr("hf_kgabsa.serving.service.answer_request", lambda *_: {}["secret"])
    response = client.post("/", json={"inputs": TEXT}, headers={"Connection": "close"})
    assert response.status_code == 500 and "secret" not in response.json()["error"]


@pytest.mark.slow
def test_the_command_listens_on_loopback_and_stops_cleanly():
    command = [sys.executable, "-m", "hf_kgabsa", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
            assert httpx2.post(url, json={"inputs": [TEXT]}, timeout=60).json()[0]
        finally:
            process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0


def test_a_taken_port_a_wrong_model_and_a_missing_extra_are_explained(kgabsa, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in kgabsa(f"serve --port {taken.getsockname()[1]}", 2)
    assert "cannot be used" in kgabsa("serve --port 0 --model .", 2)
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert "hf-kgabsa[serve]" in kgabsa("serve --port 0", 2)


def test_the_dockerfile_copies_what_exists_and_serves_the_endpoint_s_model_on_its_port(root):
    text = (root / "Dockerfile").read_text()
    for line in re.findall(r"^COPY (.*)", text, re.MULTILINE):
        for source in shlex.split(line)[:-1]:
            assert (root / source).exists() and f"!{source}\n" in (root / ".dockerignore").read_text()
    entry, default = (json.loads(re.search(rf"^{key} (.*)", text, re.MULTILINE)[1]) for key in ("ENTRYPOINT", "CMD"))
    arguments = build_parser().parse_args([*entry[1:], *default])
    assert (arguments.model, arguments.host) == ("/repository", "0.0.0.0") and f"EXPOSE {arguments.port}\n" in text
