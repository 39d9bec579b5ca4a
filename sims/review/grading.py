"""Telling a bad move from bad luck. Every figure is a sure amount, in dollars."""

from collections.abc import Iterable, Sequence
from math import inf

from attrs import frozen

from engine.amounts.formatting import to_units
from engine.games.briefcases.answered_offers import AnsweredOffer, answered_offers
from engine.games.briefcases.view import View
from sims.parallel.runner import OnProgress
from sims.solver.position import Position
from sims.solver.value import caveats, is_as_good, values_at_offers
from sims.taste import Taste


@frozen
class Decision:
    round: int
    mean: float
    offer: float
    play_on: float
    choice: str
    best: str
    cost: float


@frozen
class Review:
    """Once a game is settled, `winnings = start_value - mistakes + luck`."""

    winnings: float | None
    start_value: float
    mistakes: float
    luck: float
    decisions: tuple[Decision, ...]
    exact: bool
    caveats: tuple[str, ...]


def review_games(
    views: Sequence[View], taste: Taste, on_progress: OnProgress | None = None
) -> list[Review]:
    """For games of one edition, which is solved just once."""
    games = [list(answered_offers(view)) for view in views]
    calls = [call for game in games for call in game]
    start, values = values_at_offers(views[0].edition, calls, taste, on_progress=on_progress)
    play_on = dict(zip(calls, values, strict=True))
    return [
        _review(view, start, [(call, play_on[call]) for call in game])
        for view, game in zip(views, games, strict=True)
    ]


def risk_range(break_evens: Iterable[tuple[AnsweredOffer, float]]) -> tuple[float, float] | None:
    """The risk aversions at which every choice was right, or None if there is none."""
    low, high = -inf, inf
    for call, risk in break_evens:
        if (
            call.prizes[0] != call.prizes[-1] or call.offer != call.prizes[0]
        ):  # or it is a tie for all
            low, high = (max(low, risk), high) if call.dealt else (low, min(high, risk))
    return (low, high) if low <= high and low < inf and high > -inf else None


def _review(view: View, start: float, calls: list[tuple[AnsweredOffer, float]]) -> Review:
    decisions, luck, worth = [], 0.0, start
    for call, play_on in calls:
        best, chosen = max(call.offer, play_on), call.offer if call.dealt else play_on
        was_best = is_as_good(chosen, best)
        luck += (chosen if was_best else best) - worth
        worth = chosen
        decisions.append(
            Decision(
                call.round,
                call.mean / 100,
                to_units(call.offer),
                play_on / 100,
                choice="deal" if call.dealt else "no deal",
                best="deal" if call.dealt == was_best else "no deal",
                cost=0.0 if was_best else (best - chosen) / 100,
            )
        )
    winnings = view.deal.amount if view.deal else view.winnings
    if winnings is not None:
        luck += winnings - worth
    position = Position.start_of(view.edition)
    return Review(
        winnings=None if winnings is None else to_units(winnings),
        start_value=start / 100,
        mistakes=sum(decision.cost for decision in decisions),
        luck=luck / 100,
        decisions=tuple(decisions),
        exact=position.is_exact,
        caveats=caveats(position),
    )
