"""The rules: which events a command causes, or why it is refused."""

from engine.amounts.cents import MAX_AMOUNT
from engine.core.game import Command, Drawn, Event, GameEnded
from engine.errors import IllegalMove
from engine.games.briefcases import commands as do
from engine.games.briefcases import events as ev
from engine.games.briefcases.bankers.share import MAX_PERCENT
from engine.games.briefcases.view import Phase, State, View
from engine.words.translation import N_, _

Events = tuple[Event, ...]
MAX_OFFER = MAX_AMOUNT * MAX_PERCENT // 100
LONGEST_GIFT = 80

_EXPECTED = {
    Phase.FILLING: N_("The cases have not been filled yet."),
    Phase.CHOOSING: N_("Choose your own case first."),
    Phase.OPENING: N_("It is time to open a case."),
    Phase.CALLING: N_("The banker has yet to make an offer."),
    Phase.DECIDING: N_("The offer needs an answer: deal or no deal."),
    Phase.COUNTERED: N_("The banker has yet to answer the counter-offer."),
    Phase.SWAPPING_EARLY: N_("The swap needs an answer: swap for a case, or keep."),
    Phase.GAMBLING: N_("The gamble needs an answer: gamble or stick."),
    Phase.SWAPPING: N_("The swap needs an answer: swap or keep."),
    Phase.REVEALING: N_("The game is settled."),
    Phase.OVER: N_("The game is over."),
}


def decide(state: State, command: Command) -> Events:
    view = state.view
    match view.phase, command:
        case Phase.FILLING, Drawn(values):
            return (ev.CasesFilled(values),)
        case Phase.CHOOSING, do.ChooseCase(case):
            return (ev.CaseChosen(closed_case(view, case)),)
        case Phase.OPENING, do.OpenCase(case):
            return (_open(state, closed_case(view, case)),)
        case Phase.OPENING, do.RevealAll() if view.deal:
            return ev.RevealBegun(), *reveal(state, own_case(view))
        case Phase.OPENING, do.RevealAll():
            raise IllegalMove(_("The cases are revealed only after a deal. Open a case."))
        case _any, do.MakeOffer() if view.phase is Phase.CALLING or can_offer_early(view):
            return (_offer(view, command),)
        case Phase.CALLING, do.SkipOffer() if view.deal:
            return (ev.OfferSkipped(view.round),)
        case Phase.DECIDING, do.Deal():
            return (ev.DealAccepted(view.offer),)
        case Phase.DECIDING, do.NoDeal():
            return ev.OfferRefused(view.offer), *after_refusal(state)
        case Phase.SWAPPING, do.Swap():
            return ev.CaseSwapped(view.closed[0]), *reveal(state, view.closed[0])
        case Phase.SWAPPING, do.Keep():
            return ev.CaseKept(own_case(view)), *reveal(state, own_case(view))
        case Phase.DECIDING, do.LeaveUnanswered():
            return ev.LeftUnanswered(), *decide(state, do.NoDeal())
        case Phase.SWAPPING, do.LeaveUnanswered():
            return ev.LeftUnanswered(), *decide(state, do.Keep())
    raise IllegalMove(_(_EXPECTED[view.phase]))


def _open(state: State, case: int) -> Event:
    view = state.view
    if len(view.closed) == 1:
        raise IllegalMove(_("There are no more rounds. Reveal the last two cases."))
    prize = _prize_in(state, case)
    opening = ev.CaseRevealed if view.deal else ev.CaseOpened
    return opening(case, view.edition.prizes[prize], prize)


def can_offer_early(view: View) -> bool:
    """Whether the banker can make an offer within the round. He can once after each opened case."""
    is_within = 0 < view.to_open < view.edition.rounds[min(view.round, view.rounds) - 1]
    return is_within and not (view.offers and view.offers[-1].left == len(view.prizes))


def _offer(view: View, command: do.MakeOffer) -> Event:
    gift = command.gift
    for amount in (command.amount, gift.value if gift else 0):
        if type(amount) is not int or not 0 <= amount <= MAX_OFFER:
            most = view.edition.money(MAX_OFFER)
            raise IllegalMove(_("An offer is whole cents, from 0 to {most}.", most=most))
    if view.edition.ranked and command.amount not in view.edition.prizes:
        raise IllegalMove(_("An offer here is one of the prizes on the board."))
    if gift and not 0 < len(gift.label.strip()) <= LONGEST_GIFT:
        raise IllegalMove(_("A gift's name has 1 to {most} characters.", most=LONGEST_GIFT))
    left = len(view.prizes) if view.to_open else None
    kind = ev.HypotheticalOffer if view.deal else ev.OfferMade
    return kind(view.round, command.amount, gift, left)


def after_refusal(state: State) -> Events:
    if len(state.view.closed) > 1:
        return ()
    return (ev.SwapOffered(),) if state.view.edition.swap else reveal(state, own_case(state.view))


def reveal(state: State, held: int) -> Events:
    """Opens every closed case whose prize is known, the player's last, and ends the game."""
    view, prizes = state.view, state.view.edition.prizes
    cases = [*sorted({*view.closed, own_case(view)} - {held}), held]
    shown = [
        ev.CaseRevealed(case, prizes[prize], prize)
        for case in cases
        if (prize := state.layout[case - 1]) is not None
    ]
    return *shown, GameEnded(view.deal.worth if view.deal else prizes[_prize_in(state, held)])


def _prize_in(state: State, case: int) -> int:
    if (prize := state.layout[case - 1]) is None:
        raise IllegalMove(_("The record does not say what case {case} held.", case=case))
    return prize


def closed_case(view: View, case: int) -> int:
    last = view.edition.cases
    if type(case) is not int or not 1 <= case <= last:
        raise IllegalMove(
            _("There is no case {case}: they run from 1 to {last}.", case=repr(case), last=last)
        )
    if case == view.own:
        raise IllegalMove(_("Case {case} is your own: it stays closed until the end.", case=case))
    if case not in view.closed:
        raise IllegalMove(_("Case {case} is already open.", case=case))
    return case


def own_case(view: View) -> int:
    assert view.own is not None
    return view.own
