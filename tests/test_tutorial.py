import shutil

import nbformat
import pytest
from nbclient import NotebookClient


@pytest.mark.slow
def test_the_tutorial_runs_from_a_frame_to_a_saved_report(root, tmp_path):
    shutil.copy(root / "examples/sample_reviews.csv", tmp_path)
    notebook = nbformat.read(root / "examples/tutorial.ipynb", as_version=4)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()
    shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", ())]
    assert sum("image/png" in data for data in shown) == 1
    assert sum("Top complaints" in data.get("text/html", "") for data in shown) == 2
    assert "Urgent: " in (tmp_path / "results/report.html").read_text("utf-8")
    assert "other things" in (tmp_path / "results/aspects.csv").read_text("utf-8")
