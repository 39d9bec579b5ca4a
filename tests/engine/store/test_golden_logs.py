"""Stored games. A change to the rules, the dealer or the format shows here.

Never rewrite a stored log: users have ones like it. A new format gets a folder of its own.
"""

import pytest
from attrs import evolve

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

    again, unique = verify_log(fresh), dict.fromkeys(("id", "started", "fingerprint", "salt"))
    assert again.recorded_moves == table.recorded_moves
    assert evolve(again.header, **unique) == evolve(table.header, **unique)
