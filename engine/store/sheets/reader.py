"""Reading CSV, TSV and xlsx files as people save them."""

import csv
import io
import warnings
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from engine.errors import BadFile
from engine.store.files import decode_text, read_bytes
from engine.store.sheets.sheet import Row, Sheet
from engine.store.sheets.workbook import workbook_pages
from engine.store.sheets.writer import FORMULA_STARTS
from engine.words.language import format_number
from engine.words.text import quoted
from engine.words.translation import _

MAX_SPREADSHEET_BYTES = 16 * 1024 * 1024
MAX_ROWS, MAX_COLUMNS = 500_000, 256
_ROWS_IN_EXCEL = 2**20
_ROWS_ABOVE_HEADINGS = 50

IsHeading = Callable[[list[str]], bool]


def read_sheets(path: Path, is_heading: IsHeading) -> list[Sheet]:
    """Each visible sheet that has a row of headings near its top."""
    data = read_bytes(path, MAX_SPREADSHEET_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadFile(path, _("is an old or a locked Excel file: save it as .xlsx or .csv"))
    if data.startswith(b"PK\x03\x04"):
        return list(_visible_sheets(path, data, is_heading))
    text = decode_text(path, data)
    for delimiter in "\t;,|":
        if sheet := _sheet(path, "", _split(path, text, delimiter), is_heading, delimiter == ","):
            return [sheet]
    return []


def _visible_sheets(path: Path, data: bytes, is_heading: IsHeading) -> Iterator[Sheet]:
    for name, is_visible, lines in workbook_pages(path, data):
        sheet = _sheet(path, name, lines, is_heading)
        if sheet and is_visible:
            yield sheet
        elif sheet:
            warnings.warn(
                _("{path}: the hidden sheet {name} is left out.", path=path, name=quoted(name)),
                stacklevel=2,
            )


def _split(path: Path, text: str, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from reader
    except csv.Error as error:
        raise BadFile(
            path, _("cannot be read as a table: {cause}", cause=error), reader.line_num
        ) from None


def _sheet(
    path: Path,
    name: str,
    lines: Iterable[list[str]],
    is_heading: IsHeading,
    at_commas: bool = False,
) -> Sheet | None:
    rows, above = _filled_rows(path, lines), list[Row]()
    for row in rows:
        if is_heading(row.cells):
            return Sheet(name, above, row, list(rows), at_commas)
        if len(above) == _ROWS_ABOVE_HEADINGS:
            break
        above.append(row)
    return None


def _filled_rows(path: Path, lines: Iterable[list[str]]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        cells = list(map(_cleaned, line)) if any(line) else []
        if number > (MAX_ROWS if any(cells) else _ROWS_IN_EXCEL):
            raise BadFile(
                path, _("has more than the limit of {most} rows", most=format_number(MAX_ROWS, 0))
            )
        if any(cells[MAX_COLUMNS:]):
            raise BadFile(
                path,
                _("has more than the limit of {most} columns", most=MAX_COLUMNS),
                number,
                "row",
            )
        if any(cells):
            yield Row(path, number, cells[:MAX_COLUMNS])


def _cleaned(cell: str) -> str:
    """Also takes off the apostrophe that keeps text from being a formula."""
    if type(cell) is not str:
        return cell
    cell = cell.strip().strip("\ufeff\u200b")
    return cell[1:] if cell[:1] == "'" and cell[1:].startswith(FORMULA_STARTS) else cell
