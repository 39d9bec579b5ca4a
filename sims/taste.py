"""A player's taste for risk. It needs no NumPy, so a game can hold one without importing that."""

from collections.abc import Sequence
from math import isfinite

from attrs import frozen

from engine.errors import BadRequest
from engine.words.language import format_number
from engine.words.translation import _

MOST_RISK = 30


@frozen
class Taste:
    """`u(x) = (wealth + x)^(1 - risk) / (1 - risk)`, or the logarithm at a risk of 1."""

    risk: float = 0.0
    wealth: int = 0
    """What the player owns apart from the game, in cents."""

    def __attrs_post_init__(self) -> None:
        if not isfinite(self.risk) or abs(self.risk) > MOST_RISK:
            raise BadRequest(_("The risk must be a number from -{most} to {most}.", most=MOST_RISK))
        if not 0 <= self.wealth < 10**15:
            raise BadRequest(_("Wealth must be zero or more."))

    def is_defined_for(self, lowest: float) -> bool:
        return self.risk < 1 or self.wealth + lowest > 0

    def check_defined_for(self, lowest: float) -> None:
        if not self.is_defined_for(lowest):
            raise BadRequest(
                _(
                    "At a risk of {risk}, ending with nothing at all is infinitely bad, and there "
                    "is a prize of zero. Give some wealth, or a risk below 1.",
                    risk=format_number(self.risk),
                )
            )


def typical_wealth(board: Sequence[int]) -> int:
    """A wealth at which the board's prizes matter: two fifths of their mean, as a round number."""
    wealth = max(100, 2 * sum(board) // (5 * len(board)))
    return round(wealth, 1 - len(str(wealth)))


def typical_tastes(wealth: int) -> dict[str, Taste]:
    return {"neutral": Taste(0, wealth), "moderate": Taste(1, wealth), "cautious": Taste(3, wealth)}


def typical_tastes_for(lowest: int, wealth: int) -> list[Taste]:
    """The typical tastes that can bear the lowest prize, in order of risk."""
    return [taste for taste in typical_tastes(wealth).values() if taste.is_defined_for(lowest)]


def moderate_taste(board: Sequence[int], wealth: int = 0) -> Taste:
    """The moderate taste, by default at the board's typical wealth."""
    return typical_tastes(wealth or typical_wealth(board))["moderate"]
