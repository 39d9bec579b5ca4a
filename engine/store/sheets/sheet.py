"""A table of cells under a row of headings, and reading amounts from it."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from attrs import Factory, frozen

from engine.amounts.parsing import parse_amount, whole_cents
from engine.errors import BadFile, BadRequest
from engine.store.sheets.number_formats import currency_shown, is_percentage, show_number
from engine.words.text import listed, quoted
from engine.words.translation import _

SCRIPTS = {
    "superscript": str.maketrans("0123456789+-−=()nx", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣ"),
    "subscript": str.maketrans("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"),
}

_WITH_DECIMALS = re.compile(r"\D{0,8}[\d.,' ]*\d([.,])\d\d?\D{0,8}")
_MONTH = "(Jan|Feb|Mar|Mrz|Mär|mrt|Apr|Ma[iy]|mei|Jun|Jul|Aug|Sep|O[ck]t|Nov|De[cz])"
_SAVED_DATE = re.compile(rf"\d\d?-{_MONTH}|\d\d\. {_MONTH}|{_MONTH}-\d\d", re.IGNORECASE)
"""What Excel writes to a CSV file for a fraction that it took for a date."""


class Number(str):
    """A cell that a workbook holds as a number. It is never parsed as text."""

    number_format = "General"

    @property
    def currency(self) -> str | None:
        return currency_shown(self.number_format)


class Moment(str):
    """A cell that a workbook holds as a date or a time, as it is shown."""

    may_be_mistaken = False


class Uncomputed(str):
    """A formula whose result is not stored in the workbook."""


class Drawing(NamedTuple):
    """A picture, a chart or a shape in a workbook."""

    row: int
    column: int
    read: Callable[[], bytes] | None
    """A function that reads the picture.

    It is None for anything but a picture inside the workbook.
    """
    covers_next_row: bool = False


class Line(NamedTuple):
    """A row as its file gives it."""

    number: int
    cells: list[str]
    is_hidden: bool = False
    has_open_quote: bool = False


@frozen
class Row:
    path: Path
    number: int
    cells: list[str]

    def __getitem__(self, column: int | None) -> str:
        cell = self.cells[column] if column is not None and column < len(self.cells) else ""
        if isinstance(cell, Uncomputed):
            raise self.fault(
                _(
                    "the formula {formula} has no stored result. Open the workbook in a spreadsheet"
                    " program, save it, and try again",
                    formula=quoted(cell),
                )
            )
        return cell

    def shown(self, column: int | None) -> str:
        """A cell as the spreadsheet shows it, where 0.25 may be 25%."""
        if isinstance(cell := self[column], Number):
            # A format such as `;;;` hides a number, but does not take it away.
            return show_number(Decimal(cell), cell.number_format) or str(cell)
        return str(cell)

    def warning_about(self, column: int) -> str | None:
        """A sentence, if the cell looks like text that a spreadsheet took for a date."""
        cell = self[column]
        if cell.may_be_mistaken if isinstance(cell, Moment) else _SAVED_DATE.fullmatch(cell):
            return _(
                "Cell {cell} holds the date or time {text}. If you typed something else, such as "
                "3/4 or 3:4, format the cell as text and type it again.",
                cell=letter_of(column) + str(self.number),
                text=quoted(cell),
            )
        return None

    def fault(self, cause: str) -> BadFile:
        return BadFile(self.path, cause, self.number, unit="row")


@frozen
class Sheet:
    above: list[Row]
    """The titles and notes above the headings. Blank rows are left out, here and in `rows`."""
    headings: Row
    rows: list[Row]
    name: str = ""
    is_split_at_commas: bool = False
    hidden_rows: list[int] = Factory(list)
    drawings: list[Drawing] = Factory(list)

    def column(self, *names: str) -> int | None:
        keys = list(map(key_of, self.headings.cells))
        return next((keys.index(name) for name in names if name in keys), None)

    def amount(self, row: Row, column: int | None, currency: str | None) -> int:
        """Reads a cell as cents. Raises `BadRequest`."""
        cell = row[column]
        if isinstance(cell, Moment) or (
            isinstance(cell, Number) and is_percentage(cell.number_format)
        ):
            cause = _("expected an amount, but the cell is formatted to show {text}")
            raise BadRequest(cause.format(text=quoted(row.shown(column))))
        if isinstance(cell, Number):
            return whole_cents(100 * Decimal(cell), cell)
        if self.is_split_at_commas and column is not None and self._runs_on(row, column):
            joined = quoted(f"{cell},{row[column + 1]}")
            raise BadRequest(
                _("{amount} is split in two at its comma. Put it in double quotes", amount=joined)
            )
        return parse_amount(cell, currency, self._decimal_mark)

    def strays(self, row: Row) -> list[str]:
        """The cells to the right of the last heading."""
        return list(filter(None, row.cells[self._width :]))

    @cached_property
    def _width(self) -> int:
        return len(self.headings.cells)

    @cached_property
    def _decimal_mark(self) -> str | None:
        """The decimal mark of the sheet's text, if it uses just one."""
        cells = (cell for row in (self.headings, *self.rows) for cell in row.cells)
        texts = (cell for cell in cells if type(cell) is str and ("," in cell or "." in cell))
        marks = {found[1] for found in map(_WITH_DECIMALS.fullmatch, texts) if found}
        return marks.pop() if len(marks) == 1 else None

    def _runs_on(self, row: Row, column: int) -> bool:
        """Whether the next cell is the rest of this amount, as in `£25,000` with no quotes."""
        rest = re.match(r"\d+", row[column + 1])
        if not (rest and row[column][-1:].isdigit()):
            return False
        if len(row.cells) > self._width or re.fullmatch(r"0\d\d?", rest[0]):
            return True
        is_group = re.fullmatch(r"\d{3}(\.\d\d?)?\s*\W?", row[column + 1])
        return bool(is_group) and column + 1 not in self._columns_of_numbers

    @cached_property
    def _columns_of_numbers(self) -> set[int]:
        return {
            column
            for column in range(self._width)
            if 2 * sum(row[column][-1:].isdigit() for row in self.rows) > len(self.rows)
        }


def key_of(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def letter_of(column: int) -> str:
    return (letter_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def row_ranges(numbers: list[int]) -> str:
    """Lists row numbers briefly, as in `2, 5-9 and 12`."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return listed(f"{run[0]}-{run[-1]}" if run[1:] else run[0] for run in runs)
