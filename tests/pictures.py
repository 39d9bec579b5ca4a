"""`make pictures` takes the pictures in docs/ from the real program. `ONLY=lesson` takes some."""

import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from PIL import Image

from engine.core.table import Table
from engine.quiz.samples import sample_questions
from engine.show.commands import CloseAnswers
from engine.show.events import Step
from engine.store.home import saved_files
from engine.store.logs.live_games import start_saving
from engine.store.rules.setups import find_setup
from frontends.phones.server import PhoneServer
from frontends.show.host import Host
from frontends.show.report.saving import report_path
from frontends.show.room_screens.lobby import join_address
from tests.support.browser import browser, join, shows
from tests.support.games import refusing_answers, run, saved_game
from tests.support.hosting import resume_show, room_of
from tests.support.lessons import PacedRoom
from tests.support.photograph import photograph
from tests.support.terminal import Terminal
from tests.support.window import WindowDriver
from tests.support.xvfb import until

PICTURES = Path("docs/pictures")


def terminal_game(folder):
    saved_game(folder / "us.jsonl", *refusing_answers("us")[:1], game="us", seed=3)
    with Terminal("resume", size=(110, 30)) as terminal:
        terminal.wait_for("Open 6 cases")
        for following, cases in enumerate(("9 17 4 22 12 26", "3 14 20 7 24"), 2):
            terminal.send(cases.replace(" ", "\r") + "\r ")
            terminal.click("No deal (N)")
            terminal.wait_for(f"Round {following} of")
        terminal.send("19\r")
        terminal.wait_for("Case 19 held")
        terminal.send("11")
        terminal.settle()
        photograph(terminal.screen, PICTURES / "terminal.png")


def window_game(folder):
    window = WindowDriver("us", seed=3, size=(1600, 900))
    window.answer(7, 9, 17, 4, 22, 12, 26, "no deal", 3, 14, 20, 5, 24, "no deal", 19)
    window.press("1", "1")
    window.photograph(PICTURES / "window.png")


def review(folder):
    window = WindowDriver("us", seed=3, size=(1280, 720))
    window.answer(*refusing_answers("us")[:-4], "deal", "reveal", "review")
    while window.screen.report.progress < 1:
        time.sleep(0.1)
        window.skip()
    window.photograph(PICTURES / "review.png")


def card_table(folder):
    window = WindowDriver(size=(1280, 720))
    setup = find_setup("zebra").with_options(purse="20")
    window.navigator.open_game(start_saving(Table.new(setup, 3)))
    window.skip()
    time.sleep(3)  # for the odds, which another process works out
    window.answer("ten", "ten")
    window.wait(step=1)
    while not window.screen.view.score.payout:
        window.answer("deal")
    window.photograph(PICTURES / "cards.png")


def hosted_show(folder):
    classroom = "docs/examples/classroom.toml"
    with Terminal("host", classroom, "--contestant", "Zoë", "--seed", 2, size=(110, 30)) as console:
        console.wait_for("Choose your case")
        console.send("7\r1\r4\r9\r")
        console.wait_for("cautious")
        photograph(console.screen, PICTURES / "console.png")
    room = room_of(resume_show(saved_files()[0]), (1280, 720))
    room.photograph(PICTURES / "audience.png")


def side_by_side(files, path):
    parts = list(map(Image.open, files))
    whole = Image.new(
        "RGB", (sum(part.width + 12 for part in parts) - 12, parts[0].height), "white"
    )
    left = 0
    for part in parts:
        whole.paste(part, (left, 0))
        left += part.width + 12
    whole.save(path)


def lesson_preview(folder):
    window = WindowDriver(size=(1102, 620))
    window.press("h", "1", "3", "enter")
    window.photograph(PICTURES / "lesson-settings.png")


def lesson(folder):
    """A class of 18 with the sample questions. Ana is on a real phone."""

    def answer_of(name, seen):
        if seen.step is not Step.ASKING:
            return "deal" if "deal" in seen.possible and rng.random() < 0.25 else seen.possible[-1]
        question = quiz[room.show.question]
        is_right = rng.random() < (0.35 if "/" in question.answer else skill[name])
        if question.choices:
            return question.right_letters[0] if is_right else rng.choice("ABC")
        return question.answer if is_right else rng.choice(["16", "16", "130"])

    def photograph_all(name, *pages):
        window.skip()
        window.photograph(folder / "room.png")
        for number, page in enumerate(pages):
            page.screenshot(path=folder / f"{number}.png")
        side_by_side([folder / "room.png", *sorted(folder.glob("?.png"))], PICTURES / name)

    rng, quiz = Random(4), sample_questions()
    names = "Ana Ben Chloe Dev Emeka Fatima Gus Hana Ivan Jo Kai Lena Mo Nia Omar Priya Quinn Zoë"
    skill = {name: rng.uniform(0.35, 1) for name in names.split()}
    settings = {"questions": quiz, "asks_each_once": True, "one_screen": True, "title": "Revision"}
    room = PacedRoom(*names.split()[1:], game="classroom", seed=3, pause=0, **settings)
    host = Host(room.runner, room.pacer)
    with PhoneServer(room.runner, room.pacer), browser() as open_phone:
        join(page := open_phone(join_address(room.seen), height=620), "Ana")
        shows(page, "You are in")
        window = room_of(host, (1102, 620))
        photograph_all("lesson-lobby.png", page)
        room.start().pick()
        room.answer(**{name: answer_of(name, room.seen) for name in skill} | {"Ana": "B"})
        room.host(CloseAnswers())
        shows(page, "You were right")
        photograph_all("lesson-answer.png", page)
        room.run(answer_of, seconds=0)
        window.skip()
        window.press("d")
        until(lambda: host.debrief_work.draft.progress == 1, window.skip)
        window.skip()
        window.photograph(PICTURES / "debrief.png")
        report = open_phone(report_path(room.runner.path).as_uri(), width=1100, height=720)
        report.screenshot(path=PICTURES / "report.png")


def animation(folder):
    """The last rounds of a game, at ten frames a second."""

    def record(seconds):
        for _frame in range(round(10 * seconds)):
            window.wait(0.1, step=0.05)
            frames.append(Image.frombytes("RGB", size, window.pixels()))

    size, frames = (800, 450), []
    window = WindowDriver("classic", seed=5, size=size)
    window.answer(7, 1, "no deal", 4, "no deal", 10, "no deal")
    record(1)
    window.click("2")
    record(8)
    window.click("deal")
    record(3)
    sample = Image.new("RGB", (size[0], 4 * size[1]))
    for place in range(4):
        sample.paste(frames[place * (len(frames) - 1) // 3], (0, place * size[1]))
    palette = sample.quantize(255)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(PICTURES / "game.gif", save_all=True, append_images=rest, duration=100, loop=0)


def class_chart(folder):
    """The example in docs/real-games.md."""
    wealth = "--wealth", 20_000
    run("bots", "--bot", "optimal:0.2..3/0.1", *wealth, "--games", 3, "--seed", 1, "--logs", folder)
    run("fit", "risk", folder, "--by", "player", *wealth, "--plot", PICTURES / "class.png")


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", DEALHOUSE_BIND="127.0.0.1")
    PICTURES.mkdir(exist_ok=True)
    takes = (
        terminal_game,
        window_game,
        review,
        card_table,
        hosted_show,
        lesson_preview,
        lesson,
        animation,
        class_chart,
    )
    for take in (one for one in takes if one.__name__ in sys.argv[1:] or not sys.argv[1:]):
        with tempfile.TemporaryDirectory() as home:
            os.environ["DEALHOUSE_HOME"] = home
            take(Path(home))
