"""A line of text that is being typed."""

from engine.words.text import printable


class TextBox:
    def __init__(self, longest: int = 60, text: str = "") -> None:
        """Typing replaces the text that it begins with, unless Backspace or Right comes first."""
        self.text = text
        self.is_selected = bool(text)
        self._longest = longest

    def edit(self, key: str) -> bool:
        """Says whether the key was one that edits text."""
        if key == "backspace":
            self.text = self.text[:-1]
        elif key == "space" or (len(key) == 1 and printable(key) == key):
            self._add(" " if key == "space" else key)
        elif not (self.is_selected and key in ("right", "end")):
            return False
        self.is_selected = False
        return True

    def paste(self, text: str) -> None:
        """Lines are joined by semicolons, and the cells of a sheet's row by an equals sign."""
        rows = (" = ".join(filter(None, line.split("\t"))).strip() for line in text.splitlines())
        self._add("; ".join(filter(None, rows)))

    def _add(self, text: str) -> None:
        self.text = (("" if self.is_selected else self.text) + text)[: self._longest]
        self.is_selected = False

    def take(self) -> str:
        text, self.text = self.text, ""
        return text
