"""From logs to the rows of a spreadsheet. Amounts are in dollars, pounds or euros."""

from collections.abc import Iterator
from statistics import pstdev

from engine.amounts.cents import to_units
from engine.core.table import Table
from engine.games.briefcases import events as ev
from engine.games.briefcases.answered_offers import answered_offers
from engine.games.briefcases.imported_narration import CASES

Rows = Iterator[dict[str, object]]
_ANSWERS = {
    ev.DealAccepted: "deal",
    ev.OfferRefused: "no deal",
    ev.CaseKept: "keep",
    ev.CaseSwapped: "swap",
}


def decision_rows(table: Table) -> Rows:
    header = table.header
    for answered in answered_offers(table.view):
        yield {
            "game": header.id,
            "edition": header.game,
            "origin": header.origin.kind,
            "player": header.contestant or header.seats.player.name or "",
            "currency": header.rules.currency,
            "round": answered.round,
            "prizes_left": len(answered.prizes),
            "prizes": " ".join(str(to_units(prize)) for prize in answered.prizes),
            "lowest": to_units(answered.prizes[0]),
            "highest": to_units(answered.prizes[-1]),
            "mean": answered.mean / 100,
            "sd": pstdev(answered.prizes) / 100,
            "offer": to_units(answered.offer),
            "offer_over_mean": answered.offer / answered.mean if answered.mean else "",
            "choice": "deal" if answered.dealt else "no deal",
            "deal": int(answered.dealt),
            "winnings": to_units(table.ending.winnings) if table.ending else "",
        }


def event_rows(table: Table) -> Rows:
    """Nothing for an unfinished game, as this layout tells what the player's case holds."""
    unrecorded = table.header.unrecorded
    events = [event for move in table.moves for event in move.events] if table.ending else []
    held = {opening.case: opening.amount for opening in table.view.opened}
    chosen = None

    def row(kind: str, case: int | None = None, cents: int | None = None) -> dict[str, object]:
        return {
            "game": table.header.id,
            "event": kind,
            "case": "" if case is None or CASES in unrecorded else case,
            "amount": "" if cents is None else to_units(cents),
            "unrecorded": " ".join(unrecorded) if kind == "choose" else "",
        }

    for event in events:
        if isinstance(event, ev.CaseChosen):
            chosen = event.case
            yield row("choose", chosen, held.get(chosen))
        elif isinstance(event, ev.CaseOpened) or (
            isinstance(event, ev.CaseRevealed) and table.view.deal and event.case != chosen
        ):
            yield row("open", event.case, event.amount)
        elif isinstance(event, ev.OfferMade | ev.HypotheticalOffer):
            yield row("offer", None, event.amount)
        elif type(event) in _ANSWERS:
            yield row(_ANSWERS[type(event)])
