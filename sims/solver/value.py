"""The value of a position, by whichever method its size allows."""

from collections.abc import Sequence
from functools import lru_cache

from engine.errors import BadRequest
from engine.games.briefcases.answered_offers import AnsweredOffer
from engine.games.briefcases.edition import Edition
from sims.parallel.runner import OnProgress
from sims.solver.estimate import estimate
from sims.solver.induction import solve_exactly
from sims.solver.position import MOST_EXACT, Position
from sims.taste import Taste

TIE = 1e-9


@lru_cache(maxsize=256)
def play_on(position: Position, taste: Taste) -> float:
    """In cents."""
    return (
        solve_exactly(position, taste).value if position.is_exact else estimate(position, taste)[0]
    )


def values_at_offers(
    edition: Edition,
    calls: Sequence[AnsweredOffer],
    taste: Taste,
    *,
    myopic: bool = False,
    on_progress: OnProgress | None = None,
) -> tuple[float, list[float]]:
    """The value of the whole game, and of playing on at each call, from one pass of the solver."""
    start = Position.start_of(edition)
    if not start.is_exact:
        if myopic:
            raise BadRequest(f"--myopic works for editions of up to {MOST_EXACT} cases.")
        return play_on(start, taste), [
            play_on(Position(edition, call.prizes), taste) for call in calls
        ]
    masks = [call.mask for call in calls]
    solution = solve_exactly(
        start, taste, myopic=myopic, ask_about=set(masks), on_progress=on_progress
    )
    return solution.value, [solution.play_on[mask] for mask in masks]


def is_as_good(amount: float, other: float) -> bool:
    return amount >= other * (1 - TIE)


def caveats(position: Position) -> tuple[str, ...]:
    notes = []
    if not position.is_exact:
        notes.append(
            f"With more than {MOST_EXACT} prizes left, this is an estimate from sampled games."
        )
    if position.edition.banker.kind == "lifelike":
        notes.append("This assumes the edition's average banker, not the lifelike one's moods.")
    if (shuffle := position.edition.shuffle) != "fair":
        notes.append(f'This assumes a fair shuffle, but the edition uses "{shuffle}".')
    return tuple(notes)
