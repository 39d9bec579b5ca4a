"""A lesson from the window's menu to the scoreboard, on two real windows, with a crash."""

import subprocess
from functools import partial

import pytest

from engine.store.logs.reader import read_log
from tests.support.hosting import EXAMPLES
from tests.support.terminal import DEALHOUSE
from tests.support.xvfb import console_beside_the_room, press, until, virtual_display

pytestmark = pytest.mark.slow


def test_a_lesson_from_the_menu_with_a_kill_in_the_middle(home):
    with virtual_display("2400x900") as display:
        start = partial(subprocess.Popen, env=display.env, cwd=EXAMPLES)
        with start([DEALHOUSE, "--window"]) as first:
            try:
                menu = display.window()[0]
                press(display, menu, "h", "4", "2", "9", "1", "3", "2", "4", "'Red, Blue", "Return")
                press(display, menu, "5", "1", "1", "Return", "1")
                console = console_beside_the_room(display)
                press(display, console, "1", "Return", "x", "space", "y", "space", "2", "Return")
                (log,) = home.rglob("*.jsonl")
                until(lambda: read_log(log).table.view.opened)
            finally:
                first.kill()
        until(lambda: not display.windows())
        with start([DEALHOUSE, "resume", "--window"]) as second:
            try:
                console = console_beside_the_room(display)
                press(display, console, "y", "space", "3", "Return", "y", "space", "4", "Return")
                press(display, console, "'30", "Return", "r", "d", "a", "s", "q")
                assert second.wait(60) == 0
            finally:
                second.kill()
    assert read_log(log).table.ending.winnings == 30_00
    (marks,) = home.rglob("*-marks.csv")
    rows = marks.read_text(encoding="utf-8-sig").splitlines()[1:]
    assert [row.rpartition(",")[2] for row in rows] == ["wrong", "right", "right", "right"]
