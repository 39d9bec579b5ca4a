"""Cards: five games on both dealers, 100,000,000 plays each (best of 3)"""

from tests.benchmarks.measure import best_of, compiled, report
from tests.support.terminal import DEALHOUSE

PLAYS = 100_000_000
GAMES = ("boss", "twins", "biggie", "sweethearts", "runny")


def ours(plays, workers):
    return [DEALHOUSE, "cards", *GAMES, "--plays", plays, "--workers", workers]


def main():
    c, one, two, start = best_of(
        3, [compiled("cards"), PLAYS], ours(PLAYS, 1), ours(PLAYS, 2), ours(1, 1)
    )
    report("baselines/cards.c", c.seconds, "s")
    report("one worker", one.seconds, "s")
    report("one worker against C", c.seconds / one.seconds, "times", at_least=1.5)
    report("two workers against one", one.seconds / two.seconds, "times", at_least=1.7)
    report("start-up, which they cannot share", start.seconds, "s")
    shared = (one.seconds - start.seconds) / (two.seconds - start.seconds)
    report("two workers against one, without it", shared, "times")
    report("largest process", max(one.megabytes, two.megabytes), "MB", at_most=150)
    (default,) = best_of(5, [DEALHOUSE, "cards"])
    report("the default `dealhouse cards`", default.seconds, "s", at_most=1)
