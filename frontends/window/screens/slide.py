"""Draws a question, its answer or a sum, in large type."""

import io
from functools import lru_cache
from math import ceil

import pygame
from pygame import Rect, Surface

from engine.quiz.question import Picture
from engine.words.translation import _
from frontends.screens.toolkit.slide import Slide, SlideScreen
from frontends.screens.toolkit.text_box import TextBox
from frontends.screens.toolkit.text_page import CURSOR
from frontends.window.toolkit import art, typeface, widgets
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
    NIGHT,
    PANEL,
    RED,
    SLATE,
    WHITE,
    mix,
)
from frontends.window.toolkit.pen import Pen

_HEADING_COLOURS = {"yes": GOOD, "no": BAD}
_TICK = (0, 0.6), (0.14, 0.44), (0.36, 0.68), (0.86, 0), (1, 0.16), (0.37, 1)
_TYPED_SIZE = 40


def paint_slide(pen: Pen, screen: SlideScreen) -> None:
    slide, page = screen.slide, widgets.page_of(pen).inflate(-pen(80), 0)
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, screen.title, screen.status)
    if actions := screen.actions():
        page.h -= pen(64)
        widgets.draw_buttons(
            pen, Rect(page.x, page.bottom + pen(8), page.w, pen(54)), actions, None, 24
        )
    colour = _HEADING_COLOURS.get(slide.tone, GOLD)
    pen.text(slide.heading, art.part(page, 0, 0, 1, 0.1), 46, colour, bold=True)
    pen.text(screen.progress, art.part(page, 0, 0.095, 1, 0.065), 30, CYAN, bold=True)
    top = 0.17 if screen.progress else 0.12
    note = _share_for_note(slide.note)
    rows = 1 if screen.box else ceil(len(slide.items) / 2)
    is_wordy = any(len(item) > 45 or "\\frac" in item for item in slide.items)
    items = min(0.42, rows * (0.19 if is_wordy else 0.13 if slide.picture or note else 0.17))
    _draw_question(pen, art.part(page, 0, top, 1, 0.97 - top - note - items), slide)
    answers = art.part(page, 0, 0.985 - note - items, 1, items)
    if screen.box:
        _draw_field(pen, answers.inflate(-pen(12), -pen(12)), screen.box)
    else:
        _draw_items(pen, answers, screen)
    pen.text(with_formulas(slide.note), art.part(page, 0, 0.99 - note, 1, note), 30, MIST)
    drawn = {one.id for one in actions}
    widgets.draw_key_bar(pen, [one for one in screen.shortcuts() if one.id not in drawn])


def _share_for_note(note: str) -> float:
    """The share of the page's height that a note needs. A fraction is as tall as two lines."""
    if len(note) < 70 and "\\frac" not in note:
        return 0.08 if note else 0
    return 0.15 if len(note) < 400 else 0.24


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
    """A picture scaled to the room, or None if it is damaged in the show's file."""
    try:
        loaded = pygame.image.load(io.BytesIO(picture.data))
    except (pygame.error, ValueError):
        return None
    image = Surface(loaded.get_size(), depth=32)
    image.blit(loaded, (0, 0))
    return pygame.transform.smoothscale(image, image.get_rect().fit(Rect((0, 0), room)).size)


def _draw_field(pen: Pen, field: Rect, box: TextBox) -> None:
    pen.plate(field, NIGHT, CYAN, line=2, shine=0)
    inside = field.inflate(-pen(48), pen(_TYPED_SIZE + 12) - field.h)
    (line,), _row, column = box.layout(inside.w, 1, lambda text: pen.width_of(text, _TYPED_SIZE))
    if line:
        image = typeface.render(line, pen(_TYPED_SIZE), WHITE)
        pen.surface.blit(image, image.get_rect(midleft=inside.midleft))
    else:
        pen.text(_("Type your answer"), inside.move(pen(10), 0), 30, DUSK, align="left")
    cursor = Rect(inside.x + pen.width_of(line[:column], _TYPED_SIZE), inside.y, pen(2), inside.h)
    pen.surface.fill(CYAN, cursor)
    pen.clickable(CURSOR, cursor)


def _draw_items(pen: Pen, area: Rect, screen: SlideScreen) -> None:
    slide = screen.slide
    across = min(2, len(slide.items)) or 1
    width, height = area.w // across, area.h // (ceil(len(slide.items) / across) or 1)
    for place in range(len(slide.items)):
        row, column = divmod(place, across)
        rect = Rect(area.x + column * width, area.y + row * height, width, height)
        rect.inflate_ip(-pen(12), -pen(12))
        if slide.counts:
            rect = _draw_count(pen, rect, slide.counts[place], sum(slide.counts))
        _draw_item(pen, rect, screen, place, 56 if across == 1 else 38)


def _draw_count(pen: Pen, rect: Rect, count: int, total: int) -> Rect:
    """Draws a count as a bar at an item's right end, and returns what is left for the item."""
    gauge = Rect(rect.right - pen(92), rect.y, pen(92), rect.h)
    pen.plate(gauge, PANEL, SLATE, shine=0)
    if count:
        inside = gauge.inflate(-pen(6), -pen(6))
        height = max(pen(8), inside.h * count // total)
        pen.plate(Rect(inside.x, inside.bottom - height, inside.w, height), BLUE, radius=7)
    pen.text(str(count), gauge, 48, bold=True)
    return Rect(rect.x, rect.y, rect.w - gauge.w - pen(6), rect.h)


def _draw_item(pen: Pen, rect: Rect, screen: SlideScreen, place: int, size: int) -> None:
    slide, is_chosen = screen.slide, place in screen.chosen
    is_hovered = pen.clickable(str(place), rect) and bool(screen.buttons())
    item, words = with_formulas(slide.items[place]), rect.inflate(-pen(24), -pen(8))
    sign = Rect(rect.x + pen(18), rect.centery - pen(18), pen(44), pen(36))
    beside_sign = words.inflate(-pen(60), -pen(8)).move(pen(30), 0)
    if slide.items[place] in slide.right_items:
        pen.plate(rect, GREEN, WHITE, line=3)
        _draw_tick(pen, sign)
        pen.text(item, beside_sign, size, bold=True)
    elif slide.right_items and is_chosen:
        pen.plate(rect, mix(RED, PANEL, 0.35), BAD, line=2)
        pen.text("×", sign.inflate(pen(16), pen(44)), 64, bold=True)
        pen.text(item, beside_sign, size, bold=True)
    elif slide.right_items:
        pen.plate(rect, PANEL, SLATE, shine=0)
        pen.text(item, words, size, DUSK)
    else:
        colour = mix(BLUE if is_chosen else mix(PANEL, SLATE, 0.6), WHITE, 0.12 * is_hovered)
        has_focus = screen.focus == str(place)
        pen.plate(rect, colour, GOLD if has_focus else CYAN, line=4 if has_focus else 1)
        if screen.has_tick_boxes:
            square = Rect(sign.topleft, (sign.h, sign.h))
            pen.plate(square, NIGHT, MIST, radius=6, line=2, shine=0)
            if is_chosen:
                _draw_tick(pen, square.inflate(-pen(10), -pen(14)))
        pen.text(item, beside_sign if screen.has_tick_boxes else words, size, bold=True)


def _draw_tick(pen: Pen, rect: Rect) -> None:
    points = [(rect.x + x * rect.w, rect.y + y * rect.h) for x, y in _TICK]
    pygame.draw.polygon(pen.surface, WHITE, points)
    pygame.draw.aalines(pen.surface, WHITE, True, points)
