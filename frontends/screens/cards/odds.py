"""A card game's exact odds. They need NumPy, so a table asks for them as a task."""

from collections.abc import Iterator
from functools import lru_cache

from engine.games.cards.rules import CardRules


@lru_cache(maxsize=32)
def odds_of(rules: CardRules) -> tuple[float, float] | None:
    """The chance of a win, and the house's edge."""
    from sims.cards.exact import exact_chances

    if (chances := exact_chances(rules)) is None:
        return None
    mean = sum(chance * line.amount for chance, line in zip(chances, rules.pays, strict=True))
    return float(sum(chances)), float(1 - mean / rules.stake)


def odds_task(rules: CardRules) -> Iterator[tuple[float, float] | None]:
    yield odds_of(rules)
