"""What somebody does who has double-clicked the program."""

import json
import re
import struct
import time
from functools import partial
from urllib.request import urlopen
from zipfile import ZipFile

import pytest
from PIL import Image, ImageChops

from engine.store.home import games_folder, saved_logs, shows_folder
from engine.store.logs.reader import read_log
from tests.support.games import saved_game, write_toml
from tests.support.phones import LOOPBACK, SMALL, Phone
from tests.support.quizzes import kahoot, saved
from tests.support.xvfb import console_beside_the_room, press, until

TEAL = 0, 128, 128


def view_of_the_game():
    logs = [path for path in saved_logs() if path.stat().st_size]
    return logs and read_log(logs[0]).table.view


def test_a_game_from_the_menu_with_advice_and_a_review(program):
    display = program.display
    with program.double_clicked() as process:
        keys = partial(press, display, display.window()[0])
        time.sleep(2)
        keys("n", "1", "Return")
        until(view_of_the_game)
        keys("7", "Return", "2", "Return")
        until(lambda: view_of_the_game().offers)
        time.sleep(6)
        before = display.picture()
        keys("a")
        until(lambda: ImageChops.difference(before, display.picture()).getbbox())
        until(lambda: view_of_the_game().deal, lambda: keys("d"), pause=1)
        until(lambda: view_of_the_game().winnings, lambda: keys("r"), pause=1)
        until(lambda: process.poll() is not None, lambda: keys("q"), pause=1)
    assert process.returncode == 0
    (decision,) = json.loads(program.output("review", "--json"))["decisions"]
    assert decision["round"] == 1


def test_a_show_with_a_console_window_and_phones_and_a_kill(program):
    def show_file():
        return "".join(path.read_text("utf-8") for path in shows_folder().rglob("*.show"))

    def host_presses(*keys, event):
        before = show_file().count(event)
        act = partial(press, program.display, console, *keys)
        until(lambda: show_file().count(event) > before, act, pause=1)

    def close_answers():
        host_presses("c", event='"step": "answer"')
        host_presses("space", event="StepBegun")

    quiz = saved(program.folder, kahoot(["Capital of Peru?", "Quito", "Lima", None, None, 20, 2]))
    flags = "--phones", "--bind", LOOPBACK, "--port", 0, "--questions", quiz, "--window"
    with program.started("host", write_toml(program.folder, SMALL), *flags):
        console = console_beside_the_room(program.display)
        port, code = (re.findall(f'"{key}": "?(\\w+)', show_file())[-1] for key in ("port", "code"))
        phones = [
            Phone(f"http://{LOOPBACK}:{port}/{code}", one).join(one) for one in ("en", "de", "nl")
        ]
        host_presses("s", event="StepBegun")
        host_presses("d", event="CaseChosen")
        assert "Capital of Peru?" in phones[0].state["text"]
        close_answers()
        host_presses("'500", "Return", "r", event="OfferMade")
        assert [phone.move("deal")[0] for phone in phones] == [200] * 3
    until(lambda: not program.display.windows())
    with program.started("resume", "--window") as process:
        console = console_beside_the_room(program.display)
        assert phones[0].state["chosen"] == "deal"
        close_answers()
        close_answers()
        host_presses("'700", "Return", "r", event="OfferMade")
        # The worker process grades the decisions, as it does for advice and reviews.
        for phone, word in zip(phones, ("Round 1", "Runde 1", "Ronde 1"), strict=True):
            assert word in until(lambda phone=phone: phone.state["review"]["rows"])[0]["text"]
        press(program.display, console, "q")
        assert process.wait(60) == 0
    logs = shows_folder().rglob("*.jsonl")
    assert [read_log(path).table.ending.winnings for path in logs] == [500_00] * 3


def test_a_lesson_with_a_formula_and_a_picture_from_one_key_to_the_report(program):
    def show_file():
        return "".join(path.read_text("utf-8") for path in shows_folder().rglob("*.show"))

    def has_the_picture():
        return TEAL in {colour for _count, colour in display.picture().getcolors(1 << 24)}

    def photograph(name):
        time.sleep(1)
        display.picture().save(program.folder / f"{name}.png")  # for a person to look at

    def play():
        """Ana gets each question right and Ben wrong, and both refuse each offer."""
        for phone, choice in (ana, 1), (ben, 0):
            state = phone.state
            if state["starts_in"] or state["chosen"] or not state["moves"]:
                continue
            if (question := state["question"]) and question["text"] not in asked:
                asked[question["text"]] = question
                if question["picture"]:
                    until(has_the_picture)
                    assert phone.send(question["picture"]).read()[1:4] == b"PNG"
                photograph(f"question-{len(asked)}")
            phone.move(state["moves"][choice if question else -1]["id"])

    display, asked = program.display, {}
    Image.new("RGB", (300, 200), TEAL).save(program.folder / "flag.webp", lossless=True)
    rows = "Which colour?,Red,Teal,Teal,flag.webp / What is $\\frac{6}{2}$?,four,three,three,"
    quiz = saved(program.folder, f"Question,A,B,Answer,Picture / {rows}")
    game = write_toml(program.folder, SMALL + "[banker]\npercent = [100, 100]\n")
    flags = "--game", game, "--pause", 1, "--bind", LOOPBACK, "--port", 0, "--window"
    until(lambda: not display.windows())
    with program.started("lesson", quiz, *flags) as process:
        window, _size = display.window()
        port = until(lambda: re.search(r'"port": ?([1-9]\d*)', show_file()))[1]
        site, code = f"http://{LOOPBACK}:{port}", re.search(r'"code": ?"(\w+)', show_file())[1]
        ana, ben, twin = (Phone(f"{site}/{code}") for _ in range(3))
        script = re.search(r"/scripts/[^/]+/main\.js", ana.request("")[1])[0]
        with urlopen(site + script) as response:
            assert b"import" in response.read()
        ana.join("Ana"), ben.join("Ben")
        assert twin.request("join", {"name": "\N{CYRILLIC CAPITAL LETTER A}na"})[0] == 400
        photograph("lobby")
        press(display, window, "Return")
        until(lambda: ana.state["is_over"], play, pause=0.3, timeout=180)
        (report,) = until(lambda: list(shows_folder().rglob("*-report.html")))
        time.sleep(12)
        photograph("podium")
        until(lambda: process.poll() is not None, lambda: press(display, window, "q"), pause=1)
    assert process.returncode == 0
    _with_picture, with_formula = asked.values()
    assert with_formula["parts"][1]["src"].startswith("data:image/svg")
    assert all(word in report.read_text("utf-8") for word in ("Ana", "Ben", "Which colour?"))


def test_an_error_is_shown_in_a_box(program):
    def close_the_box():
        # With no window manager, the keyboard goes nowhere once an earlier window has closed.
        display.xdotool("mousemove", (left + right) // 2, (top + bottom) // 2)
        box = display.xdotool("getmouselocation").partition("window:")[2].strip()
        display.xdotool("windowfocus", box, "key", "Return")

    display = program.display
    until(lambda: not display.picture().getbbox())
    with program.double_clicked("resume", "missing.jsonl", "--window") as process:
        left, top, right, bottom = until(lambda: display.picture().getbbox())
        assert process.poll() is None and right - left < 800
        until(lambda: process.poll() is not None, close_the_box, pause=1)
    assert process.returncode == 1


def test_advice_the_record_and_a_bot_of_ones_own(program):
    advice = json.loads(program.output("advise", "classic", 1, 1_000_000, "--offer", 5, "--json"))
    assert advice["mean"] == 500_000.5
    saved_game(games_folder() / "game.jsonl", 1, 2, "deal", "reveal")
    assert len(json.loads(program.output("history", "--json"))["games"]) == 1
    bot = write_toml(program.folder, "def bot(view, rng):\n    return True\n", "mine.py")
    spec = f"{program.path(bot)}:bot"
    assert json.loads(program.output("bots", "--bot", spec, "--games", 10, "--json"))["bots"]


def test_the_zip_is_small_and_has_its_licences_and_no_console(request):
    if not (zipped := request.config.getoption("--zip")):
        pytest.skip("This program was installed with pip, and has no zip.")
    assert zipped.stat().st_size < (75e6 if "linux" in zipped.name else 60e6)
    with ZipFile(zipped) as archive:
        names = archive.namelist()
        licences = {
            name.split("/")[2].lower() for name in names if re.search("Licences/.+/.", name)
        }
        assert licences >= {
            "dealhouse",
            "python",
            "pygame",
            "numpy",
            "aiohttp",
            "font-source-sans-pro",
            "fonts",
            "freetype",
            "latex2mathml",
            "sdl2",
        }
        assert b"Sam Lantinga" in archive.read("Dealhouse/Licences/sdl2/LICENSE.txt")
        if "Dealhouse/Dealhouse.exe" in names:
            data = archive.read("Dealhouse/Dealhouse.exe")
            (header,) = struct.unpack_from("<I", data, 0x3C)
            assert struct.unpack_from("<H", data, header + 92) == (2,)  # a console program has 3
