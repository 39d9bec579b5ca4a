"""Writing rows for pandas, R or a spreadsheet, in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from engine.store.files import write_bytes
from engine.words.text import printable

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_WIDEST_HEADING, _WIDEST_COLUMN = 20, 60


def write_rows(path: Path, rows: Sequence[Mapping[str, object]]) -> None:
    """Writes rows in the format that the file's name asks for, which by default is CSV."""
    if path.suffix.lower() == ".xlsx":
        write_bytes(path, _as_workbook(rows))
    else:
        write_bytes(path, as_csv(rows, "\t" if path.suffix.lower() == ".tsv" else ","))


def _as_workbook(rows: Sequence[Mapping[str, object]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.utils import get_column_letter

    book, output = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet("Dealhouse")
    sheet.freeze_panes = "A2"
    for number, heading in enumerate(rows[0], 1):
        longest = max(len(str(row.get(heading) or "")) for row in rows[:100])
        width = 2 + min(max(longest, min(len(heading), _WIDEST_HEADING)), _WIDEST_COLUMN)
        sheet.column_dimensions[get_column_letter(number)].width = width
    for cells in (rows[0], *(row.values() for row in rows)):
        sheet.append([_inert(printable(cell)) if isinstance(cell, str) else cell for cell in cells])
    book.save(output)
    return output.getvalue()


def as_csv(rows: Iterable[Mapping[str, object]], delimiter: str) -> bytes:
    output = io.StringIO()
    writer = csv.writer(output, delimiter=delimiter)
    for number, row in enumerate(rows):
        if number == 0:
            writer.writerow(map(_inert, row))
        writer.writerow(map(_inert, row.values()))
    text = output.getvalue()
    # Excel needs a byte-order mark to read accents, and other readers are happier without one.
    return text.encode("utf-8" if text.isascii() else "utf-8-sig", "replace")


def _inert(cell: object) -> object:
    is_formula = isinstance(cell, str) and (
        cell.startswith(FORMULA_STARTS) or cell.lstrip().startswith(FORMULA_STARTS)
    )
    is_a_number = re.fullmatch(r"-\d+([.,]\d+)?", str(cell))
    return f"'{cell}" if is_formula and not is_a_number else cell
