"""Telling a bad move from bad luck. Every figure is a sure amount."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import frozen

from engine.amounts.cents import Cents
from engine.core.header import Occupant
from engine.games.briefcases.answered_offers import AnsweredOffer, answered_offers
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import View
from sims.solver.counter import counter_value
from sims.solver.position import MOST_EXACT, Position
from sims.solver.value import caveats, is_as_good, is_exact, play_on, values_along, values_at_offers
from sims.taste import Taste

_FEW_GAMES = 20
"""Up to this many, solving each from its first offer is quicker than solving the edition."""


class PlayedGame(NamedTuple):
    view: View
    banker: Occupant | None = None
    """Who really made the offers. By default, the edition's formula."""


@frozen
class Decision:
    round: int
    mean: Cents
    offer: Cents
    play_on: Cents
    choice: str
    best: str
    cost: Cents
    value: Cents
    """That of the choice made."""
    price: Cents | None
    """That of a counter-offer."""
    best_price: Cents | None


@frozen
class Review:
    """Once a game is settled, `winnings = start_value - mistakes + luck`."""

    winnings: Cents | None
    start_value: Cents
    mistakes: Cents
    luck: Cents
    decisions: tuple[Decision, ...]
    exact: bool
    caveats: tuple[str, ...]


def review_games(
    games: Sequence[PlayedGame], taste: Taste, start: float | None = None
) -> list[Review]:
    """For games of one edition. `start` is the value of its whole game, if that is known."""
    edition, values = games[0].view.edition, dict[AnsweredOffer, float]()
    answers = [list(answered_offers(game.view)) for game in games]
    if edition.cases > MOST_EXACT or (start is not None and len(games) <= _FEW_GAMES):
        start = play_on(Position.start_of(edition), taste) if start is None else start
        for game in answers:
            values |= zip(
                game, values_along(edition, [one.places for one in game], taste), strict=True
            )
    else:
        offers = [one for game in answers for one in game]
        start, found = values_at_offers(edition, offers, taste)
        values |= zip(offers, found, strict=True)
    return [
        review_of(game, start, [grade(edition, one, values[one], taste) for one in answered])
        for game, answered in zip(games, answers, strict=True)
    ]


def grade(edition: Edition, answered: AnsweredOffer, play_on: float, taste: Taste) -> Decision:
    """A counter-offer is among the choices only where it was made, as it may be worth saving."""
    values = dict(zip(answered.answers, (play_on, answered.offer), strict=True))
    chosen, best_price = values.get(answered.choice, 0.0), None
    if answered.price:
        question = Position(edition, answered.prizes), taste, answered.offer, play_on
        chosen = counter_value(*question, answered.price).value
        best_price, _chance, values["counter"] = counter_value(*question)
    best = max(values, key=values.__getitem__)
    if was_best := is_as_good(chosen, values[best]):
        best, best_price = answered.choice, answered.price
    return Decision(
        answered.round,
        answered.mean,
        answered.offer,
        play_on,
        choice=answered.choice,
        best=best,
        cost=0.0 if was_best else float(values[best] - chosen),
        value=chosen,
        price=answered.price,
        best_price=best_price if best == "counter" else None,
    )


def review_of(game: PlayedGame, start: float, decisions: list[Decision]) -> Review:
    view, luck, worth = game.view, 0.0, start
    for decision in decisions:
        luck += decision.value + decision.cost - worth
        worth = decision.value
    had_twists = view.swap_offers > 0 or any(answered.twist for answered in answered_offers(view))
    winnings = view.deal.worth if view.deal else view.winnings
    if winnings is not None:
        luck += winnings - worth
    position = Position.start_of(view.edition)
    return Review(
        winnings=winnings,
        start_value=start,
        mistakes=sum((decision.cost for decision in decisions), 0.0),
        luck=luck,
        decisions=tuple(decisions),
        exact=is_exact(position, game.banker),
        caveats=caveats(position, game.banker, had_twists),
    )
