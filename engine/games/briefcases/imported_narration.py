"""The log book of a real game, which says only what its record says."""

from collections.abc import Collection

from engine.core.game import Event
from engine.games.briefcases import events as ev
from engine.games.briefcases.narration import narrate
from engine.games.briefcases.view import Phase, View
from engine.words.translation import _, ngettext

CASES, ORDER, SWAP = "cases", "order", "swap"
"""What a header can list as unrecorded: case numbers, the order within a round, and the swap."""


def retell(view: View, event: Event, unrecorded: Collection[str]) -> str | None:
    prize_name = view.edition.prize_name
    match event:
        case ev.CaseOpened() if ORDER in unrecorded:
            if view.phase is not Phase.CALLING:
                return None
            together = view.opened[-view.edition.rounds[view.round - 1] :]
            names = "; ".join(prize_name(prize) for prize in sorted(one.prize for one in together))
            return ngettext(
                "Opened: {prizes}.",
                "Opened, in an order that was not recorded: {prizes}.",
                len(together),
                prizes=names,
            )
        case ev.SwapOffered() if SWAP in unrecorded:
            return None
        case ev.CaseKept() | ev.CaseSwapped() if SWAP in unrecorded:
            return _("The swap was not recorded.")
        case _ if CASES not in unrecorded:
            return narrate(view, event)
        case ev.CaseChosen():
            return _("The player sets a case aside. The case numbers were not recorded.")
        case ev.CaseRevealed(case, prize=prize) if case == view.own:
            return _("The player's case held {prize}.", prize=prize_name(prize))
        case ev.CaseOpened(prize=prize) | ev.CaseRevealed(prize=prize):
            return _("Another case held {prize}.", prize=prize_name(prize))
        case ev.SwapOffered():
            return _("A swap is offered.")
        case ev.CaseKept():
            return _("The player keeps their case.")
        case ev.CaseSwapped():
            return _("The player swaps.")
        case ev.RevealBegun():
            return _("The closed cases are revealed, as far as they were recorded.")
    return narrate(view, event)
