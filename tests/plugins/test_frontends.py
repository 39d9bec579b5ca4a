"""The example frontend, and frontends with bugs."""

import json
from importlib.metadata import entry_points

import pytest

from engine.store.home import saved_logs
from engine.store.logs.reader import verify_log
from tests.support.environments import PROJECT
from tests.support.games import answer, events_of, new_table, run

EXAMPLE = (PROJECT / "docs/examples/json_frontend/dealhouse_json.py").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def example(add_plugin):
    add_plugin("frontends", "json", "my_json", EXAMPLE)


def talk(*arguments, answers=(), status=0):
    result = run(*arguments, "--frontend", "json", answers=answers)
    assert result.exit_code == status, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_it_plays_resumes_and_replays():
    said = talk("play", "--seed", 7, answers=[1, "junk", 2], status=1)
    assert said[0] == {"text": [], "moves": [{"id": f"{n}", "label": f"{n}"} for n in range(1, 12)]}
    assert "not a case number" in said[2]["text"][0] and said[2]["moves"] == said[1]["moves"]
    assert said[3]["text"][-1] == "Round 1: the banker offers $198,000."
    assert said[3]["moves"] == [
        {"id": "deal", "label": "Deal"},
        {"id": "no deal", "label": "No deal"},
    ]
    first, last = talk("resume", answers=["deal"])
    assert last["moves"] == [] and last["text"][-1] == "The player wins $198,000."
    assert talk("replay") == [{"text": first["text"] + last["text"], "moves": []}]
    expected = answer(new_table(seed=7), 1, 2, "deal", "reveal")
    assert events_of(verify_log(saved_logs()[0])) == events_of(expected)


def test_it_plays_craps_and_cards_and_shows_a_bot(install):
    install()
    assert talk("play", "craps", answers=["roll"] * 300)[-1]["text"][-1].startswith("The bet pays")
    assert talk("play", "boss", answers=["quit"])[0]["moves"][1]["id"] == "cash out"
    (watched,) = talk("play", "--bot", "first", "--seed", 7)
    assert watched["text"][-1] == "The player wins $198,000."


def test_ours_are_in_the_same_group():
    assert {"plain", "terminal", "window"} <= entry_points(group="dealhouse.frontends").names
    plain = run("play", "--seed", 1, "--plain", answers=[1]).stdout
    assert run("play", "--seed", 1, "--frontend", "plain", answers=[1]).stdout == plain


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--frontend", "jsn"], 'Did you mean "json"'),
        (["--frontend", "json", "--plain"], "only one"),
    ],
)
def test_a_wrong_choice_begins_no_game(flags, message):
    result = run("play", *flags)
    assert result.exit_code == 2 and message in result.stderr and not saved_logs()


@pytest.mark.parametrize(
    ("source", "cause", "games"),
    [
        ("import no_such_thing", "ModuleNotFoundError", 0),
        ("def play(session): pass", "it lacks replay(session)", 0),
        ("def play(session):\n  session.move(3)\n  1 / 0\nreplay = play", "line 3", 1),
    ],
)
def test_a_bug_is_told_in_one_line_and_loses_no_move(add_plugin, source, cause, games):
    add_plugin("frontends", "buggy", "my_buggy", source)
    result = run("play", "--frontend", "buggy")
    assert result.exit_code == 1 and cause in result.stderr.splitlines()[-1]
    assert [verify_log(path).view.own for path in saved_logs()] == [3] * games


def test_a_frontend_in_a_file(tmp_path):
    (file := tmp_path / "Mine.py").write_text(
        "class Loud:\n"
        "    def play(self, session): print(session.move(4)[0].upper())\n"
        "    def replay(self, session): 1 / 0\n"
    )
    assert "CASE 4 IS SET ASIDE" in run("play", "--frontend", f"{file}:Loud").stdout
    failed = run("replay", "--frontend", f"{file}:Loud")
    assert failed.exit_code == 1 and "ZeroDivisionError" in failed.stderr
