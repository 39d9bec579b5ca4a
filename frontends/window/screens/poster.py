"""Draws a question, or a sum, in large type."""

from math import ceil

from pygame import Rect

from frontends.scene.hosting.poster import PosterScreen
from frontends.window.toolkit import art, widgets
from frontends.window.toolkit.palette import BAD, CYAN, GOLD, PANEL, SLATE, mix
from frontends.window.toolkit.pen import Pen


def paint_poster(pen: Pen, screen: PosterScreen) -> None:
    poster, page = screen.poster, widgets.page_of(pen).inflate(-pen(80), 0)
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, screen.title)
    pen.text(poster.note, art.part(page, 0, 0, 1, 0.06), 26, BAD)
    pen.text(poster.heading, art.part(page, 0, 0.06, 1, 0.11), 46, GOLD, bold=True)
    panel = art.part(page, 0, 0.2, 1, 0.38 if poster.items else 0.62)
    pen.panel(panel, GOLD, radius=20, line=2)
    pen.text(poster.text, panel.inflate(-pen(60), -pen(30)), 56, bold=True)
    across, area = min(2, len(poster.items)) or 1, art.part(page, 0, 0.61, 1, 0.37)
    width, height = (
        area.w // across,
        min(pen(130), area.h // (ceil(len(poster.items) / across) or 1)),
    )
    for place, item in enumerate(poster.items):
        row, column = divmod(place, across)
        rect = Rect(area.x + column * width, area.y + row * height, width, height)
        pen.plate(rect := rect.inflate(-pen(12), -pen(12)), mix(PANEL, SLATE, 0.6), CYAN)
        pen.text(item, rect.inflate(-pen(24), -pen(8)), 56 if across == 1 else 38, bold=True)
    widgets.draw_key_bar(pen, screen.shortcuts())
