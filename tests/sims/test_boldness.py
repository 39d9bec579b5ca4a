"""The bands of boldness count everybody whose answers show a taste."""

from tests.support.debriefs import debrief_of, play_game
from tests.support.games import write_toml
from tests.support.phones import Room

FIRST_OFFER_IS_THE_LOWEST_PRIZE = """
prizes = [100, 200, 300, 400, 500, 2000]
rounds = [3, 1]
[banker]
kind = "share"
percent = [1, 95]
"""


def test_whoever_takes_the_lowest_prize_for_sure_is_very_cautious(tmp_path):
    def answer(name, view):
        return "deal" if name.startswith("Timid") else "no deal"

    board = write_toml(tmp_path, FIRST_OFFER_IS_THE_LOWEST_PRIZE)
    room = Room("Timid 1", "Timid 2", "Timid 3", "Brave", game=str(board), seed=1).start()
    slides = debrief_of(play_game(room, answer)).slides
    (slide,) = (one for one in slides if "How bold" in one.heading)
    counts = {row.label: int(row.bars[0].figure) for row in slide.rows}
    assert counts["Very cautious"] == 3 and sum(counts.values()) == 4
