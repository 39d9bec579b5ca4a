"""Draws the lobby of a show on phones."""

from functools import lru_cache
from math import ceil

import pygame
from pygame import Rect, Surface

from engine.words.translation import _
from frontends.show.room_screens.lobby import Instructions, Lobby, box_of_name, join_address
from frontends.window.toolkit import art, typeface, widgets
from frontends.window.toolkit.palette import (
    CYAN,
    GOLD,
    MIST,
    PANEL,
    SLATE,
    WHITE,
    mix,
)
from frontends.window.toolkit.pen import Pen

_MOST_NAMES = 60


def paint_lobby(pen: Pen, lobby: Lobby) -> None:
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, lobby.title)
    widgets.draw_key_bar(pen, lobby.shortcuts())
    page, room = widgets.page_of(pen).inflate(-pen(20), -pen(8)), lobby.room
    left, right = art.part(page, 0, 0, 0.38, 0.85), art.part(page, 0.4, 0, 0.6, 0.85)
    heading = (
        _("The door is shut.") if room.is_door_shut and not room.open_seats else _("Scan to join")
    )
    pen.text(heading, art.part(left, 0, 0, 1, 0.14), 50, GOLD, bold=True)
    field = art.part(left, 0, 0.16, 1, 0.84)
    code = _qr_picture(lobby.qr_code, min(field.size))
    pen.surface.blit(code, code.get_rect(center=field.center))
    address = join_address(room).removeprefix("http://")
    line = _("Or open {address}", address=address)
    pen.text(line, art.part(page, 0, 0.87, 1, 0.13), 50, bold=True)
    pen.text(lobby.status, art.part(right, 0, 0, 1, 0.14), 36, CYAN, bold=True)
    pen.panel(panel := art.part(right, 0, 0.16, 1, 0.84), radius=20)
    inside = panel.inflate(-pen(32), -pen(32))
    if words := lobby.instructions:
        _draw_words(pen, inside, words)
    else:
        _draw_names(pen, inside, room.names[-_MOST_NAMES:], room.open_seats)


def _draw_words(pen: Pen, field: Rect, words: Instructions) -> None:
    """Draws the sentences in one size of type, with equal gaps between them."""
    pen.text(words.heading, art.part(field, 0, 0, 1, 0.14), 34, GOLD, bold=True)
    body = art.part(field, 0.02, 0.16, 0.96, 0.84)
    if words.code:
        pen.text(words.code, art.part(body, 0, 0, 1, 0.65), 150, bold=True)
        body = art.part(body, 0, 0.65, 1, 0.35)
    for size in range(32, 12, -1):
        lines = [len(typeface.wrapped(one, pen(size), body.w)) for one in words.sentences]
        heights = [ceil(1.2 * pen(size) * count) for count in lines]
        if (gap := (body.h - sum(heights)) // (len(lines) + 1)) >= pen(size) // 2:
            break
    top = body.y + gap
    for sentence, height in zip(words.sentences, heights, strict=True):
        room = Rect(body.x, top, body.w, height)
        pen.text(sentence, room, size, MIST, align="centre" if words.code else "left")
        top += height + gap


@lru_cache(maxsize=2)
def _qr_picture(rows: tuple[bytes, ...], most: int) -> Surface:
    """Draws the QR code with a whole number of pixels to a square, or a camera might misread it."""
    picture = Surface((len(rows), len(rows)))
    picture.fill(WHITE)
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            if is_dark:
                picture.set_at((x, y), (0, 0, 0))
    side = max(1, most // len(rows)) * len(rows)
    return pygame.transform.scale(picture, (side, side))


def _draw_names(
    pen: Pen, field: Rect, names: tuple[tuple[str, str], ...], awaited: tuple[str, ...]
) -> None:
    across = 3 if len(names) <= 21 else 4 if len(names) <= 36 else 5
    width, height = field.w // across, field.h // max(7, ceil(len(names) / across))
    for place, (name, team) in enumerate(names):
        row, column = divmod(place, across)
        tag = Rect(field.x + column * width, field.y + row * height, width, height)
        tag.inflate_ip(-pen(8), -pen(6))
        is_hovered = pen.clickable(box_of_name(name), tag)
        edge = CYAN if is_hovered else SLATE
        if name in awaited:
            pen.plate(tag, PANEL, GOLD, line=2, shine=0)
        else:
            pen.plate(tag, mix(PANEL, SLATE, 0.6), edge, line=2)
        words = tag.inflate(-pen(12), -pen(2))
        if team and across < 5:
            pen.text(team, art.part(words, 0, 0.62, 1, 0.36), 15, MIST)
            words = art.part(words, 0, 0, 1, 0.66)
        pen.text(name, words, 26, GOLD if name in awaited else WHITE, bold=True)
