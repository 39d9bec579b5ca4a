"""The fold: the state after an event.

The events of every round build their `View` directly, as `attrs.evolve` costs four times as much.
"""

from collections.abc import Callable
from typing import Any

import attrs

from engine.core.game import Event, GameEnded
from engine.games.briefcases import events as ev
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import Phase, State, View

# Looking a member up on its enum is slow enough to show in a tournament.
_OPENING, _CALLING, _DECIDING = Phase.OPENING, Phase.CALLING, Phase.DECIDING


def start(edition: Edition) -> State:
    cases = tuple(range(1, edition.cases + 1))
    return State(View(edition, Phase.FILLING, None, cases, edition.prizes))


def evolve(state: State, event: Event) -> State:
    if type(event) is ev.CasesFilled:
        return State(_in_phase(state.view, Phase.CHOOSING), event.layout)
    return State(_FOLDS[type(event)](state.view, event), state.layout)


def _chosen(v: View, event: ev.CaseChosen) -> View:
    closed = v.closed[: event.case - 1] + v.closed[event.case :]
    return View(v.edition, _OPENING, event.case, closed, v.prizes)


def _opened(v: View, event: ev.CaseOpened | ev.CaseRevealed) -> View:
    edition, phase, prizes, closed = v.edition, v.phase, [*v.prizes], [*v.closed]
    prizes.remove(event.amount)
    if event.case != v.own:
        closed.remove(event.case)
    if phase is _OPENING and len(prizes) in edition.left_at_offer:
        phase = _CALLING
    opened = v.opened + (event,)
    return View(edition, phase, v.own, tuple(closed), tuple(prizes), opened, v.offers, v.deal)


def _offered(v: View, event: ev.OfferMade | ev.HypotheticalOffer) -> View:
    phase = _DECIDING if v.deal is None else _OPENING
    return View(v.edition, phase, v.own, v.closed, v.prizes, v.opened, v.offers + (event,), v.deal)


def _refused(v: View, event: ev.OfferRefused) -> View:
    if len(v.closed) > 1:
        return View(v.edition, _OPENING, v.own, v.closed, v.prizes, v.opened, v.offers)
    return _in_phase(v, Phase.SWAPPING if v.edition.swap else Phase.REVEALING)


def _dealt(v: View, event: ev.DealAccepted) -> View:
    return attrs.evolve(v, phase=_OPENING, deal=ev.OfferMade(v.round, event.amount))


def _swapped(v: View, event: ev.CaseSwapped) -> View:
    assert v.own is not None
    return attrs.evolve(v, phase=Phase.REVEALING, own=event.case, closed=(v.own,))


def _ended(v: View, event: GameEnded) -> View:
    return View(
        v.edition, Phase.OVER, v.own, v.closed, v.prizes, v.opened, v.offers, v.deal, event.winnings
    )


def _in_phase(v: View, phase: Phase) -> View:
    return View(v.edition, phase, v.own, v.closed, v.prizes, v.opened, v.offers, v.deal)


_FOLDS: dict[type[Event], Callable[[View, Any], View]] = {
    ev.CaseChosen: _chosen,
    ev.CaseOpened: _opened,
    ev.CaseRevealed: _opened,
    ev.OfferMade: _offered,
    ev.HypotheticalOffer: _offered,
    ev.OfferRefused: _refused,
    ev.DealAccepted: _dealt,
    ev.SwapOffered: lambda view, _: view,
    ev.CaseSwapped: _swapped,
    ev.CaseKept: lambda view, _: _in_phase(view, Phase.REVEALING),
    ev.RevealBegun: lambda view, _: _in_phase(view, Phase.REVEALING),
    GameEnded: _ended,
}
