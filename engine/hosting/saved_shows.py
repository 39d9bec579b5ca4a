"""Finding and reading a saved show, from its own file or from the log of any of its games."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from engine.core.table import Table
from engine.errors import BadFile, DealhouseError
from engine.hosting.game_logs import LogsBeside, catch_up, game_number_in, logs_beside, names_show
from engine.hosting.old_formats import OldShow, is_old_format, read_old_show, show_of_first_format
from engine.hosting.show_file import FORMAT, HEADER_TYPE, MAX_SHOW_BYTES, ShowReader, show_path
from engine.hosting.upgrade import upgrade
from engine.show.events import Step
from engine.show.history import History
from engine.show.plan import Plan
from engine.show.state import ShowState
from engine.store.files import read_bytes
from engine.store.home import home, is_show_file, saved_files
from engine.store.logs import checking
from engine.store.logs.checking import Line, check_lines, lines_of
from engine.store.logs.reader import format_of, read_header, read_log
from engine.store.logs.saved_games import may_go_on
from engine.words.translation import _

_HEADER = f'"type": "{HEADER_TYPE}", "format": {FORMAT}'.encode()


class SavedShow(NamedTuple):
    path: Path
    history: History
    logs: LogsBeside
    whole_bytes: int
    torn_line: int | None
    upgrade: bytes
    """What must be appended to a file of an older format before the show goes on."""

    @property
    def state(self) -> ShowState:
        return self.history.state


def show_file_of(path: Path) -> Path | None:
    """The file of the show that a path belongs to, or None for a game that was not hosted."""
    if is_show_file(path):
        return path
    show = read_header(path).show
    return show_path(path.parent, show.id) if show else None


def read_show(given: Path, file: BinaryIO | None = None) -> SavedShow:
    """Reads a show.

    If its file is locked, it must be read through the `file` that holds the lock.
    """
    path = show_file_of(given) or given
    if given != path and not os.path.lexists(path):
        return _upgraded(path, given, _show_without_a_file(path, given))
    lines = list(lines_of(path, read_bytes(path, MAX_SHOW_BYTES, file), MAX_SHOW_BYTES))
    if not lines or not is_old_format(lines[0]):
        return _with_logs(path, given, *check_lines(path, lines, ShowReader))
    # An upgrade is appended to the old lines. One that was cut off is made again.
    start = next((place for place, line in enumerate(lines) if _is_header(line)), len(lines))
    if start < len(lines) and (checked := check_lines(path, lines[start:], ShowReader))[0].is_begun:
        return _with_logs(path, given, *checked)
    hosted = None if given == path else read_header(given).show
    show_id = hosted.id if hosted else path.stem.removeprefix("show-")
    old = read_old_show(path, lines[:start], lambda: logs_beside(path, show_id, given))
    return _upgraded(path, given, old)


def verify_show(path: Path) -> ShowState:
    saved = read_show(path)
    checking.check_not_torn(path, saved.torn_line)
    return saved.state


def _is_header(line: Line) -> bool:
    return _HEADER in line.data[:100] and line.data.endswith(b"\n")


def _upgraded(path: Path, given: Path, old: OldShow) -> SavedShow:
    data = upgrade(path, old)
    try:
        reader = check_lines(path, lines_of(path, data, MAX_SHOW_BYTES), ShowReader).reader
    except BadFile as error:  # its line is not one of the file's
        raise BadFile(path, error.cause) from None
    return _with_logs(path, given, reader, old.whole_bytes, old.torn_line)._replace(upgrade=data)


def _show_without_a_file(path: Path, given: Path) -> OldShow:
    """Rebuilds one of the earliest shows, which had logs but no file, teams or questions."""
    hosted = read_header(given).show
    assert hosted is not None
    logs = logs_beside(path, hosted.id, given)
    if not logs.readable or any(format_of(log.path) != 1 for log in logs.readable.values()):
        cause = _(
            "the show's file is missing, and with it the teams, the marks and the scores. Put it "
            "back beside the logs to go on. Its games can still be replayed."
        )
        raise BadFile(path, cause)
    return show_of_first_format(path, Plan(), [], logs)


def _with_logs(
    path: Path, given: Path, reader: ShowReader, whole_bytes: int, torn_line: int | None
) -> SavedShow:
    """Checks a show against its logs.

    A move is saved in the show first, so a log that has more means that the show was cut.
    """
    show, logs = reader.history.state, LogsBeside({}, [])
    if show.plan.everybody_plays:
        finished = [game.number for game in show.finished_games]
        for own in sorted(path.parent.glob("*.jsonl")):
            if names_show(own, show.header.id) and game_number_in(own) not in (None, *finished):
                raise _moves_are_missing(path, own)
    else:
        logs = logs_beside(path, show.header.id, given)
        for game_id, log in logs.readable.items():
            commands = tuple(move.command for move in log.table.moves)
            if commands and (game_id, commands) not in reader.positions:
                raise _moves_are_missing(path, log.path)
    if not reader.is_begun:
        raise BadFile(path, _("is cut short, or is not a saved game"))
    return SavedShow(path, reader.history, logs, whole_bytes, torn_line, b"")


def _moves_are_missing(path: Path, log: Path) -> BadFile:
    cause = _(
        "moves of game {number} that are in {log} are missing from it. Put the whole file "
        "back to go on. Nothing has been changed.",
        number=game_number_in(log),
        log=log.name,
    )
    return BadFile(path, cause)


class Resumable(NamedTuple):
    path: Path
    table: Table | None
    """The game, or a show's latest game. It is None for a show that is damaged."""
    is_due: bool
    """Whether `resume` may choose it when no file is named."""


def resumable(on_skip: Callable[[BadFile], object] = lambda error: None) -> Iterator[Resumable]:
    """Every show and every unfinished game, with the latest first. A show can always go on."""
    shows: set[Path] = set()
    is_latest = True
    for path in saved_files():
        if is_show_file(path) or may_go_on(path):
            try:
                if (show_file := show_file_of(path)) is None:
                    if (table := read_log(path).table).turn is not None:
                        yield Resumable(path, table, table.is_begun)
                elif show_file not in shows:
                    shows.add(show_file)
                    yield _resumable_show(path, is_latest, on_skip)
            except BadFile as error:
                on_skip(error)
                continue
        is_latest = False


def latest_to_resume(on_skip: Callable[[BadFile], object]) -> Path:
    """What `resume` opens by default. A game that was only opened and closed is passed over."""
    untouched = None
    for path, table, is_due in resumable(on_skip):
        if is_due:
            return path
        if table and not table.header.show:
            untouched = untouched or path
    if untouched is None:
        raise DealhouseError(
            _(
                "There is no unfinished game in {folder}. Start one with: dealhouse play",
                folder=home(),
            )
        )
    return untouched


def _resumable_show(path: Path, is_latest: bool, on_skip: Callable[[BadFile], object]) -> Resumable:
    try:
        show = read_show(path).state
    except BadFile as error:
        if not is_latest:  # the latest is chosen all the same, and its fault is then told
            on_skip(error)
        return Resumable(path, None, is_latest)
    table = Table(show.plugin, show.game.header)
    catch_up(table, show.game)
    played, named = len(show.finished_games), len(show.header.contestants)
    has_contestants_left = show.step is Step.STANDINGS and played < named
    return Resumable(path, table, is_latest or show.turn is not None or has_contestants_left)
