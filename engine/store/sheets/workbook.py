"""The cells of an xlsx file."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from engine.amounts.parsing import sign_called
from engine.errors import BadFile
from engine.extras import require
from engine.store.files import format_size
from engine.store.sheets.sheet import Number, Uncomputed
from engine.words.translation import _

MAX_UNPACKED_BYTES = 128 * 1024 * 1024


def workbook_pages(path: Path, data: bytes) -> Iterator[tuple[str, bool, Iterator[list[str]]]]:
    """Each sheet's name, whether it is visible, and its rows."""
    require("openpyxl", "research", _("An .xlsx file"))
    from openpyxl import load_workbook

    @cache
    def pages(results: bool) -> Any:
        """With each formula's result, or with the formula itself."""
        with _reading(path):
            parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
            if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
                limit = format_size(MAX_UNPACKED_BYTES)
                raise BadFile(path, _("unpacks to more than the limit of {size}", size=limit))
            return load_workbook(io.BytesIO(data), read_only=True, data_only=results).worksheets

    def rows(place: int) -> Iterator[list[str]]:
        results, passed = None, 0  # they are read only once a formula is met
        with _reading(path):
            for number, cells in enumerate(_cells_of(pages(False)[place])):
                stored = cells
                if any(cell.data_type == "f" for cell in cells):
                    results = results or _cells_of(pages(True)[place])
                    stored, passed = next(islice(results, number - passed, None)), number + 1
                yield list(map(_text, cells, stored))

    for place, page in enumerate(pages(False)):
        yield page.title, page.sheet_state == "visible", rows(place)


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


def _cells_of(page: Any) -> Iterator[Any]:
    page.reset_dimensions()  # some programs state them wrongly
    yield from page.iter_rows()


def _text(written: Any, stored: Any) -> str:
    if stored.value is None:
        is_uncomputed = written.data_type == "f" and stored.data_type != "str"
        return Uncomputed(getattr(written.value, "text", written.value)) if is_uncomputed else ""
    if stored.data_type != "n":
        return str(stored.value)
    number = Number(f"{Decimal(f'{stored.value:.12g}').normalize():f}")
    number.currency = _sign_in(stored.number_format)
    return number


@lru_cache(maxsize=64)
def _sign_in(number_format: str) -> str | None:
    """The `$` of `[$€-407]` only opens the bracket."""
    words = re.findall(r"[A-Za-z]{3,}|\S", number_format.replace("[$", " "))
    return next(filter(None, map(sign_called, words)), None)
