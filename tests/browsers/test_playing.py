"""A whole game on a small phone, with axe's checks of accessibility on each main screen."""

from urllib.parse import unquote

import pytest

from engine.show import commands as do
from engine.show.plan import Member
from tests.browsers.shows import COLOUR, FRACTION, PRIMES, quick_show
from tests.support.games import write_toml

pytestmark = pytest.mark.slow

EDITION = 'name = "Small"\nprizes = [1, 20, 300, 4000, 50000]\nrounds = [2, 1]\n'


@pytest.fixture
def check(phone, tmp_path):
    """Waits for a screen, and leaves a picture of it. At the end, none may have had a violation."""

    def check_screen(text):
        phone.shows(text)
        found[text] = phone.violations()
        phone.driver.save_screenshot(str(tmp_path / f"screen-{len(found):02}.png"))

    found = {}
    yield check_screen
    assert {text: violations for text, violations in found.items() if violations} == {}


def test_a_game_with_each_kind_of_control_ends_in_corrections(phone, check, tmp_path):
    def pick(case):
        phone.shows("It is your pick!")
        phone.tap(case)
        phone.stops_showing("It is your pick!")

    game, quiz = str(write_toml(tmp_path, EDITION)), (COLOUR, PRIMES, FRACTION)
    with quick_show(quiz, game=game, prizes=("A pen", "A sticker")) as room:
        phone.open(room.address).join("<img src=x>")
        check("You are in")
        room.host(do.Rename(1, "Ana")).start()
        check("It is your pick!")
        pick("1")

        phone.shows_picture("#picture")
        check("Which <b>colour</b>?")
        phone.tap("B Teal")
        phone.shows("Received: Teal")
        phone.tap("A Red")
        check("Received: Red")
        assert phone.pressed() == ["A"]
        room.host(do.CloseAnswers())
        check("Not this time.")
        room.host(do.GoOn())

        phone.tap("A 2")
        phone.tap("B 4")
        phone.tap("C 3")
        phone.tap("B 4")
        phone.tap("Send")
        check("Received: A")
        room.host(do.CloseAnswers())
        check("You were right!")
        room.host(do.GoOn())
        pick(room.seen.possible[0])

        room.offer(500)
        phone.tap("No deal")
        check("Received: No deal")
        room.close()

        phone.shows_picture("#question .formula")
        phone.fill("Your answer", "4")
        phone.tap("Send")
        check("Received: 4")
        room.close()
        room.offer(700)
        phone.tap("Deal")
        phone.shows("Received: Deal")
        room.close()

        check("Choose your prize!")
        phone.tap("A sticker")
        phone.shows("Your prize A sticker")
        phone.shows("Round 2")
        check("You got 1 of 3 questions right.")
        phone.shows("Halve it.")
        phone.shows_picture("#missed li > img")
        phone.shows_picture("#missed .formula")
        assert "Halve it." in unquote(phone.run("return document.getElementById('save').href"))


def test_the_screens_before_a_seat_are_accessible(phone, check):
    with quick_show(teams=("Owls", "Bees")) as room:
        room.join("Ana", "Owls")
        phone.open(room.address[:-6])
        check("The code on the big screen")
        phone.open(room.address)
        check("Your team")
        phone.tap("Bees")
        phone.ask_to_join("Ana")
        check("is taken")
        phone.tap("The host has given me a code")
        phone.stops_showing("is taken")
        check("The code from the host")
    check("No connection")
    with quick_show(roster=(Member("Ana"), Member("Wolfeschlegelsteinhausen"))) as room:
        phone.open(room.address).tap("Wolfeschlegelsteinhausen")
        check("Tap your name")
        phone.tap("Join")
        check("You are in")
        room.host(do.Remove(1))
        check("removed you")


def test_the_checks_find_a_button_with_no_name_and_a_page_that_is_too_wide(phone, room):
    phone.open(room.address).shows("Your name")
    phone.run("Object.assign(document.getElementById('join-button'), {textContent: ''})")
    phone.run("document.body.style.width = '400px'")
    found = " ".join(phone.violations())
    assert "button-name" in found and "400" in found
