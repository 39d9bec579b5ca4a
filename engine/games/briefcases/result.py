"""Who won: the player or the banker."""

from engine.games.briefcases.events import OfferMade
from engine.games.briefcases.view import View


def given_up(view: View) -> int | None:
    """In a finished game, what the case held after a deal, or else the best offer refused."""
    if view.winnings is None:
        return None
    if view.deal:
        return next((one.amount for one in view.opened if one.case == view.own), None)
    refused = [one.worth for one in (*view.offers, view.gamble) if isinstance(one, OfferMade)]
    return max(refused, default=None)


def margin(view: View) -> int | None:
    """By how much the player beat the banker."""
    return None if (other := given_up(view)) is None else (view.winnings or 0) - other
