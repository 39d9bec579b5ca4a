"""The menus of saved games."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from engine.core.fork import is_untouched_fork
from engine.core.table import Table
from engine.hosting.saved_shows import Resumable, resumable
from engine.store.logs.reader import Log
from engine.words.translation import _
from frontends.printing.saved_game import caption, local_time, standing
from frontends.screens.toolkit.menu import Entry, Menu, numbered
from frontends.screens.toolkit.screen import Navigator

_PAGE = 30


def games_to_resume() -> Iterator[Resumable]:
    """Shows, and the games that a person left unfinished."""
    for saved in resumable():
        if (
            (table := saved.table) is None
            or table.header.show
            or (
                table.is_begun
                and not is_untouched_fork(table)
                and table.header.origin.kind != "bot"
            )
        ):
            yield saved


def resume_menu(navigator: Navigator, resume: Callable[[Path], None]) -> Menu:
    def entries() -> Iterator[Entry]:
        for saved in games_to_resume():
            choose = partial(resume, saved.path)
            if saved.table:
                yield _entry(saved.table, choose)
            else:
                yield saved.path.parent.name, _("This show is damaged"), choose

    return paged_menu(navigator, _("Resume"), entries, _("There is no unfinished game yet."))


def replay_menu(
    navigator: Navigator,
    replay: Callable[[Table], None],
    title: str,
    logs: Callable[[], Iterator[Log]],
) -> Menu:
    def entries() -> Iterator[Entry]:
        for log in logs():
            if log.table.is_begun:
                yield _entry(log.table, partial(replay, log.table))

    return paged_menu(navigator, title, entries, _("There is no saved game yet."))


def _entry(table: Table, choose: Callable[[], None]) -> Entry:
    return caption(table), f"{local_time(table.header.started)}  {standing(table)}", choose


def paged_menu(
    navigator: Navigator,
    title: str,
    entries: Callable[[], Iterator[Entry]],
    empty: str,
    skip: int = 0,
) -> Menu:
    """A menu in pages, which reads only as many logs as it lists."""

    def open_older() -> None:
        navigator.open(paged_menu(navigator, title, entries, empty, skip + _PAGE))

    shown = list(islice(entries(), skip, skip + _PAGE + 1))
    if len(shown) > _PAGE:
        shown[-1] = _("Older ones"), "", open_older
    items = numbered(shown)
    return Menu(navigator, title, lambda: items, empty)
