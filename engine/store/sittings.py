"""Sitting down to a game that is saved as it is played: a new one, or one left unfinished."""

from pathlib import Path

from attrs import define

from engine.errors import BadFile
from engine.game import AnyGame
from engine.header import Header
from engine.store.home import new_log_path, remember
from engine.store.log_writer import LogWriter
from engine.store.registry import is_outside
from engine.table import Journal, Table
from engine.text import joined


@define
class Sitting:
    """A table and its log, which stays locked until the table is closed."""

    table: Table
    path: Path
    notice: str | None = None
    dismissed_seq: int | None = None
    """The event whose dialog has been put away, on every screen that shows this game."""


def begin(game: AnyGame, header: Header, path: Path | None = None) -> Sitting:
    return keep(Table(game, header), path)


def keep(table: Table, path: Path | None = None, notice: str | None = None) -> Sitting:
    """Save a table's moves so far in a new log, and every move from now on."""
    table.advance()
    path = path or new_log_path(table.header)
    if is_outside(table.game):
        from engine.store.proofreading import proofread  # our own games need not wait for cattrs

        proofread(table)
    table.journal = _journal(table, LogWriter.create(path, table.header, table.recorded_moves))
    remember(path)
    return Sitting(table, path, notice)


def resume(path: Path) -> Sitting:
    from engine.store.log_reader import read_log  # a new game need not wait for cattrs

    writer = LogWriter.reopen(path)
    try:
        log = read_log(path, audit=True)
        if log.table.turn is None:
            raise BadFile(path, "this game is finished, so it can be replayed but not resumed")
        writer.continue_from(log.whole_bytes)
        log.table.journal = _journal(log.table, writer)
        log.table.advance()
    except BaseException:
        writer.close()
        raise
    remember(path)
    is_bots = log.table.header.seats.player.kind == "bot"
    notice = joined(log.notice, "A bot began this game, and you take over from it." * is_bots)
    return Sitting(log.table, path, notice or None)


def _journal(table: Table, writer: LogWriter) -> Journal:
    if not is_outside(table.game):
        return writer
    from engine.store.proofreading import ProofreadJournal

    return ProofreadJournal(table.game, writer)
