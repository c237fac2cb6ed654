"""The tab for one pasted review: its statements, its aspects with their opinions, and what became of each term."""

import itertools
import re
from collections.abc import Iterator

import gradio as gr
from rendering import render

from hf_kgabsa import Analyzer, DomainGraph, MentionDict

MAX_CHARACTERS, MAX_TERMS = 10_000, 50
SYNTHETIC = "The crew were lovely, but the legroom was awful and we had to ask twice for a blanket."

analyzer = Analyzer.from_pretrained()


def build(demo: gr.Blocks) -> None:
    review = gr.Textbox(SYNTHETIC, label="Review", info=f"In English, of up to {MAX_CHARACTERS:,} characters.", lines=4)
    terms = gr.Textbox(label="Terms", info="Likely aspects in your domain, with commas between. Try: blanket")
    shown = gr.HTML(elem_id="review", elem_classes="result")
    events = [demo.load, review.change, terms.change]
    gr.on(events, show, [review, terms], shown, trigger_mode="always_last", show_progress="hidden")


def show(text: str | None, typed_terms: str | None) -> str:
    text, typed_terms = text or "", typed_terms or ""  # A box that was never touched gives None.
    if max(len(text), len(typed_terms)) > MAX_CHARACTERS:
        return render("error", text=f"A box takes at most {MAX_CHARACTERS:,} characters; shorten it, or upload a file.")
    terms = list(dict.fromkeys(filter(None, map(str.strip, re.split(r"[,;\n]", typed_terms)))))
    if len(terms) > MAX_TERMS:
        return render("error", text=f"There are {len(terms):,} terms; keep at most {MAX_TERMS}.")
    if not text.strip():
        return render("note", text="Paste a review to see what it says.")
    graph, plain = DomainGraph(other_terms=tuple(terms)), analyzer(text)
    hinted = analyzer(text, graph) if terms else plain
    # A hint can lower the model's confidence. Here a term only ever adds to what is found without it.
    kept = (old for old in plain if not _overlapping(hinted, old["start"], old["end"]))
    mentions = sorted([*hinted, *kept], key=lambda mention: mention["start"])
    return render(
        "review",
        stretches=list(_stretches(text, mentions)),
        statements=analyzer.statements(text, graph),
        mentions=mentions,
        fates={term: _fate(term, text, plain, mentions) for term in terms},
        is_english=analyzer.can_read(text),
    )


def _overlapping(mentions: list[MentionDict], start: int, end: int) -> bool:
    return any(mention["start"] < end and start < mention["end"] for mention in mentions)


def _fate(term: str, text: str, before: list[MentionDict], after: list[MentionDict]) -> str:
    if not (places := DomainGraph(other_terms=(term,)).locate(text)):
        return "is not in the review"
    was, now = (sum(_overlapping(found, place.start, place.end) for place in places) for found in (before, after))
    if now > was:
        return "is now found as an aspect"
    return "is found even without the hint" if now else "is in the review, but the model does not take it for an aspect"


def _stretches(text: str, mentions: list[MentionDict]) -> Iterator[tuple[str, str | None, list[int]]]:
    """Runs of text, each an "aspect", an "opinion" or neither, with the numbers of the mentions that it belongs to."""
    labels: list[tuple[str | None, list[int]]] = [(None, [])] * len(text)
    for number, mention in enumerate(mentions, start=1):
        for at in (at for opinion in mention["opinions"] for at in range(opinion["start"], opinion["end"])):
            labels[at] = ("opinion", [*labels[at][1], number])
    for number, mention in enumerate(mentions, start=1):
        labels[mention["start"] : mention["end"]] = [("aspect", [number])] * (mention["end"] - mention["start"])
    for label, run in itertools.groupby(range(len(text)), labels.__getitem__):
        yield "".join(text[at] for at in run), *label
