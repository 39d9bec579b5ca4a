"""The environment that `gymnasium.make_vec` gives."""

import sys
from collections.abc import Sequence
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space
from gymnasium.wrappers import OrderEnforcing, TimeLimit

from engine.core.header import checked_seed
from engine.errors import BadRequest
from sims.array_dealer import ArrayDealer
from sims.arrays import Array
from sims.gym.games import DealingGames, FullGames
from sims.gym.single import DealOrNoDealEnv
from sims.gym.task import Observation, Stage, Task
from sims.lifelike.offers import normals_of
from sims.tournaments.dealt_games import DEALT_TOGETHER, draw_of, has_offers_on_arrays

Info = dict[str, Any]


def vector_env(
    num_envs: int = 1,
    max_episode_steps: int | None = 1000,
    render_mode: str | None = None,
    **options: Any,
) -> Any:
    """Makes the environment on arrays, or on real tables for twists, outside bankers or text."""
    task = Task(**options)
    if max_episode_steps is None:
        max_episode_steps = sys.maxsize
    if has_offers_on_arrays(task.setup) and render_mode is None:
        return ArraysEnv(task, num_envs, max_episode_steps)
    single = partial(DealOrNoDealEnv, render_mode=render_mode, **options)

    def one_table() -> gymnasium.Env[Any, Any]:
        return TimeLimit(OrderEnforcing(single()), max_episode_steps)

    return TablesEnv([one_table] * num_envs)


class TablesEnv(SyncVectorEnv):
    def action_masks(self) -> Array:
        return np.array(self.call("action_masks"))


class ArraysEnv(VectorEnv[Observation, Any, Array]):
    """Many games on arrays.

    One that has ended begins again at the next step, and ignores its action.
    """

    metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP, "render_modes": []}

    def __init__(self, task: Task, count: int, most_steps: int) -> None:
        self.num_envs, self._task, self._most_steps = count, task, most_steps
        self.single_action_space = task.action_space
        self.single_observation_space = task.observation_space
        self.action_space = batch_space(task.action_space, count)
        self.observation_space = batch_space(task.observation_space, count)
        self._games = (FullGames if task.is_full else DealingGames)(task.edition, count)
        self._draw, self._all = draw_of(task.setup), np.arange(count)
        self._steps, self._has_ended = np.zeros(count, np.int64), np.ones(count, bool)
        self._is_reset = False
        self._spare_games: Sequence[Array] = [np.zeros(0)]

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Begins the games that `seed`, `seed + 1` and so on give at a real table."""
        which = self._all[(options or {}).get("reset_mask", slice(None))]
        if seed is None or not len(which):
            self._begin(which)
        else:
            given = seed if isinstance(seed, Sequence) else range(seed, seed + self.num_envs)
            if len(given) != self.num_envs:
                raise BadRequest(f"Give one seed, or {self.num_envs} of them.")
            seeds = [checked_seed(given[place]) for place in which]
            super().reset(seed=seeds[0])
            self._spare_games = [np.zeros(0)]
            layouts = np.array(list(map(self._draw.deal, seeds)), np.uint8).T
            normals = normals_of(self._task.edition, seeds) if self._games.is_lifelike else None
            self._games.begin(which, *self._prepared(layouts, normals))
        self._steps[which], self._has_ended[which], self._is_reset = 0, False, True
        return self._observe(np.zeros(self.num_envs, bool))

    def step(self, actions: Any) -> tuple[Observation, Array, Array, Array, Info]:
        """Makes a move in each game. An illegal action changes nothing and earns nothing."""
        if not self._is_reset:
            raise gymnasium.error.ResetNeeded("Call reset before step.")
        games, actions = self._games, np.asarray(actions)
        if actions.shape != (self.num_envs,):
            raise BadRequest(f"Give {self.num_envs} actions, not an array of {actions.shape}.")
        known = actions.astype(np.intp).clip(0, self._task.actions - 1)
        is_legal = (known == actions) & self.action_masks()[self._all, known] & ~self._has_ended
        is_illegal = ~is_legal & ~self._has_ended
        games.move(is_legal.nonzero()[0], known[is_legal])
        self._steps += 1
        self._begin(self._has_ended.nonzero()[0])
        is_over, is_cut_off = games.stage == Stage.OVER, self._steps >= self._most_steps
        self._has_ended, rewards = is_over | is_cut_off, np.zeros(self.num_envs)
        rewards[is_over] = self._task.rewards(games.winnings[is_over])
        observation, info = self._observe(is_illegal)
        return observation, rewards, is_over, is_cut_off, info

    def action_masks(self) -> Array:
        """A row for each game, which says whether each action is legal now."""
        return self._games.legal_actions()

    def _begin(self, which: Array) -> None:
        if len(self._spare_games[0]) < len(which):
            dealer = ArrayDealer(int(self.np_random.integers(2**53)))
            count = max(self.num_envs, min(DEALT_TOGETHER, 256 * self.num_envs))
            self._spare_games = self._prepared(dealer.deal(self._draw, count), None)
        if len(which):
            self._games.begin(which, *(rows[: len(which)] for rows in self._spare_games))
            self._spare_games = [rows[len(which) :] for rows in self._spare_games]
            self._steps[which] = 0

    def _prepared(self, layouts: Array, normals: Array | None) -> tuple[Array, ...]:
        if normals is None:
            draw = self.np_random.standard_normal if self._games.is_lifelike else np.zeros
            normals = draw((len(self._task.edition.rounds), layouts.shape[1]))
        return self._games.prepared(layouts, normals)

    def _observe(self, is_illegal: Array) -> tuple[Observation, Info]:
        games = self._games
        prizes, closed = games.flags()
        observation = {
            "closed": closed.view(np.int8),
            "offer": self._task.observed_offers(games.offer)[:, None],
            "phase": games.stage.copy(),
            "prizes": prizes.view(np.int8),
            "round": games.round.copy(),
        }
        mask = self.action_masks().view(np.int8)
        info = {"action_mask": mask, "illegal": is_illegal, "offer": games.offer / 100}
        return observation, info | {f"_{key}": np.ones(self.num_envs, bool) for key in info}
