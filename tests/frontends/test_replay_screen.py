import pytest

from frontends.scene.entrances import open_replay
from tests.support.games import answer, new_table, refusing_answers
from tests.support.screens import Desk


@pytest.fixture
def desk():
    desk = Desk()
    open_replay(desk.navigator, answer(new_table(), *refusing_answers()))
    return desk


def test_stepping_forward_and_back(desk):
    start = desk.text
    desk.press("right", "right")
    assert "Case 2 held" in desk.text
    desk.press("left", "left", "left")
    assert desk.text == start


def test_jumping_to_a_round(desk):
    desk.press("5")
    assert "Round 5 of 9" in desk.text and len(desk.screen.view.opened) == 4
    desk.press("down", "down", "up")
    assert "Round 6 of 9" in desk.text
    desk.press("end")
    assert "THE PLAYER WINS" in desk.text


def test_autoplay_goes_at_the_chosen_speed_and_stops_at_the_end(desk):
    desk.press("space")
    desk.wait(10)
    normal = desk.screen.playhead.index
    desk.press("home", "+", "+", "space")
    desk.wait(10)
    assert 3 < 2 * normal < desk.screen.playhead.index
    desk.wait()
    assert desk.screen.playhead.at_end and "Paused 4×" in desk.text


def test_an_unfinished_game_looks_the_same_whatever_the_closed_cases_hold():
    def last_screen(layout):
        desk = Desk()
        open_replay(desk.navigator, answer(new_table(layout=layout), 1, 6, "no deal"))
        desk.press("end")
        return desk.text

    assert last_screen(range(11)) == last_screen(range(10, -1, -1))
    assert "left here" in last_screen(range(11))
