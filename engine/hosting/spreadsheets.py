"""Saving a spreadsheet beside a show. It is only an output, and is never read as data."""

import os
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from engine.core.game import Seat
from engine.hosting.runner import Runner
from engine.show.commands import NoteSheet
from engine.store.files import CANNOT_WRITE, file_error, write_bytes
from engine.store.sheets.writer import as_csv
from engine.words.language import decimal_mark

Rows = list[dict[str, object]]


class SavedSheet(NamedTuple):
    path: Path
    changed: Path | None
    """The file of the usual name, if it was left alone because somebody has changed it."""


def spreadsheet_path(show_file: Path, name: str) -> Path:
    return show_file.with_name(f"{show_file.stem}-{name}.csv")


def local_csv(rows: Rows) -> bytes:
    """The rows as CSV for the language in use.

    Where the comma marks decimals, Excel expects semicolons between the cells.
    """

    def with_comma(cell: object) -> object:
        return str(cell).replace(".", ",") if isinstance(cell, float) else cell

    if decimal_mark() != ",":
        return as_csv(rows, ",")
    return as_csv(({key: with_comma(cell) for key, cell in row.items()} for row in rows), ";")


def save_spreadsheet(runner: Runner, name: str, rows: Rows) -> SavedSheet | None:
    """Saves a sheet over our own earlier one, or else under a new name. Raises `BadFile`."""
    data = local_csv(rows)
    digest, known = sha256(data).hexdigest(), runner.snapshot.state.sheets
    usual = spreadsheet_path(runner.path, name)
    others = (spreadsheet_path(runner.path, f"{name}-{number}") for number in count(2))
    path = next(one for one in chain([usual], others) if _digest_of(one) in (None, digest, *known))
    if not rows:  # all that it listed has been taken back
        with file_error(path, CANNOT_WRITE):
            path.unlink(missing_ok=True)
        return None
    if digest not in known:
        runner.submit(Seat.HOST, NoteSheet(digest))
    if _digest_of(path) != digest:
        write_bytes(path, data)
    return SavedSheet(path, None if path == usual else usual)


def _digest_of(path: Path) -> str | None:
    """A file's hash, or None if there is no such file. An unreadable file counts as changed."""
    try:
        return sha256(path.read_bytes()).hexdigest()
    except OSError:
        return "" if os.path.lexists(path) else None
