"""Results go to standard output and messages to standard error, the same way in every command."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

import attrs

from engine.amounts.cents import in_units
from engine.words.text import printable

if TYPE_CHECKING:
    from frontends.scene.toolkit.report import Report

_MOST_ROWS_FOR_RICH = 200
"""It takes nearly a millisecond a row."""
_LONGEST_WHOLE_WORD = 30
"""A table breaks only a longer one, such as a path."""


def print_message(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def print_line(text: str = "") -> None:
    print(printable(text), flush=True)


def counted(count: int, noun: str) -> str:
    """For the reports of studies, which are in English only."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def fields_of(result: Any) -> dict[str, Any]:
    """A result as JSON gives it: amounts in dollars, and fractions as text, such as "8/17"."""

    def plain(_result: object, _field: object, value: object) -> object:
        return str(value) if isinstance(value, Fraction) else value

    return attrs.asdict(in_units(result), value_serializer=plain)


def print_json(fields: Mapping[str, object]) -> None:
    print(json.dumps(fields, indent=2, allow_nan=False))


def print_paragraph(text: str, bullet: str = "") -> None:
    """Wrapped on a terminal, and one line anywhere else. A path is never broken."""
    width = min(shutil.get_terminal_size().columns, 100) if sys.stdout.isatty() else sys.maxsize
    wrapper = textwrap.TextWrapper(
        width, bullet, " " * len(bullet), break_long_words=False, break_on_hyphens=False
    )
    print(wrapper.fill(printable(text)), flush=True)


def print_sections(sections: Iterable[tuple[str, Sequence[tuple[str, str]]]]) -> None:
    """Each is a heading and rows of a term, which may be empty, and its text."""
    for place, (heading, rows) in enumerate(sections):
        if place > 0:
            print()
        print(printable(heading))
        column = max((len(term) for term, _ in rows), default=0)
        for term, text in rows:
            print_paragraph(text, f"  {printable(term):{column}}  " if term else "")


def print_report(report: "Report") -> None:
    """All but its chart and its terms."""
    for text in (report.headline, *report.lines):
        print_paragraph(text)
    if report.about_bars:
        print_paragraph(f"{report.about_bars}:")
    column = max((len(bar.label) for bar in report.bars), default=0)
    for bar in report.bars:
        print_line(f"  {bar.label:>{column}}  {bar.figure}")
    column = max((len(row.badge_text) for row in report.rows), default=0)
    for row in report.rows:
        print_paragraph(
            ". ".join(filter(None, (row.text, row.detail))), f"  {row.badge_text:{column}}  "
        )


def _print_long_table(rows: list[list[str]], left: int) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    form = "  ".join(f"{{:{'<' if n < left else '>'}{width}}}" for n, width in enumerate(widths))
    print("\n".join(form.format(*row) for row in rows))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], left: int = 1) -> None:
    """The first `left` columns are words, and the rest are figures. No cell is read as markup."""
    cells = [list(map(printable, row)) for row in rows]
    if len(cells) > _MOST_ROWS_FOR_RICH:
        _print_long_table([list(headings), *cells], left)
        return
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=0)
    for place, heading in enumerate(headings):
        words = (word for row in cells for word in row[place].split())
        longest_word = min(max(map(len, words), default=0), _LONGEST_WHOLE_WORD)
        justify: Any = "left" if place < left else "right"
        table.add_column(Text(heading), justify=justify, overflow="fold", min_width=longest_word)
    for row in cells:
        table.add_row(*map(Text, row))
    console = Console(width=None if sys.stdout.isatty() else 200)
    if console.measure(table).maximum + len(headings) <= console.width:
        table.padding = (0, 1, 0, 0)
    console.print(table, crop=False)
