"""Phones in a real Chromium."""

import shutil
from contextlib import contextmanager


@contextmanager
def browser():
    """Gives a function that opens an address on a new phone."""
    from playwright.sync_api import sync_playwright

    def open_phone(address, locale="en-GB", width=320, height=568):
        size = {"width": width, "height": height}
        page = chromium.new_context(viewport=size, locale=locale, has_touch=True).new_page()
        page.on("pageerror", errors.append)
        page.goto(address)
        return page

    errors = []
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield open_phone
    assert errors == []


def join(page, name):
    page.fill("#name", name)
    page.press("#name", "Enter")


def shows(page, text):
    page.get_by_text(text).filter(visible=True).first.wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def tap(page, label):
    page.get_by_role("button", name=label, exact=True).tap()
