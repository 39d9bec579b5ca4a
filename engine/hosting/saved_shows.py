"""Finding and reading a saved show, from its own file or from the log of any of its games."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import BinaryIO, NamedTuple

from engine.core.table import Table
from engine.errors import BadFile, DealhouseError
from engine.hosting import first_format
from engine.hosting.game_logs import (
    LogsBeside,
    check_show_holds_its_logs,
    check_show_holds_its_people_logs,
    logs_beside,
)
from engine.hosting.show_file import MAX_SHOW_BYTES, ShowFile, decode_show, show_path
from engine.hosting.show_table import ShowTable
from engine.hosting.spreadsheets import check_show_holds_its_spreadsheets
from engine.show.plan import Plan
from engine.store.files import read_bytes
from engine.store.home import home, is_show_file, saved_files
from engine.store.logs import checking
from engine.store.logs.reader import format_of, read_header, read_log
from engine.store.logs.saved_games import may_go_on
from engine.words.translation import _


class SavedShow(NamedTuple):
    file: ShowFile
    logs: LogsBeside


def show_file_of(path: Path) -> Path | None:
    """None for the log of a game that was not hosted."""
    if is_show_file(path):
        return path
    show = read_header(path).show
    return show_path(path.parent, show.id) if show else None


def read_show(given: Path, file: BinaryIO | None = None) -> SavedShow:
    """A show's file that is locked must be read through the `file` that holds the lock."""
    saved = _read_show(given, file)
    check_show_holds_its_spreadsheets(saved.file.path, saved.file.show)
    return saved


def _read_show(given: Path, file: BinaryIO | None) -> SavedShow:
    path = show_file_of(given) or given
    if given != path and not os.path.lexists(path):
        return _without_a_file(path, given)
    lines = list(checking.lines_of(path, read_bytes(path, MAX_SHOW_BYTES, file), MAX_SHOW_BYTES))
    old_lines = list(takewhile(first_format.is_first_format, lines))
    new_lines = lines[len(old_lines) :]
    saved = None
    if not old_lines or any(line.data.endswith(b"\n") for line in new_lines):
        saved = decode_show(path, new_lines)
    if saved is None or (old_lines and saved.show.seq + 1 < saved.show.header.since):
        return _of_first_format(path, given, old_lines, new_lines)  # any upgrade was cut off
    logs = LogsBeside({}, [])
    if saved.show.header.plan.phones:
        check_show_holds_its_people_logs(path, saved.show)
    else:
        logs = logs_beside(path, saved.show.header.id, given)
        check_show_holds_its_logs(path, saved.show, logs)
    if not saved.show.tables or saved.show.seq + 1 < saved.show.header.since:
        raise BadFile(path, _("is cut short, or is not a saved game"))
    return SavedShow(saved, logs)


def verify_show(path: Path) -> ShowTable:
    saved = read_show(path).file
    checking.check_not_torn(path, saved.torn_line)
    return saved.show


def _of_first_format(
    path: Path, given: Path, lines: list[checking.Line], rest: list[checking.Line]
) -> SavedShow:
    plan, marks = first_format.read_plan_and_marks(path, lines)
    hosted = None if given == path else read_header(given).show
    logs = logs_beside(path, hosted.id if hosted else path.stem.removeprefix("show-"), given)
    show = first_format.carried_over(path, plan, marks, logs)
    torn_line = rest[0].number if rest else None
    return SavedShow(ShowFile(path, show, lines[-1].end, torn_line, is_first_format=True), logs)


def _without_a_file(path: Path, given: Path) -> SavedShow:
    """Shows had no file, and no teams or questions, until logs had a second format."""
    hosted = read_header(given).show
    assert hosted is not None
    logs = logs_beside(path, hosted.id, given)
    if not logs.readable or any(format_of(log.path) != 1 for log in logs.readable.values()):
        cause = _(
            "the show's file is missing, and with it the teams, the marks and the scores. Put it "
            "back beside the logs to go on. Its games can still be replayed."
        )
        raise BadFile(path, cause)
    show = first_format.carried_over(path, Plan(), [], logs)
    return SavedShow(ShowFile(path, show, 0, is_first_format=True), logs)


class Resumable(NamedTuple):
    path: Path
    table: Table
    """For a show, its latest game."""
    is_latest: bool
    """Whether nothing else has been played since."""


def resumable(on_skip: Callable[[BadFile], object] = lambda error: None) -> Iterator[Resumable]:
    """Each show, as it can always go on, and each unfinished game. The latest comes first."""
    shows: set[Path] = set()
    is_latest = True
    for path in saved_files():
        if not is_show_file(path) and not may_go_on(path):
            is_latest = False
            continue
        try:
            show_file = show_file_of(path)
            if show_file in shows:
                continue
            table = _latest_game_of_show(path) if show_file else read_log(path).table
        except BadFile as error:
            if not is_show_file(path):  # what is wrong with a show is told when it is resumed
                on_skip(error)
            continue
        if show_file:
            shows.add(show_file)
        if show_file or table.turn is not None:
            yield Resumable(path, table, is_latest)
        is_latest = False


def latest_to_resume(on_skip: Callable[[BadFile], object]) -> Path:
    """A game that was only opened and closed again does not displace one that was played."""
    untouched = None
    for path, table, is_latest in resumable(on_skip):
        if show := table.header.show:
            # A show goes on between its games, and its boxes may be filled before the first pick.
            if table.turn or is_latest or show.number < len(show.contestants):
                return path
        elif table.is_begun:
            return path
        else:
            untouched = untouched or path
    if untouched is None:
        raise DealhouseError(
            _(
                "There is no unfinished game in {folder}. Start one with: dealhouse play",
                folder=home(),
            )
        )
    return untouched


def _latest_game_of_show(path: Path) -> Table:
    with suppress(BadFile):
        return read_show(path).file.show.tables[-1]
    return read_log(path).table
