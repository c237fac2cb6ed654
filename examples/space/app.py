"""A Gradio Space over `Analyzer` and `analyze`. Run it locally with `python examples/space/app.py`."""

import sys
import tempfile
import zipfile
from pathlib import Path

import gradio as gr

HERE = Path(__file__).parent

for wheel in HERE.glob("hf_kgabsa-*.whl"):  # On a Space, where the package is not installed.
    sys.path.insert(0, tempfile.mkdtemp())
    zipfile.ZipFile(wheel).extractall(sys.path[0])


import review_tab  # noqa: E402
from file_tab import FileTab  # noqa: E402
from uploads import MAX_BYTES  # noqa: E402

with gr.Blocks(title="Review analysis", analytics_enabled=False, delete_cache=(3600, 3600)) as demo:
    gr.Markdown("# What reviews praise, criticise and ask for")
    with gr.Tab("One review"):
        review_tab.build(demo)
    with gr.Tab("A file"):
        FileTab()

if __name__ == "__main__":
    # Above the tab's own limit, because Gradio's refusal is a notice that fades.
    demo.launch(css_paths=HERE / "style.css", max_file_size=10 * MAX_BYTES)
