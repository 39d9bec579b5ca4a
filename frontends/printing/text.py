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
    from frontends.screens.toolkit.report import Report


def print_message(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def print_line(text: str = "") -> None:
    print(printable(text), flush=True)


def counted(count: int, noun: str) -> str:
    """A count with its noun, for the reports of studies, which are in English only."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def fields_of(result: Any) -> dict[str, Any]:
    """A result as JSON gives it: amounts in dollars, and fractions as text, such as "8/17"."""

    def plain(_result: object, _field: object, value: object) -> object:
        return str(value) if isinstance(value, Fraction) else value

    return attrs.asdict(in_units(result), value_serializer=plain)


def print_json(fields: Mapping[str, object]) -> None:
    print(json.dumps(fields, indent=2, allow_nan=False))


def print_paragraph(text: str, bullet: str = "") -> None:
    """Prints text wrapped on a terminal, and as one line anywhere else. A path is never broken."""
    width = min(shutil.get_terminal_size().columns, 100) if sys.stdout.isatty() else sys.maxsize
    wrapper = textwrap.TextWrapper(
        width, bullet, " " * len(bullet), break_long_words=False, break_on_hyphens=False
    )
    print(wrapper.fill(printable(text)), flush=True)


def print_sections(sections: Iterable[tuple[str, Sequence[tuple[str, str]]]]) -> None:
    """Prints each section's heading, and its rows of a term and its text."""
    for place, (heading, rows) in enumerate(sections):
        if place > 0:
            print()
        print(printable(heading))
        column = max((len(term) for term, _ in rows), default=0)
        for term, text in rows:
            print_paragraph(text, f"  {printable(term):{column}}  " if term else "")


def print_report(report: "Report") -> None:
    """Prints a report without its chart and its terms."""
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
            ". ".join(filter(None, (row.text, row.detail, row.reason))),
            f"  {row.badge_text:{column}}  ",
        )
