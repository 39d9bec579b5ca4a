"""Stored games. A change to the rules, the dealer or the format shows here.

Never rewrite a stored log: users have ones like it. A new format gets a folder of its own.
"""

import json

import pytest

from engine.core.game import Seat
from engine.store.logs.reader import verify_log
from engine.store.rules.setups import presets
from tests.support.games import DATA, run

LOGS = sorted((DATA / "logs").glob("format-*/*.jsonl"))
PRESETS = [setup.name for setup in presets()]


@pytest.mark.parametrize("path", LOGS, ids=lambda path: path.stem)
def test_a_stored_log_opens_whole_and_tells_the_same_story(path):
    assert verify_log(path).seq == len(path.read_bytes().splitlines())
    book = path.with_suffix(".txt").read_text(encoding="utf-8")
    assert run("replay", path, "--plain").stdout == book


@pytest.mark.parametrize("name", PRESETS)
def test_the_same_seed_and_answers_write_the_stored_log_again(tmp_path, name):
    stored, fresh = DATA / "logs" / "format-1" / f"{name}.jsonl", tmp_path / "game.jsonl"
    table = verify_log(stored)
    answers = [table.game.spell(move.command) for move in table.moves if move.seat is Seat.PLAYER]
    run("play", name, "--seed", table.header.seed, "--log", fresh, answers=answers)

    (old, *old_moves), (new, *new_moves) = (p.read_bytes().splitlines() for p in (stored, fresh))
    assert new_moves == old_moves
    unique = dict.fromkeys(("id", "started", "fingerprint", "salt"))
    assert json.loads(new) | unique == json.loads(old) | unique
