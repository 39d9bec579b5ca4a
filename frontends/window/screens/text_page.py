"""Draws a page that asks for text."""

from pygame import Rect

from frontends.screens.toolkit.text_box import TextBox, TextLayout
from frontends.screens.toolkit.text_page import CURSOR, TextPage
from frontends.window.toolkit import art, typeface, widgets
from frontends.window.toolkit.palette import BAD, BLUE, CYAN, GOLD, MIST, NIGHT, WHITE
from frontends.window.toolkit.pen import Pen

_TYPE_SIZE, _LINE_HEIGHT, _MOST_LINES = 30, 40, 5


def paint_text_page(pen: Pen, page: TextPage) -> None:
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, page.title)
    sheet = widgets.page_of(pen)
    width = min(sheet.w, pen(960))
    layout = page.box.layout(
        width - pen(110), _MOST_LINES, lambda text: pen.width_of(text, _TYPE_SIZE)
    )
    box_height = len(layout.lines) * pen(_LINE_HEIGHT) + pen(24)
    panel = Rect(sheet.centerx - width // 2, sheet.y + pen(90), width, box_height + pen(240))
    pen.panel(panel)
    x, inside = panel.x + pen(32), width - pen(64)
    pen.text(page.title, Rect(x, panel.y + pen(22), inside, pen(52)), 36, GOLD, bold=True)
    pen.text(page.how, Rect(x, panel.y + pen(78), inside, pen(64)), 22, MIST)
    field = Rect(x, panel.y + pen(154), inside, box_height)
    pen.plate(field, NIGHT, BAD if page.refusal else CYAN, line=2, shine=0)
    _draw_text(pen, field.inflate(-pen(36), -pen(24)), layout, page.box)
    pen.text(page.refusal, Rect(x, field.bottom + pen(10), inside, pen(64)), 22, BAD)
    widgets.draw_key_bar(pen, page.shortcuts())


def _draw_text(pen: Pen, rect: Rect, layout: TextLayout, box: TextBox) -> None:
    height = pen(_LINE_HEIGHT)
    for number, line in enumerate(layout.lines):
        if not line:
            continue
        image = typeface.render(line, pen(_TYPE_SIZE), WHITE)
        place = image.get_rect(midleft=(rect.x, rect.y + number * height + height // 2))
        if box.is_selected:
            pen.surface.fill(BLUE, place)
        pen.surface.blit(image, place)
    before = pen.width_of(layout.lines[layout.row][: layout.column], _TYPE_SIZE)
    cursor = Rect(rect.x + before, rect.y + layout.row * height, pen(2), height)
    pen.surface.fill(CYAN, cursor)
    pen.clickable(CURSOR, cursor)
    composed = min(before, pen.width_of(box.composing, _TYPE_SIZE))
    pen.surface.fill(CYAN, (cursor.x - composed, cursor.bottom - pen(2), composed, pen(2)))
