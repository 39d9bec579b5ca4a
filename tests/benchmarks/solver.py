"""Solver: `solve us --risk 1` (best of 3)"""

import json

from tests.benchmarks.measure import best_of, compiled, report
from tests.support.games import REFERENCE
from tests.support.terminal import DEALHOUSE


def main():
    board = [
        " ".join(map(str, REFERENCE["editions"]["us"][key]))
        for key in ("prizes", "rounds", "percent")
    ]
    c, ours = best_of(
        3, [compiled("solve"), 1, 0, *board], [DEALHOUSE, "solve", "us", "--risk", 1, "--json"]
    )
    assert abs(json.loads(ours.output)["value"] - float(c.output)) < 0.001
    report("baselines/solve.c", c.seconds, "s")
    report("dealhouse solve", ours.seconds, "s")
    report("against C", c.seconds / ours.seconds, "times", at_least=1.5)
    report("memory", ours.megabytes, "MB", at_most=300)
