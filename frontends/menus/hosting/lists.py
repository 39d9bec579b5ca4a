"""Choosing or pasting a list, such as a class's names or a party's prizes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.errors import DealhouseError
from engine.store.home import keep_pasted, lists_folder
from engine.words.translation import _
from frontends.menus.asking import SHEETS, ask_for_file
from frontends.screens.toolkit.menu import Entry, open_menu
from frontends.screens.toolkit.paste_page import PastePage
from frontends.screens.toolkit.screen import Navigator


def ask_for_list(
    navigator: Navigator, title: str, how: str, take: Callable[[Path | None], None]
) -> None:
    """Opens the menu for choosing or pasting a list.

    `take` is given the list's file, or None for no list. It raises an error to refuse it.
    """

    def choose(path: Path | None) -> None:
        take(path)
        navigator.back()

    def choose_pasted(text: str) -> None:
        path = keep_pasted(lists_folder(), title, text)
        try:
            choose(path)
        except DealhouseError:
            path.unlink()
            raise

    paste = PastePage(navigator, title, (how,), choose_pasted)
    entries: list[Entry] = [
        (
            _("Choose a file"),
            _("CSV or xlsx"),
            partial(ask_for_file, navigator, title, SHEETS, choose),
        ),
        (_("Paste a list"), how, partial(navigator.open, paste)),
        (_("No list"), "", partial(choose, None)),
    ]
    open_menu(navigator, title, entries)
