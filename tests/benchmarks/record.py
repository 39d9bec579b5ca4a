"""A player with 5,000 saved games of `us`"""

import os
import time
from pathlib import Path

import dealhouse
from tests.benchmarks.measure import report, timed
from tests.benchmarks.shows import seconds_until
from tests.support.games import refusing_answers
from tests.support.screens import TerminalDriver
from tests.support.terminal import DEALHOUSE, Terminal

GAMES, DIFFERENT = 5000, 50


def save_games(folder):
    """Copies take as long to read as different games, and are far quicker to make."""
    folder.mkdir(parents=True)
    for seed in range(DIFFERENT):
        with dealhouse.play("us", seed=seed, log=folder / f"{seed}.jsonl") as game:
            for answer in refusing_answers("us"):
                game.move(answer)
    for number in range(DIFFERENT, GAMES):
        original = folder / f"{number % DIFFERENT}.jsonl"
        (folder / f"{number}.jsonl").write_bytes(original.read_bytes())


def record_seconds():
    terminal, start = TerminalDriver(), time.perf_counter()
    terminal.press("y")
    return seconds_until(terminal, lambda report: report.progress == 1, start)


def main():
    home = Path(os.environ["DEALHOUSE_HOME"], "many")
    os.environ["DEALHOUSE_HOME"] = str(home)
    save_games(home / "games")
    report("`history`, while it builds the index", timed(DEALHOUSE, "history").seconds, "s")
    report("`history` after that", timed(DEALHOUSE, "history").seconds, "s", at_most=1)
    report("the record, the first time", record_seconds(), "s")
    report("the record after that", record_seconds(), "s", at_most=1)
    start = time.perf_counter()
    with Terminal("resume") as terminal:
        terminal.wait_for("no unfinished game")
    report("`resume` finds nothing", time.perf_counter() - start, "s", at_most=1)
    os.environ["DEALHOUSE_HOME"] = str(home.parent)
