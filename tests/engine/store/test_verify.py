import json
from random import Random

import pytest

from engine.errors import BadFile
from engine.store.logs.encode import MAX_LINE_BYTES, MAX_LOG_BYTES
from engine.store.logs.reader import read_log, verify_log
from tests.support.games import DATA

CLEAN = (DATA / "logs" / "format-1" / "classic.jsonl").read_bytes
CHOSEN, OPENED, OFFER, LAST = 3, 4, 5, 35


def lines():
    return [json.loads(line) for line in CLEAN().splitlines()]


def refusal(tmp_path, content):
    path = tmp_path / "game.jsonl"
    if not isinstance(content, bytes):
        content = "".join(json.dumps(line) + "\n" for line in content).encode()
    path.write_bytes(content)
    with pytest.raises(BadFile) as error:
        verify_log(path)
    return error.value


@pytest.mark.parametrize(
    ("line", "change", "cause"),
    [
        (OPENED, {"amount": 7}, "amount is 7, but the rules give"),
        (OFFER, {"amount": 7}, "amount is 7, but the rules give"),
        (LAST, {"winnings": 7}, "winnings is 7, but the rules give"),
        (OPENED, {"type": "CaseStolen"}, 'unknown event "CaseStolen"'),
        (OPENED, {"case": "2"}, "CaseOpened.case: expected a whole number"),
        (OPENED, {"case": 2.0}, "expected a whole number"),
        (CHOSEN, {"case": True}, "expected a whole number"),
        (OPENED, {"note": 1}, "extra fields"),
        (OPENED, {"move": None}, "names no seat or command"),
        (1, {"format": 99, "type": "Anything"}, "newer format 99"),
        (1, {"plugin": "whist"}, 'needs the plugin "whist"'),
        (1, {"unrecorded": "swap"}, "expected a list"),
    ],
)
def test_a_changed_field_is_named_with_its_line(tmp_path, line, change, cause):
    log = lines()
    log[line - 1] |= change
    error = refusal(tmp_path, log)
    assert error.line == line and cause in error.cause


def test_an_offer_changed_everywhere_is_caught_by_the_formula(tmp_path):
    log = lines()
    for holder in (log[OFFER - 1], log[OFFER - 1]["move"]["command"], log[OFFER]):
        holder["amount"] = 500
    error = refusal(tmp_path, log)
    assert error.line == OFFER and "the banker's formula gives" in error.cause


@pytest.mark.parametrize(
    ("change", "cause"), [({"seed": 8}, "the seed gives"), ({"salt": "00"}, "fingerprint")]
)
def test_the_layout_is_held_to_the_seed_and_the_fingerprint(tmp_path, change, cause):
    log = lines()
    log[0] |= change
    error = refusal(tmp_path, log)
    assert error.line == 2 and cause in error.cause


def test_impossible_rules_are_refused(tmp_path):
    log = lines()
    log[0]["rules"]["rounds"] = [1]
    assert "add up to 9" in refusal(tmp_path, log).cause


def test_every_missing_or_repeated_line_is_found(tmp_path):
    log = lines()
    for place in range(len(log) - 1):
        assert refusal(tmp_path, log[:place] + log[place + 1 :]).line == place + 1
        assert refusal(tmp_path, log[: place + 1] + log[place:]).line == place + 2
    assert "half-written" in refusal(tmp_path, log[:-1]).cause


def test_damage_in_the_middle_is_never_taken_for_a_half_written_move(tmp_path):
    path = tmp_path / "game.jsonl"
    path.write_bytes(CLEAN().replace(b'"seq": 9,', b'"seq": 9'))
    with pytest.raises(BadFile, match="line 9: is not valid JSON"):
        read_log(path)


@pytest.mark.parametrize(
    "save",
    [
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
        lambda data: b"\n" + data.replace(b"\n", b"\n \n\n"),
        lambda data: data.rstrip(),
    ],
)
def test_a_log_that_went_through_an_editor_still_opens(tmp_path, save):
    path = tmp_path / "game.jsonl"
    path.write_bytes(save(CLEAN()))
    assert verify_log(path).ending.winnings == lines()[-1]["winnings"]


def test_the_limits(tmp_path):
    assert "16 MiB" in refusal(tmp_path, CLEAN() + b"\n" * MAX_LOG_BYTES).cause
    error = refusal(tmp_path, CLEAN() + b"x" * (MAX_LINE_BYTES + 1))
    assert error.line == LAST + 1 and "64 KiB" in error.cause


@pytest.mark.parametrize(
    "value",
    [None, -1, pytest.param(10**400, id="huge"), 1.5, "", [], [[]], {}, {"type": []}, True],
)
def test_any_value_anywhere_gives_a_game_or_a_clear_error(tmp_path, value):
    for seed in range(30):
        check_with_one_value_changed(tmp_path, Random(f"{value} {seed}"), value)


def check_with_one_value_changed(tmp_path, rng, value):
    log = lines()[:6]
    holder = rng.choice([log[0], *log])
    while isinstance(holder[key := rng.choice(list(holder))], dict) and rng.random() < 0.8:
        holder = holder[key]
    holder[key] = value
    path = tmp_path / "game.jsonl"
    path.write_text("".join(json.dumps(line) + "\n" for line in log))
    try:
        assert len(list(verify_log(path).updates())) == 4
    except BadFile as error:
        assert error.line in range(1, 7)


def test_text_after_the_end_is_not_a_half_written_move(tmp_path):
    assert "the game is over" in refusal(tmp_path, CLEAN() + b"hello").cause
