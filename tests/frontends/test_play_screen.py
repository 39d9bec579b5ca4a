import errno
import os

import pytest

from engine.games.briefcases.view import Phase
from tests.support.games import EDITIONS, answer, events_of, new_table, refusing_answers, write_toml
from tests.support.screens import TerminalDriver


def test_a_beat_comes_before_the_case_and_before_the_offer():
    terminal = TerminalDriver("classic")
    terminal.press("1", "enter", "2", "enter")
    assert "Opening case 2" in terminal.text and "Case 2 held" not in terminal.text
    terminal.wait(1.3)
    assert "Case 2 held" in terminal.text and "offers" not in terminal.text
    terminal.wait(1.5)
    assert "The banker is calling" in terminal.text and "offers" not in terminal.text
    terminal.press("x")
    assert "THE BANKER OFFERS" in terminal.text


@pytest.mark.parametrize("key", ["d", "enter", "space"])
@pytest.mark.parametrize("gap", [0, 0.05, 0.6])
def test_a_key_pressed_ahead_of_time_never_deals(key, gap):
    terminal = TerminalDriver("classic")
    terminal.press("right", "enter", "right", "enter")
    for _ in range(40):
        terminal.press(key)
        terminal.wait(gap)
    assert terminal.table.view.phase is Phase.DECIDING
    terminal.wait(1)
    terminal.press("d")
    assert terminal.table.view.deal


def test_a_quick_typist_opens_the_cases_that_they_typed():
    terminal = TerminalDriver("us")
    terminal.press(
        "1", "enter", "5", "enter", "1", "2", "enter", "2", "9", "backspace", "3", "enter"
    )
    assert [opening.case for opening in terminal.table.view.opened] == [5, 12, 23]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        (["1", "enter"], "your own"),
        (["1", "2", "enter"], "no case 12"),
        (["b", "enter"], "Type a case's number"),
    ],
)
def test_wrong_input_gets_its_reason(keys, reason):
    terminal = TerminalDriver("classic")
    terminal.press("1", "enter", *keys)
    assert reason in terminal.text and not terminal.table.view.opened


def test_arrows_reach_every_case():
    terminal, reached = TerminalDriver("us"), set()
    for _ in range(26):
        terminal.press("right")
        reached.add(terminal.screen.focus)
    assert reached == {str(case) for case in range(1, 27)}
    terminal.press("right", "down", "enter")
    assert terminal.table.view.own == 8


def test_playing_on_for_fun_changes_no_winnings():
    terminal = TerminalDriver("classic")
    terminal.answer(1, 2, "deal")
    taken = terminal.table.view.offer
    terminal.click("play on")
    terminal.click("3")
    terminal.wait()
    assert "banker would have offered" in terminal.text
    terminal.answer("reveal")
    assert terminal.table.ending.winnings == taken and "YOU WIN" in terminal.text


@pytest.mark.parametrize("game", EDITIONS)
def test_every_edition_fits_and_plays_to_the_same_events(game):
    def at_each_size():
        for terminal.size in ((200, 60), (80, 24)):
            yield terminal.text

    terminal, answers = TerminalDriver(game), refusing_answers(game, "swap")
    rules = terminal.table.header.rules
    for text in at_each_size():
        assert all(f"{rules.money(prize)} " in text for prize in rules.prizes)
        assert len([name for name in terminal.screen.boxes if name.isdigit()]) == rules.cases
    for one in answers:
        if one == "no deal":
            assert all("No deal (N)" in text for text in at_each_size())
        terminal.answer(one)
    assert events_of(terminal.table) == events_of(answer(new_table(game), *answers))
    for text in at_each_size():
        title = "YOU TAKE HOME" if "The banker wins" in text else "YOU WIN"
        assert title in text and "…" not in text


@pytest.mark.parametrize("cases", [3, 12, 27, 30, 31, 50])
def test_any_edition_has_room_at_80_by_24_with_nothing_overlapping(tmp_path, cases):
    terminal = TerminalDriver(
        write_toml(tmp_path, f"prizes = {[1000 * n**2 for n in range(cases)]}")
    )
    assert "Choose your case" in terminal.text
    boxes = [terminal.screen.boxes[str(case)] for case in range(1, cases + 1)]
    cells = [(x, y) for b in boxes for x in range(b.x, b.right) for y in range(b.y, b.bottom)]
    assert len(cells) == len(set(cells))


def test_every_size_of_terminal_draws_something():
    terminal = TerminalDriver("us")
    terminal.answer(*refusing_answers("us")[:7])
    for terminal.size in (
        (width, height) for width in range(1, 130, 9) for height in range(1, 50, 4)
    ):
        text = terminal.text
        assert text.strip()
        assert terminal.size[0] < 80 or terminal.size[1] < 24 or "No deal (N)" in text


def test_a_full_disk_shows_an_alert_and_the_move_can_be_tried_again(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    terminal = TerminalDriver("classic")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        terminal.press("1", "enter")
    assert "the disk is full" in terminal.navigator.alert and "PLEASE NOTE" in terminal.text
    terminal.press("x", "1", "enter")
    assert terminal.table.view.own == 1


def test_the_menu_starts_resumes_and_explains():
    terminal = TerminalDriver()
    assert "Resume" not in terminal.text
    terminal.press("n", "down", "enter", "1", "9", "enter", "escape", "r")
    assert "United States" in terminal.text and "unfinished (Round 1)" in terminal.text
    terminal.press("enter")
    assert "Your case: 9" in terminal.text
    terminal.press("?")
    assert "Set one case aside" in terminal.text
    terminal.press("q")
    assert terminal.navigator.done


def test_no_key_but_quit_acts_on_a_screen_that_cannot_be_shown():
    terminal = TerminalDriver("classic")
    terminal.answer(1, 2)
    terminal.size = (30, 8)
    terminal.press("d")
    assert terminal.table.view.phase is Phase.DECIDING
    terminal.press("q")
    assert terminal.navigator.done


def test_long_labels_keep_their_ends_and_values_and_stay_in_sight_of_an_offer(tmp_path):
    trips = [
        f'{{label = "A weekend for two in Paris with {m}", value = 900}}' for m in ("tea", "jam")
    ]
    terminal = TerminalDriver(
        write_toml(tmp_path, f"show_values = true\nprizes = [1, 2, 3, {', '.join(trips)}]"),
        size=(100, 24),
    )
    terminal.answer(1, 2)
    assert (
        "Deal (D)" in terminal.text
        and " tea" in terminal.text
        and terminal.text.count("($900)") >= 2
    )
