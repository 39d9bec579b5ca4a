"""Starting Chromium and WebKit through their drivers, each with a page that is 320 pixels wide."""

import os
import shutil
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.browsers.browser import HEIGHT, WIDTH, Browser
from tests.support.phones import LOOPBACK
from tests.support.xvfb import virtual_display

ENGINES = "chromium", "webkit"
_NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"
"""Otherwise the buttons of WebKit's window keep it wider than a small phone."""


@contextmanager
def started(engine, *, blocks_storage=False):
    """A browser with cookies and storage of its own, or with both blocked by its settings."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        if engine == "chromium":
            display, driver = None, _chromium(folder, blocks_storage)
        else:
            display = stack.enter_context(virtual_display())
            driver = _webkit(folder, display, blocks_storage)
        stack.callback(driver.quit)
        yield Browser(driver, display)


def _chromium(folder, blocks_storage):
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium")
    for flag in ("headless", "disable-gpu", "disable-component-update", f"user-data-dir={folder}"):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    phone = {"deviceMetrics": {"width": WIDTH, "height": HEIGHT, "pixelRatio": 1, "mobile": False}}
    options.add_experimental_option("mobileEmulation", phone)
    if blocks_storage:
        blocked = {"profile.default_content_setting_values.cookies": 2}
        options.add_experimental_option("prefs", blocked)
    service = webdriver.ChromeService(_program("chromedriver"), popen_kw={"process_group": 0})
    return webdriver.Chrome(options, service)


def _webkit(folder, display, blocks_storage):
    from selenium import webdriver

    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text(_NARROW_TOOLBAR, encoding="utf-8")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    if blocks_storage:
        options.add_argument("--cookies-policy=never")
        options.add_argument("--enable-html5-local-storage=false")
    homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
    service = webdriver.WebKitGTKService(
        _program("WebKitWebDriver"),
        service_args=[f"--host={LOOPBACK}"],
        env=display.env | homes,
        popen_kw={"process_group": 0},
    )
    driver = webdriver.WebKitGTK(options, service)
    driver.set_window_size(WIDTH, HEIGHT + 30)
    return driver


def _program(name):
    """Given no path, Selenium would try to download the program."""
    path = shutil.which(name)
    assert path, f"These tests need {name}. See docs/developing.md."
    return path
