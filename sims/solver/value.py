"""The value of a position, by whichever method its size allows."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.core.header import Setup
from engine.errors import BadRequest
from engine.games.briefcases.answered_offers import AnsweredOffer
from engine.games.briefcases.edition import Edition, edition_of
from sims.solver.estimate import estimate
from sims.solver.induction import solve_exactly
from sims.solver.position import MOST_EXACT, Position
from sims.taste import Taste

TIE = 1e-9
_NOISE = 1e-4
"""The rounding error, in cents, that floats can leave where the true value is zero."""


@lru_cache(maxsize=4096)
def play_on(position: Position, taste: Taste) -> float:
    """The value of playing on, in cents."""
    return (
        solve_exactly(position, taste).value if position.is_exact else estimate(position, taste)[0]
    )


def play_on_myopically(position: Position, taste: Taste) -> float:
    """The value of playing on to a player who means to take the next offer."""
    _check_myopic(position)
    return solve_exactly(position, taste, myopic=True).value


def _check_myopic(position: Position) -> None:
    if not position.is_exact:
        raise BadRequest(f"Myopic play is worked out for editions of up to {MOST_EXACT} cases.")


def values_along(
    edition: Edition, sets: Sequence[tuple[int, ...]], taste: Taste, *, myopic: bool = False
) -> Iterator[float]:
    """The value of playing on with each of one game's sets of places, which come largest first."""
    for number, root in enumerate(sets):
        position = Position(edition, tuple(edition.prizes[place] for place in root))
        if position.is_exact:
            masks = [sum(1 << root.index(place) for place in one) for one in sets[number:]]
            solution = solve_exactly(position, taste, myopic=myopic, ask_about=set(masks))
            yield from map(solution.play_on.__getitem__, masks)
            return
        yield play_on(position, taste)


def values_at_offers(
    edition: Edition,
    offers: Sequence[AnsweredOffer],
    taste: Taste,
    *,
    myopic: bool = False,
) -> tuple[float, list[float]]:
    """The value of the whole game, and of playing on at each offer, from one pass of the solver."""
    start = Position.start_of(edition)
    if myopic:
        _check_myopic(start)
    if not start.is_exact:
        return play_on(start, taste), [
            play_on(Position(edition, answered.prizes), taste) for answered in offers
        ]
    masks = [answered.mask for answered in offers]
    solution = solve_exactly(start, taste, myopic=myopic, ask_about=set(masks))
    return solution.value, [solution.play_on[mask] for mask in masks]


def is_as_good(amount: float, other: float) -> bool:
    return amount >= other * (1 - TIE) - _NOISE


def is_tie(amount: float, other: float) -> bool:
    return is_as_good(amount, other) and is_as_good(other, amount)


def edition_to_solve(setup: Setup) -> Edition:
    """A setup's edition. Raises `BadRequest` unless it has a formula to be solved against."""
    if setup.banker:
        raise BadRequest(
            f"Best play cannot be worked out against {setup.banker.name}, as the solver needs a "
            "formula. A tournament of bots can measure how strategies do against it."
        )
    return edition_of(setup.rules)
