"""The offers of one game, each with the prizes that were left and the player's answer."""

from collections.abc import Iterator

from attrs import frozen

from engine.games.briefcases.events import OfferMade
from engine.games.briefcases.view import Phase, View


@frozen
class AnsweredOffer:
    round: int
    places: tuple[int, ...]
    """Where the prizes that were left are on the board."""
    prizes: tuple[int, ...]
    offer: int
    dealt: bool

    @property
    def mean(self) -> float:
        return sum(self.prizes) / len(self.prizes)

    @property
    def mask(self) -> int:
        return sum(1 << place for place in self.places)


def answered_offers(view: View) -> Iterator[AnsweredOffer]:
    """The real offers that have been answered. What was heard for fun is left out."""
    edition = view.edition
    for offer in view.offers[: -1 if view.phase is Phase.DECIDING else None]:
        if isinstance(offer, OfferMade):
            places = view.in_play_at(offer.round)
            prizes = tuple(edition.prizes[place] for place in places)
            yield AnsweredOffer(offer.round, places, prizes, offer.amount, offer == view.deal)
