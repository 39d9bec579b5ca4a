from functools import partial
from random import Random
from statistics import fmean, stdev

import attrs
import pytest

import dealhouse
from engine.conformance import check_conformance
from engine.core.header import new_header
from engine.core.table import Table
from engine.games.briefcases.answered_offers import AnsweredOffer, answered_offers
from engine.store.rules.setups import find_setup
from sims.fitting.fit_banker import fit_banker
from sims.fitting.fit_risk import fit_risk
from sims.fitting.offer_values import OfferValues
from sims.recordings.sample import Sample
from sims.taste import Taste
from tests.sims.test_solver import Naive
from tests.support.games import (
    REFERENCE,
    answer,
    edition,
    refusing_answers,
    run,
    run_json,
    write_toml,
)
from tests.support.sizes import sized

CLASSIC = edition("classic")


def noisy_players(naive, games, rng):
    for _ in range(games):
        places, calls = list(range(11)), []
        while len(places) > 2 and not (calls and calls[-1].dealt):
            places.remove(rng.choice(places))
            prizes = tuple(CLASSIC.prizes[place] for place in places)
            lead = (naive.offer(prizes) - naive.sure(naive.play_on(prizes))) / fmean(prizes)
            calls.append(
                AnsweredOffer(
                    11 - len(places),
                    tuple(places),
                    prizes,
                    naive.offer(prizes),
                    lead + rng.gauss(0, 0.12) > 0,
                )
            )
        yield calls


@pytest.mark.parametrize(("risk", "myopic"), [(0.6, False), (-0.4, False), (0.3, True)])
@sized("count", quick=500, full=1500)
def test_a_known_risk_aversion_is_recovered(risk, myopic, count):
    games = noisy_players(Naive(CLASSIC, Taste(risk, 5_000_000), myopic), count, Random(1))
    fit = fit_risk(Sample(CLASSIC, list(games)), 5_000_000, myopic=myopic)
    assert fit.risk == pytest.approx(risk, abs=0.1) and fit.hit_rate > fit.always_refuse_hit_rate
    assert fit.noise == pytest.approx(0.12, abs=0.02)


@pytest.mark.slow
def test_the_interval_covers_the_truth_about_as_often_as_it_claims():
    naive, rng = Naive(CLASSIC, Taste(0.6, 5_000_000)), Random(2)
    fits = [
        fit_risk(Sample(CLASSIC, list(noisy_players(naive, 100, rng))), 5_000_000)
        for _ in range(200)
    ]
    assert 178 <= sum(fit.risk_low <= 0.6 <= fit.risk_high for fit in fits) <= 198


def games_against(setup, count):
    tables = [Table(setup.game, new_header(setup, seed)) for seed in range(count)]
    for table in tables:
        table.advance()
    answers = refusing_answers("uk")
    return Sample(
        setup.rules,
        [list(answered_offers(answer(table, *answers).view)) for table in tables],
    )


@sized("count", quick=100, full=300)
def test_the_lifelike_banker_is_as_generous_as_the_real_one_but_cannot_be_worked_out(count):
    setup = find_setup("uk").with_options(banker="lifelike")
    sample = games_against(setup, count)
    fit = fit_banker(sample)
    assert fit.percent == pytest.approx(REFERENCE["editions"]["uk"]["percent"], abs=8)
    assert 0.07 < fit.error["lifelike"] < 0.9 * fit.error["share"]
    assert stdev(calls[0].offer / calls[0].mean for calls in sample.games) > 0.08
    check_conformance(setup, games=3)


def test_a_share_bankers_percentages_are_recovered():
    setup = find_setup("uk")
    sample = games_against(setup, 30)
    fit = fit_banker(attrs.evolve(sample, games=sample.games[:20]), sample)
    assert fit.percent[:4] == pytest.approx(setup.rules.banker.percent[:4], abs=0.1)


def test_a_fitted_banker_can_be_written_into_an_edition(tmp_path):
    text = "prizes = [1, 5, 100, 1000, 20_000]\nrounds = [1, 1, 1]\n"
    game = write_toml(tmp_path, text)
    run("bots", game, "--bot", "never", "--games", 10, "--seed", 1, "--logs", tmp_path / "logs")
    run("fit", "banker", tmp_path / "logs", "--out", tmp_path / "banker.toml")
    text += (tmp_path / "banker.toml").read_text()
    out = run("play", write_toml(tmp_path, text), answers=[1, 2, "advice", "deal"]).stdout
    assert "Usually it is $" in out and "The player wins" in out


def test_the_menus_offer_the_lifelike_banker_first():
    setup = find_setup("us")
    assert setup.game.options(setup.rules)[0].choices[0].value == "lifelike"
    assert run("play", "nl", "--banker", "lifelike").exit_code == 2


def smaller_uk(folder):
    prizes = [prize / 100 for prize in edition("uk").prizes[-14:]]
    banker = "banker.percent = [41.3, 45.6, 54.2, 68.0]"
    return write_toml(folder, f"prizes = {prizes}\nrounds = [3, 3, 3, 3]\n{banker}")


@sized("game", quick=smaller_uk, full="uk")
def test_rough_values_lead_to_the_same_fit_as_solving_every_time(tmp_path, monkeypatch, game):
    def fit(logs, most_cases):
        values = partial(OfferValues, most_cases_always_solved=most_cases)
        monkeypatch.setattr("sims.fitting.fit_risk.OfferValues", values)
        return dealhouse.fit_risk(logs, wealth=5000)

    game = game(tmp_path) if callable(game) else game
    logs, cases = tmp_path / "games", edition(game).cases
    bots = "--bot", "optimal:0.3", "--bot", "optimal:0.6"
    run("bots", game, *bots, "--games", 15, "--sample", 15, "--seed", 1, "--logs", logs)
    quick, whole = fit(logs, cases - 1), fit([logs], cases)
    assert quick.risk == pytest.approx(whole.risk, abs=0.003)
    assert quick.risk_low == pytest.approx(whole.risk_low, abs=0.01)
    assert not quick.is_at_edge and quick.wealth == 5000 and quick.hit_rate == whole.hit_rate


def test_early_rounds_can_be_left_out_and_the_banker_fitted_from_the_library(tmp_path):
    run(
        "bots",
        "--bot",
        "round:4",
        "--bot",
        "round:2",
        "--banker",
        "fair",
        "--games",
        10,
        "--logs",
        tmp_path / "games",
    )
    late = run_json("fit", "risk", tmp_path / "games", "--from-round", 3)
    assert (late["games"], late["decisions"]) == (10, 20)
    assert run("fit", "risk", tmp_path / "games", "--from-round", 10).exit_code == 2
    assert dealhouse.fit_banker(tmp_path / "games").percent[:4] == pytest.approx([100] * 4)


def test_a_fitted_banker_can_be_named_or_added_to_an_edition(tmp_path):
    game, logs, fitted = tmp_path / "party.toml", tmp_path / "logs", tmp_path / "banker.toml"
    run("new", game)
    run("bots", game, "--bot", "never", "--games", 30, "--sample", 30, "--seed", 1, "--logs", logs)
    fit = run_json("fit", "banker", logs, "--out", fitted)
    assert fit["step"] == fit["lifelike"]["step"] / 100
    named = run("play", game, "--banker", fitted, "--seed", 1, "--bot", "never").stdout
    game.write_text(game.read_text(encoding="utf-8") + fitted.read_text(), encoding="utf-8")
    assert edition(game).banker.base == tuple(fit["lifelike"]["base"])
    added = run("play", game, "--seed", 1, "--bot", "never").stdout
    assert added.splitlines()[:-1] == named.splitlines()[:-1]
    assert "banker.toml: banker" in run("play", "us", "--banker", fitted).stderr
