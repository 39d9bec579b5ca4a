"""Draws a page that asks for text."""

from frontends.screens.toolkit.box import Box
from frontends.screens.toolkit.text_page import TextPage
from frontends.terminal.toolkit import widgets
from frontends.terminal.toolkit.canvas import Canvas, width_of, wrapped
from frontends.terminal.toolkit.dialogs import draw_frame

_MOST_LINES = 6


def paint_text_page(canvas: Canvas, page: TextPage) -> None:
    widgets.draw_title_bar(canvas, page.title)
    width = min(canvas.box.width - 4, 76)
    how = wrapped(page.how, width)
    lines, row, column = page.box.layout(width - 5, _MOST_LINES, width_of)
    area = canvas.box.centred(width, len(how) + _MOST_LINES + 6)
    canvas.centre(area, area.y, page.title, "gold")
    for y, line in enumerate(how, area.y + 1):
        canvas.centre(area, y, line)
    frame = Box(area.x, area.y + len(how) + 2, width, len(lines) + 2)
    draw_frame(canvas, frame, "", "focus", filled=False)
    for y, line in enumerate(lines, frame.y + 1):
        canvas.write(frame.x + 2, y, line, "focus-solid" if page.box.is_selected else "strong")
    x = frame.x + 2 + width_of(lines[row][:column])
    canvas.write(x, frame.y + 1 + row, lines[row][column : column + 1] or " ", "focus-solid")
    for y, line in enumerate(wrapped(page.refusal, width), frame.bottom):
        canvas.centre(area, y, line, "bad")
    widgets.draw_key_bar(canvas, page.shortcuts())
