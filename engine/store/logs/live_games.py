"""Games that are saved as they are played: a new one, or one that was left unfinished."""

from pathlib import Path

from attrs import frozen

from engine.core.table import MoveRecorder, Table
from engine.errors import BadFile, BadRequest
from engine.plugins.games import is_outside
from engine.store.home import new_log_path, remember
from engine.store.logs.writer import LogWriter
from engine.words.text import joined
from engine.words.translation import _


@frozen
class LiveGame:
    """A table and its log, which stays locked until the table is closed."""

    table: Table
    path: Path
    notice: str | None = None


class BankerNeeded(BadRequest):
    """A log names an outside banker, but reading a log never runs the code that it names."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name

    def __str__(self) -> str:
        return _(
            "This game is against the banker {name}, which must be given again.", name=self.name
        )


def start_saving(table: Table, path: Path | None = None, notice: str | None = None) -> LiveGame:
    """Save a table's moves so far in a new log, and every move from now on."""
    table.advance()
    path = path or new_log_path(table.header)
    if is_outside(table.game):
        from engine.store.logs.read_back import check_reads_back  # ours need not wait for cattrs

        check_reads_back(table)
    table.recorder = _recorder(table, LogWriter.create(path, table.header, table.recorded_moves))
    remember(path)
    return LiveGame(table, path, notice)


def resume(path: Path, banker: object = None) -> LiveGame:
    from engine.store.logs.reader import read_log  # a new game need not wait for cattrs

    writer = LogWriter.reopen(path)
    try:
        with writer.for_reading() as file:
            log = read_log(path, audit=True, file=file)
        table = log.table
        if table.turn is None:
            raise BadFile(path, _("this game is finished, so it can be replayed but not resumed"))
        give_banker(table, banker)
        check_has_banker(table)
        writer.continue_from(log.whole_bytes)
        table.recorder = _recorder(table, writer)
        table.advance()
    except BaseException:
        writer.close()
        raise
    remember(path)
    notice = log.notice
    if table.header.seats.player.kind == "bot":
        notice = joined(notice, _("A bot began this game, and you take over from it."))
    return LiveGame(table, path, notice)


def give_banker(table: Table, banker: object) -> None:
    if banker is not None or table.outside_banker:
        from engine.store.rules.bankers import banker_to_go_on  # most games start without it

        table.banker = banker_to_go_on(table.header, table.setup, banker, table.outside_banker)


def check_has_banker(table: Table) -> None:
    if table.turn and table.banker is None and table.outside_banker is not None:
        raise BankerNeeded(table.outside_banker)


def _recorder(table: Table, writer: LogWriter) -> MoveRecorder:
    if not is_outside(table.game):
        return writer
    from engine.store.logs.read_back import CheckedRecorder

    return CheckedRecorder(table.game, writer)
