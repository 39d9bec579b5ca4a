"""Pages of text, to be read or to be typed on."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine.words.translation import _
from frontends.scene.toolkit.screen import Button, Navigator, Screen
from frontends.scene.toolkit.text_box import TextBox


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
        else:
            super().press("escape" if key in ("enter", "space", "?") else key)


class TextPage(Page):
    """Asks for one line of text."""

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        question: Section,
        answer: Callable[[str], None],
        longest: int,
        text: str = "",
    ) -> None:
        super().__init__(navigator, title, ())
        self.question, self._answer, self._box = question, answer, TextBox(longest, text)
        self._show_text()

    @property
    def takes_text(self) -> bool:
        return True

    def shortcuts(self) -> list[Button]:
        confirm = Button("confirm", _("OK"), lambda: self._answer(self._box.text), "enter")
        add = Button("add", _("Add to it"), partial(self.press, "right"), "right")
        return [confirm, *[add] * self._box.is_selected, super().shortcuts()[0]]

    def press(self, key: str) -> None:
        if self._box.edit(key):
            self._show_text()
        else:
            self.click(self.hotkey(key))

    def paste(self, text: str) -> None:
        self._box.paste(text)
        self._show_text()

    def _show_text(self) -> None:
        heading, rows = self.question
        self.entry = f"[{self._box.text}]" if self._box.is_selected else f"{self._box.text}_"
        self.sections = (Section(heading, (*rows, ("▸", self.entry))),)
