"""Any edition as a Gymnasium environment, on the real table."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from engine.core.game import Command
from engine.core.table import Table
from engine.errors import BadRequest
from engine.games.briefcases import commands as do
from engine.games.briefcases.edition import edition_of
from engine.games.briefcases.twists.early_swap import RefuseSwap
from engine.games.briefcases.twists.gamble import Stick
from engine.games.briefcases.view import Phase, View
from engine.store.rules.setups import DEFAULT_GAME, find_setup

Observation = dict[str, Any]
_ANSWERS = (do.NoDeal(), do.Deal(), do.Keep(), do.Swap())
_PHASES = (Phase.CHOOSING, Phase.OPENING, Phase.DECIDING, Phase.SWAPPING, Phase.OVER)
_TWISTS_DECLINED = {Phase.SWAPPING_EARLY: RefuseSwap(), Phase.GAMBLING: Stick()}
_HIGHEST_OFFER = 2.0
"""As a share of the top prize."""


class DealOrNoDealEnv(gymnasium.Env[Observation, int]):
    """0 is no deal and 1 is deal. With full actions 2 keeps, 3 swaps and `3 + n` picks case `n`."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        game: str = DEFAULT_GAME,
        actions: str = "deal",
        banker: object = None,
        render_mode: str | None = None,
    ) -> None:
        if actions not in ("deal", "full"):
            raise BadRequest(f'actions is "deal" or "full", not {actions!r}.')
        self._setup = find_setup(game, banker)
        self._edition = edition = edition_of(self._setup.rules)
        self._is_full = actions == "full"
        self._actions = len(_ANSWERS) + edition.cases if self._is_full else 2
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(self._actions)  # type: ignore[assignment]
        self.observation_space = spaces.Dict(
            {
                "prizes": spaces.MultiBinary(edition.cases),
                "closed": spaces.MultiBinary(edition.cases),
                "offer": spaces.Box(0, _HIGHEST_OFFER, (1,), np.float32),
                "round": spaces.Discrete(len(edition.rounds) + 2),
                "phase": spaces.Discrete(len(_PHASES)),
            }
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed gives the layout that it gives `dealhouse play`."""
        super().reset(seed=seed)
        game_seed = int(self.np_random.integers(2**53)) if seed is None else seed
        self._table = Table.new(self._setup, game_seed)
        self._make_routine_moves()
        return self._observe(illegal=False)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action changes nothing and earns nothing."""
        command = next((move for number, move in self._legal().items() if number == action), None)
        if command is not None:
            self._table.play(command)
            self._make_routine_moves()
        ending = self._table.ending
        observation, info = self._observe(illegal=command is None)
        reward = ending.winnings / 100 if ending and command else 0.0
        return observation, reward, ending is not None, False, info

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
            command = table.game.wrap_up(table.view) or _TWISTS_DECLINED.get(table.view.phase)
            if command is None and (self._is_full or table.view.phase is Phase.DECIDING):
                return
            table.play(command or self._legal()[min(self._legal())])

    def _observe(self, *, illegal: bool) -> tuple[Observation, dict[str, Any]]:
        view: View = self._table.view
        cases, top = self._edition.cases, max(1, self._edition.prizes[-1])
        observation = {
            "prizes": _flags(view.in_play, cases),
            "closed": _flags([case - 1 for case in view.closed], cases),
            "offer": np.array([min(view.offer / top, _HIGHEST_OFFER)], np.float32),
            "round": np.int64(view.deal.round if view.deal else view.round),
            "phase": np.int64(_PHASES.index(view.phase)),
        }
        mask = _flags(list(self._legal()), self._actions)
        return observation, {"action_mask": mask, "illegal": illegal, "offer": view.offer / 100}


def _action_of(move: Command) -> int:
    if isinstance(move, do.ChooseCase | do.OpenCase):
        return len(_ANSWERS) + move.case - 1
    return _ANSWERS.index(move)


def _flags(places: list[int], size: int) -> Any:
    flags = np.zeros(size, np.int8)
    flags[places] = 1
    return flags
