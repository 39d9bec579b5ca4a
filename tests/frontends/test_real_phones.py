"""Phones in a real browser, with the real command on loopback."""

import pytest

from tests.support.browser import browser, join, shows, tap
from tests.support.games import write_toml
from tests.support.phones import LOOPBACK, Console

pytestmark = pytest.mark.slow

SMALL = 'name = "Small"\nprizes = [1, 20, 300, 4000]\nrounds = [1, 1]\n'
QUIZ = "Question,Answer,A,B\nCapital of <b>Peru</b>?,Lima,Quito,Lima\nHalf of one?,0.5,,\n"


def test_a_game_on_two_phones_through_a_reload_a_lost_network_and_a_kill(tmp_path):
    flags = "--phones", "--bind", LOOPBACK, "--port", 0
    flags += "--questions", write_toml(tmp_path, QUIZ, "quiz.csv")
    with browser() as open_phone:
        with Console("host", write_toml(tmp_path, SMALL), *flags) as console:
            ana = open_phone(console.address[:-6] + "WRONGX")
            shows(ana, "That code is wrong")
            ana.get_by_label("The code on the big screen").fill(console.address[-6:].lower())
            tap(ana, "Continue")
            join(ana, "<img src=x>")
            shows(ana, "You are in, <img src=x>!")
            ben = open_phone(console.address, "de-DE", width=1366)
            join(ben, "<IMG src=x>")
            shows(ben, "ist schon vergeben")
            join(ben, "Ben")
            shows(ben, "Du bist dabei, Ben!")
            console.type("start", 1)
            shows(ana, "Capital of <b>Peru</b>?")
            assert ana.locator("img, b").count() == 0
            tap(ana, "B Lima")
            shows(ana, "Received: Lima")
            ana.reload()
            assert ana.get_by_role("button", pressed=True).inner_text().split() == ["B", "Lima"]
            console.type("close")
            shows(ana, "It is your pick!")
            tap(ana, "2")
            console.wait_for("Your offer")
            ben.context.set_offline(True)
            console.type(500, "ring")
            tap(ana, "Deal")
            shows(ana, "Received: Deal")
            ben.context.set_offline(False)
            shows(ben, "500")
        shows(ana, "No connection")
        with Console("resume") as console:
            ana.locator("#offline").wait_for(state="hidden")
            console.type("close")
            ben.get_by_label("Deine Antwort").fill("1/2")
            tap(ben, "Senden")
            shows(ben, "Angekommen: 1/2")
            shows(ana, "You took $500")
            console.type("close", 3, 700, "ring", "close", "close")
            shows(ana, "With 1 right answer, you are in place 1 in the quiz.")
            shows(ana, "Round 1: took $500")
            assert console.quit() == 0
