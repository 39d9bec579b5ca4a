"""Exact results, sweeps, and the opponent of the lifelike banker."""

import shlex
from functools import partial
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest

import dealhouse
from engine.core.dealer import Draw
from engine.errors import BadRequest
from engine.store.rules.setups import find_setup
from sims.array_dealer import ArrayDealer
from sims.bot_studies.sweeps import sweep_in
from sims.lifelike.offers import each_lifelike_offer
from sims.lifelike.policy import LifelikePolicy
from sims.solver.position import Position
from sims.taste import Taste
from tests.support.games import REFERENCE, SMALL_LIFELIKE, run, run_json, write_toml

BOTS = """
import random

def share(view, rng, limit=1.0):
    return view.offer >= limit * view.mean

def fragile(view, rng):
    return (view.prizes[-1] > 2 * view.prizes[-2]) & (view.offer > view.mean / 2)

def fragile_on_arrays(view, rng):
    return fragile(view, rng)

fragile_on_arrays.on_arrays = True

class Patient:
    def __init__(self, until=1):
        self.until = until

    def __call__(self, view, rng):
        return view.round >= self.until

def coin(view, rng):
    try:
        return rng.random() < 0.5
    except Exception:
        return False

def own_coin(view, rng):
    return random.random() < 0.5

notes = {}

def falling(view, rng):
    notes[view.round] = view.offer
    return view.round > 1 and view.offer < notes[view.round - 1]

def rising(view, rng):
    return len(view.offers) > 1

def lucky(view, rng):
    return 7 in view.closed

class Counting:
    seen = 0

    def __call__(self, view, rng):
        self.seen += 1
        return self.seen > 2
"""


@pytest.fixture
def file(tmp_path):
    return write_toml(tmp_path, BOTS, "mine.py")


def exact(game, *bots, flags=()):
    return run_json("bots", game, "--exact", *[x for bot in bots for x in ("--bot", bot)], *flags)


@pytest.mark.parametrize("known", REFERENCE["bots"], ids=lambda row: f"{row['bot']}-{row['risk']}")
def test_exact_results_match_the_reference(known):
    flags = "--risk", known["risk"], "--wealth", known["wealth"]
    (row,) = exact(known["game"], known["bot"], flags=flags)["bots"]
    for name in ("certainty_equivalent", "regret"):
        assert row[name] == pytest.approx(known[name], abs=1e-3)


def test_a_python_bot_is_exact_too_and_best_play_has_no_regret(file):
    best, mine = exact("classic", f"{file}:share", "optimal")["bots"]
    assert mine["mean"] == pytest.approx(202_831.7173)  # the reference's share:100
    assert (best["regret"], best["costliest"]) == (0, [])


def test_exact_results_agree_with_play_on_a_large_board(file):
    bot = f"{file}:fragile_on_arrays"
    (worked_out,) = exact("uk", bot)["bots"]
    (played,) = run_json("bots", "uk", "--bot", bot, "--seed", 1)["bots"]
    assert abs(worked_out["mean"] - played["mean"]) < 4 * played["stderr"]
    assert "Write it on arrays" in run("bots", "uk", "--exact", "--bot", f"{file}:fragile").stderr


def test_the_costliest_position_comes_with_a_command_that_shows_it():
    worst = exact("classic", "never")["bots"][0]["costliest"][0]
    assert (worst["prizes"], worst["offer"], worst["play_on"]) == ([7e5, 1e6], 1_056_000, 850_000)
    assert worst["chance"] == pytest.approx(1 / 55)
    assert worst["share_of_regret"] == pytest.approx(206_000 / 55 / 45_467.9515)
    lines = run("bots", "--exact", "--bot", "never").stdout.splitlines()
    command = next(shlex.split(line) for line in lines if "dealhouse advise" in line)
    assert run_json(*command[1:])["offer"] == 1_056_000


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("coin", "its rng"),
        ("own_coin", "two different answers"),
        ("falling", "two different answers"),
        ("rising", "history"),
        ("lucky", "case numbers"),
        ("Counting", "keeps notes"),
    ],
)
def test_a_bot_with_no_exact_result_is_told_why(file, name, reason):
    result = run("bots", "--exact", "--bot", f"{file}:{name}", "--bot", "never")
    assert result.exit_code == 1 and reason in result.stderr and "195,919.18" in result.stdout


@pytest.mark.parametrize("flags", [("uk", "--banker", "lifelike"), ("--twists",), ("runny",)])
def test_a_game_with_no_exact_results_says_so(flags):
    assert run("bots", *flags, "--exact").exit_code == 2


@pytest.mark.parametrize(
    ("spec", "names"),
    [
        ("share:50..62/5", ["share:50", "share:55", "share:60"]),
        ("target:1,000..2,000/1,000", ["target:1000", "target:2000"]),
        ("round:2..3", ["round:2", "round:3"]),
        ("target:10k..20k/10k", ["target:10000", "target:20000"]),
        ("../a.py:b(x=2, y=0.1..0.3/0.1)", [f"../a.py:b(x=2, y=0.{n})" for n in (1, 2, 3)]),
    ],
)
def test_a_range_gives_each_setting(spec, names):
    assert list(sweep_in(spec).settings) == names


@pytest.mark.parametrize(
    "keywords", ["limit=9..1", "limit=0..1e9", "limit=1..2/0", "limit=exit()", "3", "height=2"]
)
def test_keywords_are_never_run_and_bad_ones_are_refused(file, keywords):
    with pytest.raises(BadRequest):
        dealhouse.tournament(bots=[f"{file}:share({keywords})"], games=1)


def test_a_sweep_names_its_best_setting_and_plays_it_on_fresh_games(file, tmp_path):
    flags = "--games", 3000, "--seed", 1, "--risk", 2, "--wealth", 50_000
    report = run_json("bots", "--bot", f"{file}:Patient(until=1..9)", *flags)
    (sweep,) = report["sweeps"]
    truth = {
        f"{file}:Patient(until={n})": exact("classic", f"round:{n}", flags=flags[4:])
        for n in (1, 2, 5)
    }
    points = {point["name"]: point for point in sweep["points"]}
    for name, result in truth.items():
        point, value = points[name], result["bots"][0]["certainty_equivalent"]
        assert abs(point["value"] - value) < point["high"] - point["low"] < 0.1 * value
    assert sweep["best"] == max(points, key=lambda name: points[name]["value"])
    assert sweep["fresh"]["name"] == sweep["best"] and sweep["fresh"]["games"] == 3000
    assert sweep["fresh"]["certainty_equivalent"] != pytest.approx(points[sweep["best"]]["value"])
    shown = run("bots", "--bot", "share:100..130/10", "--exact", "--plot", tmp_path / "curve.png")
    assert "The best setting is share:120." in shown.stdout and (tmp_path / "curve.png").exists()


@pytest.mark.parametrize(
    ("game", "risk"),
    [
        ("uk", 1),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in [("uk", 3), ("us", 0), ("us", 1)]
        ),
    ],
)
def test_the_estimate_beats_every_share_against_the_lifelike_banker(game, risk):
    rules, taste, games = find_setup(game, "lifelike").rules, Taste(risk, 20_000_00), 40_000
    layouts = ArrayDealer(7).deal(Draw("layout", 0, rules.cases, rules.cases), games)
    noise = np.random.default_rng(7).standard_normal((len(rules.rounds), games))
    offers, utility = (
        each_lifelike_offer(rules, layouts, noise),
        Position.start_of(rules).utility(taste),
    )

    def value(deals):
        won = offers[-1].mean_of(utility(rules.prizes))
        for views in reversed(offers):
            won = np.where(deals(views), utility(views.offer), won)
        return won.mean()

    policy = LifelikePolicy(rules, taste)
    shares = [
        value(lambda views, n=n: views.offer >= n / 100 * views.mean) for n in range(0, 150, 5)
    ]
    assert value(lambda views: views.offer >= policy.play_on(views)) > max(shares)


def test_optimal_is_called_an_estimate_against_the_lifelike_banker(tmp_path):
    game = write_toml(tmp_path, SMALL_LIFELIKE)
    report = run_json("bots", game, "--banker", "lifelike", "--bot", "optimal", "--games", 10)
    assert "optimal plays by an estimate" in report["caveats"][0]


def test_a_sure_amounts_interval_allows_for_disasters_that_never_came_up():
    flags = "--bot", "share:100..105/5", "--risk", 3, "--games", 500, "--seed", 5
    point = run_json("bots", *flags)["sweeps"][0]["points"][0]
    truth = exact("classic", "share:100", flags=("--risk", 3))["bots"][0]["certainty_equivalent"]
    assert point["low"] < truth < 1000 < point["value"]
    assert "cannot pin it down" in run("bots", *flags).stdout


def test_settings_that_play_alike_are_marked_as_good_as_the_best():
    (sweep,) = run_json("bots", "--bot", "target:2M..4M/1M", "--games", 50)["sweeps"]
    assert sweep["as_good"] == ["target:3000000", "target:4000000"]


def test_an_exact_study_names_the_counter_offer_and_shows_progress_on_a_pipe(monkeypatch):
    refused = run("bots", "--exact", "--counter")
    assert "allows a counter-offer" in refused.stderr and "twists" not in refused.stderr
    a_second_each_time = SimpleNamespace(monotonic=partial(next, count()))
    monkeypatch.setattr("frontends.printing.progress.time", a_second_each_time)
    assert "position: 25%" in run("bots", "--exact", "--bot", "share:50..70/10").stderr
