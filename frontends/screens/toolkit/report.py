"""A result as a picture and a few sentences, which any frontend can draw or print."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from frontends.screens.toolkit.pages import Section

Role = Literal["main", "offer", "faint", "good", "close", "bad"]
"""What a colour means. Each frontend picks the colour itself."""
Point = tuple[float, float]
"""From 0 to 1, to the right and upwards."""


class Series(NamedTuple):
    name: str
    role: Role
    points: tuple[Point, ...]
    is_line: bool = True


class Mark(NamedTuple):
    place: Point
    shape: str
    role: Role
    name: str
    """What marks of its shape stand for, for a legend."""
    label: str = ""


class Stop(NamedTuple):
    """A place along a chart that can be chosen."""

    id: str
    x: float
    caption: str


class Chart(NamedTuple):
    series: tuple[Series, ...]
    y_labels: tuple[str, ...]
    """The labels of the vertical axis, evenly spaced from the top down."""
    x_labels: tuple[tuple[float, str], ...] = ()
    marks: tuple[Mark, ...] = ()
    stops: tuple[Stop, ...] = ()

    @property
    def kinds_of_mark(self) -> list[Mark]:
        """One mark of each kind, for a legend."""
        return list({mark.name: mark for mark in self.marks}.values())


class Bar(NamedTuple):
    label: str
    length: float
    """The bar's length, from 0 to 1."""
    figure: str
    role: Role = "main"


class Badge(NamedTuple):
    """A verdict, with a shape so that colour is not the only sign of it."""

    shape: str
    name: str


class Row(NamedTuple):
    """A line of a list, which can be chosen."""

    id: str
    badge: Badge | None
    role: Role
    text: str
    detail: str = ""
    reason: str = ""
    """A sentence that is shown while the row is chosen."""

    @property
    def badge_text(self) -> str:
        return f"{self.badge.shape} {self.badge.name}" if self.badge else ""


class Report(NamedTuple):
    headline: str
    lines: tuple[str, ...] = ()
    chart: Chart | None = None
    bars: tuple[Bar, ...] = ()
    rows: tuple[Row, ...] = ()
    terms: tuple[Section, ...] = ()
    """The formal figures, for those who ask."""
    about_bars: str = ""
    progress: float = 1.0
    amount: int | None = None
    """The advised amount in cents, for a move that takes one."""
    printed_terms: tuple[Section, ...] = ()
    """The `terms` of advice for plain mode and commands, which give each taste as numbers."""


def vertical_scale(
    values: Sequence[float], label: Callable[[float], str], *, from_zero: bool = True
) -> tuple[Callable[[float], float], tuple[str, ...]]:
    """A function from a value to its height, and the labels of an axis that fits every value."""
    low = min([*values, 0.0] if from_zero else values)
    high = max(low + 1, *values)
    unit = 10 ** (len(str(int(high - low))) - 1) / 5
    low, high = low // unit * unit, -(-high // unit) * unit
    return lambda value: (value - low) / (high - low), tuple(
        map(label, (high, (high + low) / 2, low))
    )
