"""A lesson of 20 questions: how long it takes, and how closely scores follow right answers"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from scipy.stats import spearmanr

from tests.benchmarks.measure import report
from tests.support.lessons import class_of_24, lesson, never_deals

CLASSES = 200


def rank_correlation(game, seed):
    people = class_of_24(seed, game).results.people.values()
    return spearmanr([one.right for one in people], [one.score for one in people]).statistic


def main():
    for what, explanation in (
        ("no explanations", ""),
        ("explanations of 150 characters", "x" * 150),
    ):
        room = lesson("Ana", "Ben", explanation=explanation).start().run(never_deals)
        report(f"simulated clock, {what}", room.now / 60, "minutes", at_most=20)
    with ProcessPoolExecutor() as pool:
        for game, target in (("classroom", 0.7), ("classic", None)):
            average = mean(pool.map(partial(rank_correlation, game), range(CLASSES)))
            report(f"rank correlation on {game}, {CLASSES} classes of 24", average, at_least=target)
