"""Saves the first screen of the report that `make demo` writes, or of another, as docs/report.png. Needs Chromium."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

WIDTH, MARGIN = 1200, 20

if __name__ == "__main__":
    report = Path(sys.argv[1] if sys.argv[1:] else "build/demo", "report.html")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": WIDTH, "height": 900})
        page.goto(report.resolve().as_uri())
        height = page.locator("#summary").evaluate("summary => summary.getBoundingClientRect().bottom") + MARGIN
        clip = {"x": 0, "y": 0, "width": WIDTH, "height": height}
        page.screenshot(path=Path(__file__).with_name("report.png"), full_page=True, clip=clip)
