"""A list of things to choose from."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from engine.words.translation import _
from frontends.screens.toolkit.screen import Button, Navigator, Screen

Entry = tuple[str, str, Callable[[], object]]
"""A label, a detail, and what choosing it does."""


class Preview(NamedTuple):
    """What has been made so far in a menu."""

    tiles: tuple[str, ...]
    """The prizes, from the lowest to the highest."""
    note: str


class Menu(Screen):
    layout = "menu"

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        items: Callable[[], list[Button]],
        empty: str = "",
        about: str = "",
        preview: Callable[[], Preview | None] = lambda: None,
    ) -> None:
        super().__init__(navigator)
        self.title = title
        self.about = about
        """A sentence or two above the list."""
        self.preview = preview
        self.empty = empty
        """What to say in place of an empty list."""
        self._items = items
        self.focus = next((button.id for button in items()), None)

    @property
    def is_main(self) -> bool:
        return self.navigator.screens[0] is self

    def buttons(self) -> list[Button]:
        return self._items()

    def tools(self, item: Button) -> list[Button]:
        """Small buttons at the end of an item's row, each labelled with one sign."""
        return []

    def click(self, button_id: str | None) -> None:
        for item in self.buttons():
            for tool in self.tools(item):
                if tool.id == button_id:
                    tool.run()
                    return
        super().click(button_id)

    def shortcuts(self) -> list[Button]:
        if self.is_main:
            return [button for button in super().shortcuts() if button.id != "back"]
        return super().shortcuts()

    def in_sight(self, room: int) -> list[Button]:
        """As many items as there is room for, around the one in focus."""
        items = self.buttons()
        first = max(0, min(self.place_in_focus - room // 2, len(items) - room))
        return items[first : first + room]

    def move_focus(self, key: str) -> None:
        if items := self.buttons():
            step = 1 if key in ("down", "right", "tab") else -1
            self.focus = items[(self.place_in_focus + step) % len(items)].id

    @property
    def place_in_focus(self) -> int:
        return next((n for n, button in enumerate(self.buttons()) if button.id == self.focus), 0)


def numbered(entries: Iterable[Entry]) -> list[Button]:
    return [
        Button(str(number), label, run, str(number) if number < 10 else None, detail)
        for number, (label, detail, run) in enumerate(entries, 1)
    ]


def open_menu(navigator: Navigator, title: str, entries: Iterable[Entry], about: str = "") -> None:
    items = numbered(entries)
    navigator.open(Menu(navigator, title, lambda: items, about=about))


def ask_about_unsaved_work(
    navigator: Navigator,
    title: str,
    close: Callable[[], None],
    save: Callable[[], object] | None = None,
) -> None:
    """Asks whether to save before closing. The first answer, which Enter gives, loses nothing."""

    def throw_away() -> None:
        navigator.back()
        close()

    def save_and_close(save: Callable[[], object]) -> None:
        navigator.back()
        save()
        close()

    entries: list[Entry] = [
        (_("Go on editing"), "", navigator.back),
        (_("Throw the changes away"), "", throw_away),
    ]
    if save:
        entries.insert(0, (_("Save"), "", partial(save_and_close, save)))
    open_menu(navigator, title, entries, _("Your changes are not saved yet."))
