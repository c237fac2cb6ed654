"""The tab for a file: choosing its sheet and columns, a run that can be cancelled, and its report."""

import filecmp
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gradio as gr
from rendering import render
from uploads import FIELDS, LIMITS, MAX_CATEGORIES, category_lines, count_rows, opened, previewed, worded

from hf_kgabsa import InputError, UnclearChoice, analyze

# Beside the app on a Space, and one folder up in a checkout.
SAMPLE = next(path for up in Path(__file__).resolve().parents[:2] if (path := up / "sample_reviews.csv").exists())
SAMPLE_COLUMNS = {"rating_column": "stars", "date_column": "date", "group_by": "site"}
NONE = ("(none)", "")
DATE_ORDERS = [("(evident)", ""), ("day first", "dmy"), ("month first", "mdy"), ("year first", "ymd")]

Updates = dict[Any, Any]


@dataclass
class Visit:
    """What one visitor is waiting for. A run stops, and shows nothing, once it is no longer that."""

    file: str | None = None
    run: object = None


class Abandoned(Exception):
    pass


class FileTab:
    def __init__(self) -> None:
        gr.Markdown(f"CSV, Excel, Parquet, JSON, or text with a review a line. In English, of up to {LIMITS}.")
        self.visit = gr.State(Visit())
        self.upload = gr.File(label="File", height=130, elem_id="upload")
        sample = gr.Button("Try a sample of synthetic campsite reviews", size="sm")
        with gr.Row():
            self.fields = {name: gr.Dropdown([], label=label, interactive=False) for name, label in FIELDS.items()}
        advice = f"Optional, and at most {MAX_CATEGORIES}. One a line, as name or name: a few words."
        self.categories = gr.Textbox(label="Categories", info=advice, lines=2)
        with gr.Row():
            self.start, cancel = gr.Button("Analyse", variant="primary", interactive=False), gr.Button("Cancel")
        self.status = gr.HTML(elem_id="status", elem_classes="result", min_height=60)
        self.report = gr.HTML(elem_id="report", elem_classes="result")
        with gr.Row():
            self.page = gr.DownloadButton("Download the report", visible=False)
            self.archive = gr.DownloadButton("Download all tables", visible=False)

        results, fields = [self.status, self.report, self.page, self.archive], list(self.fields.values())
        form = {self.visit, self.upload, self.categories, *fields}
        clearing = self.start.click(self._cleared, None, results, show_progress="hidden")
        # A cancelled run takes seconds to stop, and by default Gradio would drop a press of Analyse in that time.
        running = clearing.then(
            self.run, form, results, show_progress_on=self.status, scroll_to_output=True, trigger_mode="multiple"
        )
        stopping = {"cancels": running, "show_progress": "hidden", "trigger_mode": "always_last"}
        cancel.click(self.cancel, self.visit, self.status, **stopping)
        sample.click(lambda: self.upload.move_resource_to_block_cache(SAMPLE), None, self.upload)
        choices = [self.start, *results, *fields]
        self.upload.change(self.offer, [self.visit, self.upload], choices, **stopping)
        sheet = self.fields["part"]
        sheet.input(self.offer, [self.visit, self.upload, sheet], choices, **stopping)

    def offer(self, visit: Visit, file: str | None, part: str | None = None) -> Updates:
        """For a new file or sheet: its choices, and nothing of the one before."""
        visit.file, visit.run = file, None
        parts, columns, evident, status = (), (), None, ""
        try:
            if file:
                reviews, evident = previewed(file, part)
                parts, part, columns = reviews.parts, reviews.part, reviews.columns
                status = "" if evident else render("note", text="Choose the column of reviews in the Reviews field.")
        except UnclearChoice as unclear:
            parts, status = unclear.choices, render("note", text=worded(unclear, file))
        except InputError as error:
            status = render("error", text=worded(error, file))
        names = [(column, column) for column in columns if column]
        is_sample = bool(names) and filecmp.cmp(file, SAMPLE, shallow=False)
        offered = {
            name: _choices(names and [NONE, *names], its if is_sample else "") for name, its in SAMPLE_COLUMNS.items()
        }
        offered |= {"text_column": _choices(names, evident), "date_order": _choices(names and DATE_ORDERS, "")}
        if parts or not part:  # Otherwise the sheet that was picked is at fault, and the others stay on offer.
            offered["part"] = _choices(parts, part)
        updates = {self.fields[name]: update for name, update in offered.items()}
        return self._cleared() | updates | {self.status: status, self.start: gr.update(interactive=bool(names))}

    def cancel(self, visit: Visit) -> Any:
        was_running, visit.run = visit.run, None
        return render("note", text="Cancelled.") if was_running else gr.skip()

    def run(self, form: Updates, progress: gr.Progress = gr.Progress()) -> Any:  # noqa: B008
        visit, file = form[self.visit], form[self.upload]
        visit.run = this_run = object()

        def check() -> None:
            if not file or visit.run is not this_run or visit.file != file:
                raise Abandoned

        def follow(items: Iterable[Any], desc: str, total: int, **_: Any) -> Iterator[Any]:
            progress(0, desc)
            for done, item in enumerate(items):
                check()
                if done % 20 == 0:
                    progress((done, total), desc, unit="reviews")
                yield item

        try:
            check()
            progress(0, "Loading the model")
            options = {name: form[field] or None for name, field in self.fields.items()}
            shown = self._analysed(file, options, category_lines(form[self.categories] or ""), follow)
            check()
        except Abandoned:
            return gr.skip()
        except InputError as error:
            shown = {self.status: render("error", text=worded(error, file))}
        if visit.run is not this_run:
            return gr.skip()
        visit.run = None
        return shown

    def _analysed(self, file: str, options: dict[str, Any], categories: list[str], progress: Any) -> Updates:
        reviews = opened(file, options["part"], options["text_column"])
        about = {"name": reviews.name, "part": reviews.part, "column": reviews.text_column, "rows": count_rows(reviews)}
        with tempfile.TemporaryDirectory() as scratch:
            result = analyze(Path(file), **options, categories=categories or None, progress=progress)
            page = result.save(Path(scratch, "results"))
            archive = shutil.make_archive(str(page.parent), "zip", page.parent)
            # Into Gradio's cache, which it clears.
            downloads = {
                button: gr.update(value=button.move_resource_to_block_cache(path), visible=True)
                for button, path in ((self.page, page), (self.archive, archive))
            }
            report = render("report", **about, categories=categories, page=page.read_text("utf-8"))
        return {self.status: "", self.report: report, **downloads}

    def _cleared(self) -> Updates:
        hidden = {button: gr.update(value=None, visible=False) for button in (self.page, self.archive)}
        return {self.status: "", self.report: "", **hidden}


def _choices(choices: Sequence[Any], value: str | None) -> Any:
    return gr.update(choices=list(choices), value=value if choices else None, interactive=bool(choices))
