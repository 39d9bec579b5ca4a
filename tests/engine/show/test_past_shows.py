"""Listing the saved shows, and deleting one."""

import re
import shutil

import pytest

from engine.show import commands as do
from engine.store.logs.index import Index
from tests.support.environments import PROJECT
from tests.support.games import run, run_json, saved_game, write_toml
from tests.support.hosting import begin_show, host_of
from tests.support.phones import SMALL, Room
from tests.support.screens import TerminalDriver


def finished_show(tmp_path, *names, **plan):
    room = Room(*names, game=write_toml(tmp_path, SMALL), **plan).start()
    room.finish()
    room.host(do.EndShow())
    host_of(room.runner)
    room.runner.close()
    return room


def traces_of(name, folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path for path in files if name in path.name or name.encode() in path.read_bytes()]


def test_shows_are_listed_and_a_damaged_one_is_named(tmp_path):
    room = finished_show(tmp_path, "Ana", "Ben", title="Fractions")
    Room("Cy", title="Broken").runner.path.write_text("nonsense\n")
    Room(title="Waiting")
    rows = {row["title"][-6:]: row for row in run_json("shows")["shows"]}
    assert [
        (row["people"], row["finished"]) for row in map(rows.get, ("ctions", "aiting", "broken"))
    ] == [
        (2, True),
        (0, False),
        (None, False),
    ]
    assert (
        rows["ctions"]["id"] == room.show.header.id and room.show.header.id in run("shows").stdout
    )
    assert run("shows", "--delete", rows["broken"]["id"], "--yes").exit_code == 0
    assert len(run_json("shows")["shows"]) == 2


def test_deleting_a_show_removes_all_that_names_its_people_and_nothing_else(tmp_path, home):
    room, other = finished_show(tmp_path, "Zebedee"), finished_show(tmp_path, "Other")
    folder = room.runner.path.parent
    (log,) = folder.glob("*.jsonl")
    (folder / f".{log.name}.123.tmp").touch()
    (folder / f".{room.runner.path.stem}-results.csv.123.tmp").write_text("Zebedee")
    (notes := folder / "my notes.txt").write_text("Mine")
    with Index() as index:
        list(index.summaries([log]))
    shutil.copy(home / "cache" / "index.json", home / "cache" / "index.99.tmp")
    for answers in ([], ["no"]):
        assert run("shows", "--delete", room.show.header.id, answers=answers).exit_code == 1
    result = run("shows", "--delete", room.show.header.id, answers=["yes"])
    assert traces_of("Zebedee", home) == [] and list(folder.iterdir()) == [notes]
    assert (
        "my notes.txt" in result.stderr and run("verify", other.runner.path.parent).exit_code == 0
    )


def test_a_show_in_a_shared_folder_is_deleted_but_not_while_it_runs(tmp_path, home):
    saved_game(own := tmp_path / "logs" / "own.jsonl", 1)
    host = begin_show(folder=own.parent, names=["Zebedee"])
    delete = "shows", "--delete", host.show.header.id, "--yes"
    assert run(*delete).exit_code == 1 and traces_of("Zebedee", tmp_path)
    host.runner.close()
    assert run(*delete).exit_code == 0
    assert list(own.parent.iterdir()) == [own] and traces_of("Zebedee", tmp_path) == []


@pytest.mark.parametrize("sample", ["show-1", "show-2-class", "show-2-teams"])
def test_an_old_show_has_a_report_and_can_be_deleted(tmp_path, sample):
    folder = shutil.copytree(PROJECT / "tests" / "data" / sample, tmp_path / "old")
    assert run("report", folder).exit_code == 0 and list(folder.glob("*-report.html"))
    assert run("shows", "--delete", folder, "--yes").exit_code == 0
    assert [path.name for path in folder.iterdir()] == ["results.json"]


def test_the_menu_asks_before_it_deletes(tmp_path):
    room = finished_show(tmp_path, "Ana", title="Fractions")
    menu = TerminalDriver()
    menu.press("h")
    menu.choose("Past shows", "Fractions", "Delete")
    menu.press("enter")
    assert room.runner.path.exists()
    menu.choose("Delete", "Delete it for good")
    assert not room.runner.path.parent.exists() and "deleted" in menu.navigator.alert


def test_a_show_that_is_changed_afterwards_does_not_become_the_latest(tmp_path):
    finished_show(tmp_path, "Ben", title="Today")
    old = Room("Ana", title="Last year").runner
    old.close()
    text = old.path.read_text(encoding="utf-8")
    old.path.write_text(re.sub(r'"started": "\d{4}', '"started": "2020', text), encoding="utf-8")
    assert [row["title"] for row in run_json("shows")["shows"]] == ["Today", "Last year"]
    assert run("report").stdout.startswith("Today · ")
