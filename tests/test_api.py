import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import dealhouse
from tests.support.games import REFERENCE, refusing_answers, run, run_json
from tests.support.terminal import DEALHOUSE

PROMISED = """BadFile BadRequest Command DealhouseError Draw Drawn Event Game GameEnded IllegalMove
RuleTable SealedEvent Seat Session advise check_conformance format_amount load play review
simulate_cards solve tournament"""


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
@pytest.mark.parametrize("game", ["classic", "us"])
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


@pytest.mark.parametrize("source", ["raise RuntimeError('oops')", "GAME = object()"])
def test_a_broken_plugin_gives_one_warning_and_stops_nothing(tmp_path, source):
    (tmp_path / "broken.py").write_text(source)
    (info := tmp_path / "broken-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[dealhouse.games]\nbroken = broken:GAME\n")
    done = subprocess.run(
        [DEALHOUSE, "games"],
        env={**os.environ, "PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 and "runny" in done.stdout
    assert done.stderr.count("\n") == 1 and 'The plugin "broken" is broken' in done.stderr


def test_version_and_completion():
    assert run("--version").stdout.startswith("dealhouse 0.")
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
