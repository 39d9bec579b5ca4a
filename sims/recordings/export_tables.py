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
from engine.show.results import mark_rows
from engine.store.home import is_show_file
from engine.store.logs.reader import read_header, read_log
from sims.parallel.runner import OnProgress
from sims.recordings.exporting import Row, with_details
from sims.recordings.sample import counts_as_data, without_copies


class Exported(NamedTuple):
    rows: list[Row]
    games: int


def table_of_games(
    paths: Sequence[Path],
    rows_of: Callable[[Table], Iterable[Row]],
    on_progress: OnProgress | None = None,
) -> Exported:
    games = []
    for done, log in enumerate(without_copies(map(read_log, paths)), 1):
        table = log.table
        if counts_as_data(table.header) and (rows := list(rows_of(table))):
            games.append((table.header, rows))
        if on_progress:
            on_progress(done / len(paths))
    return Exported(with_details(games), len(games))


def table_of_marks(paths: Sequence[Path]) -> Exported:
    """The marks of shows, each once.

    A path is a show's own file, or the log of one of its games.
    """
    shows: dict[str, list[Row]] = {}
    games: dict[tuple[str, object], list[Row]] = {}
    for path in sorted(paths, key=lambda path: not is_show_file(path)):
        if is_show_file(path):
            show = read_show(path).state
            shows[show.header.id] = mark_rows(show)
            for number, marks in groupby(shows[show.header.id], itemgetter("game")):
                games[show.header.id, number] = list(marks)
        elif hosted := read_header(path).show:
            if hosted.id not in shows:
                shows[hosted.id] = _marks_of_show(path)
            rows = [row for row in shows[hosted.id] if row["game"] == hosted.number]
            games[hosted.id, hosted.number] = rows
    rows = [row for marks in games.values() for row in marks]
    return Exported(rows, len(list(filter(None, games.values()))))


def _marks_of_show(log: Path) -> list[Row]:
    try:
        return mark_rows(read_show(log).state)
    except BadFile as error:
        warnings.warn(f"Skipped {error}", stacklevel=2)
        return []
