import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from fractions import Fraction
from importlib.metadata import version
from multiprocessing import get_context

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import dealhouse
from tests.support.environments import PROJECT
from tests.support.games import EDITIONS, REFERENCE, refusing_answers, run, run_json
from tests.support.terminal import DEALHOUSE

PROMISED = """BadFile BadRequest Command DealhouseError Draw Drawn Event Game GameEnded IllegalMove
RuleTable SealedEvent Seat Session advise check_conformance format_amount load play review
simulate_cards solve tournament BadRules BrokenPlugin Choice Option Stream __version__
fit_banker fit_risk decisions explain import_games"""


def test_no_promised_name_has_gone():
    assert set(PROMISED.split()) <= set(dealhouse.__all__) <= set(vars(dealhouse))


def test_a_game_move_by_move(tmp_path):
    with dealhouse.play("uk", seed=3, log=tmp_path / "game.jsonl", banker="fair") as game:
        assert game.move(1) == ["Case 1 is set aside as the player's own."]
        with pytest.raises(dealhouse.IllegalMove, match="your own"):
            game.move(1)
        game.undo()
        for answer in refusing_answers("uk"):
            game.move(answer)
    assert game.winnings == run_json("replay")["winnings"] and game.legal_moves == []
    assert dealhouse.load(tmp_path / "game.jsonl").events == game.events
    assert dealhouse.review(game).mistakes == pytest.approx(0, abs=0.05)


def test_studies_give_the_commands_figures():
    assert dealhouse.solve().value == pytest.approx(REFERENCE["solve"][0]["value"])
    assert dealhouse.advise("us", [0.01, "$1"]).offer == 0.49
    assert dealhouse.simulate_cards("biggie", plays=10)[0].exact_win_rate == Fraction(8, 17)
    with ThreadPoolExecutor(2) as threads:
        bots = {"mine": lambda view, rng: True, "theirs": "first"}
        rows = dealhouse.tournament(bots=bots, games=100, seed=1, executor=threads)
    (expected,) = run_json("bots", "--bot", "first", "--games", 100, "--seed", 1)["bots"]
    assert [row.mean for row in rows] == [expected["mean"]] * 2
    with pytest.raises(dealhouse.DealhouseError, match="ZeroDivisionError"):
        dealhouse.tournament(bots=[lambda view, rng: 1 / 0])


@pytest.mark.parametrize("actions", ["deal", "full"])
@pytest.mark.parametrize("game", [*EDITIONS, PROJECT / "docs/examples/classroom.toml"])
def test_the_environment_passes_check_env(game, actions):
    env = gymnasium.make("dealhouse.gym:DealOrNoDeal-v0", game=game, actions=actions)
    check_env(env.unwrapped)
    assert env.reset(seed=1)[1]["action_mask"].dtype == "int8"


def test_the_environment_is_the_real_game_and_an_illegal_action_changes_nothing():
    env, game = (
        gymnasium.make("dealhouse.gym:DealOrNoDeal-v0", actions="full"),
        dealhouse.play(seed=5),
    )
    env.reset(seed=5)
    _, reward, over, _, info = env.step(1)
    assert (reward, over, info["illegal"]) == (0, False, True)
    for answer in refusing_answers(last="swap"):
        assert info["action_mask"].sum() == len(game.legal_moves)
        _, reward, over, _, info = env.step(
            3 + answer if isinstance(answer, int) else {"no deal": 0, "swap": 3}[answer]
        )
        game.move(answer)
    assert over and reward == game.winnings


def test_version_and_completion():
    assert run("--version").stdout == f"dealhouse {version('dealhouse')}\n"
    assert "_DEALHOUSE_COMPLETE" in run("completion", "zsh").stdout
    env = {
        **os.environ,
        "_DEALHOUSE_COMPLETE": "bash_complete",
        "COMP_WORDS": "dealhouse play ru",
        "COMP_CWORD": "2",
    }
    assert "runny" in subprocess.run([DEALHOUSE], env=env, capture_output=True, text=True).stdout


def test_wrong_values_are_refused_before_anything_is_written(tmp_path):
    with pytest.raises(dealhouse.BadRequest):
        dealhouse.play(seed=1e6, log=tmp_path / "game.jsonl")
    with pytest.raises(dealhouse.BadRequest):
        dealhouse.simulate_cards(plays="many")
    assert not (tmp_path / "game.jsonl").exists() and not dealhouse.play(banker=None).finished


def test_a_taste_that_cannot_judge_a_tournament_is_refused_before_any_game():
    asked = []
    with pytest.raises(dealhouse.BadRequest, match="infinitely bad"):
        dealhouse.tournament("runny", [lambda view, rng: asked.append(view) or "cash out"], risk=2)
    assert not asked


def test_a_session_gets_advice_and_a_log_a_review(tmp_path):
    with dealhouse.play(seed=7, log=tmp_path / "game.jsonl") as game:
        game.move(1)
        game.move(3)
        game.undo()
        with pytest.raises(dealhouse.BadRequest, match="at an offer"):
            dealhouse.advise(game)
        game.move(2)
        names = [type(event).__name__ for event in game.events]
        assert names == ["CaseChosen", "CaseOpened", "OfferMade"]
        prizes = [prize / 100 for prize in game.view.prizes]
        assert dealhouse.advise(game, risk=1) == dealhouse.advise("classic", prizes, risk=1)
        game.move("deal")
    assert dealhouse.review(tmp_path / "game.jsonl") == dealhouse.review(game)


def test_a_run_with_no_seed_can_be_repeated_on_any_executor():
    stdout, bots = sys.stdout, {"stubborn": "never", "hasty": "first"}
    first = dealhouse.tournament(bots=bots, games=50)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert dealhouse.tournament(bots=bots, games=50, seed=first[0].seed, executor=pool) == first
    with ThreadPoolExecutor(4) as pool:
        dealhouse.tournament(bots=[lambda view, rng: False], games=300, executor=pool)
    assert sys.stdout is stdout
    odds = dealhouse.simulate_cards("boss", plays=1000)
    assert dealhouse.simulate_cards("boss", plays=1000, seed=odds[0].seed) == odds


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: dealhouse.solve(risk="1"), "risk: expected a number"),
        (lambda: dealhouse.solve(wealth=None), "wealth: expected an amount"),
        (lambda: dealhouse.solve(wealth=float("nan")), "wealth: expected an amount"),
        (lambda: dealhouse.advise("us", "15"), "prizes: expected a list"),
        (lambda: dealhouse.advise("uk", ["$1", "$5"]), "currency here is £"),
        (lambda: dealhouse.advise("us", [1, 5], offer=-5), "offer: expected an amount of zero"),
        (lambda: dealhouse.play(None), "game: expected the name"),
        (lambda: dealhouse.play(log=5), "log: expected the path"),
        (lambda: dealhouse.play("boss", decks=0), "^The number of decks is 1 to 100"),
        (lambda: dealhouse.simulate_cards(["boss"]), "game: expected the name"),
        (lambda: dealhouse.tournament(games=0), "games: expected a whole number"),
        (lambda: dealhouse.tournament(bots={"a": "round:1..2"}), "give it in a list"),
        (lambda: dealhouse.tournament(bots=5), "A bot is a SPEC"),
        (lambda: dealhouse.tournament(executor=4), "executor: expected"),
        (lambda: dealhouse.check_conformance("boss", games=0), "games: expected"),
    ],
)
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(dealhouse.BadRequest, match=message):
        call()


@pytest.mark.parametrize("action", [0.9, "deal", None, 2, -1])
def test_what_is_no_action_is_illegal(action):
    env = gymnasium.make("dealhouse.gym:DealOrNoDeal-v0").unwrapped
    env.reset(seed=1)
    assert env.step(action)[4]["illegal"]
    observation, _, over, _, _ = env.step(1)
    assert over and observation["round"] == 1


@pytest.mark.parametrize("name", ["engine.py", "sims.py", "frontends/__init__.py"])
def test_a_file_that_hides_one_of_our_packages_is_named(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).touch()
    (tmp_path / "script.py").write_text("import dealhouse")
    done = subprocess.run([sys.executable, tmp_path / "script.py"], capture_output=True, text=True)
    assert f"{tmp_path / name.partition('/')[0]} hides the package" in done.stderr


def test_the_lowest_counter_offer_is_given_in_dollars_and_in_cents():
    session = dealhouse.play(seed=1, counter="on", banker=lambda view, rng: 500_00)
    session.move(1)
    session.move(2)
    (counter,) = (move for move in session.moves if move.takes_amount)
    assert (counter.lowest, counter.lowest_amount) == (500.01, 500_01)
    assert "$500.01" in session.move(f"counter {counter.lowest}")[0]
