"""The ordinary log of each game on a stage. It is written from the show, and follows it."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from engine.core.table import Table
from engine.errors import BadFile
from engine.show.state import HostedGame, ShowState
from engine.store.files import CANNOT_WRITE, file_error
from engine.store.home import new_log_path
from engine.store.logs.encode import MAX_LINE_BYTES
from engine.store.logs.reader import Log, read_header, read_log
from engine.store.logs.writer import LogWriter
from engine.words.translation import _


class LogsBeside(NamedTuple):
    readable: dict[str, Log]
    """The logs that can be read, by the game's id."""
    damaged: list[tuple[BadFile, int | None]]
    """The error in each damaged log, with its game's number if that can still be read."""


def logs_beside(show_file: Path, show_id: str, also: Path | None = None) -> LogsBeside:
    """Finds a show's logs. `also` is a log that the user has named, which may have any ending."""
    found = LogsBeside({}, [])
    paths = {*show_file.parent.glob("*.jsonl"), also} - {None, show_file}
    for path in sorted(filter(None, paths)):
        if not names_show(path, show_id):
            continue
        try:
            log = read_log(path)
        except BadFile as error:
            found.damaged.append((error, game_number_in(path)))
            continue
        header = log.table.header
        copy = found.readable.get(header.id)
        is_fullest = copy is None or copy.table.seq < log.table.seq
        if header.show and header.show.id == show_id and is_fullest:
            found.readable[header.id] = log
    return found


def names_show(log: Path, show_id: str) -> bool:
    try:
        with log.open("rb") as file:
            return show_id.encode(errors="replace") in file.read(MAX_LINE_BYTES)
    except OSError:
        return False


def game_number_in(log: Path) -> int | None:
    with suppress(BadFile):
        if show := read_header(log).show:
            return show.number
    return None


def catch_up(table: Table, game: HostedGame) -> None:
    """Takes moves back and makes them at a table, until it has the moves that the show has."""
    same = 0
    for made, wanted in zip(table.moves, game.moves, strict=False):
        if made.command != wanted.command:
            break
        same += 1
    while table.depth > same:
        table.undo()
    for move in game.moves[same:]:
        table.submit(move.seat, move.command)


class GameLogs:
    """Writes the logs of a show's games. The log of the current game stays locked."""

    def __init__(self, folder: Path, saved: dict[str, Log] | None = None) -> None:
        self._folder, self._logs = folder, dict(saved or {})
        self._written: dict[str, HostedGame] = {}

    def path_of(self, game: HostedGame) -> Path:
        log = self._logs.get(game.header.id)
        return log.path if log else self._folder / new_log_path(game.header).name

    def update(self, show: ShowState) -> None:
        """Brings the logs up to date with the show.

        Raises `BadFile`, which loses nothing: a log catches up at the next try.
        """
        for game_id in self._logs.keys() - {game.header.id for game in show.games}:
            log = self._logs[game_id]  # the host has taken the start of that game back
            log.table.close()
            with file_error(log.path, CANNOT_WRITE):
                log.path.unlink(missing_ok=True)
            del self._logs[game_id]
        for game in show.games:
            if self._written.get(game.header.id) is not game:
                self._write(show, game)
                self._written[game.header.id] = game

    def make_room_for_lost_logs(self, show: ShowState) -> list[str]:
        """Sets damaged logs aside, and returns a notice of each log that must be written again."""
        notices = []
        for game in (game for game in show.games if game.header.id not in self._logs):
            notice = _("The log of game {number} was missing, and has been written again.")
            if kept := _set_aside(self.path_of(game)):
                notice = _(
                    "The log of game {number} was damaged, and has been written again. The "
                    "damaged one is kept as {path}."
                )
            notices.append(notice.format(number=game.number, path=kept))
        return notices

    def close(self) -> None:
        for log in self._logs.values():
            log.table.close()

    def _write(self, show: ShowState, game: HostedGame) -> None:
        if (log := self._logs.get(game.header.id)) is None:
            table, path = Table(show.plugin, game.header), self.path_of(game)
            catch_up(table, game)
            table.recorder = LogWriter.create(path, game.header, table.recorded_moves)
            log = self._logs[game.header.id] = Log(path, table, 0, None)
        elif log.table.recorder is None and log.table.turn is not None:
            writer = LogWriter.reopen(log.path)
            try:
                writer.continue_from(log.whole_bytes)
            except BadFile:
                writer.close()
                raise
            log.table.recorder = writer
        catch_up(log.table, game)
        if log.table.turn is None:
            log.table.close()


def _set_aside(path: Path) -> Path | None:
    """Renames the file at a path, if there is one, and returns where it now is."""
    if not os.path.lexists(path):
        return None
    with file_error(path, CANNOT_WRITE):
        if path.stat().st_size == 0:
            path.unlink()
            return None
        names = (path.with_suffix(f".damaged-{number}") for number in count(1))
        return path.rename(next(name for name in names if not os.path.lexists(name)))
