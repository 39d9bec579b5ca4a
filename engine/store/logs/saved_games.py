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


def own_logs(on_skip: OnSkip | None = None) -> Iterator[Log]:
    """The saved games with the latest first, but none that somebody played in a show."""
    return (log for log in readable_logs(saved_logs(), on_skip) if not log.table.header.show)


def latest_game(on_skip: OnSkip | None = None) -> Log:
    """The latest saved game. One that was only opened and closed again is passed over."""
    untouched = None
    for log in own_logs(on_skip):
        if log.table.is_begun:
            return log
        untouched = untouched or log
    if untouched is None:
        raise DealhouseError(
            _("There is no saved game in {folder}. Start one with: dealhouse play", folder=home())
        )
    return untouched


def may_go_on(path: Path) -> bool:
    """Whether a game may be unfinished, judging only by the two ends of its log."""
    try:
        with open(path, "rb") as file:
            is_hosted = b'"show": null' not in file.readline(MAX_LINE_BYTES)
            file.seek(max(0, os.fstat(file.fileno()).st_size - 400))
            last = file.read().rstrip().rpartition(b"\n")[2]
    except OSError:
        return True
    return is_hosted or not (b'"type": "GameEnded"' in last and last.endswith(b"}"))
