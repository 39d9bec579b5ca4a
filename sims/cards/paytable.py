"""Where a card game's return comes from, line by line."""

from collections.abc import Sequence
from fractions import Fraction
from math import sqrt

from attrs import frozen

from engine.amounts.cents import Cents
from engine.games.cards.rules import CardRules
from sims.cards.exact import exact_chances

Games = Sequence[tuple[str, CardRules]]
"""The games of a study, each with its name."""


@frozen
class LineOdds:
    name: str
    amount: Cents
    exact_chance: Fraction
    exact_return: Fraction
    """What the line returns on average, as a share of the stake."""


@frozen(slots=False)  # so that a result can inherit its fields
class PaytableOdds:
    """A paytable's exact odds. They are empty if there are too many kinds of hand to count."""

    lines: tuple[LineOdds, ...]
    exact_deviation: Cents | None
    """The standard deviation of one hand's payout."""


def paytable_odds(rules: CardRules) -> PaytableOdds:
    if (chances := exact_chances(rules)) is None:
        return PaytableOdds((), None)
    lines = tuple(
        LineOdds(line.name, line.amount, chance, chance * line.amount / rules.stake)
        for line, chance in zip(rules.pays, chances, strict=True)
    )
    mean, square = (sum(one.exact_chance * one.amount**n for one in lines) for n in (1, 2))
    return PaytableOdds(lines, sqrt(square - mean**2))
