"""The daily game: the same layout for everyone on a UTC date."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from itertools import count
from pathlib import Path

import attrs

from engine.core.dealer import derive_seed
from engine.core.header import Origin, new_header
from engine.core.table import Table
from engine.errors import BadRequest
from engine.store.home import saved_logs
from engine.store.logs import live_games
from engine.store.logs.index import Index, Summary
from engine.store.logs.live_games import LiveGame
from engine.store.rules.setups import find_setup
from engine.words.translation import _

GAME = "us"


def today() -> date:
    return datetime.now(UTC).date()


def first_tries() -> dict[str, Summary]:
    """By date."""
    with Index() as index:
        dailies = [one for one in index.summaries(filter(_may_be_daily, saved_logs())) if one.daily]
    dailies.sort(key=lambda one: one.started, reverse=True)
    return {one.daily or "": one for one in dailies}


def open_daily(day: date, log: Path | None = None) -> LiveGame:
    """Begins or resumes today's first try. Any other game is for practice."""
    if day > today():
        raise BadRequest(_("The game for {date} is not out yet.", date=day))
    first = first_tries().get(str(day))
    if first and first.winnings is None:
        if log and log.absolute() != Path(first.path):
            raise BadRequest(_("That game is already begun, in {path}.", path=first.path))
        return live_games.resume(Path(first.path))
    counts, setup = day == today() and first is None, find_setup(GAME)
    origin = Origin(source=f"daily {day}" if counts else f"practice {day}")
    header = attrs.evolve(
        new_header(setup, derive_seed(0, "daily", day.toordinal())), origin=origin
    )
    notice = _("This is for practice. Only a first try on the day itself counts.")
    return live_games.start_saving(Table(setup.game, header), log, None if counts else notice)


def streak(tries: Iterable[Summary], last_day: date) -> int:
    """How many days in a row have a finished first try. The last day may be still to come."""
    days = {one.daily for one in tries if one.winnings is not None}
    end = last_day - timedelta(str(last_day) not in days)
    return next(length for length in count() if str(end - timedelta(length)) not in days)


def _may_be_daily(path: Path) -> bool:
    try:
        with open(path, "rb") as file:
            return b'"daily ' in file.readline(4096)
    except OSError:
        return False
