"""The tables that `export` writes, each from many logs."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from engine.core.table import Table
from engine.errors import BadFile
from engine.hosting.saved_shows import read_show
from engine.hosting.spreadsheets import mark_rows
from engine.store.home import is_show_file
from engine.store.logs.reader import read_log
from sims.recordings.exporting import Row, with_details
from sims.recordings.sample import counts_as_data, without_copies


class Exported(NamedTuple):
    rows: list[Row]
    games: int


def table_of_games(paths: Sequence[Path], rows_of: Callable[[Table], Iterable[Row]]) -> Exported:
    games = []
    for log in without_copies(map(read_log, paths)):
        table = log.table
        if counts_as_data(table.header) and (rows := list(rows_of(table))):
            games.append((table.header, rows))
    return Exported(with_details(games), len(games))


def table_of_marks(paths: Sequence[Path]) -> Exported:
    """Each path is a show's own file, or the log of one of its games."""
    games: list[list[Row]] = []
    marks_by_show: dict[str, list[Row]] = {}
    for path in paths:
        if is_show_file(path):
            by_game = groupby(mark_rows(read_show(path).file.show.state), itemgetter("game"))
            games += [list(marks) for _number, marks in by_game]
        elif show := read_log(path).table.header.show:
            if show.id not in marks_by_show:
                marks_by_show[show.id] = _marks_of_show(path)
            games.append([row for row in marks_by_show[show.id] if row["game"] == show.number])
    return Exported([row for rows in games for row in rows], len(list(filter(None, games))))


def _marks_of_show(log: Path) -> list[Row]:
    try:
        return mark_rows(read_show(log).file.show.state)
    except BadFile as error:
        warnings.warn(f"Skipped {error}", stacklevel=2)
        return []
