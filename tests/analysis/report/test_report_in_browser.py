import io
import re

import pypdf
import pytest
from playwright.sync_api import expect, sync_playwright

from hf_kgabsa.analysis.summary.changes import Baseline

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def visit(browser):
    """Opens a folder's report, and fails the test if the page asks for anything else or its script complains."""
    faults = []

    def visit(folder, width=1200, **options):
        page = browser.new_page(viewport={"width": width, "height": 800}, **options)
        address = (folder / "report.html").as_uri()
        page.on("request", lambda request: request.url == address or faults.append(request.url))
        page.on("pageerror", faults.append)
        page.on("console", faults.append)
        page.goto(address)
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="module")
def statements(synthetic, known):
    return synthetic.table(known / "statements.csv")


@pytest.fixture(scope="module")
def crowded(synthetic, tmp_path_factory):
    """Sixteen groups, a baseline, and the longest names and quotes that a page shows."""
    groups = [f"{'The branch with a very long name, ' * 2}number {number}" for number in range(16)]
    records, graph = list(synthetic.records(1500, groups=groups)), synthetic.graph()
    for record in records:
        record["text"] += " And then there is more to say" * 30
        for statement in record["statements"]:
            statement["end"] = len(record["text"])
            statement["point_id"] = statement.get("point_id", "") + "xyz"[record["row"] % 3]
    for theme in graph["themes"]:
        theme["points"] = [
            {**point, "id": point["id"] + letter, "name": f"{letter} {point['name']} {'and so on ' * 9}"}
            for point in theme["points"]
            for letter in "xyz"
        ]
    before, out = tmp_path_factory.mktemp("before"), tmp_path_factory.mktemp("crowded")
    calm = [{**record, "statements": record["statements"][-1:]} for record in records]
    (out / "baseline.json").write_text(Baseline.of(synthetic.write(before, calm, graph).summary, "may").to_json())
    synthetic.write(out, records, graph, baseline="may")
    return out


def expect_found(page, count):
    expect(page.get_by_role("status")).to_have_text(re.compile(f"^{count:,} of "))


def reviews_with(statements, **wanted):
    return len({row["row"] for row in statements if all(row[key].startswith(wanted[key]) for key in wanted)})


def test_the_first_screen_has_the_tables_figures_even_without_scripts(visit, synthetic, known):
    page = visit(known, java_script_enabled=False)
    names = ["The app crashes", "Transfers are slow", "Cannot log in", "Fees are too high"]
    expect(page.locator(".leader .name")).to_have_text(names)
    rows = {row["point"]: row for row in synthetic.table(known / "points.csv")}
    expect(page.locator(".leader .stars b").first).to_have_text(f"{float(rows[names[0]]['stars_lost']):.2f}")
    expect(page.locator(".leader .rate b").first).to_have_text(f"{100 * (int(rows[names[0]]['reviews']) / 2000):.1f}")
    expect(page.locator(".leader .direction")).to_contain_text(["Rising", *["No clear trend"] * 3])
    expect(page.locator(".leader .worst a")).to_have_text(["North"])
    expect(page.locator("#by-theme .name")).to_contain_text(["reliability", "payments", "access"])
    expect(page.locator("#top-praise .rating")).to_have_text(re.compile("[45]★"))
    expect(page.locator("#top-praise .name")).to_have_text(["Easy to use"])
    expect(page.locator("#top-request .name")).to_have_text(["Add a dark mode"])


def test_a_figure_leads_to_its_reviews_and_a_quote_to_its_whole_review(visit, synthetic, known, statements):
    page = visit(known)
    page.locator(".leader .worst a").click()
    expect_found(page, reviews_with(statements, point="Cannot log in", group="North"))
    expect(page.locator("article").first).to_be_in_viewport()
    page.locator(".headline a").first.click()
    expect_found(page, reviews_with(statements, point="The app crashes"))
    page.locator("#by-group").get_by_role("link", name="South").click()
    expect_found(page, reviews_with(statements, polarity="negative", group="South"))
    page.locator("#groups .cell").first.click()
    group = page.locator("#groups tbody th").first.inner_text()
    expect_found(page, reviews_with(statements, polarity="negative", group=group))
    link = page.locator(".leader cite a").first
    link.click()
    expect_found(page, 1)
    row = int(link.inner_text().split()[1])
    expect(page.locator("article .text")).to_have_text(list(synthetic.records(row))[-1]["text"])


def test_the_keyboard_opens_a_key_point_whose_chart_leads_to_a_periods_reviews(visit, synthetic, tmp_path):
    synthetic.write(tmp_path, synthetic.records(600), period="month")
    page = visit(tmp_path)
    page.locator(".leader .name").first.press("Enter")
    bars = page.locator(".theme[open] .point[open] .chart a")
    expect(bars).to_have_count(6)
    count = reviews_with(synthetic.table(tmp_path / "statements.csv"), point="The app crashes", date="2025-05")
    expect(bars.nth(4)).to_have_accessible_name(re.compile(f"2025-05.* {count} of "))
    bars.nth(4).press("Enter")
    expect_found(page, count)


def test_filters_narrow_the_reviews_as_they_would_the_table(visit, known, statements):
    page, wanted = visit(known), {}
    for name, label, column, value in [
        ("theme", "design", "theme", "design"),
        ("polarity", "Request", "request", "true"),
        ("point", "Add a dark mode", "point", "Add a dark mode"),
        ("group", "South", "group", "South"),
        ("stars", "4★", "rating", "4"),
    ]:
        page.locator(f"select[name={name}]").select_option(label=label)
        wanted[column] = value
        expect_found(page, reviews_with(statements, **wanted))
    page.get_by_role("button", name="Clear").click()
    expect_found(page, 2000)
    page.get_by_role("button", name="More reviews").click()
    expect(page.locator("article")).to_have_count(40)


def test_search_finds_every_review_of_the_source_file_and_highlights_the_word(visit, synthetic, root, sample_analysis):
    texts = [row["review"].lower().replace("é", "e") for row in synthetic.table(root / "examples/sample_reviews.csv")]
    page = visit(sample_analysis)
    for query, words in [
        ("CAFE", ["cafe"]),
        ("we shower", ["we", "shower"]),
        ('"the lake"', ["the lake"]),
        ("zz(", ["zz("]),
    ]:
        page.get_by_label("Search the reviews").fill(query)
        expect_found(page, sum(all(word in text for word in words) for text in texts))
    page.get_by_label("Search the reviews").fill("cafe")
    expect(page.locator("article").first.locator(".hit").first).to_have_text(re.compile("^caf[eé]$", re.IGNORECASE))


def test_a_page_with_a_sample_says_how_many_reviews_it_leaves_out(visit, synthetic, tmp_path, monkeypatch):
    monkeypatch.setattr("hf_kgabsa.analysis.report.rendering.MAX_CHARACTERS", 30_000)
    synthetic.write(tmp_path, synthetic.records(600))
    page = visit(tmp_path)
    held, absent = map(int, re.search(r"holds (\d+) of the 600 reviews and leaves out (\d+)", page.content()).groups())
    assert held + absent == 600
    expect(page.locator(".leader blockquote")).to_have_count(4)
    page.get_by_label("Search the reviews").fill("they said")
    expect(page.get_by_role("status")).to_contain_text(f"{held} of the {held} reviews on this page, which are a sample")


def test_marks_keep_their_place_after_emoji_and_entities(visit, synthetic, tmp_path):
    text = "😍 İt is &#34;fine&#34;&hellip; but the app &amp; site crash" + ", and so on" * 70
    statements = [{"text": "the app &amp; site crash", "polarity": "negative", "point_id": "crash"}]
    synthetic.write(tmp_path, [{"text": text, "mentions": [], "statements": statements}])
    page = visit(tmp_path)
    page.get_by_label("Search the reviews").fill("fine")
    page.get_by_role("button", name="Whole review").click()
    expect(page.locator(".said")).to_have_text(["the app & site crash"] * 3)
    expect(page.locator(".hit")).to_have_text("fine")
    expect(page.locator(".text")).to_have_text('😍 İt is "fine"… but the app & site crash' + ", and so on" * 70)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_summary_prints_on_one_sheet_and_the_rest_whole_after_it(visit, crowded, paper):
    page = visit(crowded)
    first, second, *rest = (sheet.extract_text() for sheet in pypdf.PdfReader(io.BytesIO(page.pdf(format=paper))).pages)
    assert all(words in first for words in ("The app crashes", "Top requests", "Analysed on"))
    assert second.startswith("Changes since may")
    printed = " ".join("".join(rest).split())
    assert all(re.search(rf"number {number}\b", printed) for number in range(16))
    assert "Worst app ever" in printed  # Only inside its theme.
    expect(page.locator(".theme[open]")).to_have_count(0)


def test_bars_share_one_scale_whatever_the_length_of_a_name(visit, synthetic, tmp_path):
    synthetic.write(tmp_path, synthetic.records(300, groups=["N", "A very long name for a branch " * 3]))
    page = visit(tmp_path)
    page.locator(".leader .name").first.click()
    for bars in (".leader .bar", ".point[open] .group .bar"):
        assert len({round(bar.bounding_box()["width"]) for bar in page.locator(bars).all()}) == 1


def test_nothing_runs_off_a_phones_screen(visit, crowded):
    page = visit(crowded, width=340)
    page.locator(".leader .name").first.click()
    page.locator(".leader .rate").first.click()
    expect(page.locator("article").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_the_page_is_dark_on_a_dark_screen_but_not_on_paper(visit, known):
    page = visit(known, color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 24, 31)")
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_markup_in_a_users_text_stays_text(visit, synthetic, tmp_path):
    markup = "\"'></script></svg><!--<img src=x onerror=alert(1)>{{ 1 }}"
    statements = [{"text": markup, "polarity": "negative", "point_id": "p"}]
    record = {"id": markup, "group": markup, "date": "2024-01-05", "text": f"this was {markup} and that"}
    record |= {"mentions": [], "statements": statements, "categories": {markup: {"polarity": "negative"}}}
    graph = {"themes": [{"name": markup, "points": [{"name": markup, "id": "p"}]}]}
    synthetic.write(tmp_path, [record, {**record, "skipped": markup}], graph, file=markup)
    page = visit(tmp_path)
    page.get_by_label("Search the reviews").fill("onerror")
    places = ["article .text", "article .facts", "article .phrases", ".headline", ".leader .said", ".leader cite"]
    for place in (*places, "header", "#groups tbody", "#data-notes", "#themes .name", "#categories .name", "#filters"):
        expect(page.locator(place).first).to_contain_text(markup)
    expect(page.locator("img")).to_have_count(0)
