"""Bots in `us` on one worker, as whole commands (best of 3)"""

import os
import sys
from pathlib import Path

from tests.benchmarks.measure import BASELINES, best_of, report, timed
from tests.support.terminal import DEALHOUSE

BOTS = """
def refuser(view, rng):
    return False

def reader(view, rng):
    *rest, top = view.prizes
    return top > 2 * sum(rest) and view.offer >= 0.8 * view.mean

def picker(view, rng):
    return False

picker.pick = lambda view, rng: view.closed[-1]

def banker(view, rng):
    return round(view.mean * view.round / view.rounds)

def moody(view, rng):
    return round(view.mean * rng.uniform(0.6, 0.9))
"""


def tournament(bot, games):
    """A banker may follow the bot, after " against "."""
    bot, _against, banker = bot.partition(" against ")
    return [
        DEALHOUSE,
        "bots",
        "us",
        "--bot",
        bot,
        *(["--banker", banker] if banker else []),
        "--games",
        games,
        "--workers",
        1,
    ]


def main():
    (file := Path(os.environ["DEALHOUSE_HOME"], "mine.py")).write_text(BOTS)
    gym = [sys.executable, Path(__file__).with_name("gym_games.py"), 4_000_000]
    jobs = [
        ("a Python bot that refuses every offer", 400_000, f"{file}:refuser", 1.5),
        ("a Python bot that reads the prizes", 200_000, f"{file}:reader", None),
        ("a Python bot that picks its cases", 4000, f"{file}:picker", None),
        ("a Python banker", 100_000, f"never against {file}:banker", 0.7),
        ("a Python banker who draws a random number", 30_000, f"never against {file}:moody", None),
        ("Gymnasium, 4,096 environments", gym[-1], None, 20),
        ("share:90, on arrays", 20_000_000, "share:90", 200),
    ]
    plain, *runs = best_of(
        3,
        [sys.executable, BASELINES / "plain_game.py", 60_000],
        *(tournament(bot, games) if bot else gym for _, games, bot, _ in jobs),
    )
    baseline = float(plain.output.split()[0])
    report("baselines/plain_game.py", baseline, "games/s")
    for (name, games, _, target), run in zip(jobs, runs, strict=True):
        report(name, games / run.seconds / baseline, "times", at_least=target)
    report("memory for 1,000,000 games", timed(*tournament("share:90", 10**6)).megabytes, "MB")
    report("memory for 20,000,000 games", runs[-1].megabytes, "MB")
    report(
        "share:90 exactly",
        timed(DEALHOUSE, "bots", "us", "--bot", "share:90", "--exact").seconds,
        "s",
    )
