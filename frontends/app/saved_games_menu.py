"""A menu of saved games."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from engine.store.logs.reader import Log
from engine.store.logs.saved_games import readable_logs
from frontends.reports.saved_game import caption, local_start, standing
from frontends.scene.toolkit.menu import Entry, Menu, numbered
from frontends.scene.toolkit.screen import Navigator

_PAGE = 30


def shelf_menu(
    navigator: Navigator,
    title: str,
    paths: list[Path],
    choose: Callable[[Log], None],
    *,
    unfinished: bool = False,
) -> Menu:
    """Reads only as many logs as it lists."""

    def entry(log: Log) -> Entry:
        return (
            caption(log.table),
            f"{local_start(log.table)}  {standing(log.table)}",
            partial(choose, log),
        )

    def page(skip: int) -> Menu:
        begun = (log for log in readable_logs(paths) if log.table.is_begun)
        wanted = (log for log in begun if not unfinished or log.table.turn is not None)
        entries = list(map(entry, islice(wanted, skip, skip + _PAGE + 1)))
        if len(entries) > _PAGE:
            entries[-1] = "Older games", "", lambda: navigator.open(page(skip + _PAGE))
        items, kind = numbered(entries), "unfinished" if unfinished else "saved"
        return Menu(navigator, title, lambda: items, f"There is no {kind} game yet.")

    return page(0)
