"""Looking through the saved games."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from engine.errors import BadFile, DealhouseError
from engine.store.home import home, saved_logs
from engine.store.log_reader import Log, read_log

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
    for place, log in enumerate(saved_games(on_skip)):
        # A show goes on between its games, and its boxes may be filled before the first pick.
        is_show_on = unfinished and place == 0 and log.table.header.show is not None
        if is_show_on or not unfinished or log.table.turn is not None:
            if is_show_on or log.table.is_begun:
                return log
            untouched = untouched or log
    if untouched:
        return untouched
    kind = "unfinished" if unfinished else "saved"
    raise DealhouseError(f"There is no {kind} game in {home()}. Start one with: dealhouse play")
