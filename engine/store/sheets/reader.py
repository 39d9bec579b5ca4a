"""Reading CSV, TSV and xlsx files as people save them."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import attrs

from engine.errors import BadFile
from engine.store.files import decode_text, read_bytes
from engine.store.sheets.delimited import split_lines
from engine.store.sheets.sheet import Line, Row, Sheet, row_ranges
from engine.store.sheets.writer import FORMULA_STARTS
from engine.words.language import format_number
from engine.words.text import quoted
from engine.words.translation import _, ngettext

MAX_SPREADSHEET_BYTES = 16 * 1024 * 1024
MAX_ROWS, MAX_COLUMNS = 500_000, 256
_ROWS_IN_EXCEL = 2**20
_ROWS_ABOVE_HEADINGS = 50
_ESCAPED_BREAK = re.compile(r"_x000D_(\n|_x000A_)?|_x000[AB]_", re.IGNORECASE)
"""How a workbook spells a line break. Programs that convert one to CSV often leave it in."""

_OLD_EXCEL, _ZIP = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"

IsHeading = Callable[[list[str]], bool]


class TooManyColumns(BadFile):
    """A row is wider than any sheet that we read."""


class Book(NamedTuple):
    sheets: list[Sheet]
    """Each visible sheet that has a row of headings near its top."""
    hidden: list[str]
    """Sentences about the hidden sheets and rows, which are left out."""
    other_sheets: list[str]
    """The names of the visible sheets that have cells, but no such headings."""
    text: str | None = None
    """The whole text of a file that is not a workbook."""


def read_sheets(path: Path, is_heading: IsHeading) -> list[Sheet]:
    """Reads a file's visible sheets, and warns of what is hidden."""
    book = read_book(path, is_heading)
    for sentence in book.hidden:
        warnings.warn(f"{path}: {sentence}", stacklevel=2)
    return book.sheets


def is_workbook(data: bytes) -> bool:
    return data.startswith((_OLD_EXCEL, _ZIP))


def read_book(path: Path, is_heading: IsHeading, data: bytes | None = None) -> Book:
    """Reads a workbook or a text file, which is told by its content and not by its name."""
    if data is None:
        data = read_bytes(path, MAX_SPREADSHEET_BYTES)
    if data.startswith(_OLD_EXCEL):
        raise BadFile(path, _("is an old or a locked Excel file: save it as .xlsx or .csv"))
    if data.startswith(_ZIP):
        return _read_workbook(path, data, is_heading)
    text = decode_text(path, data)
    for delimiter in "\t;,|":
        lines = _filled(path, split_lines(text, delimiter))
        if sheet := _sheet(path, lines, is_heading):
            return Book([attrs.evolve(sheet, is_split_at_commas=delimiter == ",")], [], [], text)
    return Book([], [], [], text)


def _read_workbook(path: Path, data: bytes, is_heading: IsHeading) -> Book:
    from engine.store.sheets.workbook import workbook_pages  # openpyxl is slow to import

    book = Book([], [], [])
    for page in workbook_pages(path, data):
        lines, name = _filled(path, page.lines), quoted(page.name)
        if not (first := next(lines, None)):
            continue
        sheet = _sheet(path, chain([first], lines), is_heading)
        if not page.is_visible:
            if sheet:
                book.hidden.append(_("The hidden sheet {name} is left out.", name=name))
        elif sheet:
            book.sheets.append(attrs.evolve(sheet, name=page.name, drawings=page.drawings))
            if sheet.hidden_rows:
                book.hidden.append(_about_hidden_rows(sheet.hidden_rows, name))
        else:
            book.other_sheets.append(page.name)
    return book


def _about_hidden_rows(numbers: list[int], sheet: str) -> str:
    return ngettext(
        "Row {rows} of the sheet {sheet} is hidden, and is left out.",
        "Rows {rows} of the sheet {sheet} are hidden, and are left out.",
        len(numbers),
        rows=row_ranges(numbers),
        sheet=sheet,
    )


def _sheet(path: Path, lines: Iterator[Line], is_heading: IsHeading) -> Sheet | None:
    above, hidden = list[Row](), list[int]()
    for line in islice(lines, _ROWS_ABOVE_HEADINGS + 1):
        if is_heading(line.cells) and not line.is_hidden:
            break
        if line.is_hidden:
            hidden.append(line.number)
        else:
            above.append(Row(path, line.number, line.cells))
    else:
        return None
    headings, rows = _row(path, line), []
    for line in lines:
        if line.is_hidden:
            hidden.append(line.number)
        else:
            rows.append(_row(path, line))
    return Sheet(above, headings, rows, hidden_rows=hidden)


def _row(path: Path, line: Line) -> Row:
    row = Row(path, line.number, line.cells)
    if line.has_open_quote:
        raise row.fault(_('a quote (") is opened and never closed. Close it, or take it out'))
    return row


def _filled(path: Path, lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        cells = list(map(_cleaned, line.cells)) if any(line.cells) else []
        if line.number > (MAX_ROWS if any(cells) else _ROWS_IN_EXCEL):
            raise BadFile(
                path, _("has more than the limit of {most} rows", most=format_number(MAX_ROWS, 0))
            )
        if any(cells[MAX_COLUMNS:]):
            cause = _("has more than the limit of {most} columns", most=MAX_COLUMNS)
            raise TooManyColumns(path, cause, line.number, "row")
        if any(cells):
            yield Line(line.number, cells[:MAX_COLUMNS], line.is_hidden, line.has_open_quote)


def _cleaned(cell: str) -> str:
    """Tidies a cell, and takes off the apostrophe that keeps text from being a formula."""
    if type(cell) is not str:
        return cell
    if "_x000" in cell:
        cell = _ESCAPED_BREAK.sub("\n", cell).replace("_x0009_", "\t")
    cell = cell.strip().strip("\ufeff\u200b")
    return cell[1:] if cell[:1] == "'" and cell[1:].startswith(FORMULA_STARTS) else cell
