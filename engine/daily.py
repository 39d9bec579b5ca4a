"""The daily game: the same layout for everyone on a UTC date."""

from collections.abc import Iterable
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from itertools import count
from pathlib import Path

import attrs

from engine.core.dealer import derive_seed
from engine.core.header import Origin, new_header
from engine.core.table import Table
from engine.errors import BadRequest
from engine.store.files import file_error
from engine.store.home import home, saved_logs
from engine.store.logs import live_games
from engine.store.logs.index import Index, Summary
from engine.store.logs.live_games import LiveGame
from engine.store.logs.writer import LogWriter
from engine.store.rules.setups import find_setup
from engine.words.translation import N_, _

GAME = "us"


def today() -> date:
    return datetime.now(UTC).date()


def first_tries() -> dict[str, Summary]:
    """The first try at each daily game, by its date."""
    with Index() as index:
        dailies = [one for one in index.summaries(filter(_may_be_daily, saved_logs())) if one.daily]
    dailies.sort(key=lambda one: one.started, reverse=True)
    return {one.daily or "": one for one in dailies}


def open_daily(day: date, log: Path | None = None) -> LiveGame:
    """Begins or resumes today's first try. Any other game is for practice."""
    if day > today():
        raise BadRequest(_("The game for {date} is not out yet.", date=day))
    with closing(_claim_file(day)) as claim:
        first = first_tries().get(str(day))
        with claim.for_reading() as file:
            was_claimed = bool(file.read(1))
        if first and first.winnings is None:
            if log and log.absolute() != Path(first.path):
                raise BadRequest(_("That game is already begun, in {path}.", path=first.path))
            game = live_games.resume(Path(first.path))
        else:
            game = _begin(day, log, counts=day == today() and not first and not was_claimed)
        if not was_claimed and (first or game.table.header.origin.daily):
            claim.write(b"The first try has been made.\n")
        return game


def _claim_file(day: date) -> LogWriter:
    """Opens and locks the file that records that a day's first try has begun.

    It outlasts a log that is moved or damaged, and its lock keeps two starts apart.
    """
    path = home() / "daily" / str(day)
    with file_error(path, N_("the game cannot be saved: {cause}")):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    return LogWriter.reopen(path)


def _begin(day: date, log: Path | None, *, counts: bool) -> LiveGame:
    setup = find_setup(GAME)
    origin = Origin(source=f"daily {day}" if counts else f"practice {day}")
    header = new_header(setup, derive_seed(0, "daily", day.toordinal()))
    table = Table(setup.game, attrs.evolve(header, origin=origin))
    notice = _("This is for practice. Only a first try on the day itself counts.")
    return live_games.start_saving(table, log, None if counts else notice)


def streak(tries: Iterable[Summary], last_day: date) -> int:
    """How many days in a row have a finished first try. The last day may be still to come."""
    days = {one.daily for one in tries if one.winnings is not None}
    end = last_day if str(last_day) in days else last_day - timedelta(1)
    return next(length for length in count() if str(end - timedelta(length)) not in days)


def _may_be_daily(path: Path) -> bool:
    try:
        with open(path, "rb") as file:
            return b'"daily ' in file.readline(4096)
    except OSError:
        return False
