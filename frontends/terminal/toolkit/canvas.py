"""A grid of styled cells. Whatever is written on it stays text, and stays inside it."""

from collections.abc import Iterator
from itertools import groupby

from prompt_toolkit.utils import get_cwidth

from engine.words.text import printable
from frontends.screens.toolkit.box import Box
from frontends.screens.toolkit.wrapping import fitting_start, wrap


class NoRoom(Exception):
    """The terminal is too small for a screen."""


def width_of(text: str) -> int:
    return len(text) if text.isascii() else sum(map(get_cwidth, text))


def clipped(text: str, width: int) -> str:
    text = printable(text)
    if width_of(text) <= width:
        return text
    return fitting_start(text, width - 1, width_of).rstrip() + "…" if width > 0 else ""


def wrapped(text: str, width: int) -> list[str]:
    return wrap(text, width, width_of)


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.box = Box(0, 0, width, height)
        self.boxes: dict[str, Box] = {}
        """Where each button was drawn."""
        self._cells = [[("", " ")] * width for _ in range(height)]

    def write(self, x: int, y: int, text: str, style: str = "") -> int:
        """Writes text, and returns the column after it."""
        if not 0 <= y < self.box.height:
            return x
        row = self._cells[y]
        for char in printable(text):
            width = 1 if char < "\u0300" else get_cwidth(char)
            if width == 0 and 0 < x <= len(row):
                row[x - 1] = (row[x - 1][0], row[x - 1][1] + char)
            elif width and 0 <= x <= len(row) - width:
                self._clear_halves(row, x, x + width)
                row[x : x + width] = [(style, char), (style, "")][:width]
            x += width
        return x

    def centre(self, box: Box, y: int, text: str, style: str = "") -> None:
        text = clipped(text, box.width)
        self.write(box.x + (box.width - width_of(text)) // 2, y, text, style)

    def right(self, box: Box, y: int, text: str, style: str = "") -> None:
        text = clipped(text, box.width)
        self.write(box.right - width_of(text), y, text, style)

    def fill(self, box: Box, style: str = "") -> None:
        left, right = max(box.x, 0), min(box.right, self.box.width)
        for row in self._cells[max(box.y, 0) : max(box.bottom, 0)] if left < right else ():
            self._clear_halves(row, left, right)
            row[left:right] = [(style, " ")] * (right - left)

    def fragments(self, y: int) -> Iterator[tuple[str, str]]:
        for style, cells in groupby(self._cells[y], key=lambda cell: cell[0]):
            yield f"class:{style}" if style else "", "".join(char for _, char in cells)

    def text(self) -> str:
        return "\n".join("".join(char for _, char in row) for row in self._cells)

    @staticmethod
    def _clear_halves(row: list[tuple[str, str]], left: int, right: int) -> None:
        """Blanks the other cell of a wide letter that is about to lose one of its two."""
        if row[left][1] == "" and left > 0:
            row[left - 1] = (row[left - 1][0], " ")
        if right < len(row) and row[right][1] == "":
            row[right] = (row[right][0], " ")
