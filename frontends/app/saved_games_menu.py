"""The menus of saved games."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from engine.core.table import Table
from engine.store.home import saved_logs
from engine.store.logs.reader import Log
from engine.store.logs.saved_games import may_go_on, readable_logs
from engine.words.translation import _
from frontends.reports.saved_game import caption, local_time, standing
from frontends.scene.toolkit.menu import Entry, Menu, numbered
from frontends.scene.toolkit.screen import Navigator

_PAGE = 30


def resume_menu(navigator: Navigator, resume: Callable[[Path], None]) -> Menu:
    return _menu(
        navigator, _("Resume"), saved_logs(), lambda log: resume(log.path), unfinished=True
    )


def replay_menu(
    navigator: Navigator, replay: Callable[[Table], None], title: str, paths: list[Path]
) -> Menu:
    return _menu(navigator, title, paths, lambda log: replay(log.table), unfinished=False)


def _menu(
    navigator: Navigator,
    title: str,
    paths: list[Path],
    choose: Callable[[Log], None],
    *,
    unfinished: bool,
) -> Menu:
    """Reads only as many logs as it lists."""
    empty = (
        _("There is no unfinished game yet.") if unfinished else _("There is no saved game yet.")
    )

    def entry(log: Log) -> Entry:
        detail = f"{local_time(log.table.header.started)}  {standing(log.table)}"
        return caption(log.table), detail, partial(choose, log)

    def page(skip: int) -> Menu:
        logs = readable_logs(filter(may_go_on, paths) if unfinished else paths)
        wanted = _to_resume(logs) if unfinished else (log for log in logs if log.table.is_begun)
        entries = list(map(entry, islice(wanted, skip, skip + _PAGE + 1)))
        if len(entries) > _PAGE:
            entries[-1] = _("Older games"), "", lambda: navigator.open(page(skip + _PAGE))
        items = numbered(entries)
        return Menu(navigator, title, lambda: items, empty)

    return page(0)


def _to_resume(logs: Iterator[Log]) -> Iterator[Log]:
    """Each show once, as it can always go on, and the games that a person left unfinished."""
    shows = set()
    for log in logs:
        table, show = log.table, log.table.header.show
        if show and show.id not in shows:
            shows.add(show.id)
            yield log
        elif not show and table.is_begun and table.turn and table.header.origin.kind != "bot":
            yield log
