"""Printing a table. Rich's own takes nearly a millisecond a row, and a history has thousands."""

import shutil
import sys
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.cells import cell_len, chop_cells

from engine.words.text import printable
from frontends.screens.toolkit.wrapping import wrap

_WIDTH_OFF_A_TERMINAL = 200
_LONGEST_WHOLE_WORD = 30
"""A table breaks a word only if it is longer than this, as a path may be."""


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], left: int = 1) -> None:
    """Prints a table whose first `left` columns are words, and whose others are figures."""
    cells = [list(map(printable, row)) for row in rows]
    columns = list(zip(headings, *cells, strict=True))
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else _WIDTH_OFF_A_TERMINAL
    widths = [max(map(cell_len, column)) for column in columns]
    gap = "  " if sum(widths) + 2 * len(columns) <= room + 1 else " "
    gaps = len(gap) * (len(columns) - 1)
    if sum(widths) + gaps > room:
        widths = _narrowed(widths, list(map(_least_width, columns)), room - gaps)

    def line_of(parts: Sequence[str]) -> str:
        return gap.join(
            _padded(part, widths[place], is_left=place < left) for place, part in enumerate(parts)
        )

    _print_bold("\n".join(map(line_of, _heading_lines(headings, widths))))
    body = (
        line_of(parts)
        for row in cells
        for parts in zip_longest(*map(_wrapped, row, widths), fillvalue="")
    )
    print("\n".join(["─" * (sum(widths) + gaps), *body]), flush=True)


def _least_width(column: Sequence[str]) -> int:
    words = {word for cell in column for word in cell.split(" ")}
    return min(max(map(cell_len, words)), _LONGEST_WHOLE_WORD)


def _narrowed(widths: Sequence[int], least: Sequence[int], room: int) -> list[int]:
    """Narrows the widest columns first. A table that still does not fit runs over."""
    narrowed = list(widths)
    for _ in range(sum(widths) - room):
        roomy = [place for place, width in enumerate(narrowed) if width > least[place]]
        if not roomy:
            break
        narrowed[max(roomy, key=lambda place: narrowed[place])] -= 1
    return narrowed


def _heading_lines(headings: Sequence[str], widths: Sequence[int]) -> Iterable[Sequence[str]]:
    """The lines of the headings, each of which is aligned at the bottom."""
    wrapped = list(map(_wrapped, headings, widths))
    height = max(map(len, wrapped))
    return zip(*([""] * (height - len(lines)) + lines for lines in wrapped), strict=True)


def _wrapped(cell: str, width: int) -> list[str]:
    if cell_len(cell) <= width:
        return [cell]
    pieces = (piece for word in cell.split(" ") for piece in chop_cells(word, width))
    return wrap(" ".join(pieces), width, cell_len)


def _padded(text: str, width: int, *, is_left: bool) -> str:
    padding = " " * (width - cell_len(text))
    return text + padding if is_left else padding + text


def _print_bold(text: str) -> None:
    if not sys.stdout.isatty():
        print(text)
        return
    from rich.console import Console  # it knows which terminals have a bold

    Console().out(text, style="bold", highlight=False)
