"""A line of text that is being typed."""

from typing import NamedTuple

from engine.errors import BadRequest
from engine.words.text import printable
from engine.words.translation import _
from frontends.screens.toolkit.wrapping import Measure, fitting_start


class TextLayout(NamedTuple):
    lines: list[str]
    row: int
    """The line that the cursor is on."""
    column: int
    """How many of that line's characters come before the cursor."""


class TextBox:
    def __init__(self, longest: int = 60, text: str = "") -> None:
        """Typing replaces the text that it begins with, unless the cursor is moved first."""
        self.text, self.cursor = text, len(text)
        self.is_selected = bool(text)
        self.composing = ""
        """What an input method is putting together at the cursor. It is not yet in the text."""
        self.is_hidden = False
        """Whether each character is shown as a dot."""
        self._longest = max(longest, len(text))

    def edit(self, key: str) -> bool:
        """Types or deletes, and says whether the key was one that does so."""
        if key == "backspace":
            self._replace(max(0, self.cursor - 1), self.cursor, "")
        elif key == "delete":
            self._replace(0 if self.is_selected else self.cursor, self.cursor + 1, "")
        elif key == "space" or (len(key) == 1 and printable(key) == key):
            if self.is_selected or len(self.text) < self._longest:
                self._insert(" " if key == "space" else key)
        else:
            return False
        return True

    def move_cursor(self, key: str) -> bool:
        """Moves the cursor, and says whether the key was one that does so."""
        places = {
            "left": self.cursor - 1,
            "right": self.cursor + 1,
            "home": 0,
            "end": len(self.text),
        }
        if key in places:
            self.cursor, self.is_selected = min(max(places[key], 0), len(self.text)), False
        return key in places

    def paste(self, text: str) -> None:
        """Inserts pasted text.

        Lines are joined by semicolons, and the cells of a sheet's row by an equals sign.
        """
        rows = (" = ".join(filter(None, line.split("\t"))).strip() for line in text.splitlines())
        pasted = printable("; ".join(filter(None, rows)))
        kept = 0 if self.is_selected else len(self.text)
        if kept + len(pasted) > self._longest:
            raise BadRequest(_("There is room here for {most} characters.", most=self._longest))
        self._insert(pasted)

    def take(self) -> str:
        text, self.text, self.cursor = self.text, "", 0
        return text

    def layout(self, width: int, most_lines: int, width_of: Measure) -> TextLayout:
        """The lines around the cursor. Every space is kept, so that the cursor can stand on it."""
        rest = self.text[: self.cursor] + self.composing + self.text[self.cursor :]
        if self.is_hidden:
            rest = "•" * len(rest)
        lines: list[str] = []
        while rest or not lines:
            line = fitting_start(rest[:width], width, width_of) or rest[:1]
            if line != rest and " " in line:
                line = line[: line.rindex(" ") + 1]
            lines.append(line)
            rest = rest[len(line) :]
        row, column = 0, self.cursor + len(self.composing)
        while row < len(lines) - 1 and column >= len(lines[row]):
            row, column = row + 1, column - len(lines[row])
        first = max(0, row - most_lines + 1)
        return TextLayout(lines[first : first + most_lines], row - first, column)

    def _insert(self, text: str) -> None:
        self._replace(0 if self.is_selected else self.cursor, self.cursor, text)

    def _replace(self, start: int, end: int, text: str) -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self.cursor, self.is_selected, self.composing = start + len(text), False, ""
