"""`make pictures` takes the pictures in docs/ from the real program."""

import os
import tempfile
import time
from pathlib import Path

from PIL import Image

from engine.core.table import Table
from engine.store.home import saved_files
from engine.store.logs.live_games import start_saving
from engine.store.rules.setups import find_setup
from frontends.phones.server import PhoneServer
from frontends.show.room_screens.lobby import join_address
from tests.support.browser import browser, join, shows, tap
from tests.support.games import refusing_answers, run, saved_game
from tests.support.hosting import host_of, quiz_plan, resume_show, room_of
from tests.support.phones import Room
from tests.support.photograph import photograph
from tests.support.terminal import Terminal
from tests.support.window import WindowDriver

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


def room_on_phones(folder):
    names = "Ana Ben Chloe Dev Emeka Fatima Gus Hana Ivan Jo Kai Lena Mo Nia Omar Priya Quinn Zoë"
    room = Room(*names.split()[1:], seed=3, questions=quiz_plan().questions)
    host = host_of(room.runner)
    with PhoneServer(room.runner, host.pacer), browser() as open_phone:
        join(page := open_phone(join_address(room.seen), height=620), "Ana")
        shows(page, "You are in")
        lobby = room_of(host, (1102, 620))
        lobby.photograph(folder / "0.png")
        room.start().pick()
        tap(page, "B 56")
        shows(page, "Received")
        page.screenshot(path=folder / "1.png")
        room.offer(142_000)
        page.get_by_role("button", name="No deal").tap(trial=True)
        page.screenshot(path=folder / "2.png")
    whole = Image.new("RGB", (1102 + 2 * 332, 620), "white")
    for number, left in enumerate((0, 1114, 1446)):
        whole.paste(Image.open(folder / f"{number}.png"), (left, 0))
    whole.save(PICTURES / "phones.png")


def class_chart(folder):
    """The example in docs/real-games.md."""
    wealth = "--wealth", 20_000
    run("bots", "--bot", "optimal:0.2..3/0.1", *wealth, "--games", 3, "--seed", 1, "--logs", folder)
    run("fit", "risk", folder, "--by", "player", *wealth, "--plot", PICTURES / "class.png")


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    PICTURES.mkdir(exist_ok=True)
    for take in (
        terminal_game,
        window_game,
        review,
        card_table,
        hosted_show,
        room_on_phones,
        class_chart,
    ):
        with tempfile.TemporaryDirectory() as home:
            os.environ["DEALHOUSE_HOME"] = home
            take(Path(home))
