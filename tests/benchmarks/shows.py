"""Real games and reviews"""

import os
import sys
import time
from pathlib import Path

from tests.benchmarks.measure import best_of, report, timed
from tests.support.games import refusing_answers
from tests.support.screens import TerminalDriver
from tests.support.shows import ABSENT, SHOWS
from tests.support.terminal import DEALHOUSE


def seconds_until(terminal, is_ready, start):
    while not is_ready(terminal.screen.report):
        time.sleep(0.01)
        terminal.navigator.tick(0.01)
    return time.perf_counter() - start


def main():
    terminal = TerminalDriver("us")
    terminal.answer(*refusing_answers("us"))
    start = time.perf_counter()
    terminal.press("v")
    report(
        "a `us` review shows its last round",
        seconds_until(terminal, lambda report: report.rows, start),
        "s",
        at_most=2,
    )
    report("and is whole", seconds_until(terminal, lambda report: report.progress == 1, start), "s")
    if not SHOWS.exists():
        print(f"  Skipped the rest: {ABSENT}")
        return
    logs = Path(os.environ["DEALHOUSE_HOME"], "uk")
    importing = timed(DEALHOUSE, "import", "uk", SHOWS / "uk.csv", "--out", logs)
    report("importing the 359 UK games", importing.seconds, "s", at_most=3)
    report(
        "reviewing them all",
        timed(DEALHOUSE, "history", logs, "--risk", 1).seconds,
        "s",
        at_most=20,
    )
    logs = logs.with_name("us")
    timed(DEALHOUSE, "import", "us", SHOWS / "us.csv", "--out", logs)
    for first in (1, 2):
        fitting = timed(DEALHOUSE, "fit", "risk", logs, "--from-round", first)
        report(f"fitting risk to the 47 US games, from round {first}", fitting.seconds, "s")
    program = "import sys, dealhouse; dealhouse.decisions(sys.argv[1])"
    solving, finding = best_of(3, (DEALHOUSE, "solve", "us"), (sys.executable, "-c", program, logs))
    report("`decisions()` on them", finding.seconds, "s")
    report("and beside `solve us`", finding.seconds / solving.seconds, "times", at_most=8)
