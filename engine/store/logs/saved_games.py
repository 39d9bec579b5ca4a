"""Looking through the saved games."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from engine.errors import BadFile, DealhouseError
from engine.store.home import home, saved_logs
from engine.store.logs.encode import MAX_LINE_BYTES
from engine.store.logs.reader import Log, read_log
from engine.words.translation import _

OnSkip = Callable[[BadFile], None]


def saved_games(on_skip: OnSkip | None = None) -> Iterator[Log]:
    """The most recently played first. Each is read only when it is reached."""
    return readable_logs(saved_logs(), on_skip)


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
    for place, log in enumerate(saved_games(on_skip)):
        table, show = log.table, log.table.header.show
        if unfinished and show and show.id not in shows_seen:
            # A show goes on between its games, and its boxes may be filled before the first pick.
            shows_seen.add(show.id)
            if table.turn or place == 0 or show.number < len(show.contestants):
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


def logs_of_show(show_id: str, folder: Path) -> list[Path]:
    """Damaged ones too, so they are known by the id in their first line and are not read."""
    return [path for path in folder.glob("*.jsonl") if show_id.encode() in _beginning(path)]


def _beginning(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_LINE_BYTES)
    except OSError:
        return b""
