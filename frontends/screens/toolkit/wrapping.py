"""Breaking text into lines. Each frontend brings its own measure: columns, or pixels."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.words.text import printable
from frontends.screens.toolkit.pages import Section

Measure = Callable[[str], int]

_PLAIN_WORD = re.compile(r"[A-Za-z\u00c0-\u052f'’]+[.,:;!?]?")


class Line(NamedTuple):
    text: str = ""
    term: str = ""
    indent: int = 0
    is_heading: bool = False


def fitting_start(text: str, width: int, width_of: Measure) -> str:
    if width_of(text) <= width:
        return text
    return text[: bisect_right(range(1, len(text)), width, key=lambda end: width_of(text[:end]))]


def wrap(text: str, width: int, width_of: Measure) -> list[str]:
    """Breaks text into lines.

    A word that is too wide is cut short. A path, or a script with no spaces, is broken.
    """
    lines: list[str] = []
    for word in filter(None, printable(text).split(" ")):  # a no-break space stays
        if lines and width_of(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
            continue
        while word:
            start = fitting_start(word, width, width_of) or word[0]
            if start != word and _PLAIN_WORD.fullmatch(word):
                lines.append(fitting_start(word, width - width_of("…"), width_of) + "…")
                break
            if start != word and (joint := re.match(r".+[-/]", start)):
                start = joint[0]
            lines.append(start)
            word = word[len(start) :]
    return lines


class Typesetter(NamedTuple):
    width: int
    wrapped: Callable[[str, int], Sequence[str]]
    room_for_term: Measure

    def section(self, section: Section) -> list[Line]:
        """The lines of a section, without its heading. Terms stand in a column of their own."""
        column = max((self.room_for_term(term) for term, _ in section.rows), default=0)
        lines = []
        for term, text in section.rows:
            indent = column if term else 0
            for place, line in enumerate(self.wrapped(text, self.width - indent)):
                lines.append(Line(line, "" if place else term, indent))
        return lines

    def page(self, sections: Sequence[Section]) -> list[Line]:
        lines = []
        for section in sections:
            lines += [Line(), Line(section.heading, is_heading=True), *self.section(section)]
        return lines[1:]
