"""The look that all charts share."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib
from anyascii import anyascii
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font

from engine.amounts.formatting import format_short
from engine.store.files import write_bytes
from engine.words.text import printable

COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#666666", "#000000")
"""Okabe and Ito's colours, which most colour-blind readers can tell apart."""
MARKERS = "os^Dv<>P"

_STYLE: Any = {
    "text.parse_math": False,  # "$" is money here
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.titleweight": "bold",
    "axes.titlesize": 11,
    "axes.titlelocation": "left",
    "grid.color": "#e8e8e8",
    "legend.frameon": False,
}


@contextmanager
def figure(path: Path, width: float, height: float) -> Iterator[Figure]:
    with matplotlib.rc_context(_STYLE):
        drawing = Figure(figsize=(width, height), layout="constrained", dpi=110)
        yield drawing
        data = io.BytesIO()
        drawing.savefig(data, format=path.suffix[1:].lower())
    write_bytes(path, data.getvalue())


def drawable(text: str) -> str:
    """A user's text, with Latin letters in place of any that the font would draw as a box."""
    font = get_font(findfont(FontProperties()))
    return "".join(
        letter if font.get_char_index(ord(letter)) else anyascii(letter)
        for letter in printable(text)
    )


def short_count(count: float, _: object = None) -> str:
    for size, letter in ((1e9, "B"), (1e6, "M"), (1e3, "k")):
        if count >= size:
            return f"{count / size:g}{letter}"
    return f"{count:g}"


def short_money(currency: str) -> Callable[..., str]:
    """Formats cents for a label, or for an axis, which also passes the tick's place."""
    return lambda cents, _=None: format_short(max(0, round(cents)), currency)
