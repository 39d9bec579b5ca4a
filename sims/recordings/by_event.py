"""The layout with a row for each event."""

import warnings
from functools import partial
from typing import get_args

from engine.games.briefcases.edition import Edition
from engine.games.briefcases.events import Gift
from engine.games.briefcases.imported_narration import CASES, ORDER, SWAP
from engine.store.sheets.sheet import Row, Sheet, key_of
from engine.words.text import listed, quoted
from sims.recordings.players import players_in
from sims.recordings.records import (
    BadRecord,
    Kind,
    Player,
    Readers,
    Record,
    Step,
    amount_at,
    check_width,
    number_at,
    rows_by_game,
)

_KINDS: dict[str, Kind] = {key_of(kind): kind for kind in get_args(Kind)}


def fits(headings: set[str]) -> bool:
    return {"event", "amount"} <= headings


def readers(sheet: Sheet, edition: Edition) -> Readers:
    needed = [sheet.column("event"), sheet.column("case", "box"), sheet.column("amount")]
    columns = [*needed, *map(sheet.column, ("extra", "extravalue", "unrecorded"))]
    games = rows_by_game(sheet, needed)
    players = players_in(sheet, games, columns)
    return {
        name: partial(_record, sheet, rows, edition, columns, players[name])
        for name, rows in games.items()
    }


def _record(
    sheet: Sheet, rows: list[Row], edition: Edition, columns: list[int | None], player: Player
) -> Record:
    event, case, amount, extra, extra_value, unrecorded = columns
    steps = []
    for row in rows:
        if (kind := _KINDS.get(key_of(row[event]))) is None:
            raise BadRecord(
                row.number,
                f"event: expected {listed(_KINDS.values(), 'or')}, found {quoted(row[event])}",
            )
        cents, value = (amount_at(sheet, row, at, edition.currency) for at in (amount, extra_value))
        check_width(sheet, row)
        if (row[extra] or value) and not (row[extra] and kind == "offer"):
            raise BadRecord(row.number, "a gift needs a name under extra, in the row of an offer")
        gift = Gift(row.shown(extra), value or 0) if row[extra] else None
        if extra is not None and (warning := row.warning_about(extra)):
            warnings.warn(f"{row.path}: {warning}", stacklevel=2)
        steps.append(Step(row.number, kind, number_at(sheet, row, case), cents, gift))
    if unrecorded is not None:
        words = frozenset(rows[0][unrecorded].lower().split())
        return Record(player, steps, words & {CASES, ORDER, SWAP})
    # `keep` says only that the player ended with their own case.
    return Record(player, steps, frozenset([SWAP] if steps[-1].kind == "keep" else []))
