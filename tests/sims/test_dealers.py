"""The same tests of fairness for the engine's dealer and the array one, and for a crooked one."""

from itertools import combinations

import numpy as np
import pytest

from engine.core.dealer import Draw
from sims.array_dealer import ArrayDealer
from sims.parallel.runner import Runner
from sims.shuffles import exact_landings, measure_shuffles


def by_engine(draw):
    return np.array([draw.deal(seed) for seed in range(30_000)]).T


def by_arrays(draw):
    return ArrayDealer(1).deal(draw, 400_000)


def by_arrays_unpaired(draw):
    return ArrayDealer(1).deal(draw, 400_001)


def surprise(values, chances):
    """The chi-square statistic, in standard deviations from its mean."""
    counts = np.bincount(values, minlength=len(chances))
    assert len(counts) == len(chances) and not counts[chances == 0].any()
    expected = len(values) * chances[chances > 0]
    statistic = ((counts[chances > 0] - expected) ** 2 / expected).sum()
    return abs(statistic - len(expected) + 1) / (2 * len(expected)) ** 0.5


def worst_surprise(rows, decks):
    rows = rows.astype(int)
    pairs = np.ones((52, 52)) - np.eye(52) / (decks or np.inf)
    singles = [surprise(row, np.full(52, 1 / 52)) for row in rows]
    doubles = [
        surprise(52 * a + b, (pairs / pairs.sum()).ravel()) for a, b in combinations(rows, 2)
    ]
    return max(singles + doubles)


@pytest.mark.parametrize("deal", [by_engine, by_arrays, by_arrays_unpaired])
@pytest.mark.parametrize("decks", [1, 2, 6, None])
def test_each_position_and_each_pair_of_positions_is_uniform(deal, decks):
    assert worst_surprise(deal(Draw("hand", 0, 52, 5, decks)), decks) < 4.5


def test_that_test_catches_a_remainder_and_a_naive_shuffle():
    remainders = np.random.default_rng(1).integers(0, 256, (2, 30_000)) % 52
    assert worst_surprise(remainders, None) > 4.5
    assert worst_surprise(ArrayDealer(1).shuffle("any", 52, 30_000)[:5], 1) > 4.5


def test_one_deck_never_repeats_a_card():
    rows = ArrayDealer(1).deal(Draw("hand", 0, 52, 52), 5000)
    assert (np.sort(rows, axis=0) == np.arange(52)[:, None]).all()


def test_two_deals_that_share_a_lane_are_independent():
    (row,) = by_arrays(Draw("hand", 0, 52, 1)).astype(int)
    assert surprise(52 * row[0::2] + row[1::2], np.full(52**2, 52.0**-2)) < 4.5


@pytest.mark.parametrize(
    ("shuffle", "least", "most"),
    [
        ("fair", (9.09, 1), (9.09, 11)),
        ("rotation", (6.51, 11), (12.49, 10)),
        ("any", (7.01, 1), (11.77, 10)),
        ("others", (8.31, 1), (16.64, 11)),
    ],
)
def test_the_exact_bias_of_each_shuffle(shuffle, least, most):
    ranked = sorted((rate, case) for case, rate in enumerate(exact_landings(shuffle, 11), 1))
    assert [(round(float(100 * rate), 2), case) for rate, case in (ranked[0], ranked[-1])] == [
        least,
        most,
    ]


def test_the_measured_bias_agrees_with_the_exact():
    landings, _ = measure_shuffles(11, 100_000, 1, Runner(1))
    assert len(landings) == 44
    assert all(abs(one.rate - one.exact_rate) < one.rate_high - one.rate_low for one in landings)
