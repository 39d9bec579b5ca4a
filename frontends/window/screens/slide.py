"""Draws a question, its answer or a sum, in large type."""

import io
from functools import lru_cache
from math import ceil

import pygame
from pygame import Rect, Surface

from engine.quiz.question import Picture
from frontends.scene.toolkit.slide import Slide, SlideScreen
from frontends.window.toolkit import art, widgets
from frontends.window.toolkit.formulas import with_formulas
from frontends.window.toolkit.palette import (
    BAD,
    BLUE,
    CYAN,
    DUSK,
    GOLD,
    GOOD,
    GREEN,
    MIST,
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
    widgets.draw_title_bar(pen, screen.title, screen.status)
    colour = _HEADING_COLOURS.get(slide.tone, GOLD)
    pen.text(slide.heading, art.part(page, 0, 0, 1, 0.1), 46, colour, bold=True)
    pen.text(screen.progress, art.part(page, 0, 0.095, 1, 0.065), 30, CYAN, bold=True)
    top = 0.17 if screen.progress else 0.12
    note = (
        (0.08 if len(slide.note) < 70 else 0.15 if len(slide.note) < 400 else 0.24)
        if slide.note
        else 0
    )
    rows = ceil(len(slide.items) / 2)
    is_wordy = any(len(item) > 45 or "\\frac" in item for item in slide.items)
    items = min(0.42, rows * (0.19 if is_wordy else 0.13 if slide.picture or note else 0.17))
    _draw_question(pen, art.part(page, 0, top, 1, 0.97 - top - note - items), slide)
    _draw_items(pen, art.part(page, 0, 0.985 - note - items, 1, items), slide)
    pen.text(with_formulas(slide.note), art.part(page, 0, 0.99 - note, 1, note), 30, MIST)
    widgets.draw_key_bar(pen, screen.shortcuts())


def _draw_question(pen: Pen, panel: Rect, slide: Slide) -> None:
    pen.panel(panel, GOLD, radius=20, line=2)
    inside = panel.inflate(-pen(48), -pen(24))
    if slide.picture and (image := _fitted(slide.picture, (inside.w * 3 // 5, inside.h))):
        place = image.get_rect(midright=inside.midright)
        pen.surface.blit(image, place)
        inside.w -= place.w + pen(24)
    pen.text(with_formulas(slide.text), inside, 56, bold=True)


@lru_cache(maxsize=4)
def _fitted(picture: Picture, room: tuple[int, int]) -> Surface | None:
    """None for one that somebody has damaged in the show's file."""
    try:
        loaded = pygame.image.load(io.BytesIO(picture.data))
    except (pygame.error, ValueError):
        return None
    image = Surface(loaded.get_size(), depth=32)
    image.blit(loaded, (0, 0))
    return pygame.transform.smoothscale(image, image.get_rect().fit(Rect((0, 0), room)).size)


def _draw_items(pen: Pen, area: Rect, slide: Slide) -> None:
    across = min(2, len(slide.items)) or 1
    width, height = area.w // across, area.h // (ceil(len(slide.items) / across) or 1)
    for place, item in enumerate(slide.items):
        row, column = divmod(place, across)
        rect = Rect(area.x + column * width, area.y + row * height, width, height)
        rect.inflate_ip(-pen(12), -pen(12))
        if slide.counts:
            rect = _draw_count(pen, rect, slide.counts[place], sum(slide.counts))
        _draw_item(pen, rect, item, slide, 56 if across == 1 else 38)
        pen.clickable(str(place), rect)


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
    words, is_right = rect.inflate(-pen(24), -pen(8)), item in slide.right_items
    item = with_formulas(item)
    if is_right:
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
