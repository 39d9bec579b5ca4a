"""Running totals for a tournament, in memory that does not grow with the number of games."""

import numpy as np
from attrs import frozen

from sims.arrays import Array
from sims.solver.outcomes import Spread

_MOST_AMOUNTS = 50_000


@frozen(eq=False)
class Tally:
    """One bot's games."""

    games: int
    total: int
    spread: Spread
    deals: Array
    """How many games ended in each round's deal, with those that had none first."""

    @classmethod
    def of(cls, winnings: Array, deal_rounds: Array, rounds: int) -> "Tally":
        deals = np.bincount(deal_rounds, minlength=rounds + 1)
        return cls(len(winnings), int(winnings.sum()), Spread.of(winnings), deals)

    def __add__(self, other: "Tally") -> "Tally":
        spread = Spread.merged([self.spread, other.spread])
        if len(spread.amounts) > _MOST_AMOUNTS:
            spread = _to_four_digits(spread)
        return Tally(
            self.games + other.games, self.total + other.total, spread, self.deals + other.deals
        )


def _to_four_digits(spread: Spread) -> Spread:
    """Merges nearby amounts, to bound the memory that offers to the cent would take."""
    unit = 10.0 ** np.maximum(0, np.floor(np.log10(np.maximum(abs(spread.amounts), 1))) - 3)
    return Spread.of(np.round(spread.amounts / unit) * unit, spread.weights)
