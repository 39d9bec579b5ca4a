"""Figures three rows high, drawn in half blocks."""

from frontends.screens.toolkit.box import Box
from frontends.terminal.toolkit.canvas import Canvas, width_of

_KNOWN = "0123456789DEALHOUSJQK"
_ROWS = (
    "▄▄▄ ▄▄  ▄▄▄ ▄▄▄ ▄ ▄ ▄▄▄ ▄▄▄ ▄▄▄ ▄▄▄ ▄▄▄ ▄▄  ▄▄▄ ▄▄▄ ▄   ▄ ▄ ▄▄▄ ▄ ▄ ▄▄▄  ▄▄ ▄▄▄ ▄ ▄",
    "█ █  █  ▄▄█ ▄▄█ █▄█ █▄▄ █▄▄   █ █▄█ █▄█ █ █ █▄  █▄█ █   █▄█ █ █ █ █ █▄▄   █ █ █ █▄▀",
    "█▄█ ▄█▄ █▄▄ ▄▄█   █ ▄▄█ █▄█   █ █▄█ ▄▄█ █▄▀ █▄▄ █ █ █▄▄ █ █ █▄█ █▄█ ▄▄█ █▄█ ▀█▄ █ █",
)


def big_rows(text: str, *, letters: bool = False) -> list[str]:
    """The three rows of a text. A sign with no large form is set in ordinary type beside it."""
    glyphs = [_glyph(char, letters) for char in text]
    gaps = [
        " " if len(glyph[0]) == 3 or char in ".,$£€₹" else ""
        for char, glyph in zip(text, glyphs, strict=True)
    ]
    gaps[-1:] = [""]
    return [
        "".join(glyph[row] + gap for glyph, gap in zip(glyphs, gaps, strict=False))
        for row in range(3)
    ]


def write_big(
    canvas: Canvas, box: Box, y: int, text: str, style: str, *, letters: bool = False
) -> None:
    """Centres a figure on three rows, in ordinary type if it is too wide or is not a figure."""
    rows = big_rows(text, letters=letters)
    if width_of(rows[0]) > box.width or not (letters or any(char.isdigit() for char in text[:3])):
        rows = ["", text, ""]
    for line, row in enumerate(rows):
        canvas.centre(box, y + line, row, style)


def _glyph(char: str, letters: bool) -> list[str]:
    if char in _KNOWN and (letters or char.isdigit()):
        start = 4 * _KNOWN.index(char)
        return [row[start : start + 3] for row in _ROWS]
    blank = " " * width_of(char)
    return [blank, blank, char] if char in ".," else [blank, char, blank]
