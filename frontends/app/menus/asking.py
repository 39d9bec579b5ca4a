"""Asking for a line of text, or for a file."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from engine.words.text import joined
from engine.words.translation import _
from frontends.scene.toolkit.menu import Entry, open_menu
from frontends.scene.toolkit.pages import Section, TextPage
from frontends.scene.toolkit.screen import Navigator

SHEETS = (".csv", ".tsv", ".txt", ".xlsx")


def ask_for_text(
    navigator: Navigator, title: str, how: str, take: Callable[[str], object], text: str = ""
) -> None:
    """If `take` raises an error, the page stays, with the text as it was typed."""

    def answer(typed: str) -> None:
        take(typed.strip())
        navigator.back()

    navigator.open(TextPage(navigator, title, Section(title, (("", how),)), answer, 4000, text))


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
        navigator.back()
        if os.path.isdir(path):
            ask_for_file(navigator, title, suffixes, take, path.resolve(), hint)
        else:
            take(path)

    def type_path() -> None:
        def answer(text: str) -> None:
            navigator.back()
            choose(folder / os.path.expanduser(text.strip().strip("\"'")))

        question = Section(title, (("", _("Type or paste the path of a file or a folder.")),))
        navigator.open(TextPage(navigator, title, question, answer, 1000))

    inside: list[Path] = []
    with suppress(OSError):
        inside = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    entries: list[Entry] = [
        *(
            (path.name, "", partial(choose, path))
            for path in inside
            if path.suffix.lower() in suffixes
        ),
        (_("Type a path"), "", type_path),
        (_("The folder above"), "", partial(choose, folder.parent)),
        *(
            (f"{path.name}/", _("folder"), partial(choose, path))
            for path in inside
            if os.path.isdir(path)
        ),
    ]
    open_menu(navigator, title, entries, about=joined(hint, str(folder)))
