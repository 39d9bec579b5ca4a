"""A page of text to read."""

from typing import NamedTuple

from frontends.screens.toolkit.screen import Navigator, Screen


class Section(NamedTuple):
    heading: str
    rows: tuple[tuple[str, str], ...]
    """Each is a term, which may be empty, and its text."""


class Page(Screen):
    layout = "page"

    def __init__(self, navigator: Navigator, title: str, sections: tuple[Section, ...]) -> None:
        super().__init__(navigator)
        self.title = title
        self.sections = sections
        self.top = 0
        """The first line in sight. The frontend, which wraps the text, keeps it within bounds."""

    def press(self, key: str) -> None:
        steps = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}
        if key in steps:
            self.top = max(0, self.top + steps[key])
        elif key in ("enter", "space", "?"):
            self.click(self.hotkey(key) or self.hotkey("escape"))
        else:
            super().press(key)
