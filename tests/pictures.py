"""`make pictures` takes the pictures in docs/ from the real program."""

import os
import tempfile
import time
from pathlib import Path

from engine.core.table import Table
from engine.hosting.live_show import LiveShow
from engine.store.home import saved_logs
from engine.store.logs.live_games import start_saving
from engine.store.rules.setups import find_setup
from frontends.app.audience import AudienceApplication
from tests.support.games import refusing_answers, saved_game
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
    show = LiveShow.resume(saved_logs()[0])
    room = WindowDriver(size=(1280, 720), navigator=AudienceApplication(show))
    room.photograph(PICTURES / "audience.png")


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    PICTURES.mkdir(exist_ok=True)
    for take in (terminal_game, window_game, review, card_table, hosted_show):
        with tempfile.TemporaryDirectory() as home:
            os.environ["DEALHOUSE_HOME"] = home
            take(Path(home))
