"""The cells of an xlsx file."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.styles.numbers import is_date_format
from openpyxl.utils.datetime import from_excel, to_excel
from openpyxl.worksheet._reader import WorkSheetParser

from engine.errors import BadFile
from engine.store.files import format_size
from engine.store.sheets.drawings import drawings_of
from engine.store.sheets.number_formats import may_be_mistaken, show_moment
from engine.store.sheets.sheet import SCRIPTS, Drawing, Line, Moment, Number, Uncomputed
from engine.words.translation import _

MAX_UNPACKED_BYTES = 128 * 1024 * 1024
_MAX_BYTES_WITH_EMPTY_ROWS = 4 * MAX_UNPACKED_BYTES
_CHUNK_BYTES = 1024 * 1024

_LAST_DAY = 2_958_465  # 31 December 9999
_EMPTY_ROW = re.compile(
    rb'<row (?:[^ >]++ )*?r="[^>]*+(?:(?<=/)>|>\s*+(?:<c [^>]*+(?:(?<=/)>|></c>)\s*+)*+</row>)'
)


class Page(NamedTuple):
    name: str
    is_visible: bool
    lines: Iterator[Line]
    drawings: list[Drawing]
    """The sheet's drawings. The list is complete once the lines have been read."""


def workbook_pages(path: Path, data: bytes) -> Iterator[Page]:
    with _reading(path):
        archive = zipfile.ZipFile(io.BytesIO(data))
        if not any(re.fullmatch(r"xl/.*\.xml", name) for name in archive.namelist()):
            raise BadFile(path, _("is not an Excel workbook: save it as .xlsx or .csv"))
        smaller = _without_empty_rows(path, archive)
        archive = zipfile.ZipFile(io.BytesIO(smaller))
        for sheet in load_workbook(io.BytesIO(smaller), read_only=True, rich_text=True).worksheets:
            drawings = drawings_of(archive, sheet._worksheet_path)
            lines = _lines(path, sheet, drawings)
            yield Page(sheet.title, sheet.sheet_state == "visible", lines, drawings)


def _without_empty_rows(path: Path, archive: zipfile.ZipFile) -> bytes:
    """The workbook without its empty rows.

    Formatting whole columns can write a million of them, and openpyxl is slow to parse each.
    """
    limit = format_size(MAX_UNPACKED_BYTES)
    too_large = BadFile(path, _("unpacks to more than the limit of {size}", size=limit))
    if sum(part.file_size for part in archive.infolist()) > _MAX_BYTES_WITH_EMPTY_ROWS:
        raise too_large
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            with archive.open(name) as source, copy.open(name, "w") as target:
                # A row that lies across two chunks is kept, which does no harm.
                while chunk := source.read(_CHUNK_BYTES):
                    target.write(_EMPTY_ROW.sub(b"", chunk) if "worksheets/" in name else chunk)
                    if output.tell() > MAX_UNPACKED_BYTES:
                        raise too_large
    return output.getvalue()


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    warnings.filterwarnings("ignore", module="openpyxl")  # about styles, which are not data
    try:
        yield
    except BadFile:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        cause = _("is not a workbook that can be read ({cause})", cause=type(error).__name__)
        raise BadFile(path, cause) from None


def _lines(path: Path, sheet: Any, drawings: list[Drawing]) -> Iterator[Line]:
    # The results are read only once a formula is met.
    results, passed = _parsed_rows(sheet, has_results=True), 0
    with _reading(path):
        for place, (number, is_hidden, written) in enumerate(_parsed_rows(sheet)):
            stored = written
            if any(cell["data_type"] == "f" for cell in written):
                stored, passed = next(islice(results, place - passed, None))[2], place + 1
            cells = [""] * max((cell["column"] for cell in written), default=0)
            for cell, result in zip(written, stored, strict=True):
                if cell["data_type"] == "f" and "IMAGE(" in str(cell["value"]).upper():
                    drawings.append(Drawing(number, cell["column"] - 1, None))
                else:
                    cells[cell["column"] - 1] = _text(sheet, cell, result)
            yield Line(number, cells, is_hidden)


def _parsed_rows(sheet: Any, has_results: bool = False) -> Iterator[tuple[int, bool, list[Any]]]:
    """Streams a sheet's rows with openpyxl's inner parser, which tells which are hidden."""
    with sheet._get_source() as source:
        parser = WorkSheetParser(source, sheet._shared_strings, has_results, rich_text=True)
        for number, cells in parser.parse():
            is_hidden = parser.row_dimensions.pop(str(number), {}).get("hidden") in ("1", "true")
            yield number, is_hidden, cells


def _text(sheet: Any, written: dict[str, Any], stored: dict[str, Any]) -> str:
    value, kind = stored["value"], stored["data_type"]
    if value is None:
        is_uncomputed = written["data_type"] == "f" and kind != "str"
        formula = getattr(written["value"], "text", written["value"])
        return Uncomputed(formula) if is_uncomputed else ""
    if kind == "b":
        return _("TRUE") if value else _("FALSE")
    if kind not in ("n", "d"):
        return "".join(map(_run_of_text, value)) if isinstance(value, list) else str(value)
    epoch, number_format = sheet.parent.epoch, ReadOnlyCell(sheet, **stored).number_format
    if kind == "d":
        value = to_excel(value, epoch)
    if number_format != "General" and is_date_format(number_format) and 0 <= value < _LAST_DAY:
        time = from_excel(value if value >= 1 else value + 1, epoch)  # a bare time has no day
        moment = Moment(show_moment(value, time, number_format))
        moment.may_be_mistaken = may_be_mistaken(time, number_format)
        return moment
    number = Number(f"{Decimal(f'{value:.12g}' if value % 1 else str(value)).normalize():f}")
    number.number_format = number_format
    return number


def _run_of_text(run: Any) -> str:
    """One run of rich text, with raised digits kept so that 10² is not read as 102."""
    script = getattr(getattr(run, "font", None), "vertAlign", None)
    return str(run).translate(SCRIPTS.get(script or "", {}))
