"""`fit risk --by player` on 100 simulated classes of 30, who play three games each"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from tests.benchmarks.measure import report
from tests.support.classes import TRUE_MEAN, fitted_class, holds


def main():
    for game, wealth in (("classic", 0), ("classic", 50_000), ("uk", 10_000)):
        with ProcessPoolExecutor() as pool:
            classes = pool.map(partial(fitted_class, game, 100 * wealth), range(100))
            groups = [fit.population for fit, _risks in classes]
        held = sum(holds(group.mean_low, TRUE_MEAN, group.mean_high) for group in groups)
        report(f"{game}, wealth {wealth:,}: intervals that hold the mean", held, at_least=90)
        report("  mean of the estimates", fmean(group.mean for group in groups))
        report("  of the deviations", fmean(group.deviation for group in groups))
        report("  of the widths", fmean(group.mean_high - group.mean_low for group in groups))
