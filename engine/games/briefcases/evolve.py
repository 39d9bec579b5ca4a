"""The state after an event."""

from operator import attrgetter

import attrs
from attrs import evolve as changed

from engine.core.game import Event, GameEnded
from engine.games.briefcases import events as ev
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import Phase, State, View

_FIELDS_AFTER_OPENED = attrgetter(*list(attrs.fields_dict(View))[7:])


def start(edition: Edition) -> State:
    cases = tuple(range(1, edition.cases + 1))
    return State(View(edition, Phase.FILLING, None, cases, edition.prizes))


def evolve(state: State, event: Event) -> State:
    if isinstance(event, ev.CasesFilled):
        return State(changed(state.view, phase=Phase.CHOOSING), event.layout)
    return State(view_after(state.view, event), state.layout)


def view_after(view: View, event: Event) -> View:
    match event:
        case ev.CaseOpened() | ev.CaseRevealed():
            return _after_opening(view, event)
        case ev.CaseChosen(case):
            return changed(view, phase=Phase.OPENING, own=case, closed=_without(view.closed, case))
        case ev.OfferMade():
            return changed(view, phase=Phase.DECIDING, offers=(*view.offers, event))
        case ev.HypotheticalOffer():
            return moved_on(changed(view, offers=(*view.offers, event)))
        case ev.LeftUnanswered() if view.phase is Phase.DECIDING:
            return changed(view, unanswered=(*view.unanswered, view.offers[-1]))
        case ev.OfferRefused() | ev.OfferSkipped():
            return moved_on(view)
        case ev.DealAccepted(amount):
            offer = view.offers[-1]
            is_own_price = view.phase is Phase.COUNTERED
            cash, gift = (amount, None) if is_own_price else (offer.amount, offer.gift)
            return moved_on(changed(view, deal=ev.OfferMade(offer.round, cash, gift, offer.left)))
        case ev.CaseSwapped(case) if view.own:
            return changed(view, phase=Phase.REVEALING, own=case, closed=(view.own,))
        case ev.CaseKept() | ev.RevealBegun():
            return changed(view, phase=Phase.REVEALING)
        case GameEnded(winnings):
            return changed(view, phase=Phase.OVER, winnings=winnings)
    return view


def _after_opening(view: View, event: ev.CaseOpened | ev.CaseRevealed) -> View:
    """The view after a case is opened. It avoids `changed`, which takes three times as long."""
    edition, own, phase = view.edition, view.own, view.phase
    closed = view.closed if event.case == own else _without(view.closed, event.case)
    prizes, opened = _without(view.prizes, event.amount), (*view.opened, event)
    if len(prizes) in edition.left_at_offer and phase is Phase.OPENING:
        phase = Phase.CALLING
    return View(
        edition, phase, own, closed, prizes, view.round, opened, *_FIELDS_AFTER_OPENED(view)
    )


def moved_on(view: View) -> View:
    """The view once the banker's call is over. A call within a round does not end that round."""
    phase = Phase.OPENING
    if len(view.closed) == 1 and not view.deal:
        phase = Phase.SWAPPING if view.edition.swap else Phase.REVEALING
    rounds_over = sum(left >= len(view.prizes) for left in view.edition.left_at_offer)
    return changed(view, phase=phase, round=rounds_over + 1)


def _without(items: tuple[int, ...], item: int) -> tuple[int, ...]:
    place = items.index(item)
    return items[:place] + items[place + 1 :]
