import copy
import pickle
from collections import Counter
from statistics import fmean, median_low, stdev

import attrs
import numpy as np
import pytest

from engine.amounts.cents import in_units
from engine.store.rules.setups import find_setup
from sims.bot_studies.played import study_bots
from sims.bots.named_bots import NamedBot
from sims.bots.rng import BotRandom
from sims.parallel.runner import Runner
from sims.taste import Taste
from sims.tournaments.dealt_games import DealtGames
from sims.tournaments.tournament import Tournament
from tests.sims.test_solver import Naive
from tests.support.games import REFERENCE, SMALL_LIFELIKE, write_toml
from tests.support.jobs import coin
from tests.support.sizes import sized

SPECS = (
    "never",
    "first",
    "round:4",
    "random",
    "share:45",
    "target:30k",
    "myopic:1",
    "optimal:1",
    "optimal",
)


def tournament(game, *bots, seed=1, **options):
    named = (
        NamedBot.called(bot) if isinstance(bot, str) else NamedBot(bot.__name__, bot)
        for bot in bots
    )
    return Tournament(find_setup(game).with_options(**options), tuple(named), seed, Taste())


def table_of(contest, games, runner=None):
    study = study_bots(contest, range(1, games + 1), runner or Runner(1), Taste(0.5))
    return {row.name: in_units(row) for row in study.table}, study.failures


def by_events(contest, games):
    return contest.match(contest.bots[0]).through_events(range(1, games + 1))


@pytest.mark.parametrize(
    ("game", "banker"),
    [("classic", None), ("classic", "fair"), ("uk", "share"), ("uk", "lifelike")],
)
@pytest.mark.parametrize("spec", SPECS)
@sized("count", quick=25, full=120)
def test_arrays_and_events_give_the_same_winnings_game_by_game(tmp_path, game, banker, spec, count):
    if count == 25 and banker == "lifelike" and spec.startswith("optimal"):
        game = write_toml(tmp_path, SMALL_LIFELIKE)  # each taste takes seconds to fit on the other
    contest, games = tournament(game, spec, banker=banker), range(500, 500 + count)
    match = contest.match(contest.bots[0])
    on_arrays = match.on_arrays(DealtGames.of(contest.setup, 1, games))
    assert np.array_equal(on_arrays, match.through_events(games))


@pytest.mark.parametrize(("game", "banker"), [("classic", None), ("us", None), ("us", "lifelike")])
def test_a_python_bot_sees_the_same_views_as_through_events(game, banker):
    def watcher(view, rng):
        derived = view.offer, view.mean, view.in_play, view.rounds, view.mean_at(1), view.to_open
        copies = copy.copy(view), pickle.loads(pickle.dumps(view)), repr(view)
        seen.append((view, hash(view), derived, copies, rng.random()))
        return rng.randint(1, 6) == 6

    contest, games, seen = tournament(game, watcher, banker=banker), range(7, 47), []
    match = contest.match(contest.bots[0])
    quickly = match.offer_by_offer(DealtGames.of(contest.setup, 1, games))
    built_when_read, seen = seen, []
    assert np.array_equal(quickly, match.through_events(games))
    assert built_when_read == seen and len(seen) > 100


def test_a_python_bot_may_treat_its_view_as_an_attrs_value():
    def second(view, rng):
        return attrs.evolve(view, round=view.round + 1).round == 3

    rows, failures = table_of(tournament("classic", second), 20)
    assert not failures and rows["second"].deal_rates[1] == 1


@pytest.mark.parametrize("name", ["offer", "prizes", "round", "deal", "opened", "a_note"])
def test_a_python_bot_cannot_assign_to_its_view(name):
    def meddler(view, rng):
        with pytest.raises(AttributeError):
            setattr(view, name, 0)
        return True

    rows, failures = table_of(tournament("classic", meddler, "first"), 20)
    assert not failures and rows["meddler"].mean == rows["first"].mean


@pytest.mark.parametrize("myopic", [False, True])
def test_the_solving_bots_decide_as_naive_recursion_does(myopic):
    naive = Naive(find_setup("classic").rules, Taste(0.5), myopic)

    def by_hand(view, rng):
        return naive.utility(view.offer) >= naive.play_on(view.prizes)

    spec = "myopic:0.5" if myopic else "optimal:0.5"
    assert np.array_equal(
        by_events(tournament("classic", spec), 100), by_events(tournament("classic", by_hand), 100)
    )


def test_the_optimal_bot_wins_what_the_solver_says():
    rows, _ = table_of(tournament("classic", "optimal", "optimal:0.5"), 400_000)
    neutral, moderate = (row["value"] for row in REFERENCE["solve"][:2])
    assert abs(rows["optimal"].mean - neutral) < 3.5 * rows["optimal"].stderr
    assert rows["optimal:0.5"].certainty_equivalent == pytest.approx(moderate, rel=0.005)


def test_the_statistics_match_the_games():
    contest = tournament("classic", "share:110", "never")
    won, rounds = (values.tolist() for values in by_events(contest, 400))
    kept = by_events(tournament("classic", "never"), 400)[0].tolist()
    rows, _ = table_of(contest, 400)
    row, gaps = rows["share:110"], [(a - b) / 100 for a, b in zip(won, kept, strict=True)]
    assert (row.mean, row.stderr) == pytest.approx((fmean(won) / 100, stdev(won) / 2000))
    assert row.median == median_low(won) / 100
    assert row.deal_rates == tuple(Counter(rounds)[number] / 400 for number in range(1, 10))
    worse = max(rows.values(), key=lambda row: row.behind_best)
    assert worse.behind_best == pytest.approx(abs(fmean(gaps)))
    assert worse.behind_best_high - worse.behind_best == pytest.approx(
        1.9659 * stdev(gaps) / 20, rel=1e-4
    )


def test_bots_that_cannot_be_told_apart_share_a_rank():
    def ranks(games):
        rows, _ = table_of(tournament("classic", "first", "round:1", "optimal", "myopic"), games)
        return {name: row.rank for name, row in rows.items()}

    assert set(ranks(3).values()) == {1}
    assert ranks(500) == {"optimal": 1, "myopic": 1, "first": 3, "round:1": 3}
    assert ranks(500_000)["myopic"] == 2


def test_the_figures_depend_on_the_seed_alone():
    contest = tournament("uk", "random", coin)
    rows, _ = table_of(contest, 200)
    assert table_of(contest, 200, Runner(2))[0] == rows
    assert table_of(tournament("uk", "random"), 200)[0]["random"].mean == rows["random"].mean
    assert (
        table_of(tournament("uk", "random", seed=2), 200)[0]["random"].mean != rows["random"].mean
    )


def test_a_bot_may_choose_cases_and_swap_and_sees_no_secret():
    class Contrary:
        def pick(self, view, rng):
            assert not hasattr(view, "layout")
            return max(view.closed)

        def swap(self, view, rng):
            return True

        def __call__(self, view, rng):
            return False

    # It sets case 11 aside, leaves case 1 for last and swaps, so it wins what "never" keeps.
    assert np.array_equal(
        *(by_events(tournament("classic", bot), 30) for bot in (Contrary, "never"))
    )


def raises(view, rng):
    return 1 / (view.round - 3) > 5


def chatty(view, rng):
    return "no deal"


def cheat(view, rng):
    return False


cheat.pick = lambda view, rng: 1


@pytest.mark.parametrize(
    ("bot", "cause", "position"),
    [
        (raises, "test_bots.py, line", "Round 3"),
        (chatty, "True or False", "Round 1"),
        (cheat, "your own", "Yours is 1"),
    ],
)
def test_a_failing_bot_is_reported_and_the_others_survive(bot, cause, position):
    rows, failures = table_of(tournament("classic", bot, "never"), 50)
    failure = failures[bot.__name__]
    assert failure.game == 1 and cause in failure.cause and position in failure.position
    assert list(rows) == ["never"] and rows["never"].games == 50


def test_bots_meet_the_lifelike_banker_on_the_same_layouts():
    contest = tournament("uk", "never", "share:300", banker="lifelike")
    rows, _ = table_of(contest, 40)
    assert rows["never"].mean == rows["share:300"].mean


def test_the_random_bot_plays_any_game():
    rows, _ = table_of(tournament("sweethearts", "random"), 2000)
    # It deals one hand on average before it cashes out.
    assert abs(rows["random"].mean + 0.25) < 4 * rows["random"].stderr


def test_a_bots_rng_is_a_whole_uniform_generator():
    rolls = Counter(BotRandom(1, game).randint(1, 6) for game in range(6000))
    assert sorted(rolls) == [1, 2, 3, 4, 5, 6] and all(880 < n < 1120 for n in rolls.values())
    assert abs(fmean(BotRandom(1, game).gauss() for game in range(2000))) < 0.1
