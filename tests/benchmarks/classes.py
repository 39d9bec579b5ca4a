"""`fit risk --by player` on 100 simulated classes of 30, who play three games each"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from tests.benchmarks.measure import report
from tests.support.classes import TRUE_MEAN, fitted_class, holds

CLASSES = (
    ("classic", 0, True),
    ("classic", 50_000, True),
    ("uk", 10_000, True),
    ("classic", 0, False),
)


def main():
    for game, wealth, together in CLASSES:
        with ProcessPoolExecutor() as pool:
            classes = pool.map(
                partial(fitted_class, game, 100 * wealth, together=together), range(100)
            )
            groups = [fit.population for fit, _risks in classes]
        print(f"  {game}, wealth {wealth:,}, {'the same' if together else 'their own'} games")
        held = sum(holds(group.mean_low, TRUE_MEAN, group.mean_high) for group in groups)
        report("intervals that hold the true mean", held, at_least=90)
        groups = [group for group in groups if group.mean is not None]
        report("classes with an estimate", len(groups))
        report("median estimate", median(group.mean for group in groups))
        report("median deviation", median(group.deviation for group in groups))
        report("median width", median(group.mean_high - group.mean_low for group in groups))
