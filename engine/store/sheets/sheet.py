"""A table of cells under a row of headings, and reading amounts from it."""

import re
import unicodedata
from decimal import Decimal
from functools import cached_property
from pathlib import Path

from attrs import frozen

from engine.amounts.parsing import parse_amount, whole_cents
from engine.errors import BadFile, BadRequest
from engine.words.text import quoted
from engine.words.translation import _

_WITH_DECIMALS = re.compile(r"\D{0,8}[\d.,' ]*\d([.,])\d\d?\D{0,8}")


class Number(str):
    """A cell that a workbook holds as a number. It is never parsed as text."""

    currency: str | None = None
    """The sign that its format shows."""


class Uncomputed(str):
    """A formula whose result is not stored in the workbook."""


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

    def fault(self, cause: str) -> BadFile:
        return BadFile(self.path, cause, self.number, unit="row")


@frozen
class Sheet:
    name: str
    above: list[Row]
    """Titles and notes. Blank rows are left out, here and in `rows`."""
    headings: Row
    rows: list[Row]
    is_split_at_commas: bool

    def column(self, *names: str) -> int | None:
        keys = list(map(key_of, self.headings.cells))
        return next((keys.index(name) for name in names if name in keys), None)

    def amount(self, row: Row, column: int | None, currency: str | None) -> int:
        """In cents. Raises `BadRequest`."""
        if isinstance(cell := row[column], Number):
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
        """The one that the sheet's text uses, if it uses just one."""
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
