"""Draws pages of text."""

from pygame import Rect

from frontends.screens.toolkit.pages import Page
from frontends.screens.toolkit.wrapping import Line, Typesetter
from frontends.window.toolkit import art, typeface, widgets
from frontends.window.toolkit.palette import DUSK, GOLD, MIST, WHITE
from frontends.window.toolkit.pen import Pen

_TYPE_SIZE = 20


def paint_page(pen: Pen, page: Page) -> None:
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, page.title)
    sheet = widgets.page_of(pen)
    sheet.inflate_ip(min(0, pen(960) - sheet.w), 0)
    inside, height = sheet.inflate(-pen(64), -pen(36)), pen(27)
    lines = _typesetter(pen, inside.w, _TYPE_SIZE).page(page.sections)
    room = max(1, min(inside.h // height, len(lines)))
    sheet.h -= inside.h - room * height
    pen.panel(sheet)
    page.top = min(page.top, max(0, len(lines) - room))
    _draw_lines(pen, inside, lines[page.top :][:room], height, _TYPE_SIZE)
    if len(lines) > room:
        thumb = art.part(inside, 1, page.top / len(lines), 0, room / len(lines))
        pen.plate(Rect(thumb.x + pen(14), thumb.y, pen(6), thumb.h), DUSK, radius=3)
    widgets.draw_key_bar(pen, page.shortcuts())


def _typesetter(pen: Pen, width: int, size: float) -> Typesetter:
    return Typesetter(
        width,
        wrapped=lambda text, room: typeface.wrapped(text, pen(size), room),
        room_for_term=lambda term: pen.width_of(term, size, bold=True) + pen(18),
    )


def _draw_lines(pen: Pen, rect: Rect, lines: list[Line], height: int, size: float) -> None:
    for number, line in enumerate(lines):
        row = Rect(rect.x, rect.y + number * height, rect.w, height)
        if line.is_heading:
            pen.text(line.text, row, size + 2, GOLD, bold=True, align="left")
            continue
        pen.text(line.term, row, size, bold=True, align="left")
        rest = Rect(row.x + line.indent, row.y, row.w - line.indent, row.h)
        pen.text(line.text, rest, size, MIST if line.indent else WHITE, align="left")
