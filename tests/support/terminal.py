"""The real command on a real pseudo-terminal, read back through a terminal emulator."""

import os
import sys
import sysconfig
import time
from pathlib import Path

import pexpect
import pyte
import pytest

DEALHOUSE = str(Path(sysconfig.get_path("scripts"), "dealhouse"))
UP, DOWN, RIGHT, LEFT, ENTER, ESCAPE = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\x1b"


class Terminal:
    def __init__(self, *args, size=(80, 24), env=None, program=DEALHOUSE):
        if sys.platform == "win32":
            pytest.skip("Windows has no pseudo-terminal that pexpect can drive.")
        self.screen = pyte.Screen(*size)
        self.raw = ""
        self._stream = pyte.Stream(self.screen)
        environment = {**os.environ, "TERM": "xterm-256color", "NO_COLOR": ""}
        environment = {key: value for key, value in (environment | (env or {})).items() if value}
        self.child = pexpect.spawn(
            str(program),
            [str(arg) for arg in args],
            dimensions=size[::-1],
            env=environment,
            encoding="utf-8",
        )
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def read(self, seconds):
        """Take in output until there has been none for this long. False once it has ended."""
        try:
            self._feed(self.child.read_nonblocking(1 << 16, seconds))
        except pexpect.TIMEOUT:
            pass
        except pexpect.EOF:
            return False
        return True

    def settle(self, seconds=0.3):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and self.read(0.02):
            pass

    def wait_for(self, *texts, timeout=30):
        """Returns whichever of the texts shows first."""
        deadline = time.monotonic() + timeout
        while True:
            alive = self.read(0.02)
            if found := next((text for text in texts if text in self.text), None):
                return found
            assert alive and time.monotonic() < deadline, f"no {texts} in:\n{self.text}"

    def send(self, keys):
        self.child.send(keys)

    def find(self, text):
        self.wait_for(text)
        return next(
            (row.index(text), y) for y, row in enumerate(self.screen.display) if text in row
        )

    def click(self, text):
        x, y = self.find(text)
        place = f"\x1b[<0;{x + len(text) // 2 + 1};{y + 1}"
        self.send(f"{place}M{place}m")

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.child.setwinsize(height, width)

    def exit_status(self, timeout=30):
        deadline = time.monotonic() + timeout
        while self.read(0.05):
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
        self.child.wait()
        return self.child.exitstatus

    def _feed(self, output):
        self.raw += output
        self._stream.feed(output)
