"""Phones in a real browser, with the real command on loopback."""

import re
import subprocess
from functools import partial

import pytest
from PIL import Image

from engine.store.home import shows_folder
from engine.store.settings import save_settings
from tests.support.browser import browser, join, shows, tap
from tests.support.games import write_toml
from tests.support.hosting import rows_in
from tests.support.phones import LOOPBACK, SMALL, Console
from tests.support.terminal import DEALHOUSE
from tests.support.xvfb import press, until, virtual_display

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
            assert ana.locator("#play img[src], #play b").count() == 0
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


def test_a_lesson_from_the_menu_to_the_podium_through_a_kill(home, tmp_path):
    def events():
        return "".join(path.read_text("utf-8") for path in shows_folder().rglob("*.show"))

    def question(number, key_for_sam):
        for name, phone in phones.items():
            shows(phone, f"Question {number} of 2")
            phone.locator("#moves button").nth(1 if name == "Ana" else 0).tap()
            shows(phone, "Received")
        press(display, window, "e", key_for_sam)

    def pick():
        """Ana picks if it is her turn. Sam's turn passes to the dealer."""
        before = events().count('"picker": ')
        while events().count('"picker": ') == before:
            for phone in phones.values():
                if phone.locator("#moves.cases button").count():
                    phone.locator("#moves button").first.tap()
            phone.wait_for_timeout(300)

    def offer(key_for_sam=None, **answers):
        for name, label in answers.items():
            tap(phones[name], label)
        if key_for_sam:
            press(display, window, "e", key_for_sam)

    Image.new("RGB", (300, 200), "teal").save(tmp_path / "flag.png")
    quiz = "Question,A,B,Answer,Picture,Explanation\nWhich colour?,Red,Teal,Teal,flag.png,Look.\n"
    write_toml(tmp_path, quiz + "What is $\\frac{6}{2}$?,four,three,three,,Halve it.\n", "quiz.csv")
    roster = write_toml(tmp_path, "Ana\nBen\nSam\n", "roster.txt")
    edition = write_toml(tmp_path, SMALL + "[banker]\npercent = [100, 100]\n")
    save_settings(show={"roster": str(roster), "lesson edition": str(edition), "lesson pause": "3"})
    with virtual_display("1024x768") as display, browser() as open_phone:
        start = partial(subprocess.Popen, env=display.env, cwd=tmp_path)
        with start([DEALHOUSE, "--window"]) as first:
            try:
                press(display, display.window()[0], "h", "1", "1", "1", "Return", "Return")
                port = until(lambda: re.search(r'"port": ?(\d+)', events()))[1]
                code = re.search(r'"code": ?"(\w+)"', events())[1]
                phones = {
                    name: open_phone(f"http://{LOOPBACK}:{port}/{code}") for name in ("Ana", "Ben")
                }
                for name, phone in phones.items():
                    phone.get_by_label(name).check()
                    tap(phone, "Join")
                    shows(phone, f"You are in, {name}!")
                press(display, window := display.window()[0], "p", "1", "1", "Return")
                pick()
                question(1, "a")
                shows(phones["Ana"], "1 of 1 right, so you keep 100%")
                pick()
                shows(phones["Ben"], "Ana opened case")
                offer(Ana="Deal")
                shows(phones["Ana"], "Received: Deal")
            finally:
                first.kill()
        shows(phones["Ben"], "No connection")
        with start([DEALHOUSE, "resume"]) as second:
            try:
                shows(phones["Ben"], "Paused")
                press(display, window := display.window()[0], "space")
                offer("d", Ben="Deal")
                question(2, "b")
                pick()
                shows(phones["Ana"], "You are in place 1 of 3.")
                shows(phones["Ben"], "Halve it.")
                assert phones["Ben"].locator("#missed img").count() == 2
                press(display, window, "q")
                assert second.wait(60) == 0
            finally:
                second.kill()
    (results,) = shows_folder().rglob("*-results.csv")
    rows = rows_in(results)
    assert [(row["name"], row["right answers"]) for row in rows] == [
        ("Ana", "2"),
        ("Sam", "1"),
        ("Ben", "0"),
    ]
    assert [float(row["score"]) / float(row["winnings"]) for row in rows] == [1, 0.5, 0]
