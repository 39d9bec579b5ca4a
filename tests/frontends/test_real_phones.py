"""Phones in a real browser, with the real command on loopback."""

import csv
import re
import subprocess
from functools import partial

import pytest

from engine.store.home import shows_folder
from engine.store.settings import save_settings
from tests.support.browser import browser, join, shows, tap
from tests.support.games import write_toml
from tests.support.phones import LOOPBACK, SMALL, Console
from tests.support.quizzes import kahoot, saved
from tests.support.terminal import DEALHOUSE
from tests.support.xvfb import console_beside_the_room, press, until, virtual_display

pytestmark = pytest.mark.slow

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
            assert ana.locator("img[src], b").count() == 0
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
            console.type("close", 3, 700, "ring", "close", "close", "close")
            shows(ana, "You got 1 of 2 questions right.")
            shows(ana, "Round 1: took $500")
            console.type("finale")
            shows(ana, "The show is over.")
            ana.reload()
            shows(ana, "You are in place")
            assert console.quit() == 0
        ana.wait_for_timeout(2500)
        shows(ana, "The show is over.")
        assert ana.locator("#offline").is_hidden()
        again = ana.context.new_page()  # as when a phone has put the tab to sleep
        again.goto(ana.url)
        shows(again, "You are in place")


def test_a_lesson_from_the_menu_to_the_podium_with_a_kahoot_file_and_four_teams(home, tmp_path):
    def show_file():
        return "".join(path.read_text("utf-8") for path in shows_folder().rglob("*.show"))

    def host_presses(*keys, event):
        before = show_file().count(event)
        until(
            lambda: show_file().count(event) > before,
            lambda: press(display, console, *keys),
            pause=1,
        )

    def question_and_pick():
        for team, phone in phones.items():
            tap(phone, "B Lima" if team == "Red" else "A Quito")
            shows(phone, "Received")
        host_presses("c", event='"step": "answer"')
        host_presses("space", event="StepBegun")
        phones["Red"].locator("#moves button").first.tap()

    saved(tmp_path, kahoot(["Capital of Peru?", "Quito", "Lima", "Bogota", None, 20, 2]))
    (home / "editions").mkdir(parents=True)
    write_toml(home / "editions", SMALL)
    save_settings(show={"address": LOOPBACK})  # or the menu would offer the local network
    with virtual_display("2400x900") as display, browser() as open_phone:
        start = partial(subprocess.Popen, env=display.env, cwd=tmp_path)
        with start([DEALHOUSE, "--window"]) as first:
            try:
                menu = display.window()[0]
                press(display, menu, "h", "2")
                press(display, menu, "1", "5", "3", "'Red, Blue, Green, Gold", "Return", "7")
                press(display, menu, "1", "1", "Return", "1")
                console = console_beside_the_room(display)
                port = until(lambda: re.search(r'"port": ?(\d+)', show_file()))[1]
                code = re.search(r'"code": ?"(\w+)"', show_file())[1]
                phones = {}
                for team in ("Red", "Blue", "Green", "Gold"):
                    phones[team] = phone = open_phone(f"http://{LOOPBACK}:{port}/{code}")
                    phone.get_by_label(team).check()
                    join(phone, f"{team} pupil")
                    shows(phone, "You are in")
                host_presses("s", event="StepBegun")
                host_presses("d", event="CaseChosen")
                question_and_pick()
                host_presses("'500", "Return", "r", event="OfferMade")
                tap(phones["Blue"], "Deal")
                shows(phones["Blue"], "Received")
            finally:
                first.kill()
        shows(phones["Gold"], "No connection")
        with start([DEALHOUSE, "resume", "--window"]) as second:
            try:
                console = console_beside_the_room(display)
                shows(phones["Blue"], "Received: Deal")
                phones["Gold"].locator("#offline").wait_for(state="hidden")
                tap(phones["Gold"], "Deal")
                shows(phones["Gold"], "Received")
                host_presses("c", event='"step": "answer"')
                host_presses("space", event="StepBegun")
                question_and_pick()
                host_presses("'700", "Return", "r", event="OfferMade")
                tap(phones["Red"], "Deal")
                tap(phones["Green"], "Deal")
                shows(phones["Green"], "Received")
                host_presses("c", event='"step": "answer"')
                host_presses("space", event="StepBegun")
                shows(phones["Red"], "Your team, Red, is in place 1.")
                host_presses("f", event='"step": "ended"')
                press(display, console, "q")
                assert second.wait(60) == 0
            finally:
                second.kill()
    (results,) = shows_folder().rglob("*-results.csv")
    rows = [*csv.reader(results.read_text(encoding="utf-8-sig").splitlines())]
    assert [row[1:5] for row in rows[1:]] == [
        ["Red", "700", "1", "2"],
        ["Green", "700", "1", "0"],
        ["Blue", "500", "3", "0"],
        ["Gold", "500", "3", "0"],
    ]
