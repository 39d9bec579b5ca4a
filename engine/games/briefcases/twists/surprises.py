"""What a formula banker does, including the twists that he springs."""

from engine.core.dealer import Stream, same_for_whole_game
from engine.core.game import Command
from engine.errors import IllegalMove
from engine.games.briefcases.bankers.formula import Formula
from engine.games.briefcases.commands import MakeOffer
from engine.games.briefcases.twists.counter import formula_answer
from engine.games.briefcases.twists.early_swap import OfferSwap
from engine.games.briefcases.twists.gamble import OfferGamble, can_offer_gamble
from engine.games.briefcases.view import Phase, View
from engine.words.translation import _


def formula_move(formula: Formula, view: View, noise: Stream) -> Command | None:
    """The move of a formula banker. It is None on the player's turn, unless he interrupts."""
    if view.phase is Phase.COUNTERED:
        if not view.edition.counter:
            raise IllegalMove(_("This game has no counter-offer."))
        return formula_answer(view, noise)
    planned = _planned_twist(view, same_for_whole_game(noise)) if view.edition.twists else None
    if view.phase is not Phase.CALLING:
        is_now = planned == len(view.prizes) and not view.deal
        return MakeOffer(formula.offer_for(view, noise)) if is_now else None
    if planned == len(view.prizes) and not view.deal:
        return OfferSwap()
    if planned and view.deal and planned < view.left_at(view.deal) and can_offer_gamble(view):
        return OfferGamble()
    return MakeOffer(formula.offer_for(view, noise))


def _planned_twist(view: View, plan: Stream) -> int | None:
    """In every second game, how many prizes will be left at his twist.

    At the end of a round it is a swap, and within one an offer. If the player deals before then,
    it is the gamble.
    """
    ends = view.edition.left_at_offer
    within = [left for left in range(3, view.edition.cases - 1) if left not in ends]
    if plan.below(2):
        return None
    moments = within if within and plan.below(2) else ends[:-1]
    return moments[plan.below(len(moments))] if moments else None
