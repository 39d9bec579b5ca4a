"""A page that waits for a text of many lines to be pasted."""

from collections.abc import Callable

from engine.words.translation import _
from frontends.screens.toolkit.pages import Page, Section
from frontends.screens.toolkit.screen import Button, Navigator


class PastePage(Page):
    """Waits for a paste, and closes once `take` has it. After an error it stays for another try."""

    def __init__(
        self, navigator: Navigator, title: str, how: tuple[str, ...], take: Callable[[str], object]
    ) -> None:
        keys = _("Press Ctrl+V, or Cmd+V on a Mac. In a terminal, use its own Paste.")
        rows = tuple(("", sentence) for sentence in (*how, keys))
        super().__init__(navigator, title, (Section(title, rows),))
        self._take = take

    def shortcuts(self) -> list[Button]:
        return [Button("back", _("Cancel"), self.navigator.back, "escape")]

    def press(self, key: str) -> None:
        """Handles a key, so that text that a terminal pastes by typing presses no shortcut."""
        if key == "escape":
            self.navigator.back()

    def paste(self, text: str) -> None:
        if not text.strip():
            self.navigator.alert = _("There is no text on the clipboard. Copy it, and try again.")
            return
        self.navigator.back()
        try:
            self._take(text.replace("\r\n", "\n").replace("\r", "\n"))
        except Exception:
            self.navigator.open(self)
            raise
