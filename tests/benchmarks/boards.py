"""How well each board tells apart 30 students who play the same games, and slip one time in ten"""

from collections import Counter
from random import Random
from statistics import mean

from attrs import evolve

from engine.quiz.samples import classroom_edition, experiment_edition
from engine.store.rules.setups import find_setup
from sims.fitting.class_fit import fit_class
from sims.taste import typical_wealth
from tests.benchmarks.measure import report
from tests.support.classes import break_evens_of_game, choices_of, risks_of_class

CLASSES, SLIPS = 60, 0.1
KINDS = {"bold": (0.3, 0.6), "moderate": (1, 0.5), "cautious": (2.5, 1), "very cautious": (5, 1.5)}
"""The mean and the deviation of a class's risks, at the board's typical wealth."""


def candidates():
    """Each with its name, and how many games are played."""
    for name in ("classic", "us", "uk"):
        yield name, find_setup(name).rules, 3
    yield "Classroom", classroom_edition().rules, 3
    own = experiment_edition().rules
    meaner = evolve(own.banker, percent=(40, 47, 54, 60, 67, 73, 80, 87, 93, 100))
    yield "Experiment, with offers of 40% to 100%", evolve(own, banker=meaner), 3
    for games in (2, 3, 4):
        yield "Experiment", own, games


def main():
    for name, edition, count in candidates():
        rng, wealth = Random(0), typical_wealth(edition.prizes)
        classes = [
            [break_evens_of_game(edition, wealth, rng) for _game in range(count)]
            for _class in range(CLASSES)
        ]
        steps = count * (sum(edition.rounds) + len(edition.rounds))
        print(f"  {name}: {count} games, {steps} picks and offers, wealth {edition.money(wealth)}")
        for kind, risks in KINDS.items():
            errors, alike = zip(*(measure(games, risks, rng) for games in classes), strict=True)
            report(f"{kind}: mean error in a person's risk", mean(errors))
            report(f"{kind}: most people with the same answers", mean(alike))


def measure(games, mean_and_deviation, rng):
    """People are alike if they would answer alike with no slips, as slips tell nothing of them."""
    risks = risks_of_class(rng, *mean_and_deviation)
    fit = fit_class([choices_of(risk, games, SLIPS, rng) for risk in risks])
    error = mean(abs(own.risk - risk) for own, risk in zip(fit.people, risks, strict=True))
    return error, max(Counter(tuple(choices_of(risk, games, 0, rng)) for risk in risks).values())
