import errno
import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from hf_kgabsa import DomainGraph, InputError
from hf_kgabsa.analysis import folder
from hf_kgabsa.analysis.engine import Engine
from hf_kgabsa.analysis.engine.runtime import Runtime
from hf_kgabsa.analysis.run import analyze_file, refresh, unfinished
from hf_kgabsa.data.review_files import ReviewFile
from hf_kgabsa.models.tagging import Tagger

ROWS, CHUNK = 12, 3
OUT, FILE = Path("out"), Path("reviews.txt")
THINGS = ("bed", "coffee", "pool", "staff")


@pytest.fixture(scope="module")
def fast(fast):
    """On one thread, so that a fork can use it."""
    return Engine(fast.tagger, "default", Runtime("int8"), fast.digest)


@pytest.fixture(autouse=True)
def job(fast, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Engine, "load", lambda *_: fast)
    monkeypatch.setattr("hf_kgabsa.models.tagging.CHUNK_TEXTS", CHUNK)
    pairs = itertools.product(("great", "awful", "lovely"), THINGS)
    FILE.write_text("".join(f"The {thing} was {word}.\n" for word, thing in pairs))


@pytest.fixture
def tagged(monkeypatch):
    """Every text that reaches the model."""
    texts, read = [], Tagger.read
    monkeypatch.setattr(Tagger, "read", lambda self, chunk, *a, **k: texts.extend(chunk) or read(self, chunk, *a, **k))
    return texts


def analyze(out=OUT, **settings):
    return analyze_file(ReviewFile(FILE), Path(out), **settings)


def contents(out):
    return {path.name: path.read_bytes() for path in Path(out).iterdir() if path.name != "earlier-1"}


def stop_after_two_chunks(error=KeyboardInterrupt, **settings):
    """In the middle of writing the third."""
    write = unfinished._write

    def failing(path, mode, content):
        if path.name == folder.REVIEWS and path.read_bytes().count(b"\n") == 2 * CHUNK:
            write(path, mode, content[:-20])
            raise error
        write(path, mode, content)

    with pytest.MonkeyPatch.context() as patch, pytest.raises((KeyboardInterrupt, InputError)) as caught:
        patch.setattr(unfinished, "_write", failing)
        analyze(**settings)
    return str(caught.value)


def killed_at(step):
    """Runs in a fork, which dies just before its `step`th change to the disk. False if it made fewer."""
    if not (child := os.fork()):
        steps = itertools.count()

        def mortal(change):
            return lambda *a, **k: os.kill(os.getpid(), signal.SIGKILL) if next(steps) == step else change(*a, **k)

        try:
            for name in ("fsync", "replace", "rename", "unlink", "rmdir"):
                setattr(os, name, mortal(getattr(os, name)))
            analyze()
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return status != 0


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_run_that_is_killed_at_any_step_ends_as_the_unbroken_one():
    analyze("unbroken")
    today = FILE.read_text()
    FILE.write_text("The soup was cold.\n")
    analyze("earlier")
    FILE.write_text(today)
    reused = set()
    for step in itertools.count():
        shutil.copytree("earlier", OUT)
        if not killed_at(step):
            break
        assert (OUT / folder.REVIEWS).read_bytes() in (contents(f)[folder.REVIEWS] for f in ("earlier", "unbroken"))
        reused.add(analyze().reused_rows)
        assert contents(OUT) == contents("unbroken"), step
        assert contents(OUT / "earlier-1")[folder.REVIEWS] == contents("earlier")[folder.REVIEWS]
        shutil.rmtree(OUT)
    assert reused == set(range(0, ROWS + 1, CHUNK))


@pytest.mark.parametrize("error", [KeyboardInterrupt, OSError(errno.ENOSPC, "No space left on device")])
def test_a_stopped_run_does_only_the_rest(tagged, error):
    analyze("unbroken")
    assert ("No space left" in stop_after_two_chunks(error)) == isinstance(error, OSError)
    tagged.clear()
    assert analyze().reused_rows == 2 * CHUNK
    assert tagged == FILE.read_text().splitlines()[2 * CHUNK :]
    assert contents(OUT) == contents("unbroken")


def test_rows_that_a_power_cut_left_as_zeros_are_tagged_again():
    analyze("unbroken")
    stop_after_two_chunks()
    lines = (rows := OUT / folder.UNFINISHED / folder.REVIEWS).read_bytes().splitlines(keepends=True)
    lines[CHUNK + 1] = bytes(len(lines[CHUNK + 1]))
    rows.write_bytes(b"".join(lines))
    assert analyze().reused_rows == CHUNK
    assert contents(OUT) == contents("unbroken")


@pytest.mark.parametrize("change", ["input", "model", "precision", "terms", "marks"])
def test_after_any_change_no_old_row_is_used(change, fast, monkeypatch):
    Path("graph.yaml").write_text("themes: [{name: sleep, terms: [bed]}]")
    settings = {"kg": Path("graph.yaml")}
    stop_after_two_chunks(**settings)
    if change == "input":
        FILE.write_text(FILE.read_text().replace("bed was great", "bed was gross"))
    elif change == "terms":
        Path("graph.yaml").write_text("themes: [{name: sleep, terms: [bed, pool]}]")
    elif change == "marks":
        settings["marks"] = False
    else:
        other = (fast.runtime, "another") if change == "model" else (Runtime(), fast.digest)
        monkeypatch.setattr(Engine, "load", lambda *_: Engine(fast.tagger, "default", *other))
    outcome = analyze(**settings)
    assert (outcome.reused_rows, outcome.started_over) == (0, True)
    analyze("unbroken", **settings)
    assert contents(OUT) == contents("unbroken")


def test_a_finished_run_is_not_repeated_even_if_its_themes_are_regrouped(tagged):
    analyze()
    tagged.clear()
    assert analyze().reused_rows == ROWS
    graph = (OUT / folder.GRAPH).read_text()
    for theme in DomainGraph.from_yaml(graph).themes[:2]:
        graph = graph.replace(f"\n- name: {theme.name}\n", "\n- name: Sleep\n")
    (OUT / folder.GRAPH).write_text(graph)
    assert "Sleep" in [theme.name for theme in analyze().summary.themes]
    assert tagged == []


def test_a_file_that_changes_during_the_run_stops_it():
    def progress(items, desc, **_):
        if desc == "Reading reviews":
            FILE.write_text(FILE.read_text() + "The soup was cold.\n")
        return items

    with pytest.raises(InputError, match="changed during the run"):
        analyze(progress=progress)
    assert not (OUT / folder.REVIEWS).exists()


def test_a_second_run_on_a_folder_is_refused_and_harms_nothing():
    analyze("unbroken")
    analyze(marks=False)

    def progress(items, **_):
        for second in (analyze, lambda: refresh(OUT)):
            with pytest.raises(InputError, match="Another run"):
                second()
        return items

    analyze(progress=progress)
    assert contents(OUT) == contents("unbroken")


def test_a_users_own_files_are_neither_deleted_nor_overwritten():
    OUT.mkdir()
    for name in (folder.TRENDS, folder.ASPECTS):
        (OUT / name).write_text("mine")
    assert analyze().set_aside == [OUT / "aspects.edited-1.csv"]
    assert refresh(OUT).set_aside == []
    assert contents(OUT)[folder.TRENDS] == contents(OUT)["aspects.edited-1.csv"] == b"mine"


def test_a_report_or_a_finished_job_between_two_halves_of_a_run_leaves_its_work():
    analyze(marks=False)
    stop_after_two_chunks()
    refresh(OUT)
    analyze(marks=False)
    assert analyze().reused_rows == 2 * CHUNK


def test_two_processes_go_on_from_one_and_give_its_result(monkeypatch):
    monkeypatch.setattr("hf_kgabsa.models.tagging.CHUNK_TEXTS", 512)
    Path("graph.yaml").write_text("themes: [{name: sleep, terms: [bed]}]")
    FILE.write_text("".join(f"The {THINGS[row % 4]} was {row % 7} stars.\n" for row in range(1600)))
    analyze("one", kg=Path("graph.yaml"))

    def one_chunk(items, desc, **_):
        if desc != "Reading reviews":  # The graph gains key points first.
            return items
        next(iter(items))
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        analyze(kg=Path("graph.yaml"), progress=one_chunk)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    launch = f"--multi_gpu --num_processes 2 --main_process_ip 127.0.0.1 --main_process_port {port}"
    job = f"-m hf_kgabsa analyze {FILE} --out {OUT} --kg graph.yaml --runtime onnx"
    environment = {**os.environ, "GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo"}
    command = [sys.executable, "-m", "accelerate.commands.launch", *launch.split(), *job.split()]
    done = subprocess.run(command, env=environment, check=True, timeout=300, stdout=subprocess.PIPE, text=True)
    assert "512 rows were already done" in done.stdout
    two, one = contents(OUT), contents("one")
    assert json.loads(two.pop(folder.RUN)) == {**json.loads(one.pop(folder.RUN)), "processes": 2}
    assert two == one
