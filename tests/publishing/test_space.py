import runpy
import zipfile

import pytest
from playwright.sync_api import expect, sync_playwright


@pytest.fixture
def page(root, chromium, tmp_path, monkeypatch):
    monkeypatch.setenv("GRADIO_TEMP_DIR", str(tmp_path / "gradio"))
    monkeypatch.setenv("GRADIO_ANALYTICS_ENABLED", "False")
    demo = runpy.run_path(str(root / "examples/space/app.py"))["demo"]
    _, url, _ = demo.launch(server_name="127.0.0.1", prevent_thread_lock=True, quiet=True, ssr_mode=False)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"]).new_page()
        page.route(lambda address: not address.startswith(url), lambda route: route.abort())
        page.goto(url)
        yield page
    demo.close(verbose=False)


def test_a_review_is_highlighted_a_term_changes_it_and_a_file_gives_the_report(page, tmp_path):
    expect.set_options(timeout=60_000)
    shown = page.locator("#highlighted")
    marked = shown.locator(".token.highlighted")
    expect(marked.filter(has_text="crew")).to_contain_text("positive")
    expect(marked.filter(has_text="blanket")).to_have_count(0)
    page.get_by_label("Terms").fill("blanket")
    expect(marked.filter(has_text="blanket")).to_have_count(1)
    page.get_by_label("Review", exact=True).fill("<img src=x> An awful bed.")
    expect(shown).to_contain_text("<img src=x>")

    page.get_by_role("tab", name="A file").click()
    (tmp_path / "own.csv").write_text("id,body\n1,The bed was wonderful.\n2,The coffee was awful.\n")
    page.locator("input[type=file]").first.set_input_files(tmp_path / "own.csv")
    expect(page.get_by_label("own.csv").first).to_be_visible()
    page.get_by_label("Text column").fill("stars")
    page.get_by_role("button", name="Analyse").click()
    expect(page.get_by_text('has no column "stars"')).to_be_visible()
    page.get_by_label("Text column").fill("")
    page.get_by_role("button", name="Analyse").click()
    with page.expect_download(timeout=60_000) as download:
        page.locator("#downloads a[download='report.html']").click(timeout=60_000)
    assert ">coffee</b>" in download.value.path().read_text()


def test_the_space_carries_a_whole_package_and_its_requirements(built):
    space = built / "kgabsa/review-analysis"
    (wheel,) = space.glob("*.whl")
    wanted = [
        "default_model/delta.safetensors",
        "publishing/hub_cards/models/trained.md",
    ]
    assert {f"hf_kgabsa/{name}" for name in wanted} <= set(zipfile.ZipFile(wheel).namelist())
    needs = (space / "requirements.txt").read_text()
    assert "transformers" in needs and "pytest" not in needs
