"""What a pupil can do with a real browser, and what they see in it."""

import os
import signal
import time
from contextlib import contextmanager

from tests.support.environments import PROJECT

WIDTH, HEIGHT = 320, 568
_PATIENCE = 20

_WATCH = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
addEventListener("pagehide", () => { window.wasOffline = false; });
const banner = document.getElementById("offline");
const note = () => { window.wasOffline ||= !banner.hidden; };
if (banner) new MutationObserver(note).observe(banner, { attributes: true });
"""
_FIND = """
const [selector, text] = arguments;
const isIt = (one) => one.getClientRects().length && !one.disabled
  && one.innerText.trim().replace(/\\s+/g, " ") === text;
const found = [...document.querySelectorAll(selector)].find(isIt);
found?.scrollIntoView({ block: "center" });
return found?.control ?? found;
"""
_AUDIT = """
const describe = (rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}`);
axe.run({ preload: false, rules: { "target-size": { enabled: true } } })
  .then((results) => results.violations.flatMap(describe), (error) => [`${error}`])
  .then(arguments[0]);
"""


class Browser:
    def __init__(self, driver, display=None):
        self.driver, self.run, self._display = driver, driver.execute_script, display
        self._first_tab = driver.current_window_handle

    def open(self, address):
        self.driver.get(address)
        self.run(_WATCH)
        return self

    def reload(self):
        self._check_for_faults()
        self.driver.refresh()
        self.run(_WATCH)

    def open_tab(self, address):
        """Returns the tab that was on show."""
        before = self.driver.current_window_handle
        # WebKit's driver never brings a tab to the front, so there each has its own window.
        self.driver.switch_to.new_window("window" if self._display else "tab")
        self.open(address)
        return before

    def turn_to(self, tab):
        self.driver.switch_to.window(tab)

    def put_away(self):
        """Leaves one empty tab, and fails if the page's script had an error."""
        try:
            for tab in set(self.driver.window_handles) - {self._first_tab}:
                self.turn_to(tab)
                self.driver.close()
            self.turn_to(self._first_tab)
            self._check_for_faults()
        finally:
            self.driver.get("about:blank")

    @contextmanager
    def asleep(self):
        """Stops all its processes, so that the page gets no event, and only the time has moved."""
        group = self.driver.service.process.pid
        os.killpg(group, signal.SIGSTOP)
        try:
            yield
        finally:
            os.killpg(group, signal.SIGCONT)

    @contextmanager
    def hidden(self):
        """As behind another app. WebKit's driver hides no tab, so its window is taken away."""
        if self._display:
            (window,) = self._display.windows()
            self._display.xdotool("windowunmap", window)
            self.wait_for(lambda: self.run("return document.hidden"))
            yield
            self._display.xdotool("windowmap", window)
        else:
            tab = self.open_tab("about:blank")
            yield
            self.turn_to(tab)

    @property
    def text(self):
        return " ".join(self.run("return document.body?.innerText ?? ''").split())

    @property
    def was_offline(self):
        """Whether the page has said that it has no connection, since it was last come to."""
        return self.run("return Boolean(window.wasOffline)")

    def wait_for(self, condition, what="it"):
        deadline = time.monotonic() + _PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, f"Waited for {what}, but saw: {self.text}"
            time.sleep(0.02)
        return result

    def shows(self, text):
        self.wait_for(lambda: text in self.text, repr(text))

    def stops_showing(self, text):
        self.wait_for(lambda: text not in self.text, f"{text!r} to go")

    def shows_picture(self, selector):
        script = "const it = document.querySelector(arguments[0]); return it?.offsetWidth"
        self.wait_for(lambda: self.run(f"{script} && it.naturalWidth", selector), selector)

    def pressed(self):
        script = "return [...document.querySelectorAll('[aria-pressed=true]')].map((b) => b.value)"
        return self.run(script)

    def tap(self, label):
        self._find("button, summary, label", label).click()

    def fill(self, label, text):
        (box := self._find("label", label)).clear()
        box.send_keys(text)

    def ask_to_join(self, name):
        self.fill("Your name", name)
        self.tap("Join")

    def join(self, name):
        self.ask_to_join(name)
        self.shows(f"You are in, {name}!")
        return self

    def claim(self, code):
        self.tap("The host has given me a code")
        self.fill("The code from the host", code)
        self.tap("Join")

    def violations(self):
        """What axe finds, and whether anything sticks out at the side."""
        if not self.run("return Boolean(window.axe)"):
            self.run((PROJECT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
        widths = self.run("return [innerWidth, document.documentElement.scrollWidth]")
        too_wide = [] if max(widths) == WIDTH else [f"The window and page have widths of {widths}."]
        return self.driver.execute_async_script(_AUDIT) + too_wide

    def _find(self, selector, text):
        return self.wait_for(lambda: self.run(_FIND, selector, text), repr(text))

    def _check_for_faults(self):
        assert self.run("return window.faults ?? []") == []
