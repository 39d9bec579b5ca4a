"""Telling a bad move from bad luck. Every figure is a sure amount."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import frozen

from engine.amounts.cents import Cents
from engine.core.header import Occupant
from engine.games.briefcases.answered_offers import AnsweredOffer, answered_offers
from engine.games.briefcases.view import View
from sims.solver.position import Position
from sims.solver.value import caveats, is_as_good, is_exact, values_at_offers
from sims.taste import Taste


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


def review_games(games: Sequence[PlayedGame], taste: Taste) -> list[Review]:
    """For games of one edition, which is solved just once."""
    offers = [offer for game in games for offer in answered_offers(game.view)]
    start, values = values_at_offers(games[0].view.edition, offers, taste)
    play_on = dict(zip(offers, values, strict=True))
    return [
        _review(game, start, [grade(offer, play_on[offer]) for offer in answered_offers(game.view)])
        for game in games
    ]


def grade(answered: AnsweredOffer, play_on: float) -> Decision:
    best, chosen = max(answered.offer, play_on), answered.offer if answered.dealt else play_on
    was_best = is_as_good(chosen, best)
    return Decision(
        answered.round,
        answered.mean,
        answered.offer,
        play_on,
        choice="deal" if answered.dealt else "no deal",
        best="deal" if answered.dealt == was_best else "no deal",
        cost=0.0 if was_best else float(best - chosen),
    )


def _review(game: PlayedGame, start: float, decisions: list[Decision]) -> Review:
    view, luck, worth = game.view, 0.0, start
    for decision in decisions:
        chosen = decision.offer if decision.choice == "deal" else decision.play_on
        luck += chosen + decision.cost - worth
        worth = chosen
    winnings = view.deal.amount if view.deal else view.winnings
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
        caveats=caveats(position, game.banker),
    )
