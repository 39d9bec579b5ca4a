from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import product
from math import comb, prod

import numpy as np
import pytest
from hypothesis import given, settings

from engine.core.dealer import Draw
from sims.array_dealer import ArrayDealer
from sims.cards.exact import exact_chances
from sims.cards.findings import findings
from sims.cards.scoring import paying_hands
from sims.cards.simulate import simulate
from sims.intervals import bounded_mean_interval
from sims.parallel.runner import Runner
from tests.support.cards import CARD_GAMES, card_games, paying_for
from tests.support.games import REFERENCE, edition
from tests.support.sizes import given_sized

BOTH_DEALERS = [
    (name, edition(name).with_decks(decks)) for name in CARD_GAMES for decks in ("1", "infinite")
]


def exact(rules):
    (result,) = simulate([("game", rules)], 1, 0, Runner(1)).results
    return result.exact_win_rate, result.exact_mean_payout / 100


@pytest.mark.parametrize("row", REFERENCE["cards"], ids=str)
def test_exact_odds_equal_the_reference(row):
    rules = edition(row["game"]).with_decks(row["dealer"].split()[0]).with_ace(row["ace"])
    assert exact(rules) == (Fraction(row["win_rate"]), Fraction(row["mean_payout"]))


@pytest.mark.parametrize(
    ("decks", "steps"),
    [("1", [(26, 51), (25, 50), (25, 49), (24, 48)]), ("infinite", [(1, 2)] * 4)],
)
def test_zebra_as_derived_in_the_docs(decks, steps):
    three, four, five = (prod(Fraction(*step) for step in steps[:count]) for count in (2, 3, 4))
    payout = 2 * three + (3 - 2) * four + (8 - 3) * five
    assert exact(edition("zebra").with_decks(decks)) == (three, payout)
    assert 0.01 < 1 - payout < 0.08


@pytest.mark.parametrize(
    ("when", "hands"),
    [
        ("[{ of_a_kind = 3 }, { pairs = 2 }]", 3744),
        ("{ flush = 5 }", 5148),
        ("[{ run = 5 }, { flush = 5 }]", 40),
    ],
)
def test_poker_hands(when, hands):
    assert exact_chances(paying_for(when, 5, 'ace = "both"')) == [Fraction(hands, comb(52, 5))]


def test_weights_past_64_bits():
    rules = paying_for('{ count = 10, of = "red" }', 10, "decks = 100")
    assert exact_chances(rules) == [Fraction(comb(2600, 10), comb(5200, 10))]


@settings(max_examples=25)
@given(card_games(most_cards=2))
def test_exact_odds_equal_brute_force(rules):
    ways = [0] * len(rules.pays)
    total = 0
    for hand in product(range(52), repeat=rules.cards):
        weight = rules.decks - (len(set(hand)) < len(hand)) if rules.decks else 1
        total += weight
        if (line := rules.score(hand).line) is not None:
            ways[line] += weight
    assert exact_chances(rules) == [Fraction(count, total) for count in ways]


def assert_both_evaluators_agree(rules, size):
    rows = ArrayDealer(1).deal(Draw("hand", 0, 52, rules.cards, rules.decks), size)
    lines = [rules.score(tuple(hand)).line for hand in rows.T.tolist()]
    expected = [[line == number for line in lines] for number in range(len(rules.pays))]
    assert np.array_equal(list(paying_hands(rules, rows)), expected)


@given_sized(card_games(), quick=80, full=200)
def test_arrays_score_any_game_as_the_table_does(rules):
    assert_both_evaluators_agree(rules, 150)


@pytest.mark.parametrize("ace", ["high", "low", "both"])
def test_arrays_score_the_built_in_games_as_the_table_does(ace):
    for _, rules in BOTH_DEALERS:
        assert_both_evaluators_agree(rules.with_ace(ace), 2000)


def test_every_estimate_agrees_with_its_exact_value():
    for r in simulate(BOTH_DEALERS, 2_000_000, 1, Runner(1)).results:
        # A whole interval's width is about four standard errors.
        assert abs(r.win_rate - r.exact_win_rate) < r.win_rate_high - r.win_rate_low
        assert abs(r.mean_payout - r.exact_mean_payout) < r.mean_payout_high - r.mean_payout_low


def test_intervals_cover_the_truth_about_as_often_as_they_claim():
    results = [simulate(BOTH_DEALERS[7:8], 300, seed, Runner(1)).results[0] for seed in range(300)]
    covered = sum(r.mean_payout_low <= 75 <= r.mean_payout_high for r in results)
    assert 275 <= covered <= 296


def test_the_interval_is_wilsons_and_is_sound_at_zero_wins():
    assert bounded_mean_interval({1: 81, 0: 182}, 1) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert bounded_mean_interval({0: 20}, 50) == pytest.approx((0, 50 * 0.1611), abs=1e-2)


def test_the_figures_depend_on_the_seed_alone():
    def results(games, seed, runner):
        return simulate(games, 30_000, seed, runner).results

    alone = results(BOTH_DEALERS, 1, Runner(1))
    assert results(BOTH_DEALERS, 1, Runner(3)) == alone
    with ThreadPoolExecutor(2) as threads:
        assert results(BOTH_DEALERS[4:], 1, Runner(executor=threads)) == alone[4:]
    assert results(BOTH_DEALERS, 2, Runner(1)) != alone


def test_the_findings():
    text = " ".join(findings(simulate(BOTH_DEALERS, 100, 1, Runner(1)).results))
    assert (
        "most attractive is sweethearts (single) at 58.65%, and the least is twins (single)" in text
    )
    assert "By money, the most attractive is runny (single) at +10.66%" in text
    assert "The house loses money on runny (single)." in text
    assert "put twins (infinite), biggie and zebra on its floor" in text


def test_a_game_too_large_to_enumerate_gets_the_estimate_alone():
    rules = paying_for("[{ run = 4 }, { flush = 4 }]", 8)
    (result,) = simulate([("big", rules)], 1000, 1, Runner(1)).results
    assert result.exact_win_rate is None and result.wins > 0
    assert "would take too long for big" in findings([result])[-1]
