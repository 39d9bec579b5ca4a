"""The fit of a class that slips, and the edition that the menu chooses for one."""

from collections import Counter
from math import inf
from random import Random
from statistics import fmean, stdev

import pytest

from engine.quiz.samples import experiment_edition
from engine.store.rules.setups import find_setup, read_setup
from sims.fitting.class_fit import RiskChoice, fit_class
from sims.taste import typical_wealth
from tests.support.classes import break_evens_of_game, choices_of, holds, risks_of_class
from tests.support.hosting import EXAMPLES


def between(low, high, times=8):
    return [RiskChoice(low, True), RiskChoice(high, False)] * times


def test_people_whose_risks_are_known_give_students_interval():
    risks = risks_of_class(Random(1))
    fit = fit_class([between(risk - 0.005, risk + 0.005) for risk in risks])
    assert [one.risk for one in fit.people] == pytest.approx(risks, abs=0.005)
    group, middle = fit.population, fmean(risks)
    reach = 2.045 * stdev(risks) / 30**0.5  # from a table of t, for 29 degrees of freedom
    assert (group.mean_low, group.mean, group.mean_high, group.deviation) == pytest.approx(
        (middle - reach, middle, middle + reach, stdev(risks)), abs=0.02
    )
    assert group.slip_rate < 0.01


def test_the_slip_rate_is_twice_the_share_of_choices_that_are_wrong():
    choices = [RiskChoice(inf, True)] * 10 + [RiskChoice(inf, False)] * 90
    assert fit_class([choices] * 10).population.slip_rate == pytest.approx(0.2, abs=0.01)


def test_one_slip_does_not_move_a_person():
    others = [between(risk, risk + 0.2) for risk in (0, 0.5, 1.5, 2)]
    slipped = fit_class([[*between(1, 1.2), RiskChoice(9, True)], *others]).people[0]
    assert 0.99 < slipped.low < slipped.risk < slipped.high < 1.21


def test_an_end_that_the_choices_leave_open_comes_from_the_class():
    others = [between(risk - 0.1, risk + 0.1) for risk in risks_of_class(Random(2))]
    eager, silent, *_others = fit_class([[RiskChoice(1.5, True)] * 8, [], *others]).people
    assert 1.49 < eager.low < eager.high < 3
    assert (silent.low, silent.high) == pytest.approx((0, 2), abs=0.4)


@pytest.mark.parametrize(
    "people",
    [[], [[]], [[RiskChoice(-inf, False)]], [between(19.9, 20), between(-10, -9.9, times=500)]],
)
def test_everybody_gets_an_estimate(people):
    fit = fit_class(people)
    assert len(fit.people) == len(people)
    assert all(-10.01 < one.low < one.risk < one.high < 20.01 for one in fit.people)
    assert fit.population.mean_low < fit.population.mean < fit.population.mean_high


@pytest.mark.slow
@pytest.mark.parametrize("slips", [0, 0.2])
def test_the_intervals_hold_the_truth(slips):
    rng, classes, people = Random(1), [], []
    for _class in range(20):
        games = [sorted(rng.uniform(-0.5, 4) for _offer in range(8))[::-1] for _game in range(3)]
        risks = risks_of_class(rng)
        fit = fit_class([choices_of(risk, games, slips, rng) for risk in risks])
        classes.append(holds(fit.population.mean_low, 1, fit.population.mean_high))
        people += [holds(p.low, risk, p.high) for p, risk in zip(fit.people, risks, strict=True)]
    assert sum(classes) >= 17 and 0.93 < fmean(people) < 0.995


def test_the_example_is_the_menus_edition_for_an_experiment():
    assert read_setup(EXAMPLES / "experiment.toml").rules == experiment_edition().rules


def test_that_edition_tells_very_cautious_people_apart_better_than_classic():
    def most_alike(edition):
        rng, wealth = Random(1), typical_wealth(edition.prizes)
        games = [break_evens_of_game(edition, wealth, rng) for _game in range(3)]
        risks = risks_of_class(rng, 5, 1.5)
        return max(Counter(tuple(choices_of(risk, games, 0, rng)) for risk in risks).values())

    assert most_alike(experiment_edition().rules) < 15 < most_alike(find_setup("classic").rules)
