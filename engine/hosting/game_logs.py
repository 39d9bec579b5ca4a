"""The ordinary log of each game in a show. They are written from the show, and follow it."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from engine.core.moves import Move
from engine.core.table import Table
from engine.errors import BadFile
from engine.hosting.show_table import ShowTable
from engine.store.files import CANNOT_WRITE, file_error
from engine.store.home import new_log_path, remember
from engine.store.logs.encode import MAX_LINE_BYTES
from engine.store.logs.reader import Log, read_header, read_log
from engine.store.logs.writer import LogWriter
from engine.words.translation import _


class LogsBeside(NamedTuple):
    readable: dict[str, Log]
    """By the game's id."""
    damaged: list[tuple[BadFile, int | None]]
    """Each with its game's number, if that can still be read."""


def logs_beside(show_file: Path, show_id: str, also: Path | None = None) -> LogsBeside:
    """`also` is a log that the user has named, which may have any ending."""
    found = LogsBeside({}, [])
    paths = {*show_file.parent.glob("*.jsonl"), also} - {None, show_file}
    for path in sorted(filter(None, paths)):
        if show_id.encode(errors="replace") not in _beginning(path):
            continue
        try:
            log = read_log(path)
        except BadFile as error:
            found.damaged.append((error, _number_of(path)))
            continue
        header = log.table.header
        copy = found.readable.get(header.id)
        is_fullest = copy is None or copy.table.seq < log.table.seq
        if header.show and header.show.id == show_id and is_fullest:
            found.readable[header.id] = log
    return found


def check_show_holds_its_logs(path: Path, show: ShowTable, logs: LogsBeside) -> None:
    """A move is saved in the show first, so a log that has more means that the show was cut."""
    tables = {table.header.id: table for table in show.tables}
    for game_id, log in logs.readable.items():
        logged = log.table.recorded_moves
        in_show = tables[game_id].recorded_moves if game_id in tables else []
        if logged == in_show[: len(logged)] and game_id in tables:
            continue
        assert log.table.header.show is not None
        raise _moves_are_missing(path, log.table.header.show.number, log.path)


def check_show_holds_its_people_logs(path: Path, show: ShowTable) -> None:
    """They are written when a game ends, so one of an unfinished game means that it was cut."""
    finished = {game.number for game in show.state.finished_games}
    for log in sorted(path.parent.glob("*.jsonl")):
        is_of_this_show = show.header.id.encode() in _beginning(log)
        if is_of_this_show and (number := _number_of(log)) and number not in finished:
            raise _moves_are_missing(path, number, log)


def _moves_are_missing(path: Path, number: int, log: Path) -> BadFile:
    cause = _(
        "moves of game {number} that are in {log} are missing from it. Put the whole file "
        "back to go on. Nothing has been changed.",
        number=number,
        log=log.name,
    )
    return BadFile(path, cause)


class GameLog:
    """One game's log. It stays locked until it is closed."""

    def __init__(self, table: Table, folder: Path, saved: Log | None = None) -> None:
        self.path = saved.path if saved else folder / new_log_path(table.header).name
        self._table, self._saved = table, saved
        self._moves_written = len(saved.table.recorded_moves) if saved else 0
        self._writer: LogWriter | None = None

    @property
    def is_up_to_date(self) -> bool:
        return self._moves_written == len(self._table.recorded_moves)

    def catch_up(self) -> None:
        moves = self._table.recorded_moves
        if self._writer is None:
            self._writer = self._reopened(self._saved) if self._saved else self._created(moves)
            remember(self.path)
        for move in moves[self._moves_written :]:
            self._writer.append(move)
            self._moves_written += 1

    def set_damaged_file_aside(self) -> Path | None:
        """Makes room for the log, and returns where whatever was in its place is now kept."""
        if not os.path.lexists(self.path):
            return None
        with file_error(self.path, CANNOT_WRITE):
            if self.path.stat().st_size == 0:
                self.path.unlink()
                return None
            names = (self.path.with_suffix(f".damaged-{number}") for number in count(1))
            return self.path.rename(next(name for name in names if not os.path.lexists(name)))

    def close(self) -> None:
        if self._writer:
            self._writer.close()

    def _created(self, moves: list[Move]) -> LogWriter:
        writer = LogWriter.create(self.path, self._table.header, moves)
        self._moves_written = len(moves)
        return writer

    def _reopened(self, saved: Log) -> LogWriter:
        writer = LogWriter.reopen(self.path)
        try:
            writer.continue_from(saved.whole_bytes)
        except BadFile:
            writer.close()
            raise
        return writer


def _beginning(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_LINE_BYTES)
    except OSError:
        return b""


def _number_of(path: Path) -> int | None:
    with suppress(BadFile):
        if show := read_header(path).show:
            return show.number
    return None
