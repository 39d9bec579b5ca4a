"""A game as it was written down, whichever layout it came in."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from engine.amounts.parsing import parse_amount
from engine.errors import BadRequest, DealhouseError
from engine.store.sheets.reader import Row, Sheet
from engine.words.text import quoted

ID_HEADINGS = ("game", "idnumber", "gameid", "id")
Kind = Literal["choose", "open", "offer", "deal", "no deal", "keep", "swap"]


class BadRecord(DealhouseError):
    def __init__(self, row: int, cause: str) -> None:
        super().__init__(row, cause)
        self.row, self.cause = row, cause


class Step(NamedTuple):
    row: int
    kind: Kind
    case: int | None = None
    amount: int | None = None


class Record(NamedTuple):
    steps: list[Step]
    unrecorded: frozenset[str] = frozenset()


Readers = dict[str, Callable[[], Record]]
"""By game id. Each raises `BadRecord` for its own game alone."""


def amount_at(sheet: Sheet, row: Row, column: int | None, currency: str) -> int | None:
    if row[column].lower() in ("", "na", "n/a", "-", "nan", "null"):
        return None
    try:
        return parse_amount(row[column], currency, sheet.decimal_mark)
    except BadRequest as error:
        raise BadRecord(row.number, f"{sheet.headings[column]}: {error}") from None


def number_at(sheet: Sheet, row: Row, column: int | None) -> int | None:
    """A whole number, which a spreadsheet may have written as 7.0."""
    with suppress(BadRecord):
        if (cents := amount_at(sheet, row, column, "")) is None:
            return None
        if not cents % 100:
            return cents // 100
    cause = f"expected a whole number, found {quoted(row[column])}"
    raise BadRecord(row.number, f"{sheet.headings[column]}: {cause}")


def rows_by_game(sheet: Sheet, needed: list[int | None]) -> dict[str, list[Row]]:
    """A row with none of the `needed` cells is a note. One with no id is of the game above."""
    games: dict[str, list[Row]] = {}
    game, name = sheet.column(*ID_HEADINGS), ""
    for row in sheet.rows:
        if any(row[column] for column in needed) and row.cells != sheet.headings.cells:
            name = row[game] or name
            games.setdefault(name, []).append(row)
    return games
