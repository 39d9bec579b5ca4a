"""A show's spreadsheets, its folder, and what happens when the disk is full."""

import errno
import stat
import sys
from datetime import date

import pytest

from engine.errors import BadFile
from engine.hosting.saved_shows import latest_to_resume
from engine.hosting.spreadsheets import spreadsheet_path
from engine.quiz.question import Question
from engine.show import commands as do
from tests.support.games import run, run_json, saved_game, write_toml
from tests.support.hosting import console_of, host_of, resume_show, rows_in
from tests.support.phones import SMALL, Room

QUIZ = (Question("Capital of Peru?", "Lima", ("Quito", "Lima")),)


@pytest.fixture
def room(tmp_path):
    """Ana has dealt at $111 in the first round, and Ben is still playing."""
    room = Room(game=write_toml(tmp_path, SMALL), questions=QUIZ, teams=("Red",), title="Peru: 1")
    for name in ("Ana", "Ben"):
        room.join(name, "Red")
    room.start().pick()
    room.close(Ana="B")
    room.offer(111)
    room.close(Ana="deal")
    return room


def saved(room, name="results"):
    host_of(room.runner).save_lists()
    return spreadsheet_path(room.runner.path, name)


def cells(room, *columns, name="results"):
    return [tuple(row[column] for column in columns) for row in rows_in(saved(room, name))]


def test_quitting_counts_the_deals_so_far_and_gives_no_place_before_a_game_is_finished(room):
    columns = "name", "winnings", "place", "Game 1", "right answers", "questions asked"
    assert cells(room, *columns) == [
        ("Ana", "111", "", "111", "1", "1"),
        ("Ben", "0", "", "", "0", "1"),
    ]
    assert cells(room, "result", name="marks") == [("right",), ("unanswered",)]


def test_quitting_in_a_later_game_gives_the_places_after_the_last_finished_one(room):
    room.offer(5)
    room.close(Ben="deal")
    room.runner.next_game()
    room.offer(999)
    room.close(Ben="deal")
    assert cells(room, "name", "winnings", "place", "Game 2") == [
        ("Ana", "111", "1", ""),
        ("Ben", "1004", "2", "999"),
    ]
    # Ana keeps half of her 111, and Ben, who got nothing right, keeps none of his 5.
    assert cells(room, "team", "score", "place", name="teams") == [("Red", "27.75", "1")]


def test_a_sheet_that_the_teacher_has_changed_is_left_alone_and_never_read(room):
    sheet = saved(room)
    graded = sheet.read_bytes().replace(b"\r\n", b",grade\r\n") + b"Cy,Red,0\r\n" * 9
    sheet.write_bytes(graded)
    room.runner.close()
    assert run("verify", sheet.parent).exit_code == 0
    host = resume_show(latest_to_resume(print))
    host.play(do.EndShow())
    assert sheet.read_bytes() == graded and f"{sheet.name} has been changed" in host.saved_lists[0]
    (copy,) = sheet.parent.glob("*-results-*.csv")
    assert {row["place"] for row in rows_in(copy)} == {"1", "2"}


def test_a_sheet_that_nobody_has_changed_is_brought_up_to_date(room):
    saved(room)
    room.host(do.Rename(1, "Anna"))
    assert cells(room, "name")[0] == ("Anna",)
    assert not list(room.runner.path.parent.glob("*-results-*"))


def fill_the_disk(monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", refuse)


def test_a_full_disk_leaves_the_last_whole_sheet(room, monkeypatch):
    sheet = saved(room)
    before = {p: p.read_bytes() for p in sheet.parent.iterdir() if p != room.runner.path}
    room.host(do.Rename(1, "Anna"))
    monkeypatch.setattr(room.runner, "submit", lambda *command: None)  # there was room for that
    fill_the_disk(monkeypatch)
    assert "the disk is full" in str(host_of(room.runner).save_lists()[0])
    assert {p: p.read_bytes() for p in sheet.parent.iterdir() if p != room.runner.path} == before


def test_an_answer_that_cannot_be_saved_is_not_published_and_the_host_is_told(room, monkeypatch):
    console, before = console_of(host_of(room.runner)), room.runner.snapshot
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        with pytest.raises(BadFile):
            room.answer(Ben="B")
    console.wait(0.1)
    assert room.runner.snapshot is before and "the disk is full" in console.navigator.alert
    room.answer(Ben="A")
    room.runner.close()
    assert resume_show(room.runner.path).show.answers == {2: "A"}


def test_the_marks_of_a_folder_are_exported_once(room, tmp_path):
    room.host(do.EndShow()).runner.save_logs()
    logs = sorted(room.runner.path.parent.glob("*.jsonl"))
    for given in ([room.runner.path.parent], logs, [room.runner.path, *logs]):
        run("export", *given, "--layout", "marks", "--out", out := tmp_path / "marks.csv")
        assert [row["player"] for row in rows_in(out)] == ["Ana", "Ben"]


def test_a_show_has_a_private_folder_of_its_own(room, home):
    folder = room.runner.path.parent
    assert folder == home / "shows" / f"{date.today()}-peru-1"
    assert Room(title="Peru: 1").runner.path.parent.name == f"{folder.name}-2"
    assert sys.platform == "win32" or stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_the_teachers_own_history_review_and_replay_show_no_pupils_game(home, tmp_path):
    saved_game(home / "games" / "own.jsonl", 1, 2, "deal", "reveal")
    room = Room("Ana").start()
    room.offer(111)
    room.close(Ana="deal")
    room.host(do.EndShow()).runner.save_logs()
    (log,) = room.runner.path.parent.glob("*.jsonl")
    log.rename(home / "games" / log.name)  # where an earlier release kept it
    assert [game["winnings"] for game in run_json("history")["games"]] == [197_000]
    assert run_json("review")["winnings"] == run_json("replay")["winnings"] == 197_000


def test_reading_a_folder_names_a_log_that_it_skips(tmp_path):
    for name in ("a.jsonl", "b.jsonl.txt"):
        saved_game(tmp_path / "logs" / name, 1)
    (tmp_path / "logs" / "notes.txt").write_text("Nothing.")
    result = run("verify", tmp_path / "logs")
    assert "b.jsonl.txt: looks like a log" in result.stderr and "notes" not in result.stderr


def test_a_damaged_show_is_named_with_the_cause(room):
    room.runner.close()
    path = room.runner.path
    path.write_bytes(path.read_bytes().replace(b'"seq": 4,', b'"seq": 4,,'))
    result = run("resume", "--plain")
    assert result.exit_code == 1 and f"{path}, line 4: is not valid JSON" in result.stderr
