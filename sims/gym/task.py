"""What both environments share: their arguments, their spaces and their reward."""

from enum import IntEnum
from typing import Any

import numpy as np
from gymnasium import spaces

from engine.errors import BadRequest
from engine.games.briefcases.edition import edition_of
from engine.store.rules.setups import DEFAULT_GAME, find_setup
from sims.arrays import Array
from sims.taste import Taste

Observation = dict[str, Any]
NO_DEAL, DEAL, KEEP, SWAP, FIRST_CASE = range(5)
"""The actions."""
_HIGHEST_OFFER = 2.0
"""As a share of the top prize."""


class Stage(IntEnum):
    """The observation's `phase`."""

    CHOOSING = 0
    OPENING = 1
    DECIDING = 2
    SWAPPING = 3
    OVER = 4


class Task:
    def __init__(
        self,
        game: str = DEFAULT_GAME,
        actions: str = "deal",
        banker: object = None,
        risk: float = 0,
        wealth: float = 0,
    ) -> None:
        if actions not in ("deal", "full"):
            raise BadRequest(f'actions is "deal" or "full", not {actions!r}.')
        self.setup = find_setup(game, banker)
        self.edition = edition = edition_of(self.setup.rules)
        try:
            self._taste = Taste(float(risk), round(100 * float(wealth)))
        except (TypeError, ValueError, OverflowError) as error:
            raise BadRequest(
                f"risk and wealth cannot be {risk!r} and {wealth!r}: {error}"
            ) from None
        self._taste.check_defined_for(edition.prizes[0])
        self.is_full = actions == "full"
        self.actions = FIRST_CASE + edition.cases if self.is_full else 2
        self.action_space: spaces.Space[Any] = spaces.Discrete(self.actions)
        self.observation_space: spaces.Space[Any] = spaces.Dict(
            {
                "prizes": spaces.MultiBinary(edition.cases),
                "closed": spaces.MultiBinary(edition.cases),
                "offer": spaces.Box(0, _HIGHEST_OFFER, (1,), np.float32),
                "round": spaces.Discrete(len(edition.rounds) + 2),
                "phase": spaces.Discrete(len(Stage)),
            }
        )

    def observed_offers(self, cents: Array) -> Array:
        shares: Array = np.minimum(cents / max(1, self.edition.prizes[-1]), _HIGHEST_OFFER)
        return shares.astype(np.float32)

    def rewards(self, winnings: Array) -> Array:
        """The utility of each of the winnings, reckoned in dollars."""
        worth, power = (winnings + self._taste.wealth) / 100, 1 - self._taste.risk
        rewards: Array = worth**power / power if power else np.log(worth)
        return rewards
