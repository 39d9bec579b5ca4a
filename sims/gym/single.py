"""Any edition as a Gymnasium environment, on the real table."""

from typing import Any

import gymnasium
import numpy as np

from engine.core.game import Command
from engine.core.table import Table
from engine.games.briefcases import commands as do
from engine.games.briefcases.plugin import default_answer
from engine.games.briefcases.view import Phase, View
from engine.store.rules.setups import DEFAULT_GAME
from sims.gym.task import FIRST_CASE, Observation, Task

_ANSWERS = (do.NoDeal(), do.Deal(), do.Keep(), do.Swap())
_PHASES = (Phase.CHOOSING, Phase.OPENING, Phase.DECIDING, Phase.SWAPPING, Phase.OVER)


class DealOrNoDealEnv(gymnasium.Env[Observation, int]):
    """One game of Deal or No Deal. Action 0 is no deal and 1 is deal.

    With full actions 2 keeps, 3 swaps and `3 + n` picks case `n`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        game: str = DEFAULT_GAME,
        actions: str = "deal",
        banker: object = None,
        render_mode: str | None = None,
        risk: float = 0,
        wealth: float = 0,
    ) -> None:
        self._task = task = Task(game, actions, banker, risk, wealth)
        self.render_mode = render_mode
        self.action_space, self.observation_space = task.action_space, task.observation_space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begins a game. A seed gives the layout that it gives `dealhouse play`."""
        super().reset(seed=seed)
        game_seed = int(self.np_random.integers(2**53)) if seed is None else seed
        self._table = Table.new(self._task.setup, game_seed)
        self._make_routine_moves()
        return self._observe(illegal=False)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Makes a move. An illegal action changes nothing and earns nothing."""
        command = next((move for number, move in self._legal().items() if number == action), None)
        if command is not None:
            self._table.play(command)
            self._make_routine_moves()
        ending = self._table.ending
        observation, info = self._observe(illegal=command is None)
        reward = self._task.rewards(np.array(ending.winnings)) if ending and command else 0
        return observation, float(reward), ending is not None, False, info

    def action_masks(self) -> Any:
        """Whether each action is legal now."""
        return _flags(list(self._legal()), self._task.actions).astype(bool)

    def render(self) -> Any:
        return (
            "\n".join(update.sentence for update in self._table.updates())
            if self.render_mode
            else None
        )

    def _legal(self) -> dict[int, Command]:
        moves = self._table.game.legal_moves(self._table.view)
        return {_action_of(move): move for move in moves if not move.takes_amount}

    def _make_routine_moves(self) -> None:
        table = self._table
        while table.turn is not None:
            command = table.game.wrap_up(table.view) or default_answer(table.view)
            if command is None and (self._task.is_full or table.view.phase is Phase.DECIDING):
                return
            table.play(command or self._legal()[min(self._legal())])

    def _observe(self, *, illegal: bool) -> tuple[Observation, dict[str, Any]]:
        view: View = self._table.view
        cases = view.edition.cases
        observation = {
            "prizes": _flags(view.in_play, cases),
            "closed": _flags([case - 1 for case in view.closed], cases),
            "offer": self._task.observed_offers(np.array([view.offer])),
            "round": np.int64(view.deal.round if view.deal else view.round),
            "phase": np.int64(_PHASES.index(view.phase)),
        }
        mask = self.action_masks().astype(np.int8)
        return observation, {"action_mask": mask, "illegal": illegal, "offer": view.offer / 100}


def _action_of(move: Command) -> int:
    if isinstance(move, do.ChooseCase | do.OpenCase):
        return FIRST_CASE + move.case - 1
    return _ANSWERS.index(move)


def _flags(places: list[int], size: int) -> Any:
    flags = np.zeros(size, np.int8)
    flags[places] = 1
    return flags
