"""The state after an event."""

from attrs import evolve as changed

from engine.core.game import Event, GameEnded
from engine.games.briefcases import events as ev
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import Phase, State, View


def start(edition: Edition) -> State:
    cases = tuple(range(1, edition.cases + 1))
    return State(View(edition, Phase.FILLING, None, cases, edition.prizes))


def evolve(state: State, event: Event) -> State:
    if isinstance(event, ev.CasesFilled):
        return State(changed(state.view, phase=Phase.CHOOSING), event.layout)
    return State(_view_after(state.view, event), state.layout)


def _view_after(view: View, event: Event) -> View:
    match event:
        case ev.CaseChosen(case):
            return changed(view, phase=Phase.OPENING, own=case, closed=_without(view.closed, case))
        case ev.CaseOpened() | ev.CaseRevealed():
            prizes = _without(view.prizes, event.amount)
            ends_round = view.phase is Phase.OPENING and len(prizes) in view.edition.left_at_offer
            return changed(
                view,
                phase=Phase.CALLING if ends_round else view.phase,
                closed=view.closed if event.case == view.own else _without(view.closed, event.case),
                prizes=prizes,
                opened=(*view.opened, event),
            )
        case ev.OfferMade():
            return changed(view, phase=Phase.DECIDING, offers=(*view.offers, event))
        case ev.HypotheticalOffer():
            return changed(view, phase=Phase.OPENING, offers=(*view.offers, event))
        case ev.OfferRefused() if len(view.closed) > 1:
            return changed(view, phase=Phase.OPENING)
        case ev.OfferRefused():
            return changed(view, phase=Phase.SWAPPING if view.edition.swap else Phase.REVEALING)
        case ev.DealAccepted(amount):
            return changed(view, phase=Phase.OPENING, deal=ev.OfferMade(view.round, amount))
        case ev.CaseSwapped(case) if view.own:
            return changed(view, phase=Phase.REVEALING, own=case, closed=(view.own,))
        case ev.CaseKept() | ev.RevealBegun():
            return changed(view, phase=Phase.REVEALING)
        case GameEnded(winnings):
            return changed(view, phase=Phase.OVER, winnings=winnings)
    return view


def _without(items: tuple[int, ...], item: int) -> tuple[int, ...]:
    place = items.index(item)
    return items[:place] + items[place + 1 :]
