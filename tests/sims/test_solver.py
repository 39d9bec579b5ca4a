from collections import Counter
from decimal import Decimal
from functools import cache
from itertools import combinations
from math import inf

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import dealhouse
from engine.amounts.cents import MAX_AMOUNT, in_units
from engine.games.briefcases.bankers.fair import FairBanker
from engine.games.briefcases.bankers.share import ShareBanker
from engine.games.briefcases.edition import Edition
from sims.solver.batch import each_offer
from sims.solver.estimate import estimate
from sims.solver.induction import solve_exactly
from sims.solver.lattice import Lattice
from sims.solver.outcomes import exact_outcomes
from sims.solver.position import Position
from sims.solver.value import play_on
from sims.taste import Taste
from sims.verdict.advice import Question, advise
from sims.verdict.break_even import break_even_risk
from sims.verdict.whole_game import solve
from tests.support.games import REFERENCE, cents, edition, write_toml
from tests.support.sizes import slow


@st.composite
def editions(draw, highest=10**8, most=8):
    prizes = sorted(
        draw(st.lists(st.integers(1, 300) | st.integers(1, highest), min_size=3, max_size=most))
    )
    rounds, left = [], len(prizes) - 2
    while left:
        rounds.append(draw(st.integers(1, left)))
        left -= rounds[-1]
    step = min(draw(st.sampled_from([1, 1, 7, 100])), prizes[-1])
    percent = tuple(draw(st.integers(100, 15000)) / 100 for _ in rounds)
    banker = draw(st.sampled_from([ShareBanker(percent=percent, step=step), FairBanker()]))
    return Edition("Test", "$", tuple(prizes), tuple(rounds), banker)


RISKS = st.sampled_from([-1, 0, 0.5, 1, 1 + 1e-9, 2, 10, 25])
tastes = st.builds(Taste, RISKS, st.sampled_from([0, 5_000_000]))


class Naive:
    """Plain recursion in 28-digit decimals, sharing nothing with the solver but the banker."""

    def __init__(self, rules, taste, myopic=False):
        self.rules, self.wealth, self.power = rules, taste.wealth, 1 - Decimal(taste.risk)
        self.myopic = myopic
        for name in ("utility", "sure", "offer", "play_on", "value", "winnings"):
            setattr(self, name, cache(getattr(self, name)))

    def utility(self, amount):
        total = Decimal(self.wealth + amount)
        return total**self.power / self.power if self.power else total.ln()

    def sure(self, utility):
        total = (utility * self.power) ** (1 / self.power) if self.power else utility.exp()
        return float(total - self.wealth)

    def offer(self, left):
        counts = self.rules.left_at_offer
        return (
            self.rules.banker.offer(counts.index(len(left)) + 1, left)
            if len(left) in counts
            else None
        )

    def play_on(self, left):
        return sum(map(self.value, combinations(left, len(left) - 1))) / len(left)

    def value(self, left):
        if len(left) == 1:
            return self.utility(left[0])
        if (offer := self.offer(left)) is None:
            return self.play_on(left)
        return self.utility(offer) if self.myopic else max(self.utility(offer), self.play_on(left))

    def winnings(self, left):
        offer = left[0] if len(left) == 1 else self.offer(left)
        if len(left) == 1 or (
            offer is not None and offer >= self.sure(self.play_on(left)) * (1 - 1e-12)
        ):
            return Counter({offer: 1})
        chances = sum(map(self.winnings, combinations(left, len(left) - 1)), Counter())
        return Counter({amount: chance / len(left) for amount, chance in chances.items()})


def reference_rows():
    for row in REFERENCE["solve"]:
        is_quick = row["game"] in ("classic", "uk") or (row["game"], row["risk"]) == ("us", 1)
        yield pytest.param(row, marks=[] if is_quick else [pytest.mark.slow], id=str(row))


@pytest.mark.parametrize("row", list(reference_rows()))
def test_solve_matches_the_reference(row):
    solved = in_units(solve(edition(row["game"]), Taste(row["risk"], cents(row["wealth"]))))
    assert solved.value == pytest.approx(row["value"], rel=1e-6)


@pytest.mark.parametrize("row", REFERENCE["advise"], ids=str)
def test_advise_matches_the_reference(row):
    question = Question.about(edition(row["game"]), [cents(prize) for prize in row["left"]], None)
    advice = in_units(advise(question, Taste(row["risk"])))
    assert (advice.offer, advice.play_on) == (row["offer"], pytest.approx(row["play_on"], rel=1e-6))
    assert advice.advice == ("deal" if row["offer"] >= row["play_on"] else "no deal")


@given(editions(), tastes, st.booleans())
def test_the_value_matches_naive_recursion(rules, taste, myopic):
    naive = Naive(rules, taste, myopic)
    value = solve_exactly(Position.start_of(rules), taste, myopic=myopic).value
    assert value == pytest.approx(naive.sure(naive.play_on(rules.prizes)), rel=1e-6)


@given(editions().filter(lambda rules: rules.cases < 7), st.sampled_from([0.5, 2]))
def test_the_spread_of_winnings_matches_naive_recursion(rules, risk):
    solution = solve_exactly(Position.start_of(rules), Taste(risk), keep_policy=True)
    spread = exact_outcomes(solution).winnings
    expected = Naive(rules, Taste(risk)).winnings(rules.prizes)
    assert dict(zip(spread.amounts, spread.weights, strict=True)) == pytest.approx(expected)


@given(editions(highest=MAX_AMOUNT) | st.just(edition("classic")))
def test_array_offers_equal_the_bankers_own(rules):
    position, lattice = Position.start_of(rules), Lattice(rules.cases)
    for size, number in position.later_rounds.items():
        offers = np.concatenate([strip for _, strip in position.offers_by_strip(size)])
        sets = list(combinations(range(rules.cases), size))
        places = lattice.places(np.array([sum(1 << prize for prize in left) for left in sets]))
        expected = [
            rules.banker.offer(number, [rules.prizes[prize] for prize in left]) for left in sets
        ]
        assert offers[places].tolist() == expected


@given(editions(highest=MAX_AMOUNT, most=14) | st.sampled_from(["classic", "us"]).map(edition))
def test_the_offers_of_many_games_equal_the_bankers_own(rules):
    in_order = np.arange(rules.cases, dtype=np.uint8)
    layouts = np.random.default_rng(1).permuted(np.tile(in_order, (40, 1)), axis=1).tolist()
    layouts += [np.roll(in_order, turn).tolist() for turn in range(rules.cases)]
    made = each_offer(Position.start_of(rules), np.array(layouts, np.uint8).T)
    for number, (views, left) in enumerate(zip(made, rules.left_at_offer, strict=True), 1):
        in_play = [sorted(rules.prizes[n] for n in [one[0], *one[1 - left :]]) for one in layouts]
        assert views.offer.tolist() == [rules.banker.offer(number, one) for one in in_play]


@pytest.mark.parametrize(("things", "size"), [(5, 3), (9, 5), (16, 4), (23, 21)])
def test_the_lattice_sums_over_subsets_with_any_number_of_parts(things, size):
    lattice, bits = Lattice(things), [1 << thing for thing in range(things)]
    sets, fewer = (np.array([*map(sum, combinations(bits, n))]) for n in (size, size - 1))
    layer = np.empty(len(fewer))
    layer[lattice.places(fewer)] = np.sqrt(fewer)
    sums = lattice.sum_less_one(layer, size, 1, out=np.empty(len(sets)))
    expected = [sum((mask - bit) ** 0.5 for bit in bits if mask & bit) for mask in sets.tolist()]
    assert sums[lattice.places(sets)] == pytest.approx(expected)


@pytest.mark.parametrize("game", ["classic", "uk"])
def test_against_the_fair_banker_the_game_is_worth_its_mean(game):
    solved = in_units(solve(edition(game).with_banker("fair"), Taste()))
    assert solved.value == pytest.approx(solved.mean, abs=0.01)


def test_the_break_even_risk():
    def at(offer):
        return Question.about(edition("us"), [100_00, 1_000_000_00], offer).situation

    assert break_even_risk(at(10_000_00), 0) == pytest.approx(1, abs=0.002)  # geometric mean
    assert break_even_risk(at(255_025_00), 0) == pytest.approx(0.5, abs=0.002)
    assert break_even_risk(at(707_106_78), 0) == pytest.approx(-1, abs=0.002)
    assert break_even_risk(at(100_00), 0) == inf
    assert break_even_risk(at(1_000_000_00), 0) == -inf


def test_the_chance_that_the_next_offer_is_higher():
    prizes = [5_00, 750_00, 50_000_00, 400_000_00, 1_000_000_00]
    # Only opening the $1,000,000 or the $400,000 brings the next offer below $300,000.
    assert (
        advise(Question.about(edition("us"), prizes, 300_000_00), Taste()).next_offer_higher == 0.6
    )


def geometric(cases):
    return [round(10 ** (6 * place / (cases - 1)), 2) for place in range(cases)]


@pytest.mark.parametrize("risk", [-30, 1, 30, *slow(-1, 0, 0.7, 3, 10)])
@pytest.mark.parametrize(
    ("rules", "within"),
    [
        (f"prizes = {geometric(20)}", 0.03),
        (
            f"prizes = {geometric(16)}\nrounds = [5, 4, 4, 1]\nbanker.percent = [60, 90, 110, 130]",
            0.03,
        ),
        (f"prizes = {[*[1] * 16, 1000, 1000000]}", 0.06),
    ],
    ids=["geometric", "generous", "jackpot"],
)
def test_the_estimate_is_close_where_it_can_be_checked(tmp_path, rules, within, risk):
    position = Position.start_of(edition(write_toml(tmp_path, rules)))
    for taste in (Taste(risk), Taste(risk, 10_000_00)):
        assert estimate(position, taste)[0] == pytest.approx(play_on(position, taste), rel=within)


@pytest.mark.parametrize("risk", [0, 1, 3])
def test_the_estimate_is_never_below_a_simple_rule(tmp_path, risk):
    game = write_toml(tmp_path, f"prizes = {geometric(40)}")
    rows = dealhouse.tournament(game, ["first", "never"], games=200_000, seed=1, risk=risk)
    best_rule = max(row.certainty_equivalent for row in rows)
    assert dealhouse.solve(game, risk=risk).value > 0.99 * best_rule


def test_more_than_26_prizes_get_an_estimate_that_says_so(tmp_path):
    rules = edition(write_toml(tmp_path, f"prizes = {list(range(1, 41))}"))
    advice = advise(Question.about(rules, rules.prizes[:30], None), Taste())
    assert not advice.exact and "estimate" in advice.caveats[0]
    assert advice.play_on == pytest.approx(15_50, rel=0.01)  # this banker stays below the mean
