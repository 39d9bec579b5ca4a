"""One verdict serves advice, reviews and `optimal`, and it is true of the banker at the table."""

from functools import cache
from itertools import combinations
from math import exp, log
from statistics import fmean

import attrs
import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import dealhouse
from engine.core.header import Occupant
from engine.core.table import Table
from engine.games.briefcases.view import Phase
from engine.store.rules.setups import find_setup
from frontends.screens.briefcases import tasks
from sims.bots.named_bots import NamedBot
from sims.bots.watching import bot_player
from sims.review.grading import PlayedGame, review_games
from sims.review.tastes import OwnTaste
from sims.solver.position import Position
from sims.taste import Taste
from sims.verdict.sampled_play import sampled_outcomes
from sims.verdict.situation import Situation
from sims.verdict.worth import worth_of, worths_of
from tests.support.games import REFERENCE, edition, late_uk, refusing_answers, run, run_json
from tests.support.sizes import sized


@pytest.mark.parametrize("row", REFERENCE["counter"], ids=str)
def test_a_game_with_its_counter_offer_matches_the_reference(row):
    flags = "--counter", "--risk", row["risk"], "--wealth", row["wealth"]
    solved = run_json("solve", row["game"], *flags)
    assert round(solved["value"]) == row["value"] and solved["exact"]


def test_a_counter_offer_that_is_kept_counts_in_the_value_of_playing_on():
    rules, wealth = edition("us"), 50_000_00

    @cache
    def play_on(prizes, has_counter):
        if len(prizes) == 2:
            return fmean(log(wealth + prize) for prize in prizes)
        return fmean(at_offer(left, has_counter) for left in combinations(prizes, len(prizes) - 1))

    def at_offer(prizes, has_counter):
        offer = rules.banker.offer(rules.left_at_offer.index(len(prizes)) + 1, prizes)
        values, top = (
            [log(wealth + offer), play_on(prizes, has_counter)],
            max(fmean(prizes), 1.2 * offer),
        )
        for step in range(400 if has_counter else 0):
            price, chance = offer + (top - offer) * step / 400, 1 - step / 400
            values.append(chance * log(wealth + price) + (1 - chance) * play_on(prizes, False))
        return max(values)

    left = 5, 750, 50_000, 400_000, 1_000_000
    advice = run_json("advise", "us", *left, "--counter", "--risk", 1, "--wealth", wealth // 100)
    expected = exp(play_on(tuple(100 * prize for prize in left), True)) - wealth
    assert advice["play_on"] == pytest.approx(expected / 100, rel=1e-5)


def test_what_a_counter_offer_adds_on_a_large_board_is_estimated_well(monkeypatch):
    rules, taste = find_setup("uk").with_options(counter="on").rules, Taste(1, 10_000_00)
    exact = worth_of(Situation.start_of(rules), taste)
    monkeypatch.setattr("sims.verdict.worth.MOST_EXACT", rules.cases - 1)
    monkeypatch.setattr("sims.solver.position.MOST_EXACT", rules.cases - 1)
    # Under another name it shares no cached value with the edition that was solved.
    estimated = worth_of(Situation.start_of(attrs.evolve(rules, name="Too large")), taste)
    gain = estimated.play_on / estimated.without_counter
    assert estimated != exact
    assert gain == pytest.approx(exact.play_on / exact.without_counter, abs=0.02) and gain > 1.03


def generous(view, rng):
    return int(view.mean * rng.uniform(0.5, 1.1))


GAMES = [
    ("classic", None),
    ("classic", "fair"),
    ("classic", generous),
    ("uk", "lifelike"),
    ("uk", None),
]


def words_of_advice(advice, is_gamble):
    if advice.counter:
        return f"counter {advice.counter:.2f}"
    return {"deal": "stick", "no deal": "gamble"}[advice.advice] if is_gamble else advice.advice


@pytest.mark.slow
@settings(max_examples=40)
@given(
    st.sampled_from(GAMES),
    st.sampled_from([{}, {"counter": "on"}, {"counter": "on", "twists": "on"}]),
    st.sampled_from([0, 1, 3]),
    st.integers(0, 10_000),
)
@example(("classic", generous), {}, 0, 0)
def test_following_the_advice_is_what_optimal_does_and_is_always_graded_best(
    game, twists, risk, seed
):
    (name, banker), taste = game, {"risk": risk, "wealth": 20_000}
    session = dealhouse.play(name, seed=seed, banker=banker, **twists)
    while not session.finished:
        view = session.view
        if view.phase in (Phase.DECIDING, Phase.GAMBLING):
            session.move(words_of_advice(dealhouse.advise(session, **taste), view.deal))
        else:
            session.move("keep" if "keep" in session.legal_moves else view.closed[0])
    review = dealhouse.review(session, **taste)
    assert all(one.choice == one.best and not one.cost for one in review.decisions)
    assert review.accuracy == 100 and review.winnings == pytest.approx(
        review.start_value + review.luck
    )

    setup = find_setup(name, banker).with_options(**twists)
    table = Table.new(setup, seed, Occupant("bot", "optimal"))
    move = bot_player(
        NamedBot.called("optimal").load(setup, Taste(risk, 20_000_00)), "optimal", table
    )
    while table.turn:
        table.play(move())
    assert table.view == session.view


@pytest.mark.slow
@settings(max_examples=15)
@given(st.sampled_from(GAMES), st.sampled_from([None, 0.5]), st.randoms(use_true_random=False))
def test_a_decision_has_one_cost_wherever_it_is_shown(game, risk, rng):
    setup = find_setup(*game).with_options(counter="on", twists="on")
    table = Table.new(setup, rng.randrange(1000))
    while table.turn:
        table.play(rng.choice(table.game.legal_moves(table.view)))
    played = PlayedGame(table.view, table.header.seats.banker)
    own = OwnTaste() if risk is None else OwnTaste(risk, 5_000_00)
    moderate = Taste(1, {"classic": 80_000_00, "uk": 10_000_00}[game[0]])
    (review,) = review_games([played], moderate if risk is None else Taste(*own))
    *_, report = tasks.review(table.standing_updates(), table.view, played.banker, own)
    figures = [text for _round, text in report.terms[1].rows] if review.decisions else []
    for decision, row, figure in zip(review.decisions, report.rows, figures, strict=True):
        cents = round(decision.cost, -2) if decision.cost >= 1000_00 else decision.cost
        cost = table.view.edition.money(cents)
        assert figure.endswith(f"cost {cost}." if decision.cost else "You chose best.")
        assert f" {cost} " in row.detail or "better" not in row.detail
        assert decision.cost > 0.03 * (decision.cost + decision.value) or row.role != "bad"
        assert bool(row.reason) == (row.role == "bad")
    kept = np.prod(
        [one.value / (one.value + one.cost or 1) if one.cost else 1 for one in review.decisions]
    )
    assert review.accuracy == pytest.approx(100 * kept)


@pytest.mark.parametrize("banker", [None, "lifelike"])
@sized("rounds", quick=3, full=6)
def test_many_games_at_once_get_the_worth_that_each_gets_alone(banker, rounds):
    rules, rng = find_setup("uk", banker).with_options(counter="on").rules, np.random.default_rng(1)
    rules, situations = late_uk(rules, rounds), []
    different = 160 if rounds == 6 else 32
    for left in rng.choice([8, 5, 2, 7], different):
        position = Position(
            rules, tuple(sorted(rng.choice(rules.prizes, left, replace=False).tolist()))
        )
        situations.append(Situation(position, int(position.mean / 2), position.mean, left > 5))
    situations *= 160 // different
    taste = Taste(1, 10_000_00)
    alone = [worth_of(one, taste) for one in situations]
    assert np.allclose(worths_of(situations, taste), alone, rtol=1e-6)


@pytest.mark.parametrize("counter", ["off", "on"])
@sized("rounds", quick=3, full=6)
def test_the_value_against_the_lifelike_banker_is_what_best_play_really_gets(counter, rounds):
    rules = late_uk(find_setup("uk", "lifelike").with_options(counter=counter).rules, rounds)
    taste = Taste(1, 10_000_00)
    played = sampled_outcomes(rules, taste).winnings.sure_amount(taste)
    assert worth_of(Situation.start_of(rules), taste).play_on == pytest.approx(played, rel=0.02)


@pytest.mark.slow
def test_the_lifelike_bankers_next_offer_is_as_advice_says():
    inside, said, happened = [], [], []
    for seed in range(60):
        game, advice = dealhouse.play("uk", seed=seed, banker="lifelike"), None
        for text in refusing_answers("uk")[:-1]:
            if text == "no deal":
                if advice:
                    offer = game.view.offer / 100
                    inside.append(advice.next_offer_low <= offer <= advice.next_offer_high)
                    said.append(advice.next_offer_higher)
                    happened.append(offer > advice.offer)
                advice = dealhouse.advise(game) if game.view.round > 1 else None
            game.move(text)
    assert 0.84 < fmean(inside) < 0.96 and fmean(said) == pytest.approx(fmean(happened), abs=0.07)
    assert advice.next_offer_low is None is advice.next_offer_high and min(said) > 0


def test_against_an_outside_banker_advice_says_once_what_it_assumes_and_promises_no_range(tmp_path):
    (script := tmp_path / "mine.py").write_text("def banker(view, rng): return 1000_00")
    out = run("play", "--banker", script, answers=[1, 2, "advice", "figures", "quit"]).stdout
    assert out.count("assumes") == 1 and "next offer" not in out
    advice = dealhouse.advise(dealhouse.load(*(tmp_path / "home" / "games").iterdir()))
    assert advice.next_offer_low is None and not advice.exact
