"""A page that asks for one line of text."""

from collections.abc import Callable

from engine.errors import DealhouseError
from engine.words.translation import _
from frontends.screens.toolkit.menu import ask_about_unsaved_work
from frontends.screens.toolkit.screen import Button, Navigator, Screen
from frontends.screens.toolkit.text_box import TextBox

CURSOR = "cursor"
"""The name of the cursor's box."""


class TextPage(Screen):
    """Asks for a line, and closes once `answer` has taken it. After an error it stays as it was."""

    layout = "text"

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        how: str,
        answer: Callable[[str], object],
        text: str = "",
        longest: int = 4000,
    ) -> None:
        super().__init__(navigator)
        self.title, self.how, self.box = title, how, TextBox(longest, text)
        self.refusal = ""
        self._answer, self._first_text = answer, text

    @property
    def takes_text(self) -> bool:
        return True

    @property
    def has_unsaved_work(self) -> bool:
        return self.box.text != self._first_text

    def ask_before_closing(self, close: Callable[[], None]) -> None:
        ask_about_unsaved_work(self.navigator, self.title, close)

    def shortcuts(self) -> list[Button]:
        return [
            Button("confirm", _("OK"), self._confirm, "enter"),
            Button("back", _("Cancel"), self.navigator.back, "escape"),
        ]

    def press(self, key: str) -> None:
        if self.box.composing and len(key) > 1:  # the input method has its own use for that key
            return
        if not (self.box.edit(key) or self.box.move_cursor(key)):
            self.click(self.hotkey(key))

    def paste(self, text: str) -> None:
        self.box.paste(text)

    def compose(self, text: str) -> None:
        self.box.composing = text

    def _confirm(self) -> None:
        self.navigator.back()
        try:
            self._answer(self.box.text.strip())
        except DealhouseError as error:
            self.refusal, self.box.is_selected = str(error), False
            self.navigator.open(self)
