"""The offers of one game, each with the prizes that were left and the player's answer."""

from collections.abc import Iterator

from attrs import frozen

from engine.games.briefcases.events import Offer, OfferMade
from engine.games.briefcases.view import Phase, View


@frozen
class AnsweredOffer:
    round: int
    places: tuple[int, ...]
    """Where the prizes that were left are on the board."""
    prizes: tuple[int, ...]
    offer: int
    dealt: bool
    """Whether the player took the offer as it stood."""
    twist: str = ""
    """One of "counter", "within round", "gift" and "gamble", in which the offer is the deal."""
    price: int | None = None
    """The price that the player named, if this was a counter-offer."""

    @property
    def mean(self) -> float:
        return sum(self.prizes) / len(self.prizes)

    @property
    def mask(self) -> int:
        return sum(1 << place for place in self.places)

    @property
    def choice(self) -> str:
        if self.price:
            return "counter"
        refusing, taking = self.answers
        return taking if self.dealt else refusing

    @property
    def answers(self) -> tuple[str, str]:
        """The words for refusing it and for taking it."""
        return ("gamble", "stick") if self.twist == "gamble" else ("no deal", "deal")


def answered_offers(view: View) -> Iterator[AnsweredOffer]:
    """The real offers that have been answered. What was heard for fun is left out."""

    def answered(
        offer: Offer, left: int, dealt: bool, twist: str, price: int | None
    ) -> AnsweredOffer:
        places = view.in_play_with(left)
        prizes = tuple(view.edition.prizes[place] for place in places)
        number = view.rounds if twist == "gamble" else offer.round
        return AnsweredOffer(number, places, prizes, offer.worth, dealt, twist, price)

    for offer in view.offers[: -1 if view.phase is Phase.DECIDING else None]:
        if isinstance(offer, OfferMade) and offer not in view.unanswered:
            price = view.counter[1] if view.counter and view.counter[0] == offer else None
            dealt = offer == (view.deal or view.gamble)
            yield answered(offer, view.left_at(offer), dealt, _twist_of(offer, price), price)
    if view.gamble and view.phase is not Phase.GAMBLING:
        yield answered(view.gamble, 2, view.deal is not None, "gamble", None)


def _twist_of(offer: OfferMade, price: int | None) -> str:
    if price:
        return "counter"
    if offer.left:
        return "within round"
    return "gift" if offer.gift else ""
