"""Draws a question, its answer or a sum, in large type."""

from math import ceil

import pygame
from pygame import Rect

from frontends.show.slides import Slide, SlideScreen
from frontends.window.toolkit import art, widgets
from frontends.window.toolkit.palette import (
    BAD,
    BLUE,
    CYAN,
    DUSK,
    GOLD,
    GOOD,
    GREEN,
    PANEL,
    SLATE,
    WHITE,
    mix,
)
from frontends.window.toolkit.pen import Pen

_HEADING_COLOURS = {"yes": GOOD, "no": BAD}


def paint_slide(pen: Pen, screen: SlideScreen) -> None:
    slide, page = screen.slide, widgets.page_of(pen).inflate(-pen(80), 0)
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, screen.title)
    colour = _HEADING_COLOURS.get(slide.tone, GOLD)
    heading = art.part(
        page, 0, 0 if screen.progress else 0.04, 1, 0.11 if screen.progress else 0.13
    )
    pen.text(slide.heading, heading, 50, colour, bold=True)
    pen.text(screen.progress, art.part(page, 0, 0.11, 1, 0.08), 32, CYAN, bold=True)
    panel = art.part(page, 0, 0.2, 1, 0.38 if slide.items else 0.62)
    pen.panel(panel, GOLD, radius=20, line=2)
    pen.text(slide.text, panel.inflate(-pen(60), -pen(30)), 56, bold=True)
    across, area = min(2, len(slide.items)) or 1, art.part(page, 0, 0.61, 1, 0.37)
    width, height = (
        area.w // across,
        min(pen(130), area.h // (ceil(len(slide.items) / across) or 1)),
    )
    for place, item in enumerate(slide.items):
        row, column = divmod(place, across)
        rect = Rect(area.x + column * width, area.y + row * height, width, height)
        rect.inflate_ip(-pen(12), -pen(12))
        if slide.counts:
            rect = _draw_count(pen, rect, slide.counts[place], sum(slide.counts))
        _draw_item(pen, rect, item, slide, 56 if across == 1 else 38)
    widgets.draw_key_bar(pen, screen.shortcuts())


def _draw_count(pen: Pen, rect: Rect, count: int, total: int) -> Rect:
    """At the item's right end, as a number on a bar. Returns what is left for the item."""
    gauge = Rect(rect.right - pen(92), rect.y, pen(92), rect.h)
    pen.plate(gauge, PANEL, SLATE, shine=0)
    if count:
        inside = gauge.inflate(-pen(6), -pen(6))
        height = max(pen(8), inside.h * count // total)
        pen.plate(Rect(inside.x, inside.bottom - height, inside.w, height), BLUE, radius=7)
    pen.text(str(count), gauge, 48, bold=True)
    return Rect(rect.x, rect.y, rect.w - gauge.w - pen(6), rect.h)


def _draw_item(pen: Pen, rect: Rect, item: str, slide: Slide, size: int) -> None:
    words = rect.inflate(-pen(24), -pen(8))
    if item in slide.right_items:
        pen.plate(rect, GREEN, WHITE, line=3)
        _draw_tick(pen, Rect(rect.x + pen(18), rect.centery - pen(18), pen(44), pen(36)))
        pen.text(item, words.inflate(-pen(60), -pen(8)).move(pen(30), 0), size, bold=True)
    elif slide.right_items:
        pen.plate(rect, PANEL, SLATE, shine=0)
        pen.text(item, words, size, DUSK)
    else:
        pen.plate(rect, mix(PANEL, SLATE, 0.6), CYAN)
        pen.text(item, words, size, bold=True)


def _draw_tick(pen: Pen, rect: Rect) -> None:
    corners = (0, 0.6), (0.14, 0.44), (0.36, 0.68), (0.86, 0), (1, 0.16), (0.37, 1)
    points = [(rect.x + x * rect.w, rect.y + y * rect.h) for x, y in corners]
    pygame.draw.polygon(pen.surface, WHITE, points)
    pygame.draw.aalines(pen.surface, WHITE, True, points)
