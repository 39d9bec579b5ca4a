"""A spreadsheet of ours that is open in Excel."""

import sys
from contextlib import contextmanager

import pytest

from engine.hosting.spreadsheets import spreadsheet_path
from tests.support.games import run, saved_game
from tests.support.hosting import begin_show, type_lines
from tests.support.phones import Console

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="Only Windows locks an open file.")


@contextmanager
def open_in_excel(path):
    import _winapi as windows

    others_may_read = 1
    access = windows.GENERIC_READ | windows.GENERIC_WRITE
    handle = windows.CreateFile(str(path), access, others_may_read, 0, windows.OPEN_EXISTING, 0, 0)
    try:
        yield
    finally:
        windows.CloseHandle(handle)


@pytest.mark.parametrize("name", ["all.csv", "all.xlsx"])
def test_an_export_says_what_to_do_and_leaves_the_file_whole(tmp_path, name):
    saved_game(log := tmp_path / "game.jsonl", 1, 2, "deal", "reveal")
    (sheet := tmp_path / name).write_bytes(b"last year")
    with open_in_excel(sheet):
        result = run("export", log, "--out", sheet)
    assert result.exit_code == 1 and name in result.stderr and "open in Excel" in result.stderr
    assert sheet.read_bytes() == b"last year"


def test_a_shows_list_gets_another_name_while_a_changed_one_is_open():
    host = begin_show()
    type_lines(host, 1, 2, 3, 4, 33, "ring", "deal", "reveal")
    host.runner.close()
    (sheet := spreadsheet_path(host.runner.path, "winners")).write_text("name,prize\n")
    with open_in_excel(sheet), Console("resume", host.runner.path) as console:
        assert console.quit() == 0
    assert sheet.read_text() == "name,prize\n"
    assert "33 points" in spreadsheet_path(host.runner.path, "winners-2").read_text("utf-8")
