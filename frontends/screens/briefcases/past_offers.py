"""The offers so far, ready to be listed or drawn as a chart."""

from typing import NamedTuple

from engine.amounts.formatting import format_short
from engine.games.briefcases.events import HypotheticalOffer, Offer
from engine.games.briefcases.view import View
from engine.words.language import cached_text


class PastOffer(NamedTuple):
    round: int
    amount: str
    taken: bool
    for_fun: bool
    along: float
    """How far through the rounds it came, from 0 to 1."""
    size: float
    """Its size relative to the largest offer so far, from 0 to 1."""
    height: float
    """Its height on the chart, from 0 to 1, as is the mean's."""
    mean_height: float


class Offers(NamedTuple):
    made: tuple[PastOffer, ...]
    rounds: int
    top_prize: str
    """The top prize as text, to measure by, since no offer is likely to need more room."""
    start_height: float
    """The mean of the whole board, on the chart."""
    axis: tuple[str, ...]
    """The labels at the top, the middle and the bottom of the chart."""


@cached_text
def offers_of(view: View) -> Offers:
    edition = view.edition
    means = [view.mean_with(view.left_at(offer)) for offer in view.offers]
    largest = max([1, *(offer.amount for offer in view.offers)])
    top = max(largest, edition.mean, *means)
    made = (
        PastOffer(
            offer.round,
            f"{edition.money(offer.amount)}+" if offer.gift else edition.money(offer.amount),
            taken=offer == view.deal,
            along=_rounds_played(view, offer) / view.rounds,
            for_fun=isinstance(offer, HypotheticalOffer),
            size=offer.amount / largest,
            height=offer.amount / top,
            mean_height=mean / top,
        )
        for offer, mean in zip(view.offers, means, strict=True)
    )
    marks = (round(int(cents), -2 if top > 1000 else 0) for cents in (top, top / 2, 0))
    axis = (
        format_short(cents, edition.currency) if edition.values_are_public else ""
        for cents in marks
    )
    top_prize = edition.money(edition.prizes[-1])
    return Offers(tuple(made), view.rounds, top_prize, edition.mean / top, tuple(axis))


def _rounds_played(view: View, offer: Offer) -> float:
    unopened = view.left_at(offer) - view.edition.left_at_offer[offer.round - 1]
    return offer.round - unopened / view.edition.rounds[offer.round - 1]
