"""LiveGame down to a game that is saved as it is played: a new one, or one left unfinished."""

from pathlib import Path

from attrs import define

from engine.core.game import AnyGame
from engine.core.header import Header
from engine.core.table import MoveRecorder, Table
from engine.errors import BadFile
from engine.plugins.games import is_outside
from engine.store.home import new_log_path, remember
from engine.store.logs.writer import LogWriter
from engine.words.text import joined


@define
class LiveGame:
    """A table and its log, which stays locked until the table is closed."""

    table: Table
    path: Path
    notice: str | None = None
    dismissed_seq: int | None = None
    """The event whose dialog has been put away, on every screen that shows this game."""


def begin(game: AnyGame, header: Header, path: Path | None = None) -> LiveGame:
    return keep(Table(game, header), path)


def keep(table: Table, path: Path | None = None, notice: str | None = None) -> LiveGame:
    """Save a table's moves so far in a new log, and every move from now on."""
    table.advance()
    path = path or new_log_path(table.header)
    if is_outside(table.game):
        from engine.store.logs.read_back import (
            check_reads_back,  # our own games need not wait for cattrs
        )

        check_reads_back(table)
    table.recorder = _recorder(table, LogWriter.create(path, table.header, table.recorded_moves))
    remember(path)
    return LiveGame(table, path, notice)


def resume(path: Path) -> LiveGame:
    from engine.store.logs.reader import read_log  # a new game need not wait for cattrs

    writer = LogWriter.reopen(path)
    try:
        log = read_log(path, audit=True)
        if log.table.turn is None:
            raise BadFile(path, "this game is finished, so it can be replayed but not resumed")
        writer.continue_from(log.whole_bytes)
        log.table.recorder = _recorder(log.table, writer)
        log.table.advance()
    except BaseException:
        writer.close()
        raise
    remember(path)
    is_bots = log.table.header.seats.player.kind == "bot"
    notice = joined(log.notice, "A bot began this game, and you take over from it." * is_bots)
    return LiveGame(log.table, path, notice or None)


def _recorder(table: Table, writer: LogWriter) -> MoveRecorder:
    if not is_outside(table.game):
        return writer
    from engine.store.logs.read_back import CheckedRecorder

    return CheckedRecorder(table.game, writer)
