import math

import gymnasium
import numpy as np
import pytest

import dealhouse
from sims.gym.vector import vector_env
from tests.support.games import REFERENCE, write_toml

NAME = "dealhouse.gym:DealOrNoDeal-v0"


def assert_alike(ours, theirs, live):
    for mine, other in zip(ours, theirs, strict=True):
        pairs = (
            [(mine[key], other[key]) for key in other]
            if isinstance(other, dict)
            else [(mine, other)]
        )
        for one, two in pairs:
            assert one.dtype == two.dtype and np.array_equal(one[live], two[live])


@pytest.mark.parametrize("actions", ["deal", "full"])
@pytest.mark.parametrize(
    ("game", "banker"), [("classic", None), ("us", None), ("uk", "lifelike"), (None, "fair")]
)
def test_arrays_and_real_tables_give_the_same_steps(tmp_path, game, banker, actions):
    game = game or str(write_toml(tmp_path, "prizes = [1, 5, 5, 80, 900]\nswap = false"))
    options = {"game": game, "banker": banker, "actions": actions, "risk": 1, "wealth": 10}
    ours = gymnasium.make_vec(NAME, 12, **options)
    theirs = gymnasium.make_vec(NAME, 12, "sync", **options)
    assert type(ours).__name__ == "ArraysEnv" and ours.observation_space == theirs.observation_space
    live, random = np.ones(12, bool), np.random.default_rng(1)
    assert_alike(ours.reset(seed=5), theirs.reset(seed=5), live)
    while live.any():
        weights = ours.action_masks() + 0.02  # so that some actions are illegal
        weights[:, 1] *= 0.1
        picks = np.array([random.choice(len(row), p=row / row.sum()) for row in weights])
        step = ours.step(picks)
        assert_alike(step, theirs.step(picks), live)
        assert step[0] in ours.observation_space
        live &= ~step[2]


def test_an_ended_game_begins_again_at_the_next_step_and_ignores_its_action():
    envs = gymnasium.make_vec(NAME, 2)
    envs.reset(seed=1)
    observation, rewards, over, _, info = envs.step(np.array([1, 0]))
    assert over.tolist() == [True, False] and rewards.tolist() == [info["offer"][0], 0]
    observation, rewards, over, _, info = envs.step(np.array([1, 0]))
    assert observation["round"].tolist() == [1, 3] and not (over | rewards.astype(bool)).any()
    assert observation["prizes"].sum(axis=1).tolist() == [10, 8] and not info["illegal"].any()


def test_later_games_are_fair_and_depend_on_the_seed_alone():
    def first_offers_taken(seed):
        envs = gymnasium.make_vec(NAME, 500)
        envs.reset(seed=seed)
        return np.concatenate([envs.step(np.ones(500, int))[1] for _ in range(200)][::2])

    offers = first_offers_taken(1)
    exact = next(row for row in REFERENCE["bots"] if row["bot"] == "first")["certainty_equivalent"]
    assert abs(offers.mean() - exact) < 4 * offers.std() / len(offers) ** 0.5
    assert np.array_equal(offers, first_offers_taken(1))
    assert not np.array_equal(offers[500:], first_offers_taken(2)[500:])


def test_illegal_actions_end_in_truncation():
    envs = gymnasium.make_vec(NAME, 1, max_episode_steps=3)
    envs.reset()
    assert [envs.step([7])[3][0] for _ in range(4)] == [False, False, True, False]


def test_an_outside_banker_is_played_at_real_tables():
    envs = gymnasium.make_vec(NAME, 2, banker=lambda view, rng: 42_00)
    envs.reset(seed=1)
    assert envs.action_masks().tolist() == [[True, True]] * 2
    assert envs.step(np.array([1, 1]))[1].tolist() == [42, 42]


@pytest.mark.parametrize(
    ("risk", "wealth", "utility"), [(0, 0, 42), (1, 8, math.log(50)), (2, 8, -1 / 50)]
)
def test_the_reward_is_the_utility(risk, wealth, utility):
    env = gymnasium.make(NAME, banker=lambda view, rng: 42_00, risk=risk, wealth=wealth)
    env.reset(seed=1)
    assert env.unwrapped.action_masks().tolist() == [True, True]
    assert env.step(1)[1] == pytest.approx(utility)


@pytest.mark.parametrize("options", [{"risk": "high"}, {"wealth": -1}, {"risk": 99}])
def test_a_bad_taste_is_refused(options):
    with pytest.raises(dealhouse.BadRequest):
        gymnasium.make_vec(NAME, 2, **options)


@pytest.mark.parametrize("options", [{}, {"render_mode": "ansi"}])
def test_a_vector_environment_needs_a_reset_and_no_limit_on_steps(options):
    games = vector_env(2, max_episode_steps=None, **options)
    with pytest.raises(gymnasium.error.ResetNeeded):
        games.step(np.zeros(2, int))
    games.reset(seed=1)
    assert not games.step(np.zeros(2, int))[3].any()


def test_resetting_none_of_the_games_changes_nothing():
    games = vector_env(2)
    before, _info = games.reset(seed=1)
    after, _info = games.reset(seed=5, options={"reset_mask": np.zeros(2, bool)})
    assert all((before[key] == after[key]).all() for key in before)
