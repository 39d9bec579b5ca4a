"""What only a Windows with a display can show."""

import subprocess

import pytest

from tests.support.xvfb import press, until

CLIPBOARD = """
import tkinter
from frontends.window import clipboard, display

other_program = tkinter.Tk()
display.open_display(full_screen=False)
clipboard.put_on_clipboard("Zo\\xeb \\u20ac250 \\U0001f7e9")
print(ascii(other_program.clipboard_get()))
other_program.clipboard_clear()
other_program.clipboard_append("250 \\u20ac")
other_program.update()
print(ascii(clipboard.clipboard_text()))
"""
LANGUAGE = """
import os
from engine.words.catalogues import system_language

for name in ("LANGUAGE", "LC_ALL", "LANG"):
    os.environ.pop(name, None)
print(system_language())
"""


@pytest.fixture
def wine(request, program):
    def run(*args, **env):
        env = program.display.env | env
        done = subprocess.run(["wine", *args], env=env, input="", capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()

    if request.config.getoption("--zip"):
        pytest.skip("A built program has no Python to ask.")
    return run


def test_the_clipboard_works_both_ways_with_another_program(wine):
    assert wine("python", "-P", "-c", CLIPBOARD) == [ascii("Zoë €250 🟩"), ascii("250 €")]


@pytest.mark.parametrize(("system", "spoken"), [("de_AT", "de"), ("nl_BE", "nl"), ("fr_FR", "en")])
def test_the_language_is_that_of_windows(wine, system, spoken):
    assert wine("python", "-P", "-c", LANGUAGE, LC_ALL=f"{system}.UTF-8") == [spoken]


def test_the_window_fits_a_screen_that_is_scaled_to_150_percent(wine, program):
    key = "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/f", "/d"
    wine("reg", *key, "144")
    try:
        with program.started() as process:
            window, size = program.display.window()
            assert size == (1280, 720)  # four fifths of the screen's real pixels
            until(lambda: process.poll() is not None, lambda: press(program.display, window, "q"))
    finally:
        wine("reg", *key, "96")


def test_pythonw_opens_the_window(wine, program):
    program.command = ["wine", "pythonw"]
    with program.double_clicked("-P", "-m", "dealhouse") as process:
        window, _size = program.display.window()
        until(lambda: process.poll() is not None, lambda: press(program.display, window, "q"))
    assert process.returncode == 0
