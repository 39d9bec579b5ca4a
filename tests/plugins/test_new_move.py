"""A move that no frontend has heard of, which takes an amount and begins with M."""

import pytest

import dealhouse
from tests.plugins.conftest import CRAPS, ENVELOPE
from tests.support.games import run
from tests.support.screens import TerminalDriver
from tests.support.window import WindowDriver

HAGGLING = f"""{ENVELOPE}
@frozen
class Haggle(Command):
    takes_amount = True
    amount: int

class Craps(Envelope):
    commands = (Bid, Answer, Haggle)

    def legal_moves(self, view):
        moves = super().legal_moves(view)
        return [*moves, Haggle(view.bid)] if len(moves) == 2 else moves

    def spell(self, command):
        return "more" if isinstance(command, Haggle) else command.word

    def decide(self, state, command):
        if isinstance(command, Haggle) and command.amount >= state.view.bid:
            return (GameEnded(command.amount),)
        return super().decide(state, command)
"""


@pytest.fixture(autouse=True)
def haggling(install):
    install(CRAPS, HAGGLING)


def test_in_plain_mode_and_a_program():
    out = run("play", "envelope", answers=["help", "more", "more 5", "m 1,250 €"]).stdout
    assert "more AMOUNT" in out and "and then an amount" in out and "Not now." in out
    assert "The player has €1,250." in out
    move = dealhouse.play("envelope").moves[-1]
    assert (move.id, move.label, move.takes_amount) == ("more", "More", True)


@pytest.mark.parametrize("driver", [TerminalDriver, WindowDriver])
def test_by_keys_where_letters_are_text(driver):
    seat = driver("envelope")
    (key,) = (button.key for button in seat.screen.buttons() if button.id == "more")
    assert key == "r"  # M mutes the window, and O opens the envelope
    seat.press(key, *"2m", "enter")
    assert seat.table.ending.winnings == 2_000_000_00


@pytest.mark.parametrize("driver", [TerminalDriver, WindowDriver])
def test_by_mouse(driver):
    seat = driver("envelope")
    for button in ("more", "raise", "raise", "raise", "lower", "confirm"):
        seat.click(button)
    assert seat.table.ending.winnings == 120_00
