"""Tournaments of `us` on one worker, as whole commands (best of 3)"""

import os
import sys
from pathlib import Path

from tests.benchmarks.measure import BASELINES, best_of, report, timed
from tests.support.terminal import DEALHOUSE

PLAIN, ON_ARRAYS, BY_EVENTS = 40_000, 10_000_000, 20_000


def tournament(bot, games):
    return [DEALHOUSE, "bots", "us", "--bot", bot, "--games", games, "--workers", 1]


def main():
    refuser = Path(os.environ["DEALHOUSE_HOME"], "refuser.py")
    refuser.write_text("def bot(view, rng):\n    return False\n")
    plain, arrays, events = best_of(
        3,
        [sys.executable, BASELINES / "plain_game.py", PLAIN],
        tournament("share:90", ON_ARRAYS),
        tournament(f"{refuser}:bot", BY_EVENTS),
    )
    baseline = float(plain.output.split()[0])
    report("baselines/plain_game.py", baseline, "games/s")
    report("share:90, on arrays", ON_ARRAYS / arrays.seconds / baseline, "times", at_least=100)
    report("a Python bot, through events", BY_EVENTS / events.seconds / baseline, "times")
    report("memory for 1,000,000 games", timed(*tournament("share:90", 10**6)).megabytes, "MB")
    report("memory for 10,000,000 games", arrays.megabytes, "MB")
