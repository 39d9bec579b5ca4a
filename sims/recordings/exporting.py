"""From logs to the rows of a spreadsheet. Amounts are in dollars, pounds or euros."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import pstdev

from engine.amounts.cents import to_units
from engine.core.game import Event, GameEnded, Seat
from engine.core.header import Header
from engine.core.table import Table
from engine.games.briefcases import events as ev
from engine.games.briefcases.answered_offers import answered_offers
from engine.games.briefcases.imported_narration import CASES
from engine.games.briefcases.plugin import TWISTS
from engine.store.sheets.sheet import key_of

Row = dict[str, object]
Rows = Iterator[Row]
_NUMBER = re.compile(
    r"-?(0|[1-9][0-9]{0,14})([.,]([0-9]{1,2}|[0-9]{4,15}))?|-?0[.,][0-9]{3}|\+[0-9]{1,3}"
)
"""Matches a plain number. A code such as 007 stays text, and so does the ambiguous 1.750."""
ROW_NAMES: dict[type[Event], str | None] = {
    **dict.fromkeys((ev.CasesFilled, ev.SwapOffered, ev.RevealBegun, GameEnded)),
    ev.CaseChosen: "choose",
    ev.CaseOpened: "open",
    ev.CaseRevealed: "open",
    ev.OfferMade: "offer",
    ev.HypotheticalOffer: "offer",
    ev.OfferSkipped: "offer",
    ev.DealAccepted: "deal",
    ev.OfferRefused: "no deal",
    ev.LeftUnanswered: "no answer",
    ev.CaseKept: "keep",
    ev.CaseSwapped: "swap",
    **{event: name for twist in TWISTS for event, name in twist.record_names.items()},
}
"""Every event of the game. None is for one that gets no row."""


def decision_rows(table: Table) -> Rows:
    header = table.header
    for answered in answered_offers(table.view):
        yield {
            "game": header.id,
            "edition": header.game,
            "origin": header.origin.kind,
            "player": player_of(header),
            "currency": header.rules.currency,
            "round": answered.round,
            "prizes_left": len(answered.prizes),
            "prizes": " ".join(str(to_units(prize)) for prize in answered.prizes),
            "lowest": to_units(answered.prizes[0]),
            "highest": to_units(answered.prizes[-1]),
            "mean": answered.mean / 100,
            "sd": pstdev(answered.prizes) / 100,
            "offer": to_units(answered.offer),
            "offer_over_mean": answered.offer / answered.mean if answered.mean else None,
            "choice": answered.choice,
            "deal": int(answered.dealt),
            "winnings": to_units(table.ending.winnings) if table.ending else None,
            "twist": answered.twist,
            "price": to_units(answered.price) if answered.price else None,
            "no_advice": int(bool(header.no_advice or header.origin.daily or header.show)),
        }


def event_rows(table: Table) -> Rows:
    """A row for each event. An unfinished game has none, as they would show what its case holds."""
    unrecorded = table.header.unrecorded
    held = {opening.case: opening.amount for opening in table.view.opened}
    for move in table.moves if table.ending else ():
        is_reveal = isinstance(move.events[-1], GameEnded)
        is_unanswered = isinstance(move.events[0], ev.LeftUnanswered)
        for event in move.events[:1] if is_unanswered else move.events:
            kind, case = ROW_NAMES[type(event)], getattr(event, "case", None)
            if isinstance(event, ev.CaseRevealed) and is_reveal:
                kind = kind if table.view.deal and case != table.view.own else None
            if kind is None or (kind == "deal" and move.seat is Seat.BANKER):
                continue
            case = None if kind == "keep" else case
            cents = (
                getattr(event, "amount", None)
                if kind in ("offer", "counter")
                else held.get(case or 0)
            )
            gift = getattr(event, "gift", None)
            yield {
                "game": table.header.id,
                "event": kind,
                "case": "" if case is None or CASES in unrecorded else case,
                "amount": "" if cents is None else to_units(cents),
                "unrecorded": " ".join(unrecorded) if kind == "choose" else "",
                "extra": gift.label if gift else "",
                "extra_value": to_units(gift.value) if gift and gift.value else "",
                "player": player_of(table.header) if kind == "choose" else "",
            }


def player_of(header: Header) -> str:
    """The player's name. A bot that was given no name goes by its SPEC."""
    return header.contestant or header.seats.player.name or ""


def with_details(games: Sequence[tuple[Header, list[Row]]]) -> list[Row]:
    """The rows of all the games, with a column for each detail that any of the players has."""
    own_columns = {key_of(name) for _header, rows in games[:1] for name in rows[0]}
    texts: dict[str, dict[int, str]] = defaultdict(dict)
    for place, (header, _rows) in enumerate(games):
        for detail in header.details:
            is_taken = key_of(detail.heading) in own_columns
            texts[f"player_{detail.heading}" if is_taken else detail.heading][place] = detail.text
    columns = {heading: _as_numbers_if_all_are(by_game) for heading, by_game in texts.items()}
    return [
        row | {heading: by_game.get(place) for heading, by_game in columns.items()}
        for place, (_header, rows) in enumerate(games)
        for row in rows
    ]


def _as_numbers_if_all_are(texts: Mapping[int, str]) -> Mapping[int, object]:
    if not all(map(_NUMBER.fullmatch, texts.values())):
        return texts
    plain = {place: text.replace(",", ".") for place, text in texts.items()}
    return {place: float(text) if "." in text else int(text) for place, text in plain.items()}
