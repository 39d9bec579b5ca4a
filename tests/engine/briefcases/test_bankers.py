from decimal import ROUND_HALF_UP, Context, Decimal
from itertools import combinations
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import BadRequest
from engine.games.briefcases.bankers.fair import FairBanker
from engine.games.briefcases.bankers.share import ShareBanker
from tests.support.games import REFERENCE, cents, edition


@pytest.mark.parametrize("row", REFERENCE["advise"], ids=str)
def test_offers_match_the_reference(row):
    rules, left = edition(row["game"]), [cents(prize) for prize in row["left"]]
    assert rules.banker.offer(rules.left_at_offer.index(len(left)) + 1, left) == cents(row["offer"])


@pytest.mark.parametrize(
    ("done", "mean"), list(enumerate(REFERENCE["classic_mean_offer_by_round"], 1))
)
def test_the_classic_banker_over_every_set_of_prizes(done, mean):
    classic = edition("classic")
    offers = [classic.banker.offer(done, left) for left in combinations(classic.prizes, 11 - done)]
    assert fmean(offers) / 100 == pytest.approx(mean, abs=1e-4)


@pytest.mark.parametrize(("name", "expected"), REFERENCE["editions"].items())
def test_the_tv_editions_match_the_reference(name, expected):
    rules = edition(name)
    assert rules.prizes == tuple(map(cents, expected["prizes"]))
    assert (rules.currency, list(rules.rounds)) == (expected["currency"], expected["rounds"])
    assert (list(rules.banker.percent), rules.swap) == (expected["percent"], True)


@given(st.lists(st.integers(100, 10**9), min_size=2, max_size=26), st.integers(10, 1500))
def test_the_share_banker_agrees_with_decimal_arithmetic(prizes, per_mille):
    prizes.sort()
    exact = Decimal(per_mille * sum(prizes)) / (1000 * len(prizes))
    rounded = Context(3, ROUND_HALF_UP).plus(exact) if exact >= 100 else prizes[0]
    offer = ShareBanker(percent=(per_mille / 10,)).offer(1, prizes)
    assert offer == min(max(rounded, prizes[0]), prizes[-1])


@pytest.mark.parametrize(("step", "offer"), [(1, 1230), (100, 1200), (500, 1000), (7, 1232)])
def test_offers_are_multiples_of_the_step(step, offer):
    assert ShareBanker(percent=(50,), step=step).offer(1, [0, 4900]) == offer


def test_the_fair_banker_rounds_half_a_cent_up():
    assert FairBanker().offer(1, [1, 100]) == 51


def test_another_banker_can_be_put_on_an_edition():
    percent = edition("classic").with_banker("share").banker.percent
    assert len(percent) == 9 and list(percent) == sorted(set(percent))
    assert edition("us").with_banker("share") == edition("us")
    with pytest.raises(BadRequest, match="was not made for the board of United States"):
        edition("us").with_banker("classic")
