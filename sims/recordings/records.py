"""A game as it was written down, whichever layout it came in."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from engine.amounts.parsing import parse_number
from engine.core.header import Detail
from engine.errors import BadRequest, DealhouseError
from engine.games.briefcases.events import Gift
from engine.store.sheets.sheet import Moment, Row, Sheet
from engine.words.text import quoted

ID_HEADINGS = ("game", "idnumber", "gameid", "id")
_BLANKS = ("", "na", "n/a", "-", "nan", "null")

Kind = Literal[
    "choose",
    "open",
    "offer",
    "deal",
    "no deal",
    "no answer",
    "keep",
    "swap",
    "swap offer",
    "gamble offer",
    "gamble",
    "stick",
    "counter",
    "accept",
    "refuse",
]


class BadRecord(DealhouseError):
    def __init__(self, row: int, cause: str) -> None:
        super().__init__(row, cause)
        self.row, self.cause = row, cause


class Step(NamedTuple):
    row: int
    kind: Kind
    case: int | None = None
    amount: int | None = None
    gift: Gift | None = None

    @property
    def is_pick(self) -> bool:
        return self.kind in ("choose", "open")


class Player(NamedTuple):
    name: str | None
    details: tuple[Detail, ...]


class Record(NamedTuple):
    player: Player
    steps: list[Step]
    unrecorded: frozenset[str] = frozenset()


Readers = dict[str, Callable[[], Record]]
"""A function that reads each game, by its id. Each raises `BadRecord` for its own game alone."""


def amount_at(sheet: Sheet, row: Row, column: int | None, currency: str) -> int | None:
    if row[column].lower() in _BLANKS:
        return None
    try:
        return sheet.amount(row, column, currency)
    except BadRequest as error:
        raise BadRecord(row.number, f"{sheet.headings[column]}: {error}") from None


def number_at(sheet: Sheet, row: Row, column: int | None) -> int | None:
    """A whole number, which a spreadsheet may have written as 7.0."""
    if row[column].lower() in _BLANKS:
        return None
    with suppress(BadRequest):
        number = parse_number(row[column], has_decimals=True)
        if number == int(number) >= 0 and not isinstance(row[column], Moment):
            return int(number)
    cause = f"expected a whole number, found {quoted(row[column])}"
    raise BadRecord(row.number, f"{sheet.headings[column]}: {cause}")


def check_width(sheet: Sheet, row: Row) -> None:
    if strays := sheet.strays(row):
        cause = f"{quoted(strays[0])} has no heading above it."
        if sheet.is_split_at_commas:
            cause += " If a cell has a comma in it, put it in double quotes."
        raise BadRecord(row.number, cause)


def rows_by_game(sheet: Sheet, needed: list[int | None]) -> dict[str, list[Row]]:
    """Groups the rows by game.

    A row with none of the `needed` cells is a note. One with no id belongs to the game above.
    """
    games: dict[str, list[Row]] = {}
    game, name = sheet.column(*ID_HEADINGS), ""
    for row in sheet.rows:
        cells = [row[column] for column in needed]  # each is looked at, in case it is a formula
        if any(cells) and row.cells != sheet.headings.cells:
            name = row[game] or name
            games.setdefault(name, []).append(row)
    return games
