"""The banker's calls in one game: what was on the board, what was offered and what was said."""

from collections.abc import Iterator

from attrs import frozen

from engine.core.dealer import Stream
from engine.games.briefcases.bankers import round_offer
from engine.games.briefcases.events import OfferMade
from engine.games.briefcases.lifelike import LifelikeBanker, signs_of
from engine.games.briefcases.view import Phase, View


@frozen
class AnsweredOffer:
    round: int
    places: tuple[int, ...]
    """Of the prizes in play, on the board."""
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


def next_offer(view: View, noise: Stream) -> int:
    """What the edition's banker offers now."""
    banker, prizes, number = view.edition.banker, view.prizes, len(view.offers) + 1
    if not isinstance(banker, LifelikeBanker):
        return banker.offer(number, prizes)
    signs = signs_of(prizes, view.edition.prizes, view.mean_at(number - 1), view.offer)
    cents = int(banker.noisy_share(number, signs, noise) * view.mean)
    return min(max(round_offer(min(cents, prizes[-1]), 1, banker.step), prizes[0]), prizes[-1])
