"""A list of things to choose from."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from frontends.scene.toolkit.screen import Button, Navigator, Screen

Entry = tuple[str, str, Callable[[], object]]
"""A label, a detail, and what choosing it does."""


class Preview(NamedTuple):
    """What has been made so far in a menu."""

    tiles: tuple[str, ...]
    """From the lowest to the highest."""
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

    def shortcuts(self) -> list[Button]:
        return super().shortcuts()[self.is_main :]

    def in_sight(self, room: int) -> list[Button]:
        """As many items as there is room for, around the one in focus."""
        items = self.buttons()
        first = max(0, min(self._place() - room // 2, len(items) - room))
        return items[first : first + room]

    def move_focus(self, key: str) -> None:
        if items := self.buttons():
            step = 1 if key in ("down", "right", "tab") else -1
            self.focus = items[(self._place() + step) % len(items)].id

    def _place(self) -> int:
        return next((n for n, button in enumerate(self.buttons()) if button.id == self.focus), 0)


def numbered(entries: Iterable[Entry]) -> list[Button]:
    return [
        Button(str(number), label, run, str(number) if number < 10 else None, detail)
        for number, (label, detail, run) in enumerate(entries, 1)
    ]


def open_menu(navigator: Navigator, title: str, entries: Iterable[Entry], about: str = "") -> None:
    items = numbered(entries)
    navigator.open(Menu(navigator, title, lambda: items, about=about))
