"""A Gradio Space over `Analyzer` and `kgabsa analyze`. Run it locally with `python examples/space/app.py`."""

import html
import itertools
import re
import sys
import tempfile
import zipfile
from pathlib import Path

import gradio as gr

for wheel in Path(__file__).parent.glob("hf_kgabsa-*.whl"):  # On a Space, where the package is not installed.
    sys.path.insert(0, tempfile.mkdtemp())
    zipfile.ZipFile(wheel).extractall(sys.path[0])

from hf_kgabsa import Analyzer, DomainGraph, InputError  # noqa: E402
from hf_kgabsa.analysis.run import analyze_file  # noqa: E402
from hf_kgabsa.data.category_lists import checked_categories  # noqa: E402
from hf_kgabsa.data.review_files import ReviewFile  # noqa: E402

MAX_CHARACTERS, MAX_ROWS, MAX_FILE = 10_000, 2000, "2mb"
SYNTHETIC = "The crew were lovely, but the legroom was awful and we had to ask twice for a blanket."
COLOURS = {"positive": "#7db4e6", "negative": "#f0a35e", "neutral": "#b9c0cb", "opinion": "#e6e0a8"}

analyzer = Analyzer.from_pretrained()


def highlight(text: str | None, terms: str | None) -> list[tuple[str, str | None]]:
    """The text in stretches, each with its polarity, "opinion" or None."""
    text, terms = text or "", terms or ""  # A box that was never touched gives None.
    if max(len(text), len(terms)) > MAX_CHARACTERS:
        raise gr.Error(f"Paste at most {MAX_CHARACTERS:,} characters, or upload a file.")
    mentions = analyzer(text, kg=DomainGraph(other_terms=tuple(re.split(r"[,;\n]", terms))))
    labels: list[str | None] = [None] * len(text)
    spans = [(opinion, "opinion") for mention in mentions for opinion in mention["opinions"]]
    for span, label in [*spans, *((mention, mention["polarity"]) for mention in mentions)]:
        labels[span["start"] : span["end"]] = [label] * (span["end"] - span["start"])
    stretches = itertools.groupby(zip(text, labels, strict=True), lambda pair: pair[1])
    return [("".join(character for character, _ in stretch), label) for label, stretch in stretches]


def report(file: str | None, column: str | None, categories: str | None) -> list[str]:
    if not file:
        raise gr.Error("Choose a file first.")
    column, categories = column or "", categories or ""
    with tempfile.TemporaryDirectory() as out:
        try:
            reviews = ReviewFile(Path(file), column.strip() or None)
            if next(itertools.islice(reviews, MAX_ROWS, None), None):
                raise InputError(f"This page takes {MAX_ROWS:,} reviews. For more, run kgabsa analyze on your machine.")
            named = checked_categories(categories.splitlines()) if categories.strip() else []
            analyze_file(reviews, Path(out), categories=named)
        except InputError as error:
            message = str(error).replace(file, Path(file).name).replace("--text-column", "the Text column field")
            raise gr.Error(
                html.escape(message.partition(", or name its encoding")[0]), print_exception=False
            ) from error
        # Into Gradio's cache, which it clears.
        return [downloads.move_resource_to_block_cache(path) for path in sorted(Path(out).glob("[!.]*"))]


with gr.Blocks(title="Review analysis", analytics_enabled=False, delete_cache=(3600, 3600)) as demo:
    gr.Markdown("# What reviews praise and criticise")
    with gr.Tab("One review"):
        review = gr.Textbox(SYNTHETIC, label="Review", lines=4)
        hints = gr.Textbox(label="Terms", info="Likely aspects in your domain, with commas between. Try: blanket")
        shown = gr.HighlightedText(label="Aspects and opinions", color_map=COLOURS, elem_id="highlighted")
        gr.on([demo.load, review.change, hints.change], highlight, [review, hints], shown, trigger_mode="always_last")
    with gr.Tab("A file"):
        upload = gr.File(label=f"CSV, Excel, Parquet, JSON or text, of up to {MAX_ROWS:,} reviews")
        text_column = gr.Textbox(label="Text column", info="Leave it empty for the evident one.")
        names = gr.Textbox(
            label="Categories",
            info="Optional. One a line, as name or name: a few words.",
            lines=3,
        )
        button = gr.Button("Analyse", variant="primary")
        downloads = gr.File(label="The report and its tables", file_count="multiple", elem_id="downloads")
        button.click(report, [upload, text_column, names], downloads)

if __name__ == "__main__":
    demo.launch(max_file_size=MAX_FILE)
