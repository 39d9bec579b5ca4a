"""The slow calculations of Deal or No Deal. Each imports NumPy only in the process that runs it."""

from collections.abc import Iterator, Sequence

from engine.core.header import Occupant
from engine.core.moves import Update
from engine.games.briefcases.view import View
from frontends.scene.toolkit.report import Report
from sims.review.tastes import OwnTaste


def advice(view: View, banker: Occupant | None, own: OwnTaste) -> Iterator[Report]:
    """On the offer, or at the banker's gamble on the deal that is at stake."""
    from frontends.scene.briefcases.advice import advice_drafts

    offer, is_gamble = view.deal.worth if view.deal else view.offer, view.deal is not None
    return advice_drafts(view.edition, view.prizes, offer, own, banker, view.can_counter, is_gamble)


def review(
    updates: Sequence[Update], view: View, banker: Occupant | None, own: OwnTaste
) -> Iterator[Report]:
    from frontends.scene.briefcases.review import review_drafts

    return review_drafts(updates, view, banker, own)


def valuation(view: View, own: OwnTaste) -> Iterator[str]:
    from frontends.scene.briefcases.advice import worth_of_playing_on

    return worth_of_playing_on(view.edition, view.prizes, own)
