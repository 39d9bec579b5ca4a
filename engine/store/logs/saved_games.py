"""Looking through the saved games."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from engine.errors import BadFile, DealhouseError
from engine.store.home import home, saved_logs
from engine.store.logs.reader import Log, read_log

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
    kind = "unfinished" if unfinished else "saved"
    raise DealhouseError(f"There is no {kind} game in {home()}. Start one with: dealhouse play")
