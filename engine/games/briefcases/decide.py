"""The rules: which events a command causes, or why it is refused."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from engine.amounts.formatting import MAX_AMOUNT
from engine.core.game import Command, Drawn, Event, GameEnded
from engine.errors import IllegalMove
from engine.games.briefcases import commands as do
from engine.games.briefcases import events as ev
from engine.games.briefcases.bankers import MAX_PERCENT
from engine.games.briefcases.view import Phase, State, View

Events = tuple[Event, ...]
MAX_OFFER = MAX_AMOUNT * MAX_PERCENT // 100

# Events are values, so a tournament's games can share them, which is quicker than building each.
_shared = lru_cache(maxsize=1 << 14)
_case_revealed = _shared(ev.CaseRevealed)
_case_opened, _offer_made, _offer_refused = (
    _shared(ev.CaseOpened),
    _shared(ev.OfferMade),
    _shared(ev.OfferRefused),
)


def decide(state: State, command: Command) -> Events:
    rule = _RULES.get((state.view.phase, type(command)))
    if rule is None:
        raise IllegalMove(_EXPECTED[state.view.phase])
    return rule(state, command)


def _fill(state: State, command: Drawn) -> Events:
    return (ev.CasesFilled(command.values),)


def _choose(state: State, command: do.ChooseCase) -> Events:
    if type(command.case) is not int or command.case not in state.view.closed:
        raise _not_closed(state.view, command.case)
    return (ev.CaseChosen(command.case),)


def _open(state: State, command: do.OpenCase) -> Events:
    view, case = state.view, command.case
    if type(case) is not int or case not in view.closed:
        raise _not_closed(view, case)
    if len(view.closed) == 1:
        raise IllegalMove("There are no more rounds. Reveal the last two cases.")
    prize = state.layout[case - 1]
    if prize is None:
        raise IllegalMove(f"The record does not say what case {case} held.")
    opening = _case_opened if view.deal is None else _case_revealed
    return (opening(case, view.edition.prizes[prize], prize),)


def _offer(state: State, command: do.MakeOffer) -> Events:
    view = state.view
    if type(command.amount) is not int or not 0 <= command.amount <= MAX_OFFER:
        raise IllegalMove(f"An offer is whole cents, from 0 to {view.edition.money(MAX_OFFER)}.")
    offer = _offer_made if view.deal is None else ev.HypotheticalOffer
    return (offer(len(view.offers) + 1, command.amount),)


def _deal(state: State, command: do.Deal) -> Events:
    return (ev.DealAccepted(state.view.offer),)


def _no_deal(state: State, command: do.NoDeal) -> Events:
    view = state.view
    refusal = _offer_refused(view.offers[-1].amount)
    if len(view.closed) > 1:
        return (refusal,)
    if view.edition.swap:
        return refusal, ev.SwapOffered()
    return refusal, *_reveal(state, _own(view))


def _swap(state: State, command: do.Swap) -> Events:
    (other,) = state.view.closed
    return ev.CaseSwapped(other), *_reveal(state, other)


def _keep(state: State, command: do.Keep) -> Events:
    own = _own(state.view)
    return ev.CaseKept(own), *_reveal(state, own)


def _reveal_all(state: State, command: do.RevealAll) -> Events:
    if state.view.deal is None:
        raise IllegalMove("The cases are revealed only after a deal. Open a case.")
    return ev.RevealBegun(), *_reveal(state, _own(state.view))


def _reveal(state: State, held: int) -> Events:
    """Every closed case whose prize is known, the player's last, and then the end."""
    view = state.view
    cases = [*sorted({*view.closed, _own(view)} - {held}), held]
    shown = [
        _case_revealed(case, view.edition.prizes[prize], prize)
        for case in cases
        if (prize := state.layout[case - 1]) is not None
    ]
    if view.deal is not None:
        return *shown, GameEnded(view.deal.amount)
    if state.layout[held - 1] is None:
        raise IllegalMove(f"The record does not say what case {held} held.")
    return *shown, GameEnded(shown[-1].amount)


def _not_closed(view: View, case: int) -> IllegalMove:
    if type(case) is not int or not 1 <= case <= view.edition.cases:
        return IllegalMove(f"There is no case {case!r}: they run from 1 to {view.edition.cases}.")
    if case == view.own:
        return IllegalMove(f"Case {case} is your own: it stays closed until the end.")
    return IllegalMove(f"Case {case} is already open.")


def _own(view: View) -> int:
    assert view.own is not None
    return view.own


_RULES: dict[tuple[Phase, type[Command]], Callable[[State, Any], Events]] = {
    (Phase.FILLING, Drawn): _fill,
    (Phase.CHOOSING, do.ChooseCase): _choose,
    (Phase.OPENING, do.OpenCase): _open,
    (Phase.OPENING, do.RevealAll): _reveal_all,
    (Phase.CALLING, do.MakeOffer): _offer,
    (Phase.DECIDING, do.Deal): _deal,
    (Phase.DECIDING, do.NoDeal): _no_deal,
    (Phase.SWAPPING, do.Swap): _swap,
    (Phase.SWAPPING, do.Keep): _keep,
}
_EXPECTED = {
    Phase.FILLING: "The cases have not been filled yet.",
    Phase.CHOOSING: "Choose your own case first.",
    Phase.OPENING: "It is time to open a case.",
    Phase.CALLING: "The banker has yet to make an offer.",
    Phase.DECIDING: "The offer needs an answer: deal or no deal.",
    Phase.SWAPPING: "The swap needs an answer: swap or keep.",
    Phase.REVEALING: "The game is settled.",
    Phase.OVER: "The game is over.",
}
