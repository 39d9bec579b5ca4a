import pytest

from tests.support.games import answer, new_table, refusing_answers, saved_game
from tests.support.screens import TerminalDriver


@pytest.fixture
def terminal():
    terminal = TerminalDriver()
    terminal.navigator.replay(answer(new_table(), *refusing_answers()))
    return terminal


def test_stepping_forward_and_back(terminal):
    start = terminal.text
    terminal.press("right", "right")
    assert "Case 2 held" in terminal.text
    terminal.press("left", "left", "left")
    assert terminal.text == start


def test_jumping_to_a_round(terminal):
    terminal.press("5")
    assert "Round 5 of 9" in terminal.text and len(terminal.screen.view.opened) == 4
    terminal.press("down", "down", "up")
    assert "Round 6 of 9" in terminal.text
    terminal.press("end")
    assert "THE PLAYER TAKES HOME" in terminal.text


def test_autoplay_goes_at_the_chosen_speed_and_stops_at_the_end(terminal):
    terminal.press("space")
    terminal.wait(10)
    normal = terminal.screen.playhead.index
    terminal.press("home", "+", "+", "space")
    terminal.wait(10)
    assert 3 < 2 * normal < terminal.screen.playhead.index
    terminal.wait()
    assert terminal.screen.playhead.at_end and "Paused 4×" in terminal.text


def test_an_unfinished_game_looks_the_same_whatever_the_closed_cases_hold():
    def last_screen(layout):
        terminal = TerminalDriver()
        terminal.navigator.replay(answer(new_table(layout=layout), 1, 6, "no deal"))
        terminal.press("end")
        return terminal.text

    assert last_screen(range(11)) == last_screen(range(10, -1, -1))
    assert "left here" in last_screen(range(11))


def test_a_menu_of_saved_games_claims_no_total(home):
    for number in range(35):
        saved_game(home / "games" / f"{number}.jsonl", 1)
    terminal = TerminalDriver()
    terminal.press("y", "a")
    assert "Replay (scroll for more)" in terminal.text
