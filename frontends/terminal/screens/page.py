"""Draws pages of text."""

from engine.words.translation import _
from frontends.screens.toolkit.box import Box
from frontends.screens.toolkit.pages import Page
from frontends.screens.toolkit.wrapping import Line, Typesetter
from frontends.terminal.toolkit import widgets
from frontends.terminal.toolkit.canvas import Canvas, width_of, wrapped


def typesetter(width: int) -> Typesetter:
    return Typesetter(width, wrapped, lambda term: width_of(term) + 2)


def draw_lines(canvas: Canvas, box: Box, lines: list[Line]) -> None:
    for y, line in enumerate(lines[: box.height], box.y):
        canvas.write(box.x, y, line.term, "strong")
        canvas.write(box.x + line.indent, y, line.text, "gold" if line.is_heading else "")


def paint_page(canvas: Canvas, page: Page) -> None:
    widgets.draw_title_bar(canvas, page.title)
    box = canvas.box.centred(min(canvas.box.width - 4, 100), canvas.box.height - 3)._replace(y=2)
    lines = typesetter(box.width).page(page.sections)
    page.top = min(page.top, max(0, len(lines) - box.height))
    draw_lines(canvas, box, lines[page.top :])
    hint = _("↑↓ to scroll") if len(lines) > box.height else ""
    widgets.draw_key_bar(canvas, page.shortcuts(), hint)
