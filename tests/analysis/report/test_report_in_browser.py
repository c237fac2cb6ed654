import csv
import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from hf_kgabsa.analysis.run import refresh


@pytest.fixture
def visit(chromium):
    """Opens a folder's report, and fails the test if the page asks for anything else or its script complains."""
    faults = []
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)

        def visit(folder, width=1200, **options):
            page, address = (
                browser.new_page(viewport={"width": width, "height": 800}, **options),
                folder / "report.html",
            )
            page.on("request", lambda request: request.url == address.as_uri() or faults.append(request.url))
            page.on("pageerror", faults.append)
            page.on("console", faults.append)
            page.goto(address.as_uri())
            return page

        yield visit
        browser.close()
    assert faults == []


def test_the_page_shows_the_tables_figures_even_without_scripts(visit, sample_analysis):
    page = visit(sample_analysis, java_script_enabled=False)
    rows = list(csv.DictReader((sample_analysis / "aspects.csv").read_text("utf-8").splitlines()))
    assert page.locator(".theme .name").all_text_contents()[: len(rows)] == [row["theme"] for row in rows]
    expect(page.locator("#theme-0 .reviews")).to_have_text(f"{rows[0]['reviews']} reviews")
    expect(page.locator("#theme-0 .share.negative b")).to_have_text(f"{float(rows[0]['negative_share']):.0%}")
    worst = max(rows, key=lambda row: int(row["negative"]))
    expect(page.locator("#top-negative a").first).to_have_text(worst["theme"])
    expect(page.locator("#groups thead th")).to_contain_text(["Theme", "Lakeside", "Coast", "Forest"])
    expect(page.locator("#graph svg")).to_contain_text(rows[0]["theme"])


def test_the_keyboard_opens_a_theme_and_its_further_quotes(visit, sample_analysis):
    page = visit(sample_analysis)
    quotes = page.locator("#theme-0 .side blockquote:visible")
    page.locator("#top-positive a").last.focus()
    page.keyboard.press("Tab")
    expect(quotes).to_have_count(0)
    page.keyboard.press("Enter")
    expect(quotes.first.locator(".aspect")).to_be_visible()
    expect(quotes.first.locator(".opinion").first).to_be_visible()
    expect(quotes.first.locator("cite")).to_contain_text("id r")
    before = quotes.count()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert quotes.count() > before


def test_a_top_complaint_leads_to_its_open_theme(visit, sample_analysis):
    page = visit(sample_analysis)
    link = page.locator("#top-negative a").first
    link.click()
    expect(page.locator(".theme[open] .name")).to_have_text(link.inner_text())


def test_search_finds_quotes_in_any_case_and_without_accents(visit, sample_analysis):
    page = visit(sample_analysis)
    page.get_by_label("Search the quotes").fill("CAFE lakeside")
    hits = [text.lower() for text in page.locator("#results blockquote").all_inner_texts()]
    assert any("café" in hit for hit in hits)
    assert all("caf" in hit and "lakeside" in hit for hit in hits)
    page.get_by_label("Search the quotes").fill("zeppelin")
    expect(page.get_by_role("status")).to_contain_text("Found in 0 of")


def test_nothing_runs_off_a_phones_screen(visit, sample_analysis):
    page = visit(sample_analysis, width=340)
    page.locator("#theme-0 > summary").click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def redrawn(sample_analysis, folder, records, theme="bed"):
    shutil.copytree(sample_analysis, folder)
    (folder / "reviews.jsonl").write_text("\n".join(map(json.dumps, records)))
    (folder / "graph.yaml").write_text(json.dumps({"themes": [{"name": theme, "terms": ["bed"]}]}))
    refresh(folder)
    return folder


def test_a_theme_shows_its_trend_and_the_page_what_the_trend_lacks(visit, sample_analysis, tmp_path):
    said = [("2024-01-05", "positive", 20), ("2024-02-05", "negative", 20), ("2024-04-30", "positive", 2)]
    records = [
        {"text": "bed", "date": day, "mentions": [{"aspect": "bed", "polarity": polarity}]}
        for day, polarity, count in [*said, ("", "neutral", 3), ("1900-01-01", "neutral", 1)]
        for _ in range(count)
    ]
    records += [{"text": "", "mentions": [], "skipped": "no text"}] * 2
    page = visit(redrawn(sample_analysis, tmp_path / "out", records), width=340)
    page.locator("#theme-0 > summary").click()
    expect(page.get_by_role("img", name="bed by month, 2024-01 to 2024-04")).to_be_visible()
    page.get_by_text("Figures by month").click()
    assert [row.split() for row in page.locator(".trend tbody tr").all_inner_texts()] == [
        ["2024-01", "20", "0%", "(0–16)", "100%", "(84–100)"],
        ["2024-02", "20", "100%", "(84–100)", "0%", "(0–16)"],
        ["2024-04", "2", "0%", "(0–66)", "100%", "(34–100)"],
    ]
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    notes = ["earlier review: 45.", "English: 0.", "no date: 3.", "far from the rest: 1.", "(no text): 2. Rows 47, 48."]
    expect(page.locator("#data-notes li")).to_contain_text(notes)


def test_markup_in_a_users_text_stays_text(visit, sample_analysis, tmp_path):
    markup = "\"'></script></svg><!--<img src=x onerror=alert(1)>{{ 1 }}"
    mentions = [{"aspect": "bed", "polarity": "negative", "opinions": [{"text": markup}]}]
    record = {"id": markup, "group": markup, "date": "2024-01-05", "text": f"bed {markup}", "mentions": mentions}
    records = [{**record, "categories": {markup: {"polarity": "negative"}}}, {**record, "skipped": markup}]
    folder = redrawn(sample_analysis, tmp_path / "out", records, theme=markup)
    page = visit(folder)
    page.get_by_label("Search the quotes").fill("onerror")
    places = ["#results .opinion", "#top-negative .opinion", "#top-negative cite", "#groups thead", "#data-notes"]
    for place in (*places, "#themes .name", "#categories .name", "#categories .aspect >> nth=1"):
        expect(page.locator(place).first).to_contain_text(markup)
    assert page.locator(".chart").first.get_attribute("aria-label").startswith(markup)
    expect(page.locator("img")).to_have_count(0)
