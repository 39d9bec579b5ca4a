"""The index of saved games is trusted only as it was written, and by the same code."""

import json
import os
import shutil
import subprocess
import sys
from functools import cache

import pytest

from sims.review import history
from tests.support.environments import PROJECT
from tests.support.games import run_json, saved_game

WRONG_VALUES = (None, True, -1, 10**400, float("nan"), "text", [], [[]], {}, {"a": None})


@pytest.fixture
def index(home):
    saved_game(home / "games" / "one.jsonl", 1, 2, "no deal", 3, "deal", "reveal")
    return home / "cache" / "index.json"


def altered(value):
    """Every copy of some JSON in which one part is replaced by a wrong value, or is missing."""
    yield from (wrong for wrong in WRONG_VALUES if wrong != value)
    if isinstance(value, dict):
        for key, part in value.items():
            yield {other: value[other] for other in value if other != key}
            yield from (value | {key: wrong} for wrong in altered(part))
    if isinstance(value, list):
        for place, part in enumerate(value):
            before, after = value[:place], value[place + 1 :]
            yield before + after
            yield from ([*before, wrong, *after] for wrong in altered(part))


def test_an_index_with_any_part_wrong_is_built_again(index, monkeypatch):
    monkeypatch.setattr(history, "grading_method", cache(history.grading_method))
    expected, whole = run_json("history"), index.read_bytes()
    damaged = [json.dumps(wrong).encode() for wrong in altered(json.loads(whole))]
    damaged += [b'{"version":1,"logs":[[]],"figures":{}}', b"", b"\xff", b"[" * 10**5, whole[:-1]]
    assert len(damaged) > 200
    for content in damaged:
        index.write_bytes(content)
        assert run_json("history") == expected, content[:2000]
        assert index.read_bytes() == whole, content[:2000]


def test_a_change_to_the_grading_shows_in_the_history_at_once(index, tmp_path):
    code = tmp_path / "code"
    for package in ("engine", "sims"):
        shutil.copytree(PROJECT / package, code / package)

    def luck():
        command = [sys.executable, "-m", "dealhouse", "history", "--json"]
        env = {**os.environ, "PYTHONPATH": str(code)}
        output = subprocess.check_output(command, env=env, cwd=code)
        return json.loads(output)["games"][0]["luck"]

    assert luck() != 123
    grading = code / "sims" / "review" / "grading.py"
    source = grading.read_text(encoding="utf-8")
    grading.write_text(source.replace("luck=luck,", "luck=123_00,"), encoding="utf-8")
    assert luck() == 123
