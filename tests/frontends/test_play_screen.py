import errno
import os

import pytest

from engine.games.briefcases.view import Phase
from tests.support.games import EDITIONS, answer, events_of, new_table, refusing_answers, write_toml
from tests.support.screens import Desk


def test_a_beat_comes_before_the_case_and_before_the_offer():
    desk = Desk("classic")
    desk.press("1", "enter", "2", "enter")
    assert "Opening case 2" in desk.text and "Case 2 held" not in desk.text
    desk.wait(1)
    assert "Case 2 held" in desk.text and "offers" not in desk.text
    desk.wait(1.5)
    assert "The banker is calling" in desk.text and "offers" not in desk.text
    desk.press("x")
    assert "THE BANKER OFFERS" in desk.text


@pytest.mark.parametrize("key", ["d", "enter", "space"])
@pytest.mark.parametrize("gap", [0, 0.05, 0.6])
def test_a_key_pressed_ahead_of_time_never_deals(key, gap):
    desk = Desk("classic")
    desk.press("right", "enter", "right", "enter")
    for _ in range(40):
        desk.press(key)
        desk.wait(gap)
    assert desk.table.view.phase is Phase.DECIDING
    desk.wait(1)
    desk.press("d")
    assert desk.table.view.deal


def test_a_quick_typist_opens_the_cases_that_they_typed():
    desk = Desk("us")
    desk.press("1", "enter", "5", "enter", "1", "2", "enter", "2", "9", "backspace", "3", "enter")
    assert [opening.case for opening in desk.table.view.opened] == [5, 12, 23]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        (["1", "enter"], "your own"),
        (["1", "2", "enter"], "no case 12"),
        (["b", "enter"], "Type a case's number"),
    ],
)
def test_wrong_input_gets_its_reason(keys, reason):
    desk = Desk("classic")
    desk.press("1", "enter", *keys)
    assert reason in desk.text and not desk.table.view.opened


def test_arrows_reach_every_case():
    desk, reached = Desk("us"), set()
    for _ in range(26):
        desk.press("right")
        reached.add(desk.screen.focus)
    assert reached == {str(case) for case in range(1, 27)}
    desk.press("right", "down", "enter")
    assert desk.table.view.own == 8


def test_playing_on_for_fun_changes_no_winnings():
    desk = Desk("classic")
    desk.answer(1, 2, "deal")
    taken = desk.table.view.offer
    desk.click("play on")
    desk.click("3")
    desk.wait()
    assert "The banker would have offered" in desk.text
    desk.answer("reveal")
    assert desk.table.ending.winnings == taken and "YOU WIN" in desk.text


@pytest.mark.parametrize("game", EDITIONS)
@pytest.mark.parametrize("size", [(80, 24), (200, 60)])
def test_every_edition_fits_and_plays_to_the_same_events(game, size):
    desk, answers = Desk(game, size=size), refusing_answers(game, "swap")
    rules = desk.table.header.rules
    assert all(f"{rules.money(prize)} " in desk.text for prize in rules.prizes)
    assert len([name for name in desk.screen.boxes if name.isdigit()]) == rules.cases
    desk.answer(*answers)
    assert events_of(desk.table) == events_of(answer(new_table(game), *answers))
    assert "YOU WIN" in desk.text and "…" not in desk.text


@pytest.mark.parametrize("cases", [3, 12, 27, 30, 31, 50])
def test_any_edition_has_room_at_80_by_24_with_nothing_overlapping(tmp_path, cases):
    desk = Desk(write_toml(tmp_path, f"prizes = {[1000 * n**2 for n in range(cases)]}"))
    assert "Choose your case" in desk.text
    boxes = [desk.screen.boxes[str(case)] for case in range(1, cases + 1)]
    cells = [(x, y) for b in boxes for x in range(b.x, b.right) for y in range(b.y, b.bottom)]
    assert len(cells) == len(set(cells))


def test_every_size_of_terminal_draws_something():
    desk = Desk("us")
    desk.answer(*refusing_answers("us")[:7])
    for desk.size in ((width, height) for width in range(1, 130, 9) for height in range(1, 50, 4)):
        text = desk.text
        assert text.strip()
        assert desk.size[0] < 80 or desk.size[1] < 24 or "No deal (N)" in text


def test_a_full_disk_shows_an_alert_and_the_move_can_be_tried_again(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    desk = Desk("classic")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        desk.press("1", "enter")
    assert "the disk is full" in desk.navigator.alert and "PLEASE NOTE" in desk.text
    desk.press("x", "1", "enter")
    assert desk.table.view.own == 1


def test_the_menu_starts_resumes_and_explains():
    desk = Desk()
    desk.press("r")
    assert "no unfinished game" in desk.text
    desk.press("escape", "n", "down", "enter", "1", "9", "enter", "escape", "r")
    assert "United States" in desk.text and "unfinished (round 1)" in desk.text
    desk.press("enter")
    assert "Your case: 9" in desk.text
    desk.press("?")
    assert "Set one case aside" in desk.text
    desk.press("q")
    assert desk.navigator.done


def test_no_key_but_quit_acts_on_a_screen_that_cannot_be_shown():
    desk = Desk("classic")
    desk.answer(1, 2)
    desk.size = (30, 8)
    desk.press("d")
    assert desk.table.view.phase is Phase.DECIDING
    desk.press("q")
    assert desk.navigator.done


def test_long_labels_keep_their_ends_and_values_and_stay_in_sight_of_an_offer(tmp_path):
    trips = [
        f'{{label = "A weekend for two in Paris with {m}", value = 900}}' for m in ("tea", "jam")
    ]
    desk = Desk(
        write_toml(tmp_path, f"show_values = true\nprizes = [1, 2, 3, {', '.join(trips)}]"),
        size=(100, 24),
    )
    desk.answer(1, 2)
    assert "Deal (D)" in desk.text and " tea" in desk.text and desk.text.count("($900)") >= 2
