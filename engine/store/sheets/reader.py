"""Reading CSV, TSV and xlsx files as people save them."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from itertools import islice
from pathlib import Path

from attrs import frozen

from engine.errors import BadFile
from engine.extras import require
from engine.store.files import decode_text, format_size, read_bytes
from engine.store.sheets.writer import FORMULA_STARTS

MAX_SPREADSHEET_BYTES = 16 * 1024 * 1024
MAX_UNPACKED_BYTES = 128 * 1024 * 1024
MAX_ROWS, MAX_COLUMNS = 500_000, 256
_ROWS_ABOVE_HEADINGS = 50


@frozen
class Row:
    number: int
    cells: list[str]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@frozen
class Sheet:
    name: str
    headings: Row
    rows: list[Row]
    """Those below the headings, without blank ones."""
    decimal_mark: str | None
    """What its other numbers say that `1.700` means, if they agree."""

    def column(self, *names: str) -> int | None:
        keys = list(map(key_of, self.headings.cells))
        return next((keys.index(name) for name in names if name in keys), None)


def key_of(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def read_sheets(path: Path, is_heading: Callable[[list[str]], bool]) -> list[Sheet]:
    """Each sheet that has a row of headings near its top."""
    data = read_bytes(path, MAX_SPREADSHEET_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadFile(path, "is an old or a locked Excel file: save it as .xlsx or .csv")
    if data.startswith(b"PK\x03\x04"):
        return _workbook(path, data, is_heading)
    text = decode_text(path, data)
    for delimiter in "\t;,|":
        if sheet := _sheet(path, "", _delimited(path, text, delimiter), is_heading):
            return [sheet]
    return []


def _delimited(path: Path, text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            yield Row(number, list(map(_cleaned, cells)))
    except csv.Error as error:
        raise BadFile(path, f"cannot be read as a table: {error}", reader.line_num) from None


def _workbook(path: Path, data: bytes, is_heading: Callable[[list[str]], bool]) -> list[Sheet]:
    require("openpyxl", "research", "Reading .xlsx")
    from openpyxl import load_workbook

    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
            > MAX_UNPACKED_BYTES
        ):
            raise BadFile(
                path, f"unpacks to more than the limit of {format_size(MAX_UNPACKED_BYTES)}"
            )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and other things that are not data
            sheets = []
            for page in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                page.reset_dimensions()  # some programs state them wrongly
                values = enumerate(page.iter_rows(values_only=True), 1)
                rows = (
                    Row(number, list(map(_cell_text, cells[:MAX_COLUMNS])))
                    for number, cells in values
                )
                sheets.append(_sheet(path, page.title, rows, is_heading))
    except BadFile:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise BadFile(
            path, f"is not a workbook that can be read ({type(error).__name__})"
        ) from None
    return [sheet for sheet in sheets if sheet]


def _cell_text(value: object) -> str:
    if isinstance(value, float):
        return f"{Decimal(f'{value:.12g}').normalize():f}"
    return "" if value is None else _cleaned(str(value))


def _cleaned(cell: str) -> str:
    """Also takes off the apostrophe that keeps text from being a formula."""
    cell = cell.strip().strip("\ufeff\u200b")
    return cell[1:] if cell[:1] == "'" and cell[1:].startswith(FORMULA_STARTS) else cell


def _sheet(
    path: Path, name: str, rows: Iterable[Row], is_heading: Callable[[list[str]], bool]
) -> Sheet | None:
    rest = iter(rows)
    headings = next(
        (row for row in islice(rest, _ROWS_ABOVE_HEADINGS) if is_heading(row.cells)), None
    )
    if headings is None:
        return None
    body = []
    for row in rest:
        if row.number > MAX_ROWS:
            raise BadFile(path, f"has more than the limit of {MAX_ROWS:,} rows")
        if any(row.cells):
            body.append(row)
    cells = "\n".join(
        cell for row in (headings, *body) for cell in row.cells if "," in cell or "." in cell
    )
    marks = set(re.findall(r"^\D{0,4}[\d.,]*\d([.,])\d\d?\D{0,4}$", cells, re.MULTILINE))
    return Sheet(name, headings, body, marks.pop() if len(marks) == 1 else None)
