"""The fit of 100 simulated classes of 30, who play three `us` games at a wealth of $50,000"""

from random import Random
from statistics import mean, median

from engine.store.rules.setups import find_setup
from sims.fitting.class_fit import fit_class
from tests.benchmarks.measure import report
from tests.support.classes import (
    STUDENTS,
    TRUE_MEAN,
    break_evens_of_game,
    choices_of,
    holds,
    risks_of_class,
)

CLASSES, GAMES, WEALTH, SLIPS = 100, 3, 50_000_00, (0, 0.1, 0.2)


def main():
    edition, rng = find_setup("us").rules, Random(0)
    games = [break_evens_of_game(edition, WEALTH, rng) for _game in range(CLASSES * GAMES)]

    def the_same(number):
        return games[number * GAMES : (number + 1) * GAMES]

    def their_own(_number):
        return rng.sample(games, GAMES)

    for slips in SLIPS:
        print(f"  Slips of {slips:.0%}, everybody playing the same games")
        measure(the_same, slips, STUDENTS, rng)
    print("  Slips of 10%, each playing their own games")
    measure(their_own, 0.1, STUDENTS, rng)
    for students in (5, 2, 1):
        print(f"  Slips of 10%, in a class of {students}")
        measure(the_same, 0.1, students, rng)


def measure(games_of_class, slips, students, rng):
    groups, people = [], []
    for number in range(CLASSES):
        risks = risks_of_class(rng, students=students)
        fit = fit_class([choices_of(risk, games_of_class(number), slips, rng) for risk in risks])
        groups.append(fit.population)
        people += zip(fit.people, risks, strict=True)
    held = 100 * mean(holds(group.mean_low, TRUE_MEAN, group.mean_high) for group in groups)
    report("classes whose interval holds the true mean", held, "%", at_least=90)
    held = 100 * mean(holds(own.low, risk, own.high) for own, risk in people)
    report("people whose interval holds their risk", held, "%", at_least=90)
    report("median estimate of the mean", median(group.mean for group in groups))
    report("of the deviation", median(group.deviation for group in groups))
    report("of the slip rate", 100 * median(group.slip_rate for group in groups), "%")
    report("median width of a class's interval", median(g.mean_high - g.mean_low for g in groups))
    report("and of a person's", median(own.high - own.low for own, _risk in people))
