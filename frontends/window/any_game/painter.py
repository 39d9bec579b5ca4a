"""Draws any game from its sentences and its legal moves."""

from math import ceil

from pygame import Rect

from frontends.screens.any_game.game import GameScreen
from frontends.window.toolkit import art, widgets
from frontends.window.toolkit.dialogs import draw_dialog
from frontends.window.toolkit.palette import BAD, GOLD, MIST
from frontends.window.toolkit.pen import Pen
from frontends.window.toolkit.timeline import take_timeline


def paint(pen: Pen, screen: GameScreen) -> None:
    shown, buttons = screen.presentation, screen.buttons()
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, screen.title, shown.heading)
    page = take_timeline(pen, widgets.page_of(pen), screen.timeline)
    page.inflate_ip(min(0, pen(900) - page.w), 0)
    widgets.draw_log_book(pen, art.part(page, 0, 0.68, 1, 0.32), screen)
    if dialog := screen.dialog:
        draw_dialog(pen, art.part(page, 0, 0, 1, 0.66), dialog, screen)
        return
    pen.text(screen.latest_words, art.part(page, 0, 0.02, 1, 0.2), 40, bold=True)
    pen.text(" ".join(shown.status), art.part(page, 0, 0.22, 1, 0.11), 22, MIST)
    question = screen.notice or (shown.question if buttons else "")
    pen.text(
        question, art.part(page, 0, 0.34, 1, 0.08), 28, BAD if screen.notice else GOLD, bold=True
    )
    area, across = art.part(page, 0, 0.45, 1, 0.21), max(4, ceil(len(buttons) / 3))
    step = min(pen(70), area.h // max(1, ceil(len(buttons) / across)))
    for first in range(0, len(buttons), across):
        row = Rect(area.x, area.y + first // across * step, area.w, step - pen(12))
        widgets.draw_buttons(pen, row, buttons[first : first + across], screen.focus)
