"""A swap for any closed case, in place of a round's offer."""

import re
from collections.abc import Sequence

from attrs import evolve, frozen

from engine.core.game import Command, Event
from engine.core.spelling import find_spelling
from engine.errors import UnreadableMove
from engine.games.briefcases.decide import Events, after_refusal, closed_case, own_case
from engine.games.briefcases.evolve import moved_on
from engine.games.briefcases.twists.twist import Twist
from engine.games.briefcases.view import Phase, State, View
from engine.words.translation import N_, _


@frozen
class OfferSwap(Command):
    pass


@frozen
class SwapFor(Command):
    case: int


@frozen
class RefuseSwap(Command):
    pass


@frozen
class EarlySwapOffered(Event):
    round: int


@frozen
class EarlySwapTaken(Event):
    case: int
    """The case that the player now holds."""
    old: int


@frozen
class EarlySwapRefused(Event):
    case: int


class EarlySwap(Twist):
    commands = (OfferSwap, SwapFor, RefuseSwap)
    events = (EarlySwapOffered, EarlySwapTaken, EarlySwapRefused)
    words = {SwapFor: (N_("swap"), N_("Swap")), RefuseSwap: (N_("keep"), N_("Keep"))}
    record_names = {
        EarlySwapOffered: "swap offer",
        EarlySwapTaken: "swap",
        EarlySwapRefused: "keep",
    }
    calls = (EarlySwapOffered,)
    is_final = True

    def decide(self, state: State, command: Command) -> Events | None:
        view = state.view
        match view.phase, command:
            case Phase.CALLING, OfferSwap() if not view.deal:
                return (EarlySwapOffered(view.round),)
            case Phase.SWAPPING_EARLY, SwapFor(case):
                taken = EarlySwapTaken(closed_case(view, case), own_case(view))
                return taken, *after_refusal(evolve(state, view=self.evolve(view, taken)))
            case Phase.SWAPPING_EARLY, RefuseSwap():
                return EarlySwapRefused(own_case(view)), *after_refusal(state)
        return None

    def evolve(self, view: View, event: Event) -> View:
        if isinstance(event, EarlySwapOffered):
            return evolve(view, phase=Phase.SWAPPING_EARLY, swap_offers=view.swap_offers + 1)
        if isinstance(event, EarlySwapTaken):
            closed = sorted({*view.closed, event.old} - {event.case})
            view = evolve(view, own=event.case, closed=tuple(closed))
        return moved_on(view)

    def narrate(self, view: View, event: Event) -> str:
        if isinstance(event, EarlySwapOffered):
            return _("Round {round}: the banker offers no money, but a swap.", round=event.round)
        if isinstance(event, EarlySwapTaken):
            return _("The player swaps case {old} for case {new}.", old=event.old, new=event.case)
        return _("The player keeps case {case}.", case=view.own)

    def moves(self, view: View) -> Sequence[Command]:
        is_offered = view.phase is Phase.SWAPPING_EARLY
        return [RefuseSwap(), *map(SwapFor, view.closed)] if is_offered else []

    def default_answer(self, view: View) -> Command:
        return RefuseSwap()

    def ask(self, view: View) -> str:
        return _('Keep case {own}, or type "swap" and the number of another?', own=view.own)

    def parse(self, view: View, text: str) -> Command | None:
        """Reads a typed swap.

        Any number reads as a case, so that the rules can say what is wrong with it.
        """
        if number := re.fullmatch(r"\D*(\d{1,9})\.?", text.strip()):
            word = (re.findall(r"[^\W\d]+", text) or ["swap"])[0]
            if find_spelling({"swap": True, "case": True}, word):
                return SwapFor(int(number[1]))
        if find_spelling({"keep": True}, text):
            return RefuseSwap()
        raise UnreadableMove(_('Type "keep", or "swap" and the number of a closed case.'))
