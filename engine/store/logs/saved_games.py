"""Looking through the saved games."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from engine.errors import BadFile, DealhouseError
from engine.store.home import home, saved_logs
from engine.store.logs.encode import MAX_LINE_BYTES
from engine.store.logs.reader import Log, read_log
from engine.words.translation import _

OnSkip = Callable[[BadFile], None]


def readable_logs(paths: Iterable[Path], on_skip: OnSkip | None = None) -> Iterator[Log]:
    for path in paths:
        try:
            yield read_log(path)
        except BadFile as error:
            if on_skip:
                on_skip(error)


def latest_game(*, unfinished: bool = False, on_skip: OnSkip | None = None) -> Log:
    """A game that was only opened and closed again does not displace one that was played."""
    untouched = None
    shows_seen = set()
    paths = saved_logs()
    for log in readable_logs(filter(may_go_on, paths) if unfinished else paths, on_skip):
        table, show = log.table, log.table.header.show
        if unfinished and show and show.id not in shows_seen:
            # A show goes on between its games, and its boxes may be filled before the first pick.
            shows_seen.add(show.id)
            if table.turn or log.path == paths[0] or show.number < len(show.contestants):
                return log
        if not unfinished or table.turn is not None:
            if table.is_begun:
                return log
            untouched = untouched or log
    if untouched:
        return untouched
    if unfinished:
        message = _(
            "There is no unfinished game in {folder}. Start one with: dealhouse play", folder=home()
        )
    else:
        message = _(
            "There is no saved game in {folder}. Start one with: dealhouse play", folder=home()
        )
    raise DealhouseError(message)


def may_go_on(path: Path) -> bool:
    """A look at the two ends of a log, to pass over finished games without reading them."""
    try:
        with open(path, "rb") as file:
            is_hosted = b'"show": null' not in file.readline(MAX_LINE_BYTES)
            file.seek(max(0, os.fstat(file.fileno()).st_size - 400))
            last = file.read().rstrip().rpartition(b"\n")[2]
    except OSError:
        return True
    return is_hosted or not (b'"type": "GameEnded"' in last and last.endswith(b"}"))


def logs_of_show(show_id: str, folder: Path) -> list[Path]:
    """Damaged ones too, so they are known by the id in their first line and are not read."""
    return [path for path in folder.glob("*.jsonl") if show_id.encode() in _beginning(path)]


def _beginning(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_LINE_BYTES)
    except OSError:
        return b""
