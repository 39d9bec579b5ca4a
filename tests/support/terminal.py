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
    most_read_at_once = 1 << 16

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
        """Wait this long for output, and take it in to the end of a frame. False once it has ended.

        A frame can arrive in pieces, and half of one mixes two screens that never show together.
        """
        try:
            self._feed(self.child.read_nonblocking(self.most_read_at_once, seconds))
            while self._is_half_painted:
                self._feed(self.child.read_nonblocking(self.most_read_at_once, 30))
        except pexpect.TIMEOUT:
            assert not self._is_half_painted, f"a frame was never finished:\n{self.text}"
        except pexpect.EOF:
            return False
        return True

    @property
    def _is_half_painted(self):
        """The full screen hides the cursor, and ends each frame by putting it at the top left."""
        cursor = self.screen.cursor
        return cursor.hidden and (cursor.x, cursor.y) != (0, 0)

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
