"""Asking for a file."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import platformdirs

from engine.errors import DealhouseError
from engine.words.text import joined
from engine.words.translation import _
from frontends.screens.toolkit.menu import Entry, open_menu
from frontends.screens.toolkit.screen import Navigator
from frontends.screens.toolkit.text_page import TextPage

SHEETS = (".csv", ".tsv", ".txt", ".xlsx")


def ask_for_file(
    navigator: Navigator,
    title: str,
    suffixes: tuple[str, ...],
    take: Callable[[Path], object],
    folder: Path | None = None,
    hint: str = "",
) -> None:
    folder = folder or Path.cwd()

    def choose(path: Path) -> None:
        """Takes a file. If it is refused, the list stays so that another can be chosen."""
        navigator.back()
        try:
            if os.path.isdir(path):
                ask_for_file(navigator, title, suffixes, take, path.resolve(), hint)
            else:
                take(path)
        except DealhouseError:
            navigator.open(menu)
            raise

    def choose_typed(text: str) -> None:
        choose(folder / os.path.expanduser(text.strip("\"'")))

    def type_path() -> None:
        how = _("Type or paste the path of a file or a folder.")
        navigator.open(TextPage(navigator, title, how, choose_typed))

    inside: list[Path] = []
    with suppress(OSError):
        # Excel keeps a file that begins with ~$ beside each workbook that it has open.
        inside = [path for path in folder.iterdir() if not path.name.startswith((".", "~$"))]
    inside.sort(key=lambda path: path.name.casefold())
    entries: list[Entry] = [
        *(
            (path.name, "", partial(choose, path))
            for path in inside
            if path.suffix.lower() in suffixes
        ),
        (_("Type a path"), "", type_path),
        *(
            (name, str(path), partial(choose, path))
            for name, path in _usual_folders().items()
            if path != folder and os.path.isdir(path)
        ),
        (_("The folder above"), "", partial(choose, folder.parent)),
        *(
            (f"{path.name}/", _("folder"), partial(choose, path))
            for path in inside
            if os.path.isdir(path)
        ),
    ]
    open_menu(navigator, title, entries, about=joined(hint, str(folder)))
    menu = navigator.screen


def _usual_folders() -> dict[str, Path]:
    return {
        _("Downloads"): platformdirs.user_downloads_path(),
        _("Documents"): platformdirs.user_documents_path(),
        _("Desktop"): platformdirs.user_desktop_path(),
    }
