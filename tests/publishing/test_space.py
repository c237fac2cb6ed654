"""The Space in a browser, started as the Hub starts it: from the folder and the wheel that `make hub` builds."""

import ast
import os
import re
import socket
import subprocess
import sys
import zipfile

import openpyxl
import pytest
from playwright.sync_api import expect, sync_playwright

import hf_kgabsa
from hf_kgabsa.publishing.model_repos import write_space

pytestmark = pytest.mark.slow

OWN = "id,body\n1,The bed was wonderful.\n2,The coffee was awful. ${6*7} {{7*7}} <img src=x>\n"
START = """
import runpy, sys
sys.path.insert(0, ".")
import gradio
launch = gradio.Blocks.launch
def launch_and_tell(demo, **options):
    launch(demo, **options, prevent_thread_lock=True, quiet=True)
    print(sys.modules["hf_kgabsa"].__file__, flush=True)
    demo.block_thread()
gradio.Blocks.launch = launch_and_tell
runpy.run_path("app.py", run_name="__main__")
"""
CONTRAST = """(element) => {
  const luminance = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((v) => v / 255)
    .map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4))
    .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
  const [ink, paper] = ["color", "backgroundColor"].map((name) => luminance(getComputedStyle(element)[name]));
  return Math.max(ink / paper, paper / ink);
}"""


@pytest.fixture(scope="module")
def space(root, tmp_path_factory):
    write_space(folder := tmp_path_factory.mktemp("hub") / "review-analysis", root)
    return folder


@pytest.fixture(scope="module")
def url(space, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("space")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {"SERVER_NAME": "127.0.0.1", "SERVER_PORT": port, "ANALYTICS_ENABLED": False, "SSR_MODE": False}
    environment = {f"GRADIO_{name}": str(value) for name, value in settings.items()}
    environment |= {"TMPDIR": str(scratch), "PYTHONDONTWRITEBYTECODE": "1"}
    command = [sys.executable, "-c", START]
    with subprocess.Popen(command, cwd=space, env=os.environ | environment, stdout=subprocess.PIPE, text=True) as app:
        try:
            assert app.stdout.readline().startswith(str(scratch)), "The package must come from the wheel"
            yield f"http://127.0.0.1:{port}/"
        finally:
            app.kill()


@pytest.fixture(scope="module")
def browser(chromium):
    expect.set_options(timeout=120_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])


@pytest.fixture
def page(browser, url):
    with browser.new_page() as page:
        page.set_default_timeout(120_000)
        page.route(lambda address: not address.startswith(url), lambda route: route.abort())
        page.goto(url)
        expect(page.locator("#review")).to_contain_text("legroom")
        yield page


@pytest.fixture
def upload(page, tmp_path):
    page.get_by_role("tab", name="A file").click()

    def upload(name, text=None):
        if text is not None:
            (tmp_path / name).write_text(text)
        page.locator("#upload input[type=file]").set_input_files(tmp_path / name)

    return upload


def paste(page, text):
    page.get_by_role("textbox", name=re.compile(r"^Review\b")).fill(text)


def choose(page, field, choice):
    page.get_by_label(field, exact=True).click()
    page.get_by_role("option", name=choice, exact=True).click()


def press(page, button):
    page.get_by_role("button", name=button, exact=True).click()


def test_a_review_shows_its_statements_and_each_aspect_s_opinion_legibly(page):
    paste(page, "The staff were friendly but the room was dirty. <img src=x> ${6*7}")
    shown = page.locator("#review")
    expect(shown.locator(".marked")).to_contain_text("<img src=x> ${6*7}")
    expect(shown.locator(".statements li").filter(has_text="dirty")).to_contain_text("complaint")
    expect(shown.locator(".pairs tr").filter(has_text="staff")).to_contain_text(re.compile(r"positive\s+friendly"))
    expect(shown.locator("mark")).to_have_text(["staff1", "friendly1", "room2", "dirty2"])
    for scheme in ("light", "dark"):
        page.evaluate("(is_dark) => document.body.classList.toggle('dark', is_dark)", scheme == "dark")
        assert min(mark.evaluate(CONTRAST) for mark in shown.locator("mark").all()) >= 4.5


def test_the_page_says_when_it_finds_nothing_or_cannot_read_the_text(page):
    for text, said in {
        "12345": "Nothing was found",
        "Das Zimmer war leider sehr schmutzig und das Personal unfreundlich.": "not look like English",
        "a" * 10_001: "at most 10,000",
    }.items():
        paste(page, text)
        expect(page.locator("#review")).to_contain_text(said)


def test_each_term_s_fate_is_told_and_none_removes_a_highlight(page):
    shown, fates = page.locator("#review"), page.locator("#review .fates li")

    def aspects():
        return set(shown.locator(".pairs td:nth-child(2)").all_inner_texts())

    page.get_by_label("Terms").fill("Crews")
    expect(fates).to_contain_text(["found even without the hint"])
    paste(page, "It came without a charger and I had to return the case")
    expect(fates).to_contain_text(["not in the review"])
    before = aspects()
    for term in ("case", "charger"):
        page.get_by_label("Terms").fill(term)
        expect(fates).to_contain_text([re.compile(f"{term} is (now found|found even|in the review)")])
        assert all(any(old in new or new in old for new in aspects()) for old in before)


def test_an_upload_shows_its_report_in_the_page_with_working_links_and_downloads(page, upload, url):
    expect(page.get_by_text("2 MB, 2,000 rows")).to_be_visible()
    upload("own.csv", OWN)
    expect(page.get_by_label("Reviews", exact=True)).to_have_value("body")
    page.get_by_label("Categories").fill("drinks: coffee")
    press(page, "Analyse")
    expect(page.locator("#report .about")).to_have_text(
        re.compile(r"own\.csv, column body:\s+2 rows\.\s+Categories: drinks")
    )
    report = page.frame_locator("#report iframe")
    report.locator("a[href^='#reviews']:visible").first.click()
    report.get_by_role("button", name=re.compile("Clear")).click()
    expect(report.locator("#reviews")).to_contain_text("${6*7} {{7*7}} <img src=x>")
    with page.expect_download() as download:
        press(page, "Download all tables")
    assert {"report.html", "statements.csv", "categories.csv"} <= set(zipfile.ZipFile(download.value.path()).namelist())


def test_a_workbook_s_sheets_and_columns_are_offered(page, upload, tmp_path):
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("June")):
        for row in (["review", "note"], ["The bed was truly wonderful.", "Awful coffee."]):
            sheet.append(row)
    book.save(tmp_path / "two.xlsx")
    upload("two.xlsx")
    expect(page.locator("#status")).to_contain_text("with the Sheet field")
    choose(page, "Sheet", "June")
    expect(page.get_by_label("Reviews", exact=True)).to_have_value("review")
    choose(page, "Reviews", "note")
    press(page, "Analyse")
    expect(page.locator("#report .about")).to_contain_text("two.xlsx, sheet June, column note")


def test_faults_stay_on_the_page_and_name_no_flag_or_folder(page, upload):
    fault = page.locator("#status [role=alert]")
    for name, text, cause in [("a.pdf", "x", r"^a\.pdf is a"), ("big.txt", "Fine.\n" * 400_000, "too large")]:
        upload(name, text)
        expect(fault).to_contain_text(re.compile(cause))
        press(page, "Clear")
    upload("long.txt", "Fine.\n" * 2001)
    press(page, "Analyse")
    expect(fault).to_contain_text("long.txt is too large")
    press(page, "Clear")
    upload("own.csv", OWN)
    expect(page.get_by_label("Reviews", exact=True)).to_have_value("body")
    for typed, cause in {"price: cost, food: meals": "more than one colon", "price\n#1 food": "starts with #"}.items():
        page.get_by_label("Categories").fill(typed)
        press(page, "Analyse")
        expect(fault).to_contain_text(cause)
    page.get_by_label("Categories").fill("")
    choose(page, "Date", "body")
    press(page, "Analyse")
    expect(fault).to_contain_text("the Date field")
    assert "--" not in fault.inner_text() and "`" not in fault.inner_text()


def test_a_run_shows_progress_can_be_cancelled_and_never_answers_for_another_file(page, upload):
    progress = page.locator("#status").get_by_text(re.compile("Loading|Reading|Inducing"))
    page.get_by_role("button", name="Try a sample").click()
    expect(page.get_by_label("Rating", exact=True)).to_have_value("stars")
    press(page, "Analyse")
    expect(progress).to_be_visible()
    press(page, "Cancel")
    expect(page.locator("#status")).to_contain_text("Cancelled")

    page.evaluate("""() => {
      window.shown = new Set();
      const look = () => document.querySelectorAll("#report .about b").forEach((b) => shown.add(b.textContent));
      new MutationObserver(look).observe(document.body, {childList: true, subtree: true});
    }""")
    press(page, "Analyse")
    expect(progress).to_be_visible()
    press(page, "Clear")
    upload("own.csv", OWN)
    expect(page.get_by_label("Reviews", exact=True)).to_have_value("body")
    press(page, "Analyse")
    expect(page.locator("#report .about")).to_contain_text("own.csv")
    assert page.evaluate("[...shown]") == ["own.csv"]
    press(page, "Clear")
    expect(page.locator("#report iframe")).to_have_count(0)


def test_the_space_carries_a_whole_package_and_its_requirements(space):
    (wheel,) = space.glob("*.whl")
    wanted = ["default_model/delta.safetensors", "publishing/hub_cards/models/trained.md"]
    assert {f"hf_kgabsa/{name}" for name in wanted} <= set(zipfile.ZipFile(wheel).namelist())
    needs = (space / "requirements.txt").read_text()
    assert "transformers" in needs and "pytest" not in needs


def test_the_space_and_the_training_example_import_only_public_names(root):
    for path in [root / "examples/train.py", *root.glob("examples/space/*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("hf_kgabsa"):
                assert node.module == "hf_kgabsa" and {name.name for name in node.names} <= set(hf_kgabsa.__all__)
