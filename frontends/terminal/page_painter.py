"""Draws pages of text."""

from typing import NamedTuple

from frontends.scene.focus import Box
from frontends.scene.pages import Page, Section
from frontends.terminal import widgets
from frontends.terminal.canvas import Canvas, width_of, wrapped


class Line(NamedTuple):
    text: str = ""
    style: str = ""
    term: str = ""
    indent: int = 0


def section_lines(section: Section, width: int) -> list[Line]:
    column = max((width_of(term) + 2 for term, _ in section.rows), default=0)
    return [
        Line(line, term="" if place else term, indent=column * bool(term))
        for term, text in section.rows
        for place, line in enumerate(wrapped(text, width - column * bool(term)))
    ]


def draw_lines(canvas: Canvas, box: Box, lines: list[Line]) -> None:
    for y, line in enumerate(lines[: box.height], box.y):
        canvas.write(box.x, y, line.term, "strong")
        canvas.write(box.x + line.indent, y, line.text, line.style)


def paint_page(canvas: Canvas, page: Page) -> None:
    widgets.draw_title_bar(canvas, page.title)
    box = canvas.box.centred(min(canvas.box.width - 4, 100), canvas.box.height - 3)._replace(y=2)
    lines = [
        line
        for section in page.sections
        for line in (Line(), Line(section.heading, "gold"), *section_lines(section, box.width))
    ][1:]
    page.top = min(page.top, max(0, len(lines) - box.height))
    draw_lines(canvas, box, lines[page.top :])
    widgets.draw_key_bar(canvas, page.shortcuts(), "↑↓ to scroll" * (len(lines) > box.height))
